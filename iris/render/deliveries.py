"""Routines and deliveries in words."""

from collections.abc import Mapping
from datetime import datetime, time

from iris.domain.routines import REVIEW, Routine, city
from iris.domain.times import WEEKDAYS
from iris.render.wording import Wording, dotted, listed

NOT_RUNNING = (
    "No scheduler is running, so this will not fire. Start iris serve, or run iris tick on a timer."
)
_GROUPS = {(0, 1, 2, 3, 4, 5, 6): "daily", (0, 1, 2, 3, 4): "weekdays", (5, 6): "weekends"}


def routine_text(routine: Routine, words: Wording) -> str:
    sections = listed(name.replace("_", "-") for name in routine.slots)
    return dotted(
        routine.label if sections == REVIEW else f"{routine.label}: {sections}",
        _times_text(routine.times, words),
    )


def moment_text(moment: datetime, words: Wording) -> str:
    return f"{words.short_date(moment.date())} {words.clock(moment)} {city(moment.tzinfo)}"


def _times_text(times: Mapping[int, time], words: Wording) -> str:
    days: dict[time, list[int]] = {}
    for day, clock in sorted(times.items()):
        days.setdefault(clock, []).append(day)
    return ", ".join(
        f"{_GROUPS.get(tuple(each)) or listed(WEEKDAYS[day][:3].title() for day in each)} "
        f"{words.clock(clock)}"
        for clock, each in days.items()
    )
