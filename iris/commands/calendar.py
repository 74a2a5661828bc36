"""Requests about events."""

from dataclasses import dataclass
from datetime import date, time

from iris.commands import Command, ItemSelector, Period
from iris.commands.tasks import Destination


class CalendarCommand(Command):
    agent = "calendar"


class CalendarWrite(CalendarCommand):
    writes = True


@dataclass(frozen=True)
class ShowAgenda(CalendarCommand):
    period: Period | None = None
    """None is today."""


@dataclass(frozen=True)
class FindEvent(CalendarCommand):
    words: str
    period: Period | None = None


@dataclass(frozen=True)
class CheckFree(CalendarCommand):
    period: Period
    zone: str | None = None
    """Where the period's hours are meant, if not where the owner is."""
    minutes: int | None = None


@dataclass(frozen=True)
class AddEvent(CalendarWrite):
    title: str
    day: date | None = None
    clock: time | None = None
    minutes: int | None = None
    last_day: date | None = None
    repeat: str | None = None
    implied: bool = False
    """The owner only mentioned it, so Iris asks before adding it."""


@dataclass(frozen=True)
class MoveEvent(CalendarWrite):
    pick: ItemSelector
    to: Destination | None
    whole_series: bool = False


@dataclass(frozen=True)
class CancelEvent(CalendarWrite):
    pick: ItemSelector
    whole_series: bool = False


@dataclass(frozen=True)
class ClearCalendar(CalendarWrite):
    """Shown as a preview."""

    period: Period | None
    words: str = ""
