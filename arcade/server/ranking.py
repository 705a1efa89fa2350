"""Reads a board. All of one answer comes from one moment, so a rank always agrees with the list."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import Engine, bindparam, func, select

from arcade.server import keys
from arcade.server.tables import scores, standings

_place = standings.c.place
_on_board = standings.c.board == bindparam("board"), standings.c.period == bindparam("period")
_day = select(scores.c.day).where(scores.c.number == standings.c.number).scalar_subquery()
_rows = select(_place, standings.c.name, standings.c.number, _day).where(*_on_board)

_TOP = _rows.order_by(_place).limit(bindparam("limit"))
_OF_DEVICE = _rows.where(standings.c.device == bindparam("device"))
_OF_PLAYER = _OF_DEVICE.where(standings.c.name == bindparam("name"))
_AHEAD = select(func.count()).where(*_on_board, _place < bindparam("place"))
_ABOVE = _rows.where(_place < bindparam("place")).order_by(_place.desc()).limit(1)
_BELOW = _rows.where(_place > bindparam("place")).order_by(_place).limit(1)


class Ranked(NamedTuple):
    rank: int
    name: str
    score: int
    number: int
    """An operator removes the entry by this number."""
    day: date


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
        own_rank = 1 + database.execute(_AHEAD, around).scalar_one()
        rows = database.execute(_ABOVE, around).first(), own, database.execute(_BELOW, around).first()
        return Ranking(top, own_rank, tuple(_ranked(n, *row) for n, row in enumerate(rows, own_rank - 1) if row))


def _ranked(rank: int, place: bytes, name: str, number: int, day: date) -> Ranked:
    return Ranked(rank, name, keys.score_in(place), number, day)
