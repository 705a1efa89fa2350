"""The changes that a device makes to its own scores. Each method is one turn."""

from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from arcade.leaderboard.entry_keys import entry_key, hashed
from arcade.leaderboard.moderation import plain_name
from arcade.leaderboard.protocol import Refusal
from arcade.leaderboard.score_file import UNSIGNED
from arcade.server import entries, keys, standings
from arcade.server.errors import RefusedError
from arcade.server.standings import Entry, Player
from arcade.server.tables import scores
from arcade.server.turns import Turns

_FIND = select(scores).where(scores.c.device == bindparam("device"), scores.c.id == bindparam("id"))


class Store:
    """Writes the scores that devices send. Its methods raise RefusedError, having changed nothing."""

    def __init__(self, turns: Turns) -> None:
        self._turns = turns

    def add(self, player: Player, entry_id: str, score: int, day: date, is_running: bool = False) -> bool:
        """Returns False for a resend. A running score that was removed ranks again once it has moved on."""
        with self._turns.take() as (database, turn):
            before, place = _find(database, player.device, entry_id), keys.place(score, turn)
            if before and (before.board, keys.score_in(before.place)) == (player.board, score):
                return False
            if before and not (is_running and before.removed and before.board == player.board):
                raise RefusedError(Refusal.CONFLICT, "this id belongs to another score")
            _require_allowed(database, player.name)
            if before:
                entries.update(database, before, removed=False, name=player.name, place=place, day=day)
            else:
                entry = Entry(turn, place, day)
                details = {"id": entry_id, "plain_name": plain_name(player.name), "removed": False}
                database.execute(scores.insert(), player._asdict() | entry._asdict() | details)
                standings.enter(database, player, entry)
            return True

    def take_over(self, device: bytes, entry_id: str, key: str) -> None:
        """If another device has the entry that this key opens, give the entry to this device."""
        with self._turns.engine.connect() as database:
            if _opened_by(database, device, entry_id, key) is None:
                return
        with self._turns.take() as (database, _):
            entry = _opened_by(database, device, entry_id, key)
            if entry and not _find(database, device, entry_id):
                entries.update(database, entry, device=device, entry_key=hashed(key))

    def board_of(self, device: bytes, entry_id: str) -> str:
        with self._turns.engine.connect() as database:
            return str(_own(database, device, entry_id, or_removed=True).board)

    def change(self, device: bytes, entry_id: str, name: str | None, score: int | None, today: date | None) -> None:
        """Rename it or, given `today`, raise its score. A lower score leaves it as it is."""
        with self._turns.take() as (database, turn):
            entry = _own(database, device, entry_id, or_removed=today is not None)
            name, before = name or entry.name or UNSIGNED, keys.score_in(entry.place)
            if entry.removed and score == before:
                raise RefusedError(Refusal.NO_ENTRY, "this entry was removed, and ranks again when its score changes")
            if score not in (None, before) and today is None:
                raise RefusedError(Refusal.CONFLICT, "the score of a finished game cannot change")
            _require_allowed(database, name)
            if score is not None and (score > before or entry.removed):
                entries.update(database, entry, removed=False, name=name, place=keys.place(score, turn), day=today)
            elif name != entry.name:
                entries.update(database, entry, name=name)

    def withdraw(self, device: bytes, entry_id: str) -> None:
        with self._turns.take() as (database, _):
            entries.update(database, _own(database, device, entry_id), **entries.REMOVED)


def _find(database: Connection, device: bytes, entry_id: str) -> Row[Any] | None:
    return database.execute(_FIND, {"device": device, "id": entry_id}).first()


def _own(database: Connection, device: bytes, entry_id: str, *, or_removed: bool = False) -> Row[Any]:
    entry = _find(database, device, entry_id)
    if entry is None or (entry.removed and not or_removed):
        raise RefusedError(Refusal.NO_ENTRY, "this device has no entry of that id")
    return entry


def _opened_by(database: Connection, device: bytes, entry_id: str, key: str) -> Row[Any] | None:
    for entry in database.execute(select(scores).where(scores.c.id == entry_id, scores.c.device != device)).all():
        if hashed(key) == (entry.entry_key or hashed(entry_key(entry.device, entry_id))):
            return entry
    return None


def _require_allowed(database: Connection, name: str) -> None:
    if entries.is_blocked(database, name):
        raise RefusedError(Refusal.BLOCKED, "the operator has blocked this name")
