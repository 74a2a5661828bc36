"""The ledger: one row for every message that Iris owes on a timer, and what became of it."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, func, select, true

from iris.domain.status import Delivery
from iris.store.bounds import keep_newest
from iris.store.database import Database
from iris.store.tables import deliveries

KEPT = 10_000


class DeliveryLog:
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

    def prune(self, still_owed: Collection[str]) -> None:
        """What is still owed keeps its row, or an old open reminder would fire again."""
        with self._database.write() as connection:
            keep_newest(KEPT, deliveries.c.due, connection, deliveries.c.key.not_in(still_owed))

    def _select(self, condition: ColumnElement[bool], most: int | None = None) -> list[Delivery]:
        query = select(deliveries).where(condition).order_by(deliveries.c.due.desc()).limit(most)
        with self._database.read() as connection:
            return [Delivery(**row._asdict()) for row in connection.execute(query)]
