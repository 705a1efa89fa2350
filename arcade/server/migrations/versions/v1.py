"""Scores, standings and blocked names."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Date, LargeBinary, String, UniqueConstraint

revision = "1"
down_revision = None


def upgrade() -> None:
    op.bulk_insert(op.create_table("turns", Column("last", BigInteger, nullable=False)), [{"last": 0}])
    op.create_table(
        "scores",
        Column("number", BigInteger, primary_key=True, autoincrement=False),
        Column("device", LargeBinary, nullable=False),
        Column("id", String, nullable=False),
        Column("board", String, nullable=False),
        Column("name", String, nullable=False),
        Column("plain_name", String, nullable=False, index=True),
        Column("place", LargeBinary, nullable=False),
        Column("day", Date, nullable=False),
        Column("removed", Boolean, nullable=False),
        UniqueConstraint("device", "id", name="scores_once"),
    )
    op.create_index("scores_by_player", "scores", ["device", "board", "name"])
    op.create_table(
        "standings",
        Column("device", LargeBinary, primary_key=True),
        Column("board", String, primary_key=True),
        Column("period", String, primary_key=True),
        Column("name", String, primary_key=True),
        Column("place", LargeBinary, nullable=False),
        Column("number", BigInteger, nullable=False),
    )
    op.create_index("standings_in_order", "standings", ["board", "period", "place"])
    op.create_table("blocked", Column("plain_name", String, primary_key=True))
