"""The interface of a source, and what all sources share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from pathlib import Path
from typing import ClassVar

from iris.config import Config, SourceConfig
from iris.domain.bills import BillTerms
from iris.domain.changes import Edit, EventChange, TaskChange
from iris.domain.documents import Update
from iris.domain.items import Event, Kind, Task, digest

MAX_BYTES = 256 * 2**20
TOO_LARGE = f"is larger than the limit of {MAX_BYTES // 2**20} MB."
SILENCE_SECONDS = 60
"""How long a server may say nothing before a request is given up."""
_FORMAT = 1  # raise it when a document's body changes, so that sources are read again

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
    def read(self, cursor: str, versions: Versions, today: date) -> Iterator[Update]:
        """What changed since `cursor`. Raises SourceError, whose text follows the source's name."""

    @abstractmethod
    def items(self, key: str, body: str, view: View) -> Iterator[Found]:
        """What one stored document holds for the viewer."""


def batches(keys: Sequence[str], size: int) -> Iterator[list[str]]:
    return (list(keys[start : start + size]) for start in range(0, len(keys), size))


class WritableSource(Source):
    """A write is a swap of one document's text, so undoing it is the same swap in reverse."""

    @abstractmethod
    def prepare(self, change: TaskChange | EventChange, now: datetime) -> Edit:
        """The edit that makes the change to the source as it is now. Writes nothing."""

    @abstractmethod
    def swap(self, edit: Edit) -> Edit:
        """Make the edit unless it is made already, and return it as the source has stored it.

        Raises ConflictError if the document is neither as before nor as after.
        """
