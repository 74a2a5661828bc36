"""Each source's last good read."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import Connection, bindparam, select

from iris.domain.documents import DayRange, Update
from iris.store.database import Database
from iris.store.tables import documents, sources

_STATE = select(sources).where(sources.c.name == bindparam("name"))
_VERSIONS = select(documents.c.key, documents.c.version).where(
    documents.c.source == bindparam("name")
)
_BODIES = select(documents.c.key, documents.c.body).where(
    documents.c.source == bindparam("name"),
    documents.c.last_day >= bindparam("first"),
    documents.c.first_day <= bindparam("last"),
)


@dataclass(frozen=True)
class SourceState:
    """When and how a source was last read."""

    name: str
    identity: str
    reading: str
    cursor: str = ""
    generation: int = 0
    """Rises whenever the stored documents change."""
    writes: int = 0
    writes_read: int = 0
    """How many of Iris's own writes to the source the stored documents reflect."""
    read_at: datetime | None = None
    error: str | None = None


class SourceCache:
    """The last good read of each source."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def state(self, name: str, identity: str, reading: str) -> SourceState:
        """The stored state, less what a changed configuration has made untrue."""
        with self._database.read() as connection:
            state = _state(connection, name)
        if state and (state.identity, state.reading) == (identity, reading):
            return state
        own = documents.c.source == name
        with self._database.write() as connection:
            state = _state(connection, name)
            if state and state.identity == identity:  # the same data, to be read anew
                connection.execute(documents.update().where(own).values(version=""))
                state = replace(state, reading=reading, cursor="", writes=state.writes + 1)
            else:
                connection.execute(documents.delete().where(own))
                generation = state.generation + 1 if state else 0
                state = SourceState(name, identity, reading, generation=generation)
            connection.execute(sources.insert().prefix_with("OR REPLACE").values(vars(state)))
        return state

    def versions(self, name: str) -> dict[str, str]:
        with self._database.read() as connection:
            return dict(connection.execute(_VERSIONS, {"name": name}).all())

    def bodies(self, name: str, days: DayRange) -> list[tuple[str, str]]:
        """The key and body of each document that may show on these days."""
        with self._database.read() as connection:
            rows = connection.execute(_BODIES, {"name": name, "first": days[0], "last": days[1]})
            return sorted((key, body) for key, body in rows.all())

    def apply(self, state: SourceState, update: Update, now: datetime) -> None:
        """`state` is as it was when the read began."""
        name = state.name
        rows = [
            {"source": name, "key": d.key, "version": d.version, "body": d.body}
            | {"first_day": d.days[0], "last_day": d.days[1]}
            for d in update.documents
        ]
        with self._database.write() as connection:
            if update.removed:
                one = documents.c.source == name, documents.c.key == bindparam("gone")
                connection.execute(
                    documents.delete().where(*one), [{"gone": k} for k in update.removed]
                )
            if rows:
                connection.execute(documents.insert().prefix_with("OR REPLACE"), rows)
            if rows or update.removed:
                _set(connection, name, generation=sources.c.generation + 1)
            if update.cursor is not None:
                done = {"cursor": update.cursor, "writes_read": state.writes, "read_at": now}
                _set(connection, name, error=None, **done)

    def note_write(self, name: str) -> None:
        """Make the source due for a read, however recent its last one."""
        with self._database.write() as connection:
            _set(connection, name, writes=sources.c.writes + 1)

    def forget_all_but(self, names: Collection[str]) -> None:
        with self._database.write() as connection:
            connection.execute(documents.delete().where(documents.c.source.not_in(names)))
            connection.execute(sources.delete().where(sources.c.name.not_in(names)))

    def fail(self, name: str, error: str) -> None:
        with self._database.write() as connection:
            _set(connection, name, error=error)


def _state(connection: Connection, name: str) -> SourceState | None:
    row = connection.execute(_STATE, {"name": name}).mappings().first()
    return SourceState(**row) if row else None


def _set(connection: Connection, name: str, **values: object) -> None:
    connection.execute(sources.update().where(sources.c.name == name).values(**values))
