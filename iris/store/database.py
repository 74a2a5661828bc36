"""Opening the database, bringing it up to date, and its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DatabaseError, IntegrityError, ProgrammingError

from iris.domain.errors import IrisError
from iris.store.locks import lock
from iris.store.tables import REVISION, metadata

FILE_NAME = "iris.db"
BUSY_SECONDS = 30
_DAMAGED = "It is damaged. Run iris restore with a backup, or move it away to start anew."
_REMEDIES = {
    "not a database": _DAMAGED,
    "malformed": _DAMAGED,
    "disk": "Check that its disk has room.",
}


class Database:
    """The SQLite file, opened and migrated."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
        except OSError as error:
            raise IrisError(f"Cannot create {path}: {error.strerror}. Check data_dir.") from None
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)),
            connect_args={"timeout": BUSY_SECONDS},
            max_overflow=-1,
        )
        event.listen(self._engine, "connect", _leave_transactions_to_us)
        if self._revision() != REVISION:
            self._migrate()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._translate_errors(), self._engine.connect() as connection:
            yield connection

    def rows(self, query: str, *values: str) -> list[Any]:
        """For the few reads that every tick repeats, where SQLAlchemy costs ten times the query."""
        with self._translate_errors(), closing(self._engine.raw_connection()) as connection:
            cursor = connection.cursor()
            cursor.execute(query, values)
            return list(cursor.fetchall())

    @contextmanager
    def write(self) -> Iterator[Connection]:
        with self._translate_errors(), self._engine.begin() as connection:
            # A transaction that starts by reading cannot wait for the write lock later.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def copy_to(self, target: Path) -> None:
        """A consistent copy, also while other processes write. It appears whole or not at all."""
        unfinished = target.with_name(f".{target.name}.part")
        try:
            unfinished.unlink(missing_ok=True)
            unfinished.touch(mode=0o600)
            with (
                self._translate_errors(),
                closing(sqlite3.connect(self.path, BUSY_SECONDS)) as source,
                closing(sqlite3.connect(unfinished)) as copy,
            ):
                _copy_pages(source, copy, target)
            unfinished.replace(target)
        except OSError as error:
            raise IrisError(f"Cannot write {target}: {error.strerror}.") from None
        finally:
            unfinished.unlink(missing_ok=True)

    def close(self) -> None:
        self._engine.dispose()

    def _revision(self) -> str | None:
        with self.read() as connection:
            run = connection.exec_driver_sql
            if not run("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").scalar():
                return None
            revision: str | None = run("SELECT version_num FROM alembic_version").scalar()
        refuse_if_newer(revision, self.path)
        return revision

    def _migrate(self) -> None:
        with lock(self.path.parent, "migration"):
            if (revision := self._revision()) == REVISION:
                return
            if revision:
                self.copy_to(self.path.with_name(f"iris-before-{REVISION}.db"))
            with self.read() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            with self.write() as connection:
                (_upgrade if revision else _create)(connection)

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except (IntegrityError, ProgrammingError):
            raise
        except (DatabaseError, sqlite3.DatabaseError) as error:
            cause = getattr(error, "orig", error)
            remedy = next((text for words, text in _REMEDIES.items() if words in str(cause)), "")
            message = f"The database {self.path} cannot be used: {cause}. {remedy}"
            raise IrisError(message.strip()) from None


def refuse_if_newer(revision: str | None, path: Path) -> None:
    if revision and revision > REVISION:
        raise IrisError(f"{path} was written by a newer Iris. Upgrade Iris to use it.")


def _copy_pages(source: sqlite3.Connection, copy: sqlite3.Connection, target: Path) -> None:
    try:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.OperationalError as error:  # no room; damage is another class of error
        raise IrisError(f"Cannot write {target}: {error}. {_REMEDIES['disk']}") from None


def _create(connection: Connection) -> None:
    """What the migrations would build, without the half second that importing Alembic takes."""
    metadata.create_all(connection)
    connection.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)")
    connection.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (REVISION,))


def _upgrade(connection: Connection) -> None:
    from iris.store.migrations import upgrade

    upgrade(connection)


def _leave_transactions_to_us(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
