"""Iris's own records, the log of changes, and what chats have said and seen."""

from alembic import op
from sqlalchemy import Column, Float, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "records",
        *(Column(name, Text, primary_key=True) for name in ("shelf", "key")),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "changes",
        Column("id", Integer, primary_key=True),
        Column("trigger", Text, nullable=False, index=True),
        Column("part", Integer, nullable=False),
        Column("at", Float, nullable=False),
        *(Column(name, Text, nullable=False) for name in ("step", "state", "error")),
        Column("edit", Text),
        Column("undone_by", Text, index=True),
    )
    op.create_table(
        "replies",
        Column("id", Integer, primary_key=True),
        Column("trigger", Text, nullable=False, index=True),
        Column("at", Float, nullable=False),
        *(Column(name, Text, nullable=False) for name in ("chat", "body")),
        *(Column(name, Text) for name in ("button", "numbers")),
    )
    op.create_table(
        "messages",
        Column("id", Integer, primary_key=True),
        Column("reply", Integer, nullable=False, index=True),
    )
    op.create_table(
        "inbox",
        Column("id", Integer, primary_key=True),
        Column("trigger", Text, nullable=False, unique=True),
        Column("body", Text),
    )
