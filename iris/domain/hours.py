"""When tasks may be worked on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, time

from iris.domain.items import Task
from iris.domain.times import DAY, day_of, days_from

MOMENT = 5
"""The minutes that a reminder or a follow-up is guessed to take."""


def _office_week() -> dict[int, tuple[time, time]]:
    return dict.fromkeys(range(5), (time(9), time(17)))


@dataclass(frozen=True)
class Hours:
    """A pool of time. `week` maps a weekday (Monday is 0) to a start and an end."""

    week: Mapping[int, tuple[time, time]] = field(default_factory=_office_week)
    name: str = ""
    sources: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    on_holidays: bool = False

    def claims(self, task: Task) -> bool:
        tags = {tag.casefold() for tag in (self.name, *self.tags)}
        return task.source in self.sources or any(tag.casefold() in tags for tag in task.tags)


@dataclass(frozen=True)
class DayRules:
    """How the owner's days are shaped. Lengths are in minutes."""

    hours: Hours = field(default_factory=Hours)
    named_hours: tuple[Hours, ...] = ()
    min_block: int = 15
    buffer: int = 0
    default_estimate: int = 30
    holidays: Mapping[date, str] = field(default_factory=dict)
    weekend: frozenset[int] = frozenset({5, 6})

    @property
    def all_hours(self) -> tuple[Hours, ...]:
        return self.hours, *self.named_hours

    def hours_for(self, task: Task) -> Hours:
        return next((hours for hours in self.named_hours if hours.claims(task)), self.hours)

    def is_working_day(self, day: date, hours: Hours) -> bool:
        return day.weekday() in hours.week and (hours.on_holidays or day not in self.holidays)

    def is_for_days_off(self, task: Task) -> bool:
        """Like Sunday's bins, it may only be done on days that have no hours to plan."""
        if task.not_before is None or task.due is None:
            return False
        days, hours = days_from(day_of(task.not_before), day_of(task.due)), self.hours_for(task)
        has_days = day_of(task.not_before) <= day_of(task.due)
        return has_days and not any(self.is_working_day(day, hours) for day in days)

    def minutes_for(self, task: Task) -> int:
        guess = MOMENT if task.remind or task.is_follow_up else self.default_estimate
        return task.minutes or guess

    def pay_by(self, due: date) -> date:
        """The last day on or before `due` on which banks are open."""
        while due.weekday() in self.weekend or due in self.holidays:
            due -= DAY
        return due
