"""Changes, as agents ask for them and as sources carry them out."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Literal

from iris.domain.items import Event, Task

OWN = "iris-own"
"""The source that is Iris's own store."""
AUTOMATIC = "dispatch:"
"""Starts the trigger of a change that nobody asked for in words, which "undo" passes over."""


class Shelf(StrEnum):
    """The kinds of record that Iris keeps itself. The values are stored, so they never change."""

    ITEMS = "items"
    """Tasks and events, as iCalendar text."""
    TICKS = "ticks"
    """Tasks of read-only sources that were finished inside Iris."""
    BILLS = "bills"
    AMENDMENTS = "bill amendments"
    PAYMENTS = "payments"
    ROUTINES = "routines"
    TRIPS = "trips"
    DAY_NOTES = "day notes"
    ACTUALS = "actuals"
    LESSONS = "lessons"
    MODEL_USE = "model use"
    STATE = "state"


@dataclass(frozen=True)
class Edit:
    """One document's text before and after; None where it does not exist."""

    key: str
    before: str | None
    after: str | None

    def reversed(self) -> "Edit":
        return Edit(self.key, self.after, self.before)


@dataclass(frozen=True)
class TaskChange:
    """With no `before` it adds, and with no `after` it removes."""

    before: Task | None
    after: Task | None
    edit: Edit | None = None
    """The exact edit, where it is already known."""
    kind: Literal["task"] = "task"

    @property
    def item(self) -> Task:
        item = self.after or self.before
        assert item is not None
        return item

    def changed(self, *names: str) -> bool:
        """Whether to write these fields. The rest are left as the source has them now."""
        was = self.before or Task(id="", title="")
        return any(getattr(was, name) != getattr(self.item, name) for name in names)


@dataclass(frozen=True)
class EventChange:
    before: Event | None
    after: Event | None
    whole_series: bool = False
    repeat: str | None = None
    """The RRULE value of a new event."""
    kind: Literal["event"] = "event"

    @property
    def item(self) -> Event:
        item = self.after or self.before
        assert item is not None
        return item


@dataclass(frozen=True)
class RecordChange:
    """Sets or removes one of Iris's own records, such as a payment."""

    shelf: Shelf
    key: str
    body: str | None
    kind: Literal["record"] = "record"


Change = TaskChange | EventChange | RecordChange


@dataclass(frozen=True)
class Step:
    """A change, with the words that tell the owner of it."""

    change: Change
    title: str
    echo: str


@dataclass(frozen=True)
class Trigger:
    """What asked for a change. Acting twice on one trigger changes nothing twice."""

    id: str
    part: int = 0


@dataclass(frozen=True)
class LoggedStep:
    id: int
    trigger: str
    step: Step
    at: datetime
    state: Literal["planned", "applied", "failed", "undoing", "undone", "overtaken"]
    """An overtaken step could not be undone, as its item was changed elsewhere since."""
    edit: Edit | None = None
    error: str = ""
