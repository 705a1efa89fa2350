"""Keeps each ranking counted in segments, so that finding a rank never counts more than one segment's rows."""

from sqlalchemy import Connection, bindparam, func, select

from arcade.server.tables import segments, standings

MAX_SIZE = 2000
"""A segment that grows past this is split in two."""

# An update reserves the names of its table's columns, so the parameters have others.
_of_ranking = segments.c.board == bindparam("of_board"), segments.c.period == bindparam("of_period")
_first = segments.c.first_place
_start = (
    select(_first).where(*_of_ranking, _first <= bindparam("at")).order_by(_first.desc()).limit(1).correlate(None)
).scalar_subquery()
_ranked = standings.c.board == bindparam("of_board"), standings.c.period == bindparam("of_period")

_RESIZE = (
    segments.update()
    .where(*_of_ranking, _first == _start)
    .values(size=segments.c.size + bindparam("by"))
    .returning(_first, segments.c.size)
)
_DELETE = segments.delete().where(*_of_ranking, _first == bindparam("at"))
_NTH = (
    select(standings.c.place)
    .where(*_ranked, standings.c.place >= bindparam("at"))
    .order_by(standings.c.place)
    .offset(bindparam("skip"))
    .limit(1)
)
_START = select(_start)
_AHEAD = select(
    select(func.coalesce(func.sum(segments.c.size), 0))
    .where(*_of_ranking, _first < bindparam("start"))
    .scalar_subquery()
    + select(func.count())
    .where(*_ranked, standings.c.place >= bindparam("start"), standings.c.place < bindparam("at"))
    .scalar_subquery()
)


def count_ahead(database: Connection, board: str, period: str, place: bytes) -> int:
    """Returns how many standings come before the one at this place."""
    where = {"of_board": board, "of_period": period, "at": place}
    return int(database.execute(_AHEAD, where | {"start": database.scalar(_START, where)}).scalar_one())


def note_added(database: Connection, board: str, period: str, place: bytes) -> None:
    """Call this when the standing has been stored, and every other change has been noted."""
    ranking, columns = {"of_board": board, "of_period": period}, {"board": board, "period": period}
    segment = database.execute(_RESIZE, ranking | {"at": place, "by": 1}).first()
    if segment is None:  # Empty bytes sort first, so this segment takes every later leader too.
        database.execute(segments.insert(), columns | {"first_place": b"", "size": 1})
    elif segment.size > MAX_SIZE:
        moved = segment.size // 2
        middle = database.scalar(_NTH, ranking | {"at": segment.first_place, "skip": segment.size - moved})
        database.execute(_RESIZE, ranking | {"at": segment.first_place, "by": -moved})
        database.execute(segments.insert(), columns | {"first_place": middle, "size": moved})


def note_removed(database: Connection, board: str, period: str, place: bytes) -> None:
    ranking = {"of_board": board, "of_period": period}
    segment = database.execute(_RESIZE, ranking | {"at": place, "by": -1}).one()
    if not segment.size:
        database.execute(_DELETE, ranking | {"at": segment.first_place})
