"""What a venue needs: quick ranks, blocked parts of names, seasons, and the kiosks' names and usage."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, LargeBinary, String

revision = "3"
down_revision = "2"

COUNT_SEGMENTS = """
    INSERT INTO segments (board, period, first_place, size)
    SELECT board, period, place, CASE WHEN total - ahead > 1000 THEN 1000 ELSE total - ahead END
    FROM (
        SELECT board, period, place,
               row_number() OVER (PARTITION BY board, period ORDER BY place) - 1 AS ahead,
               count(*) OVER (PARTITION BY board, period) AS total
        FROM standings
    ) AS numbered
    WHERE ahead % 1000 = 0
"""


def upgrade() -> None:
    op.drop_index("scores_by_player", "scores")
    op.create_index("scores_by_player", "scores", ["device", "board", "name", "place"])
    op.create_index("scores_by_player_and_day", "scores", ["device", "board", "name", "day", "place"])
    op.create_table(
        "segments",
        Column("board", String, primary_key=True),
        Column("period", String, primary_key=True),
        Column("first_place", LargeBinary, primary_key=True),
        Column("size", Integer, nullable=False),
    )
    op.execute(COUNT_SEGMENTS)
    op.create_table("blocked_parts", Column("part", String, primary_key=True))
    op.create_table(
        "removals",
        Column("number", BigInteger, primary_key=True, autoincrement=False),
        Column("device", LargeBinary, nullable=False, index=True),
        Column("id", String, nullable=False),
        Column("name", String, nullable=False),
        Column("turn", BigInteger, nullable=False),
    )
    op.execute("INSERT INTO removals SELECT number, device, id, '', number FROM scores WHERE removed")
    venue = op.create_table(
        "venue",
        Column("revision", String, nullable=False),
        Column("season", Integer, nullable=False),
        Column("restore", String, nullable=False),
        Column("probe", LargeBinary, nullable=False),
    )
    op.bulk_insert(venue, [{"revision": "", "season": 1, "restore": "", "probe": b""}])
    op.create_table("devices", Column("device", LargeBinary, primary_key=True), Column("name", String, nullable=False))
    op.create_table(
        "usage",
        Column("device", LargeBinary, primary_key=True),
        Column("day", Integer, primary_key=True, autoincrement=False),
        Column("game", String, primary_key=True),
        *(Column(name, Integer, nullable=False) for name in ("visits", "seconds", "plays", "arrivals")),
    )
