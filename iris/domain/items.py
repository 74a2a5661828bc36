"""The three things that a day is made of: events, tasks and bills."""

import hashlib
import re
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from decimal import Decimal
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple

from iris.domain.times import When, day_of, last_minute, minute_of, start_of

Priority = Literal["high", "medium", "low"]
Kind = Literal["event", "task", "bill"]
BLOCK_UID = "iris-block-"
USUAL_EVENT_MINUTES = 60
WAITING = "waiting"
"""The tag of a follow-up."""
_JOURNEY = re.compile(r"✈|\b(?:flight|fly|flying|plane|train|ferry|depart\w*)\b", re.IGNORECASE)


def digest(*parts: object) -> str:
    """A short name that stays the same for as long as its parts do."""
    return hashlib.blake2b("\0".join(map(str, parts)).encode(), digest_size=8).hexdigest()


@dataclass(frozen=True)
class Origin:
    """Where in its source an item is written."""

    document: str = ""
    uid: str = ""
    occurrence: str = ""


class BlockMark(NamedTuple):
    """On an event that Iris published: the task's id, and the epoch minutes that it wrote."""

    task: str
    start: int
    end: int


@dataclass(frozen=True, kw_only=True)
class Event:
    """One occurrence. An all-day event has dates for `start` and `end`; `end` is exclusive."""

    kind: ClassVar[Kind] = "event"
    id: str
    title: str
    start: When
    end: When
    source: str = ""
    busy: bool = True
    location: str = ""
    attendees: tuple[str, ...] = ()
    link: str = ""
    repeats: bool = False
    zone: str = ""
    """The IANA name of the zone that it starts in, where that is known."""
    end_zone: str = ""
    """The same for its end, where that is in another zone."""
    told_in: str = ""
    """The zone that the owner is in at its start, where that may not be the zone of `start`."""
    mark: BlockMark | None = None
    origin: Origin = Origin()

    @property
    def was_moved(self) -> bool:
        return self.mark is not None and self._span != self.mark[1:]

    @property
    def is_departure(self) -> bool:
        return bool(self.end_zone or _JOURNEY.search(self.title))

    @property
    def all_day(self) -> bool:
        return not isinstance(self.start, datetime)

    def span(self, zone: tzinfo | None) -> tuple[int, int]:
        """In epoch minutes. The zone matters only to an all-day event."""
        return self._span or (
            minute_of(start_of(self.start, zone)),
            minute_of(start_of(self.end, zone)),
        )

    @cached_property
    def _span(self) -> tuple[int, int] | None:
        if isinstance(self.start, datetime) and isinstance(self.end, datetime):
            return minute_of(self.start), minute_of(self.end)
        return None

    def meets(self, span: tuple[int, int], zone: tzinfo | None) -> bool:
        """Whether any of it lies within those epoch minutes."""
        start, end = self.span(zone)
        return start < span[1] and max(end, start + 1) > span[0]

    def overlaps(self, first: date, last: date, zone: tzinfo | None) -> bool:
        if day_of(self.start) > last:
            return False
        # RFC 4791 9.9: an event of no length belongs to the day that it starts on.
        return day_of(self.start) >= first or start_of(self.end, zone) > start_of(first, zone)


@dataclass(frozen=True, kw_only=True)
class Task:
    """A task, or the one open occurrence of a repeating task."""

    kind: ClassVar[Kind] = "task"
    id: str
    title: str
    source: str = ""
    due: When | None = None
    fixed: bool = False
    """To be done at `due`, not by it."""
    not_before: When | None = None
    minutes: int | None = None
    priority: Priority | None = None
    tags: tuple[str, ...] = ()
    repeat: str | None = None
    """An RRULE value."""
    from_completion: bool = False
    created: date | None = None
    done: bool = False
    remind: bool = False
    origin: Origin = Origin()

    @property
    def repeats(self) -> bool:
        """Also true where the source follows the rule itself, and does not give it."""
        return bool(self.repeat or self.origin.occurrence)

    @property
    def is_follow_up(self) -> bool:
        return WAITING in self.tags

    @cached_property
    def rank(self) -> int:
        """0 for high priority, 1 for medium, 2 for the rest."""
        return {"high": 0, "medium": 1}.get(self.priority or "", 2)

    def is_due_by(self, day: date) -> bool:
        return self.due is not None and day_of(self.due) <= day

    def is_due_on(self, day: date) -> bool:
        return self.due is not None and day_of(self.due) == day

    def starts_after(self, day: date) -> bool:
        return self.not_before is not None and day_of(self.not_before) > day

    def is_overdue(self, now: datetime) -> bool:
        if isinstance(self.due, datetime):
            return minute_of(self.due) < minute_of(now)
        return self.due is not None and self.due < now.date()

    def deadline(self, zone: tzinfo | None) -> int | None:
        if isinstance(self.due, datetime):
            return minute_of(self.due)
        return None if self.due is None else last_minute(self.due, zone)


@dataclass(frozen=True, kw_only=True)
class Bill:
    """One unpaid occurrence of a bill."""

    kind: ClassVar[Kind] = "bill"
    id: str
    title: str
    amount: Decimal
    currency: str
    due: date
    source: str = ""
    approximate: bool = False
    autopay: bool = False
    origin: Origin = Origin()

    def is_overdue(self, now: datetime) -> bool:
        return not self.autopay and self.due < now.date()


Item = Event | Task | Bill


class ItemRef(NamedTuple):
    """Enough of an item that was shown to find it again, and to name it if it is gone."""

    kind: Kind
    id: str
    title: str
    day: date | None = None

    @classmethod
    def of(cls, item: Item) -> "ItemRef":
        when = item.start if isinstance(item, Event) else item.due
        return cls(item.kind, item.id, item.title, when and day_of(when))
