"""Routines, and where the owner is on each day."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from iris.domain.times import DAY, at, days_from

MORNING = "morning"
"""The id of the routine that `[brief]` describes."""
REVIEW = "review"
"""The one slot of a routine that sends the evening review in place of a brief."""


@dataclass(frozen=True)
class Trip:
    zone: str
    first: date
    last: date | None
    """None until the owner says that they are back."""
    told: datetime


class Whereabouts:
    def __init__(self, home: ZoneInfo, trips: Iterable[Trip] = ()) -> None:
        self._home = home
        # Where trips overlap, the one that the owner told of last counts.
        self._trips = sorted(trips, key=lambda trip: trip.told)[::-1]

    def zone_on(self, day: date) -> ZoneInfo:
        trips = (trip for trip in self._trips if trip.first <= day <= (trip.last or day))
        return next((ZoneInfo(trip.zone) for trip in trips), self._home)

    def local(self, now: datetime) -> datetime:
        """A trip starts and ends when the day has turned in both zones, so no date comes twice."""
        for trip in self._trips:
            there = now.astimezone(ZoneInfo(trip.zone))
            day = min(there.date(), now.astimezone(self._home).date())
            already_there = trip.first <= trip.told.date() and now >= trip.told
            if (trip.first <= day or already_there) and day <= (trip.last or day):
                return there
        return now.astimezone(self._home)


@dataclass(frozen=True)
class Routine:
    id: str
    slots: tuple[str, ...]
    times: dict[int, time]
    """By weekday. Monday is 0."""
    changed: datetime | None = None
    """When it was last set in chat. Nothing from before then is owed."""
    paused_until: date | None = None
    """The first day that it runs again."""
    skipped: tuple[date, ...] = ()
    file_settings: str = ""
    """The `[brief]` settings that it overrides. When those change, the file wins again."""

    @property
    def label(self) -> str:
        if self.slots == (REVIEW,):
            return "Evening review"
        return "Morning brief" if self.id == MORNING else "Brief"

    @property
    def is_active(self) -> bool:
        return bool(self.slots and self.times)

    def key(self, day: date) -> str:
        """One row for each local date, whatever clocks and zones do."""
        return f"routine:{self.id}:{day}"

    def sends(self, first: date, last: date, where: Whereabouts) -> Iterator[tuple[date, datetime]]:
        for day in days_from(max(first, self.paused_until or first), last):
            if self.slots and day.weekday() in self.times:
                due = at(day, self.times[day.weekday()], where.zone_on(day))
                if self.changed is None or due.timestamp() >= self.changed.timestamp():
                    yield day, due

    def upcoming(self, now: datetime, where: Whereabouts) -> Iterator[tuple[date, datetime]]:
        for day, due in self.sends(now.date() - DAY, now.date() + 400 * DAY, where):
            if due.timestamp() > now.timestamp() and day not in self.skipped:
                yield day, due


def city(zone: object) -> str:
    return str(zone).rpartition("/")[2].replace("_", " ")
