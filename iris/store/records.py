"""What Iris itself holds for the owner. Being plain documents, all can be undone in one way."""

from typing import TypeVar

from sqlalchemy import bindparam, select

from iris.domain.changes import Edit, Shelf
from iris.domain.errors import ConflictError
from iris.store import codec
from iris.store.bounds import keep_newest
from iris.store.database import Database
from iris.store.tables import records

_T = TypeVar("_T")
# Built once: every tick and message runs it many times, and building costs more than running.
_SHELF = (
    select(records.c.key, records.c.body)
    .where(records.c.shelf == bindparam("shelf"))
    .order_by(records.c.key)
)


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def texts(self, shelf: Shelf) -> dict[str, str]:
        with self._database.read() as connection:
            return dict(connection.execute(_SHELF, {"shelf": shelf}).all())

    def text(self, shelf: Shelf, key: str) -> str | None:
        query = select(records.c.body).where(records.c.shelf == shelf, records.c.key == key)
        with self._database.read() as connection:
            return connection.execute(query).scalar()

    def all(self, shelf: Shelf, kind: type[_T]) -> dict[str, _T]:
        return {key: codec.load(kind, body) for key, body in self.texts(shelf).items()}

    def get(self, shelf: Shelf, key: str, kind: type[_T]) -> _T | None:
        body = self.text(shelf, key)
        return codec.load(kind, body) if body else None

    def swap(self, shelf: Shelf, edit: Edit) -> None:
        one = records.c.shelf == shelf, records.c.key == edit.key
        with self._database.write() as connection:
            body = connection.execute(select(records.c.body).where(*one)).scalar()
            if body not in (edit.before, edit.after):
                raise ConflictError
            connection.execute(records.delete().where(*one))
            if edit.after is not None:
                row = {"shelf": shelf, "key": edit.key, "body": edit.after}
                connection.execute(records.insert().values(row))

    def put(self, shelf: Shelf, key: str, record: object) -> None:
        """For Iris's own bookkeeping, which is never undone."""
        row = {"shelf": shelf, "key": key, "body": codec.dump(record)}
        with self._database.write() as connection:
            connection.execute(records.insert().prefix_with("OR REPLACE").values(row))

    def keep_last(self, shelf: Shelf, most: int) -> None:
        """For a shelf whose keys are days."""
        with self._database.write() as connection:
            keep_newest(most, records.c.key, connection, records.c.shelf == shelf)
