"""Reading the files of local sources."""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from iris.domain.errors import SourceError
from iris.sources.base import MAX_BYTES

_SETTLED_NS = 2 * 10**9  # the coarsest file clocks tick every two seconds


@contextmanager
def file_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise SourceError(f"could not be read: {path} does not exist. Check its path.") from None
    except OSError as error:
        raise SourceError(f"could not be used: {path}: {error.strerror}.") from None


def file_version(status: os.stat_result) -> str:
    """Empty for a file written so recently that another write might not change its times."""
    if 0 <= time.time_ns() - status.st_mtime_ns < _SETTLED_NS:
        return ""
    return f"{status.st_ctime_ns}-{status.st_mtime_ns}-{status.st_size}"


def read_file(path: Path, most: int = MAX_BYTES) -> bytes:
    with file_errors(path):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise SourceError(f"could not be read: {path} is not a file. Check its path and type.")
        if status.st_size > most:
            raise SourceError(f"is larger than the limit of {most // 2**20} MB.")
        return path.read_bytes()


def read_if_changed(path: Path, cursor: str, most: int = MAX_BYTES) -> tuple[bytes | None, str]:
    with file_errors(path):
        version = file_version(path.stat())
    return (None if version and version == cursor else read_file(path, most)), version
