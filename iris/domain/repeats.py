"""Repeat rules (RRULE values) that Iris itself follows or puts into words."""

import re
from dataclasses import replace
from datetime import date, datetime, time
from typing import Literal

from dateutil.rrule import rrulestr

from iris.domain.items import Task
from iris.domain.times import DAY, WEEKDAYS, at, day_of

WORKING_DAYS = "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"
DAY_CODES = tuple(name[:2].upper() for name in WEEKDAYS)
_DAY_NAMES = {name[:2].upper(): name[:3].title() for name in WEEKDAYS}
Unit = Literal["day", "week", "month", "year"]
UNITS: dict[str, Unit] = {"DAILY": "day", "WEEKLY": "week", "MONTHLY": "month", "YEARLY": "year"}
_POSITIONS = {"1": "first", "2": "second", "3": "third", "4": "fourth", "-1": "last"}


def parts_of(rule: str) -> dict[str, str]:
    pairs = (part.partition("=") for part in "".join(rule.split()).upper().split(";"))
    return {name: value for name, _, value in pairs if value}


def text_of(parts: dict[str, str]) -> str:
    return ";".join(f"{name}={value}" for name, value in parts.items())


def rule_every(count: int, frequency: str) -> str:
    return f"FREQ={frequency}" if count == 1 else f"FREQ={frequency};INTERVAL={count}"


def first_day_from(rule: str, day: date) -> date | None:
    midnight = datetime.combine(day, time.min)
    first = next_after(rule, midnight, midnight - midnight.resolution)
    return first.date() if first else None


def next_after(rule: str, start: datetime, wall: datetime) -> datetime | None:
    return around(rule, start, wall)[1]


def around(rule: str, start: datetime, wall: datetime) -> tuple[datetime | None, datetime | None]:
    """The last occurrence up to `wall`, and the first after it. All are wall clocks."""
    parts = parts_of(rule)
    if "UNTIL" in parts:
        parts["UNTIL"] = parts["UNTIL"][:8] + "T235959"
    if parts.keys() <= {"FREQ", "INTERVAL"} and parts.get("FREQ") == "MONTHLY" and start.day > 28:
        # "Monthly" from the 31st means the last day of a short month, which RFC 5545 would skip.
        parts |= {"BYMONTHDAY": f"{start.day},-1", "BYSETPOS": "1"}
    walls = rrulestr(text_of(parts), dtstart=start, cache=True)
    return walls.before(wall, inc=True), walls.after(wall)


def moved_on(task: Task, now: datetime) -> Task | None:
    """The occurrence that follows one finished at `now`. It is never already overdue."""
    if not task.repeat:
        return None
    due = task.due or now.date()
    clock = due.time() if isinstance(due, datetime) else time.min
    start = datetime.combine(now.date() if task.from_completion else day_of(due), clock)
    last_night = datetime.combine(now.date() - DAY, time.max)
    if not (wall := next_after(task.repeat, start, max(start, last_night))):
        return None
    following = (
        at(wall.date(), wall.time(), now.tzinfo) if isinstance(due, datetime) else wall.date()
    )
    not_before = task.not_before and task.not_before + (wall.date() - day_of(due))
    fewer = re.sub(r"(?<=COUNT=)\d+", lambda count: str(int(count[0]) - 1), task.repeat)
    return replace(task, due=following, not_before=not_before, repeat=fewer)


def describe_repeat(rule: str) -> str:
    parts = parts_of(rule)
    count = parts.get("INTERVAL", "1")
    unit = UNITS.get(parts.get("FREQ", ""), "so often")
    every = f"every {unit}" if count == "1" else f"every {count} {unit}s"
    codes = parts.get("BYDAY", "").split(",")
    if count == "1" and codes == list(DAY_CODES[:5]):
        return "every weekday"
    if days := ", ".join(_day_name(code) for code in codes if code[-2:] in DAY_CODES):
        return f"every {days}" if count == "1" else f"{every} on {days}"
    if day := parts.get("BYMONTHDAY"):
        return f"{every} on the {'last day' if day == '-1' else ordinal(day)}"
    return every


def _day_name(code: str) -> str:
    """-1FR is "last Fri"."""
    return f"{_POSITIONS.get(code[:-2], '')} {_DAY_NAMES[code[-2:]]}".strip()


def ordinal(number: str) -> str:
    endings = {} if number[-2:-1] == "1" else {"1": "st", "2": "nd", "3": "rd"}
    return number + endings.get(number[-1], "th")
