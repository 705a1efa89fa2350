"""Changes a stored score, and keeps the standings in step. Both the devices' and the operator's changes come here."""

from typing import Any

from sqlalchemy import Connection, Row, bindparam, exists, select

from arcade.leaderboard.moderation import plain_name
from arcade.server import standings
from arcade.server.standings import Entry, Player
from arcade.server.tables import blocked, blocked_parts, removals, scores

REMOVED = {"removed": True, "name": ""}
"""A removed score keeps no name."""

_IS_BLOCKED = select(exists().where(blocked.c.plain_name == bindparam("plain_name")))
_PARTS = select(blocked_parts.c.part)


def is_blocked(database: Connection, name: str) -> bool:
    plain = plain_name(name)
    is_listed = database.execute(_IS_BLOCKED, {"plain_name": plain}).scalar_one()
    return is_listed or any(part in plain for part in database.scalars(_PARTS).all())


def update(database: Connection, before: Row[Any], **values: Any) -> None:
    """`before` is the score's whole row."""
    if "name" in values:
        values["plain_name"] = plain_name(values["name"])
    after = database.execute(
        scores.update().where(scores.c.number == before.number).values(values).returning(scores)
    ).one()
    standings.leave(database, *_parts(before))
    if not after.removed and not is_blocked(database, after.name):
        standings.enter(database, *_parts(after))
    if before.removed and not after.removed:
        database.execute(removals.delete().where(removals.c.number == before.number))


def _parts(row: Row[Any]) -> tuple[Player, Entry]:
    return Player(row.device, row.board, row.name), Entry(row.number, row.place, row.day)
