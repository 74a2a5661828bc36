"""The ledger: one row for every message that Iris owes on a timer, and what became of it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import select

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
        with self._database.read() as connection:
            row = connection.execute(select(deliveries).where(deliveries.c.key == key)).first()
        return Delivery(**row._asdict()) if row else None

    def save(self, delivery: Delivery) -> None:
        with self._database.write() as connection:
            connection.execute(deliveries.insert().prefix_with("OR REPLACE").values(vars(delivery)))
