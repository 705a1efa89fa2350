"""Keeps each player's best in each period in step with their scores."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from arcade.leaderboard.protocol import Period
from arcade.server import keys, segments
from arcade.server.tables import scores, standings


class Player(NamedTuple):
    """A name on a device, on one board. A kiosk is one device with many players."""

    device: bytes
    board: str
    name: str


class Entry(NamedTuple):
    """What a ranking needs of a score."""

    number: int
    place: bytes
    day: date


_own_standing = [standings.c[name] == bindparam(name) for name in Player._fields]
_HELD = select(standings.c.period, standings.c.place).where(*_own_standing)
_HELD_IN_PERIODS = _HELD.where(standings.c.period.in_([bindparam(kind.value) for kind in Period]))
_DELETE = standings.delete().where(*_own_standing, standings.c.period == bindparam("period"))
_ENTRIES = (
    select(scores.c.number, scores.c.place, scores.c.day)
    .where(*(scores.c[name] == bindparam(name) for name in Player._fields), ~scores.c.removed)
    .order_by(scores.c.place)
)
_BEST = _ENTRIES.limit(1)
_BEST_OF_DAY = _BEST.where(scores.c.day == bindparam("day"))


def enter(database: Connection, player: Player, entry: Entry) -> None:
    """Rank a score in each period in which it is its player's best. The player must not be blocked."""
    held = _held(database, player, entry.day)
    for kind in Period:
        period = keys.period(kind, entry.day)
        if period in held:
            if held[period] <= entry.place:
                continue
            _delete(database, player, period, held[period])
        _insert(database, player, period, entry)


def leave(database: Connection, player: Player, entry: Entry) -> None:
    """Let the next best take the place of a score that has just been removed, renamed or raised.

    This costs a few look-ups in an index, however many scores the player has.
    """
    held = _held(database, player, entry.day)
    for kind in Period:
        period = keys.period(kind, entry.day)
        if held.get(period) == entry.place:
            _delete(database, player, period, entry.place)
            if best := _best(database, player, kind, entry.day):
                _insert(database, player, period, best)


def hide(database: Connection, player: Player) -> None:
    for period, place in database.execute(_HELD, player._asdict()).all():
        _delete(database, player, period, place)


def show(database: Connection, player: Player) -> None:
    """Rank a hidden player again, from all of their scores."""
    hide(database, player)
    bests: dict[str, Entry] = {}
    for row in database.execute(_ENTRIES, player._asdict()).all():
        for kind in Period:
            bests.setdefault(keys.period(kind, row.day), Entry(*row))
    for period, entry in bests.items():
        _insert(database, player, period, entry)


def _held(database: Connection, player: Player, day: date) -> dict[str, bytes]:
    """Returns the place that the player holds in each period that has this day."""
    periods = {kind.value: keys.period(kind, day) for kind in Period}
    return {row.period: row.place for row in database.execute(_HELD_IN_PERIODS, player._asdict() | periods)}


def _best(database: Connection, player: Player, kind: Period, day: date) -> Entry | None:
    if kind is Period.ALL:
        rows = [database.execute(_BEST, player._asdict()).first()]
    else:
        rows = [database.execute(_BEST_OF_DAY, player._asdict() | {"day": each}).first() for each in _days(kind, day)]
    return min((Entry(*row) for row in rows if row), key=lambda entry: entry.place, default=None)


def _days(kind: Period, day: date) -> Iterable[date]:
    return [day] if kind is Period.DAY else [day + timedelta(days=n - day.weekday()) for n in range(7)]


def _insert(database: Connection, player: Player, period: str, entry: Entry) -> None:
    row = {"period": period, "place": entry.place, "number": entry.number}
    database.execute(standings.insert(), player._asdict() | row)
    segments.note_added(database, player.board, period, entry.place)


def _delete(database: Connection, player: Player, period: str, place: bytes) -> None:
    database.execute(_DELETE, player._asdict() | {"period": period})
    segments.note_removed(database, player.board, period, place)
