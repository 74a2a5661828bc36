"""Locks that hold across threads and processes. The system frees one whose holder is killed."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from filelock import BaseFileLock

LockName = Literal["serve", "scheduler", "changes", "migration"]


def lock(folder: Path, name: LockName) -> "BaseFileLock":
    from filelock import FileLock  # it loads asyncio, which `iris plan` can do without

    return FileLock(folder / f"{name}.lock", mode=0o600)


@contextmanager
def try_lock(folder: Path, name: LockName, seconds: float = 0) -> Iterator[bool]:
    """Yields whether the lock was got within that time."""
    try:
        held = lock(folder, name).acquire(timeout=seconds)
    except TimeoutError:
        held = None
    with held or nullcontext():
        yield held is not None
