"""The last good read of each source, the bills seen in them, and the delivery log."""

from alembic import op
from sqlalchemy import Boolean, Column, Date, Float, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "sources",
        Column("name", Text, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("identity", "reading", "cursor")),
        *(
            Column(name, Integer, nullable=False)
            for name in ("generation", "writes", "writes_read")
        ),
        Column("read_at", Float),
        Column("error", Text),
    )
    op.create_table(
        "documents",
        Column("source", Text, primary_key=True),
        Column("key", Text, primary_key=True),
        Column("version", Text, nullable=False),
        *(Column(name, Date, nullable=False) for name in ("first_day", "last_day")),
        Column("body", Text, nullable=False),
    )
    op.create_index("documents_by_day", "documents", ["source", "last_day", "first_day"])
    op.create_table(
        "known_bills",
        Column("id", Text, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("source", "name", "price", "dates")),
        Column("first_seen", Date, nullable=False),
    )
    op.create_table(
        "deliveries",
        Column("key", Text, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("label", "state", "why")),
        Column("due", Float, nullable=False, index=True),
        Column("attempts", Integer, nullable=False),
        Column("maybe_sent", Boolean, nullable=False),
        *(Column(name, Float) for name in ("next_try", "sent_at")),
        Column("message_id", Integer),
    )
