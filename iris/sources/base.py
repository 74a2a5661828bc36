"""The interface of a source, and what all sources share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from pathlib import Path
from typing import ClassVar, Protocol

from iris.config import Config, SourceConfig
from iris.domain.bills import BillTerms
from iris.domain.changes import Edit, EventChange, TaskChange
from iris.domain.documents import Update
from iris.domain.errors import SourceError
from iris.domain.items import Event, Kind, Task, digest

MAX_BYTES = 256 * 2**20
MOST_ENTRIES = 250_000
"""Of one source, past and finished ones included."""
SILENCE_SECONDS = 60
"""How long a server may say nothing before a request is given up."""
_FORMAT = 2  # raise it when a document's body changes, so that sources are read again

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


class PrivateState(Protocol):
    """Texts that a source keeps in Iris, such as details that its service cannot hold."""

    def all(self) -> Mapping[str, str]: ...

    def put(self, key: str, text: str | None) -> None: ...


class Source(ABC):
    """A file or an account that holds some of the owner's events, tasks or bills."""

    item_kinds: ClassVar[tuple[Kind, ...]]

    def __init__(self, settings: SourceConfig, config: Config, state: PrivateState) -> None:
        self.name = settings.name
        self.settings = settings
        self.config = config
        self.state = state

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
    def parser_fingerprint(self) -> str:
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


def check_count(count: int, noun: str, most: int = MOST_ENTRIES) -> None:
    if count > most:
        raise SourceError(f"has more than the limit of {most:,} {noun}.")


def batches(keys: Sequence[str], size: int) -> Iterator[list[str]]:
    return (list(keys[start : start + size]) for start in range(0, len(keys), size))


class WritableSource(Source):
    """A write is a swap of one document's text, so undoing it is the same swap in reverse."""

    @abstractmethod
    def prepare(self, change: TaskChange | EventChange, now: datetime) -> Edit:
        """The edit that makes the change to the source as it is now. Writes nothing.

        Raises ConflictError if the item is no longer as the owner saw it.
        """

    @abstractmethod
    def compare_and_swap(self, edit: Edit, now: datetime) -> Edit:
        """Make the edit unless it is made already, and return it as the source has stored it.

        Raises ConflictError if the document is neither as before nor as after.
        """
