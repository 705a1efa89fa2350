"""The present schema. `migrations/` brings a database to it."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    UniqueConstraint,
)

SCHEMA = MetaData()

turns = Table("turns", SCHEMA, Column("last", BigInteger, nullable=False))
"""Every write begins by raising this table's one row, which makes servers take turns and numbers their scores."""

scores = Table(
    "scores",
    SCHEMA,
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("device", LargeBinary, nullable=False),
    Column("id", String, nullable=False),
    Column("board", String, nullable=False),
    Column("name", String, nullable=False),
    Column("plain_name", String, nullable=False, index=True),
    Column("place", LargeBinary, nullable=False),
    Column("day", Date, nullable=False),
    Column("removed", Boolean, nullable=False),
    Column("entry_key", LargeBinary),
    UniqueConstraint("device", "id", name="scores_once"),
    Index("scores_by_id", "id"),
    Index("scores_by_player", "device", "board", "name", "place"),
    Index("scores_by_player_and_day", "device", "board", "name", "day", "place"),
)
"""Every score that was accepted. A removed one stays, so that a late resend does not bring it back.

An entry that has moved between devices has the hash of its key, by which it can move again.
"""

standings = Table(
    "standings",
    SCHEMA,
    Column("device", LargeBinary, primary_key=True),
    Column("board", String, primary_key=True),
    Column("period", String, primary_key=True),
    Column("name", String, primary_key=True),
    Column("place", LargeBinary, nullable=False),
    Column("number", BigInteger, nullable=False),
    Index("standings_in_order", "board", "period", "place"),
)
"""Each player's best in each period. It follows from `scores` and the blocks."""

segments = Table(
    "segments",
    SCHEMA,
    Column("board", String, primary_key=True),
    Column("period", String, primary_key=True),
    Column("first_place", LargeBinary, primary_key=True),
    Column("size", Integer, nullable=False),
)
"""How many standings lie between each `first_place` and the next. A rank adds these up, and counts only the rest."""

blocked = Table("blocked", SCHEMA, Column("plain_name", String, primary_key=True))
blocked_parts = Table("blocked_parts", SCHEMA, Column("part", String, primary_key=True))

removals = Table(
    "removals",
    SCHEMA,
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("device", LargeBinary, nullable=False, index=True),
    Column("id", String, nullable=False),
    Column("name", String, nullable=False),
    Column("turn", BigInteger, nullable=False),
)
"""The scores that the operator removed, with the names that they had. Release 0.1.0 kept no name."""

venue = Table(
    "venue",
    SCHEMA,
    Column("revision", String, nullable=False),
    Column("season", Integer, nullable=False),
    Column("restore", String, nullable=False),
    Column("probe", LargeBinary, nullable=False),
)
"""This has one row. `Moderation` explains the first three columns, and the health check writes to the last."""

devices = Table(
    "devices", SCHEMA, Column("device", LargeBinary, primary_key=True), Column("name", String, nullable=False)
)
"""The kiosks that have reported, each with its name, which may be empty."""

usage = Table(
    "usage",
    SCHEMA,
    Column("device", LargeBinary, primary_key=True),
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("game", String, primary_key=True),
    *(Column(name, Integer, nullable=False) for name in ("visits", "seconds", "plays", "arrivals")),
)

transfers = Table(
    "transfers",
    SCHEMA,
    Column("code", LargeBinary, primary_key=True),
    Column("device", LargeBinary, nullable=False),
    Column("expires", BigInteger, nullable=False),
    Column("content", LargeBinary, nullable=False),
)
"""Exports that wait to be received, each under the hash of its code. `expires` is in seconds since 1970."""
