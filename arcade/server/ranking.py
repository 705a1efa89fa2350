"""Reads a board. All of one answer comes from one moment, so a rank always agrees with the list."""

from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import Engine, bindparam, select

from arcade.server import keys, segments
from arcade.server.tables import devices, scores, standings

_place = standings.c.place
_on_board = standings.c.board == bindparam("board"), standings.c.period == bindparam("period")
_day = select(scores.c.day).where(scores.c.number == standings.c.number).scalar_subquery()
_id = select(scores.c.id).where(scores.c.number == standings.c.number).scalar_subquery()
_kiosk = select(devices.c.name).where(devices.c.device == standings.c.device).scalar_subquery()
_rows = select(_place, standings.c.name, standings.c.number, _day, standings.c.device, _id, _kiosk).where(*_on_board)

_TOP = _rows.order_by(_place).limit(bindparam("limit"))
_OF_DEVICE = _rows.where(standings.c.device == bindparam("device"))
_OF_PLAYER = _OF_DEVICE.where(standings.c.name == bindparam("name"))
_ABOVE = _rows.where(_place < bindparam("place")).order_by(_place.desc()).limit(1)
_BELOW = _rows.where(_place > bindparam("place")).order_by(_place).limit(1)


class Ranked(NamedTuple):
    rank: int
    name: str
    score: int
    number: int
    """An operator removes the entry by this number."""
    day: date
    device: bytes
    id: str
    kiosk: str | None
    """The name of the device, if it has reported one."""


class Ranking(NamedTuple):
    top: list[Ranked]
    own_rank: int | None = None
    neighbours: tuple[Ranked, ...] = ()


def rank(
    engine: Engine, board: str, period: str, limit: int, device: bytes | None = None, name: str | None = None
) -> Ranking:
    """With a device and no name, its best player is ranked."""
    where = {"board": board, "period": period}
    with engine.connect() as database:
        if engine.dialect.name == "postgresql":
            database.execution_options(isolation_level="REPEATABLE READ")
        top = [_ranked(n, *row) for n, row in enumerate(database.execute(_TOP, where | {"limit": limit}), start=1)]
        if device is None:
            return Ranking(top)
        whose = {**where, "device": device, "name": name}
        own = min(database.execute(_OF_PLAYER if name else _OF_DEVICE, whose), default=None)
        if own is None:
            return Ranking(top)
        around = {**where, "place": own.place}
        own_rank = 1 + segments.count_ahead(database, board, period, own.place)
        rows = database.execute(_ABOVE, around).first(), own, database.execute(_BELOW, around).first()
        return Ranking(top, own_rank, tuple(_ranked(n, *row) for n, row in enumerate(rows, own_rank - 1) if row))


def _ranked(rank: int, place: bytes, name: str, *details: Any) -> Ranked:
    return Ranked(rank, name, keys.score_in(place), *details)
