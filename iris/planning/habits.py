"""Choosing the days of a habit, so that they are spread over each week and never pile up."""

from collections.abc import Sequence
from datetime import date, datetime
from itertools import combinations, pairwise

from iris.domain.hours import DayRules, Hours
from iris.domain.items import Habit
from iris.domain.times import DAY, WEEK, days_from, last_minute, monday_of
from iris.planning.free_time import FreeTime
from iris.planning.timetable import Job, Timetable
from iris.planning.working_time import LOOKAHEAD, working_time


def habit_time(habit: Habit, rules: DayRules, now: datetime) -> FreeTime:
    """Working hours, where they meet its part of the day. Otherwise that part of any day."""
    last = now.date() + LOOKAHEAD
    free = working_time([rules.hours], rules, now, last)
    usual = next(iter(rules.hours.week.values()), None)
    if not (clocks := habit.hours or usual):
        return free
    part = working_time(
        [Hours(dict.fromkeys(range(7), clocks), on_holidays=True)], rules, now, last
    )
    both = FreeTime(each for span in free.spans for each in part.within(*span))
    days = sum(end - start >= habit.minutes for start, end in both.spans)
    if not habit.hours and habit.times <= len(rules.hours.week):
        return free
    return both if days >= habit.times * (LOOKAHEAD // WEEK - 1) else part


def place_habit(
    habit: Habit, job: Job, table: Timetable, set_for: Sequence[date], now: datetime
) -> None:
    """A turn that a week has no room or day left for is dropped."""
    today, pieces, job = now.date(), [], job._replace(minutes=habit.minutes)
    for monday in days_from(monday_of(today), today + LOOKAHEAD):
        if monday.weekday():
            continue
        had = [day for day in (*habit.done, *habit.skipped, *set_for) if monday_of(day) == monday]
        week = days_from(max(monday, today), min(monday + 6 * DAY, today + LOOKAHEAD))
        turns = {day: _on(day, job, now) for day in week if day not in had}
        fitting = [day for day, turn in turns.items() if table.place(turn) and table.lift(job.key)]
        for day in _spread(fitting, had, habit.times - len(had)):
            if table.place(turns[day]):
                pieces += table.placed.pop(job.key)
    table.placed[job.key] = pieces


def _on(day: date, job: Job, now: datetime) -> Job:
    opens, closes = (last_minute(each, now.tzinfo) for each in (day - DAY, day))
    return job._replace(release=max(opens, job.release), deadline=closes)


def _spread(days: Sequence[date], had: Sequence[date], count: int) -> Sequence[date]:
    """Those with the most even rests between them, and of such the earliest."""

    def crowding(chosen: Sequence[date]) -> int:
        rests = ((b - a).days for a, b in pairwise(sorted([*had, *chosen])))
        return sum(max(min(7 // (len(had) + count), 3) - rest, 0) ** 2 for rest in rests)

    return min(combinations(days, max(min(count, len(days)), 0)), key=crowding)
