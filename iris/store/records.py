"""What Iris itself holds for the owner. Being plain documents, all can be undone in one way."""

from typing import TypeVar

from sqlalchemy import Connection, bindparam, select

from iris.domain.changes import Edit, RecordKind
from iris.domain.errors import ConflictError
from iris.domain.items import digest
from iris.store import codec
from iris.store.bounds import keep_newest
from iris.store.database import Database
from iris.store.tables import records

_T = TypeVar("_T")
# Built once: every tick and message runs it many times, and building costs more than running.
_OF_KIND = (
    select(records.c.key, records.c.body)
    .where(records.c.shelf == bindparam("shelf"))
    .order_by(records.c.key)
)


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def texts(self, shelf: RecordKind) -> dict[str, str]:
        with self._database.read() as connection:
            return dict(connection.execute(_OF_KIND, {"shelf": shelf}).all())

    def text(self, shelf: RecordKind, key: str) -> str | None:
        query = select(records.c.body).where(records.c.shelf == shelf, records.c.key == key)
        with self._database.read() as connection:
            return connection.execute(query).scalar()

    def all(self, shelf: RecordKind, kind: type[_T]) -> dict[str, _T]:
        return {key: codec.load(kind, body) for key, body in self.texts(shelf).items()}

    def get(self, shelf: RecordKind, key: str, kind: type[_T]) -> _T | None:
        body = self.text(shelf, key)
        return codec.load(kind, body) if body else None

    def compare_and_swap(self, shelf: RecordKind, edit: Edit) -> None:
        one = records.c.shelf == shelf, records.c.key == edit.key
        with self._database.write() as connection:
            body = connection.execute(select(records.c.body).where(*one)).scalar()
            if body not in (edit.before, edit.after):
                raise ConflictError
            _replace(connection, shelf, edit.key, edit.after)

    def put(self, shelf: RecordKind, key: str, record: object) -> None:
        """For Iris's own bookkeeping, which is never undone."""
        self.put_text(shelf, key, codec.dump(record))

    def put_text(self, shelf: RecordKind, key: str, body: str | None) -> None:
        with self._database.write() as connection:
            _replace(connection, shelf, key, body)

    def keep_last(self, shelf: RecordKind, most: int) -> None:
        """For a shelf whose keys are days."""
        with self._database.write() as connection:
            keep_newest(most, records.c.key, connection, records.c.shelf == shelf)


class SourceRecords:
    """The private state of one source."""

    def __init__(self, records: Records, source: str) -> None:
        self._records = records
        self._prefix = f"{digest(source)}/"

    def all(self) -> dict[str, str]:
        texts = self._records.texts(RecordKind.SOURCE_STATE).items()
        return {k.removeprefix(self._prefix): v for k, v in texts if k.startswith(self._prefix)}

    def put(self, key: str, text: str | None) -> None:
        self._records.put_text(RecordKind.SOURCE_STATE, self._prefix + key, text)


def _replace(connection: Connection, shelf: RecordKind, key: str, body: str | None) -> None:
    connection.execute(records.delete().where(records.c.shelf == shelf, records.c.key == key))
    if body is not None:
        connection.execute(records.insert().values(shelf=shelf, key=key, body=body))
