"""What Iris itself holds for the owner. Being plain documents, all can be undone in one way."""

from typing import TypeVar

from sqlalchemy import select

from iris.domain.changes import Edit
from iris.domain.errors import ConflictError
from iris.store import codec
from iris.store.database import Database
from iris.store.tables import records

_T = TypeVar("_T")


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def shelf(self, shelf: str) -> dict[str, str]:
        query = select(records.c.key, records.c.body).where(records.c.shelf == shelf)
        with self._database.read() as connection:
            return dict(connection.execute(query.order_by(records.c.key)).all())

    def load(self, shelf: str, kind: type[_T]) -> dict[str, _T]:
        return {key: codec.load(kind, body) for key, body in self.shelf(shelf).items()}

    def get(self, shelf: str, key: str) -> str | None:
        query = select(records.c.body).where(records.c.shelf == shelf, records.c.key == key)
        with self._database.read() as connection:
            return connection.execute(query).scalar()

    def swap(self, shelf: str, edit: Edit) -> None:
        one = records.c.shelf == shelf, records.c.key == edit.key
        with self._database.write() as connection:
            body = connection.execute(select(records.c.body).where(*one)).scalar()
            if body not in (edit.before, edit.after):
                raise ConflictError
            connection.execute(records.delete().where(*one))
            if edit.after is not None:
                connection.execute(
                    records.insert().values(shelf=shelf, key=edit.key, body=edit.after)
                )

    def put(self, shelf: str, key: str, body: str) -> None:
        """For Iris's own bookkeeping, which is never undone."""
        with self._database.write() as connection:
            connection.execute(
                records.insert().prefix_with("OR REPLACE").values(shelf=shelf, key=key, body=body)
            )
