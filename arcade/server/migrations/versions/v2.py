"""Progress on its way to another device, and entries that follow it there."""

from alembic import op
from sqlalchemy import BigInteger, Column, LargeBinary

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "transfers",
        Column("code", LargeBinary, primary_key=True),
        Column("device", LargeBinary, nullable=False),
        Column("expires", BigInteger, nullable=False),
        Column("content", LargeBinary, nullable=False),
    )
    op.add_column("scores", Column("entry_key", LargeBinary))
    op.create_index("scores_by_id", "scores", ["id"])
