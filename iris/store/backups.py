"""Checking a database file, and putting one in the place of another."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from iris.domain.errors import IrisError
from iris.store.tables import REVISION


def check(path: Path) -> None:
    """Raises unless this Iris can open the file whole."""
    try:
        with closing(
            sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)
        ) as connection:
            [verdict] = connection.execute("PRAGMA integrity_check(1)").fetchone()
            [revision] = connection.execute("SELECT version_num FROM alembic_version").fetchone()
            connection.execute("SELECT 1 FROM deliveries, known_bills LIMIT 1")
    except (sqlite3.Error, TypeError) as error:
        raise IrisError(f"{path} is not a whole Iris database: {error}.") from None
    if verdict != "ok":
        raise IrisError(f"{path} is damaged: {verdict}.")
    if revision > REVISION:
        raise IrisError(f"{path} was written by a newer Iris. Upgrade Iris to use it.")


def restore(backup: Path, database: Path, stamp: str) -> Path | None:
    """Returns where the replaced database now is. That one is not opened, as it may be damaged."""
    check(backup)
    database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    incoming = database.with_name("incoming.db")
    incoming.unlink(missing_ok=True)
    incoming.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(backup)) as source, closing(sqlite3.connect(incoming)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=WAL")
    except sqlite3.Error as error:
        raise IrisError(f"Nothing was restored: {error}.") from None
    kept = (
        database.with_name(f"iris-replaced-{stamp}-{os.getpid()}.db") if database.exists() else None
    )
    for ending in ("-wal", "-shm", "") if kept else ():
        if (part := Path(f"{database}{ending}")).exists():
            part.rename(f"{kept}{ending}")
    incoming.rename(database)
    return kept
