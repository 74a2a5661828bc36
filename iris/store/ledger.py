"""The ledger: one row for every message that Iris owes on a timer, and what became of it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import ColumnElement, func, select, true

from iris.store.database import Database
from iris.store.tables import deliveries


@dataclass(frozen=True)
class Delivery:
    key: str
    label: str
    due: datetime
    state: Literal["due", "sending", "sent", "failed", "missed"] = "due"
    why: str = ""
    attempts: int = 0
    maybe_sent: bool = False
    """An earlier attempt may have arrived."""
    next_try: datetime | None = None
    sent_at: datetime | None = None
    message_id: int | None = None


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str) -> Delivery | None:
        return next(iter(self._select(deliveries.c.key == key)), None)

    def save(self, delivery: Delivery) -> None:
        with self._database.write() as connection:
            connection.execute(deliveries.insert().prefix_with("OR REPLACE").values(vars(delivery)))

    def last_key(self, prefix: str) -> str | None:
        alike = deliveries.c.key.between(prefix, f"{prefix}~")
        with self._database.read() as connection:
            return connection.execute(select(func.max(deliveries.c.key)).where(alike)).scalar()

    def unsettled(self) -> list[Delivery]:
        return self._select(deliveries.c.state.in_(["due", "sending"]))

    def latest(self, most: int) -> list[Delivery]:
        return self._select(true(), most)

    def prune(self, before: datetime) -> None:
        """Reminders keep their rows, as an old one that is still open would fire again."""
        with self._database.write() as connection:
            connection.execute(
                deliveries.delete().where(
                    deliveries.c.due < before, ~deliveries.c.key.startswith("reminder:")
                )
            )

    def _select(self, condition: ColumnElement[bool], most: int | None = None) -> list[Delivery]:
        query = select(deliveries).where(condition).order_by(deliveries.c.due.desc()).limit(most)
        with self._database.read() as connection:
            return [Delivery(**row._asdict()) for row in connection.execute(query)]
