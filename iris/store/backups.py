"""Checking a database file, and putting one in the place of another."""

import os
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from iris.domain.errors import IrisError
from iris.store.database import FILE_NAME, refuse_if_newer
from iris.store.locks import lock, try_lock


def check(path: Path) -> None:
    """Raises unless this Iris can open the file whole."""
    read_only = f"{path.absolute().as_uri()}?mode=ro"
    try:
        with closing(sqlite3.connect(read_only, uri=True)) as connection:
            [verdict] = connection.execute("PRAGMA integrity_check(1)").fetchone()
            [revision] = connection.execute("SELECT version_num FROM alembic_version").fetchone()
            refuse_if_newer(revision, path)
            # Other programs use Alembic too, and every format of Iris has these tables.
            connection.execute("SELECT 1 FROM deliveries, known_bills LIMIT 1")
    except (sqlite3.Error, TypeError) as error:
        raise IrisError(f"{path} is not a whole Iris database: {error}.") from None
    if verdict != "ok":
        raise IrisError(f"{path} is damaged: {verdict}.")


def restore(backup: Path, folder: Path, now: datetime) -> Path | None:
    """Returns where the replaced database now is. That one is not opened, as it may be damaged."""
    check(backup)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (
        try_lock(folder, "serve", 1) as stopped,
        lock(folder, "scheduler"),
        lock(folder, "changes"),
    ):
        if not stopped:
            raise IrisError("Iris is running. Stop iris serve first.")
        incoming = _copied(backup, folder / "incoming.db")
        kept = _set_aside(folder / FILE_NAME, now)
        incoming.rename(folder / FILE_NAME)
    return kept


def _copied(backup: Path, target: Path) -> Path:
    target.unlink(missing_ok=True)
    target.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(backup)) as source, closing(sqlite3.connect(target)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=WAL")
    except sqlite3.Error as error:
        target.unlink()
        raise IrisError(f"Nothing was restored: {error}.") from None
    return target


def _set_aside(database: Path, now: datetime) -> Path | None:
    """With its write-ahead log, which must never be applied to another database."""
    kept = database.with_name(f"iris-replaced-{now:%Y%m%d-%H%M%S}-{os.getpid()}.db")
    for ending in ("-wal", "-shm", ""):
        if (part := Path(f"{database}{ending}")).exists():
            part.rename(f"{kept}{ending}")
    return kept if kept.exists() else None
