"""The operator's changes to the scores, and the report by which kiosks follow them."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Row, bindparam, select

from arcade.leaderboard.moderation import Moderation, plain_name
from arcade.leaderboard.protocol import Refusal
from arcade.server import entries, keys, standings, tables
from arcade.server.errors import RefusedError
from arcade.server.standings import Player
from arcade.server.tables import blocked, blocked_parts, removals, scores, venue
from arcade.server.turns import Turns

MAX_REPORTED_REMOVALS = 2000

_STATE = select(venue.c.revision, venue.c.season, venue.c.restore)
_NAMES = select(blocked.c.plain_name).order_by(blocked.c.plain_name)
_PARTS = select(blocked_parts.c.part).order_by(blocked_parts.c.part)
_REMOVED = (
    select(removals.c.id)
    .where(removals.c.device == bindparam("device"))
    .order_by(removals.c.turn.desc())
    .limit(MAX_REPORTED_REMOVALS)
)


class Block(NamedTuple):
    """A whole name, or a part that blocks every name that contains it."""

    text: str
    is_part: bool = False

    @property
    def column(self) -> Column[str]:
        return blocked_parts.c.part if self.is_part else blocked.c.plain_name


class Described(NamedTuple):
    """A score, as the operator is told of it."""

    number: int
    board: str
    name: str
    score: int
    day: date


class Moderator:
    """Its methods raise RefusedError, having changed nothing."""

    def __init__(self, turns: Turns) -> None:
        self._turns = turns

    def report(self, device: bytes | None) -> Moderation:
        """The revision is read first, so a report is never older than its revision says."""
        with self._turns.engine.connect() as database:
            revision, season, restore = database.execute(_STATE).one()
            names, parts = tuple(database.scalars(_NAMES)), tuple(database.scalars(_PARTS))
            removed = tuple(database.scalars(_REMOVED, {"device": device})) if device else ()
        return Moderation(revision, season, restore, names, parts, removed)

    def is_blocked(self, name: str) -> bool:
        with self._turns.engine.connect() as database:
            return entries.is_blocked(database, name)

    def remove(self, number: int) -> Described:
        with self.revising() as (database, turn):
            entry = database.execute(select(scores).where(scores.c.number == number, ~scores.c.removed)).first()
            if entry is None:
                raise RefusedError(Refusal.NO_ENTRY, f"there is no entry {number}")
            entries.update(database, entry, **entries.REMOVED)
            removal = {"number": number, "device": entry.device, "id": entry.id, "name": entry.name, "turn": turn}
            database.execute(removals.insert(), removal)
            return _described(entry, entry.name)

    def undo_removal(self, number: int | None) -> Described:
        """With no number, the latest removal is undone."""
        undoable = select(removals).where(removals.c.name != "").order_by(removals.c.turn.desc()).limit(1)
        with self.revising() as (database, _):
            removal = database.execute(undoable.where(removals.c.number == number) if number else undoable).first()
            if removal is None:
                raise RefusedError(
                    Refusal.NO_ENTRY, f"there is no removal{f' of entry {number}' if number else ''} to undo"
                )
            entry = database.execute(select(scores).where(scores.c.number == removal.number)).one()
            entries.update(database, entry, removed=False, name=removal.name)
            return _described(entry, removal.name)

    def block(self, block: Block) -> list[str]:
        """Returns the names that it hides. Their scores are not lost."""
        with self.revising() as (database, _):
            return apply_block(database, block)

    def unblock(self, block: Block) -> list[str]:
        """Returns the names that are shown again."""
        with self.revising() as (database, _):
            if not database.execute(block.column.table.delete().where(block.column == plain_name(block.text))).rowcount:
                return []
            freed = [player for player in _players(database, block) if not entries.is_blocked(database, player.name)]
            for player in freed:
                standings.show(database, player)
            return sorted({player.name for player in freed})

    def start_season(self, back_up: Callable[[], object]) -> int:
        """Returns the season's number. The backup is made within the turn, so that it misses no score."""
        with self.revising() as (database, _):
            back_up()
            for table in (scores, tables.standings, tables.segments, removals):
                database.execute(table.delete())
            season: int = database.scalar(venue.update().values(season=venue.c.season + 1).returning(venue.c.season))
            return season

    @contextmanager
    def revising(self) -> Iterator[tuple[Connection, int]]:
        """A turn that kiosks will notice."""
        with self._turns.take() as (database, turn):
            yield database, turn
            database.execute(venue.update().values(revision=secrets.token_hex(8)))


def blocks_in(database: Connection) -> list[Block]:
    return [*map(Block, database.scalars(_NAMES).all()), *(Block(part, True) for part in database.scalars(_PARTS))]


def apply_block(database: Connection, block: Block) -> list[str]:
    """Returns the names that it hides."""
    column, plain = block.column, plain_name(block.text)
    database.execute(column.table.delete().where(column == plain))
    database.execute(column.table.insert(), {column.name: plain})
    players = _players(database, block)
    for player in players:
        standings.hide(database, player)
    return sorted({player.name for player in players})


def _players(database: Connection, block: Block) -> list[Player]:
    name, plain = scores.c.plain_name, plain_name(block.text)
    matches = name.contains(plain, autoescape=True) if block.is_part else name == plain
    players = select(scores.c.device, scores.c.board, scores.c.name).where(matches).distinct()
    return [Player(*row) for row in database.execute(players)]


def _described(entry: Row[Any], name: str) -> Described:
    return Described(entry.number, entry.board, name, keys.score_in(entry.place), entry.day)
