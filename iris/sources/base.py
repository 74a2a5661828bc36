"""The interface of a source, and what all sources share."""

import os
import stat
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, tzinfo
from pathlib import Path
from typing import ClassVar

from iris.config import Config, SourceConfig
from iris.domain.bills import BillTerms
from iris.domain.documents import Update
from iris.domain.errors import SourceError
from iris.domain.items import Event, Kind, Task, digest

MAX_BYTES = 256 * 2**20
TOO_LARGE = f"is larger than the limit of {MAX_BYTES // 2**20} MB."
SILENCE_SECONDS = 60
"""How long a server may say nothing before a request is given up."""
_FORMAT = 1  # raise it when a document's body changes, so that sources are read again
_SETTLED_NS = 2 * 10**9  # the coarsest file clocks tick every two seconds

Versions = Callable[[], Mapping[str, str]]
"""Gives the version of each stored document. It is lazy, as most reads find nothing changed."""


@dataclass(frozen=True)
class View:
    """The days asked about, and the zone that floating times and days belong to."""

    first: date
    last: date
    zone: tzinfo
    ticked: Collection[str] = frozenset()
    """Ids of tasks that were finished inside Iris alone."""


@dataclass(frozen=True)
class Problem:
    """Something in a source that was skipped or assumed."""

    text: str


Found = Event | Task | BillTerms | Problem


class Source(ABC):
    holds: ClassVar[tuple[Kind, ...]]

    def __init__(self, settings: SourceConfig, config: Config) -> None:
        self.name = settings.name
        self.settings = settings
        self.config = config

    @property
    def remote(self) -> bool:
        return self.settings.path is None

    @property
    def path(self) -> Path:
        assert self.settings.path is not None
        return self.settings.path

    @property
    def identity(self) -> str:
        """Changes when the name comes to mean other data, which voids what was stored."""
        settings, url = self.settings, self.settings.url
        return digest(settings.type, settings.path, url and (url.text, url.env, url.command))

    @property
    def reading(self) -> str:
        """Changes when the same data would be read differently, which calls for a full read."""
        config = self.config
        return digest(
            _FORMAT, self.settings.encoding, config.locale, config.currency, config.emails
        )

    @abstractmethod
    def read(self, cursor: str, versions: Versions) -> Iterator[Update]:
        """What changed since `cursor`. Raises SourceError, whose text follows the source's name."""

    @abstractmethod
    def items(self, key: str, body: str, view: View) -> Iterator[Found]:
        """What one stored document holds for the viewer."""


def batches(keys: Sequence[str], size: int) -> Iterator[list[str]]:
    return (list(keys[start : start + size]) for start in range(0, len(keys), size))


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


def decode(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError:
        raise SourceError(
            f'is not {encoding} text. Set its "encoding" (for instance "cp1252" or "utf-16"), '
            "or save it as UTF-8."
        ) from None
