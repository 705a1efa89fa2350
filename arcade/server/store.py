"""Every change to the scores. Each method is one transaction, which is on the disk when it returns."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine, Row, bindparam, select, text
from sqlalchemy.dialects import postgresql, sqlite

from arcade.leaderboard.entry_keys import entry_key, hashed
from arcade.leaderboard.protocol import Period, Refusal
from arcade.server import keys
from arcade.server.errors import RefusedError
from arcade.server.tables import blocked, scores, standings, turns

_TAKE_TURN = turns.update().values(last=turns.c.last + 1).returning(turns.c.last)
_FIND = select(scores).where(scores.c.device == bindparam("device"), scores.c.id == bindparam("id"))
_IS_BLOCKED = select(blocked).where(blocked.c.plain_name == bindparam("plain_name"))
# This is written as text, because SQLAlchemy would compile an insert of several rows anew each time.
_KEEP_BESTS = text("""
    INSERT INTO standings (device, board, period, name, place, number)
    VALUES (:device, :board, :all, :name, :place, :number),
           (:device, :board, :week, :name, :place, :number),
           (:device, :board, :day, :name, :place, :number)
    ON CONFLICT (device, board, period, name) DO UPDATE SET place = excluded.place, number = excluded.number
    WHERE excluded.place < standings.place
""")


class Player(NamedTuple):
    """A name on a device, on one board. A kiosk is one device with many players."""

    device: bytes
    board: str
    name: str


class Store:
    """Writes scores and keeps the standings in step. Its methods raise RefusedError, having changed nothing."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writing = threading.Lock()  # The database would make threads wait too, but by polling.
        insert: Any = (sqlite if engine.dialect.name == "sqlite" else postgresql).insert
        self._add_once = insert(scores).on_conflict_do_nothing().returning(scores.c.number)

    def add(self, player: Player, entry_id: str, score: int, day: date) -> bool:
        """Returns False for a resend."""
        with self._turn() as (database, turn):
            place, plain_name = keys.place(score, turn), keys.plain_name(player.name)
            entry = {**player._asdict(), "number": turn, "place": place}
            details = {"id": entry_id, "plain_name": plain_name, "day": day, "removed": False}
            if not database.execute(self._add_once, entry | details).first():
                before = database.execute(_FIND, {"device": player.device, "id": entry_id}).one()
                if (before.board, keys.score_in(before.place)) != (player.board, score):
                    raise RefusedError(Refusal.CONFLICT, "this id belongs to another score")
                return False
            _require_allowed(database, plain_name)
            periods = {kind.value: keys.period(kind, day) for kind in Period}
            database.execute(_KEEP_BESTS, entry | periods)
            return True

    def take_over(self, device: bytes, entry_id: str, key: str) -> None:
        """If another device has the entry that this key opens, give the entry to this device."""
        with self._engine.connect() as database:
            if _opened_by(database, device, entry_id, key) is None:
                return
        with self._turn() as (database, _):
            entry = _opened_by(database, device, entry_id, key)
            if entry is None or database.execute(_FIND, {"device": device, "id": entry_id}).first():
                return
            moved = {"device": device, "entry_key": hashed(key)}
            database.execute(scores.update().where(scores.c.number == entry.number).values(moved))
            for owner in (entry.device, device):
                self._rank_anew(database, Player(owner, entry.board, entry.name))

    def board_of(self, device: bytes, entry_id: str) -> str:
        with self._engine.connect() as database:
            return str(_own(database, device, entry_id).board)

    def change(self, device: bytes, entry_id: str, name: str | None, score: int | None, today: date | None) -> None:
        """Rename it or, given `today`, raise its score. A lower score leaves it as it is."""
        with self._turn() as (database, turn):
            entry = _own(database, device, entry_id)
            name, before = name or entry.name, keys.score_in(entry.place)
            if score not in (None, before) and today is None:
                raise RefusedError(Refusal.CONFLICT, "the score of a finished game cannot change")
            _require_allowed(database, plain_name := keys.plain_name(name))
            values: dict[str, object] = {"name": name, "plain_name": plain_name}
            if score is not None and score > before:
                values |= {"place": keys.place(score, turn), "day": today}
            database.execute(scores.update().where(scores.c.number == entry.number).values(values))
            for each in {entry.name, name}:
                self._rank_anew(database, Player(device, entry.board, each))

    def withdraw(self, device: bytes, entry_id: str) -> None:
        with self._turn() as (database, _):
            self._remove(database, _own(database, device, entry_id))

    def remove(self, number: int) -> None:
        with self._turn() as (database, _):
            entry = database.execute(select(scores).where(scores.c.number == number, ~scores.c.removed)).first()
            if entry is None:
                raise RefusedError(Refusal.NO_ENTRY, f"there is no entry {number}")
            self._remove(database, entry)

    def set_blocked(self, name: str, is_blocked: bool) -> None:
        """A blocked name's scores are hidden, and not lost."""
        plain_name = keys.plain_name(name)
        with self._turn() as (database, _):
            database.execute(blocked.delete().where(blocked.c.plain_name == plain_name))
            if is_blocked:
                database.execute(blocked.insert(), {"plain_name": plain_name})
            players = select(scores.c.device, scores.c.board, scores.c.name).where(scores.c.plain_name == plain_name)
            for player in database.execute(players.distinct()).all():
                self._rank_anew(database, Player(*player))

    @contextmanager
    def _turn(self) -> Iterator[tuple[Connection, int]]:
        with self._writing, self._engine.begin() as database:
            yield database, database.execute(_TAKE_TURN).scalar_one()

    def _remove(self, database: Connection, entry: Row[Any]) -> None:
        forgotten = {"removed": True, "name": "", "plain_name": ""}
        database.execute(scores.update().where(scores.c.number == entry.number).values(forgotten))
        self._rank_anew(database, Player(entry.device, entry.board, entry.name))

    def _rank_anew(self, database: Connection, player: Player) -> None:
        database.execute(standings.delete().filter_by(**player._asdict()))
        if database.execute(_IS_BLOCKED, {"plain_name": keys.plain_name(player.name)}).first():
            return
        entries = select(scores.c.number, scores.c.place, scores.c.day).filter_by(**player._asdict(), removed=False)
        worst_first = database.execute(entries.order_by(scores.c.place.desc()))
        bests = {row["period"]: row for entry in worst_first for row in standings_of(player, *entry)}
        if bests:
            database.execute(standings.insert(), list(bests.values()))


def standings_of(player: Player, number: int, place: bytes, day: date) -> list[dict[str, Any]]:
    return [{**player._asdict(), "period": keys.period(kind, day), "place": place, "number": number} for kind in Period]


def _own(database: Connection, device: bytes, entry_id: str) -> Row[Any]:
    entry = database.execute(_FIND, {"device": device, "id": entry_id}).first()
    if entry is None or entry.removed:
        raise RefusedError(Refusal.NO_ENTRY, "this device has no entry of that id")
    return entry


def _opened_by(database: Connection, device: bytes, entry_id: str, key: str) -> Row[Any] | None:
    for entry in database.execute(select(scores).where(scores.c.id == entry_id, scores.c.device != device)).all():
        if hashed(key) == (entry.entry_key or hashed(entry_key(entry.device, entry_id))):
            return entry
    return None


def _require_allowed(database: Connection, plain_name: str) -> None:
    if database.execute(_IS_BLOCKED, {"plain_name": plain_name}).first():
        raise RefusedError(Refusal.BLOCKED, "the operator has blocked this name")
