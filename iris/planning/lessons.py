"""Deriving lessons from the journal, and retiring those that stop holding."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from statistics import median
from typing import NamedTuple

from iris.domain.journal import Lesson, Outcome, TimeSpent
from iris.domain.times import WEEKDAYS

ENOUGH_TASKS, RECENT_TASKS = 5, 12
ENOUGH_DAYS = 3
NOISE = 0.2
"""A difference smaller than this share teaches nothing."""


class ScoredDay(NamedTuple):
    """A past day with its free time and its outcome."""

    day: date
    free_minutes: int
    outcome: Outcome

    @property
    def weekday(self) -> str:
        return WEEKDAYS[self.day.weekday()]

    @property
    def share_done(self) -> float:
        return self.outcome.done_minutes / self.outcome.planned_minutes

    @property
    def share_used(self) -> float:
        return (self.outcome.done_minutes + self.outcome.extra_minutes) / self.free_minutes


def learn(
    known: Mapping[str, Lesson],
    actuals: Iterable[TimeSpent],
    days: Iterable[ScoredDay],
    today: date,
) -> list[Lesson]:
    """The lessons that are new or have changed."""
    actuals = sorted(actuals, key=lambda actual: actual.day)
    days = sorted(day for day in days if day.free_minutes and day.outcome.planned_minutes)
    lists = {actual.list_name for actual in actuals}
    lessons = [_about_list(name, known.get(f"estimate:{name}"), actuals, today) for name in lists]
    lessons += [_about_weekday(day, known.get(f"weekday:{day}"), days, today) for day in WEEKDAYS]
    return [lesson for lesson in lessons if lesson and lesson != known.get(lesson.key)]


def _about_list(
    name: str, old: Lesson | None, actuals: Sequence[TimeSpent], today: date
) -> Lesson | None:
    active = old if old and old.state == "active" else None
    since = old.since if old and not active else date.min
    fresh = [a for a in actuals if a.list_name == name and a.day > since][-RECENT_TASKS:]
    if len(fresh) < ENOUGH_TASKS:
        return old
    ratios = [actual.minutes / actual.estimate for actual in fresh]
    middle = median(ratios)
    agreeing = sum((ratio > 1) == (middle > 1) and ratio != 1 for ratio in ratios)
    if abs(middle - 1) < NOISE or agreeing < 0.8 * len(ratios):
        return replace(active, state="retired", since=today) if active else old
    evidence = tuple(f"{a.day} {a.title}: {a.minutes} min for {a.estimate}" for a in fresh)
    factor = round(min(max(middle, 0.5), 2), 1)
    return Lesson("estimate", name, factor, active.since if active else today, evidence)


def _about_weekday(
    name: str, old: Lesson | None, days: Sequence[ScoredDay], today: date
) -> Lesson | None:
    since = old.since if old else date.min
    alike = [d for d in days if d.weekday == name and d.day > since][-ENOUGH_DAYS:]
    others = [d for d in days if d.weekday != name]
    if len(alike) < ENOUGH_DAYS or len(others) < ENOUGH_DAYS:
        return old
    used = median(day.share_used for day in alike)
    if old and old.state == "active":
        # A shortened plan gets done, so only doing more than it shows that the day holds more.
        return replace(old, state="retired", since=today) if used > old.factor + NOISE / 2 else old
    usual = median(day.share_done for day in others)
    if any(day.share_done > usual - NOISE for day in alike) or used > 1 - NOISE:
        return old
    evidence = tuple(
        f"{d.day}: {d.outcome.done_minutes} of {d.outcome.planned_minutes} min done" for d in alike
    )
    return Lesson("weekday", name, round(max(used, 0.5), 1), today, evidence)
