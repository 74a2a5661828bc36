"""What a source hands to the store: documents, each read once and indexed by its days."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date

DayRange = tuple[date, date]
EVERY_DAY_RANGE: DayRange = (date.min, date.max)
NO_DAY: DayRange = (date.min, date.min)
"""For what no day shows, such as a finished task."""


@dataclass(frozen=True)
class Document:
    """The smallest part of a source that changes alone: a file, a series, a line."""

    key: str
    version: str
    body: str
    days: DayRange = EVERY_DAY_RANGE


@dataclass(frozen=True)
class Update:
    """Part of a source's changes, stored at once so that a long read keeps its progress."""

    documents: Sequence[Document] = ()
    removed: Collection[str] = ()
    cursor: str | None = None
    """Where the next read starts. Only the last update of a read has one."""
