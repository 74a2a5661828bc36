"""The journal of plan revisions."""

from alembic import op
from sqlalchemy import Column, Date, Integer, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "revisions",
        Column("id", Integer, primary_key=True),
        Column("trigger", Text, nullable=False, unique=True),
        Column("day", Date, nullable=False, index=True),
        Column("body", Text, nullable=False),
    )
