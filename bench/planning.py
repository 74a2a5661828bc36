"""The CPU time of planning one week with many open tasks: python -m bench.planning"""

import random
import statistics
import time
from datetime import timedelta

from bench.deadline_weeks import MONDAY, make_week
from iris import DayRules, Event, Task
from iris.domain.snapshot import Snapshot
from iris.planning.forecast import Forecast

SHAPES = {
    "all due this week": lambda rng: rng.randrange(5),
    "overdue, due within a year, or undated": lambda rng: rng.choice(
        [None, rng.randrange(-30, 365)]
    ),
    "all due within six weeks": lambda rng: rng.randrange(42),
}


def milliseconds(count, due_in, seed):
    rng, today = random.Random(seed), MONDAY.date()
    meetings = enumerate(make_week(seed).meetings)
    events = [
        Event(id=str(n), title="Meeting", start=start, end=end) for n, (start, end) in meetings
    ]
    tasks = [
        Task(
            id=f"t{n}",
            title=f"Job {n}",
            due=None if (days := due_in(rng)) is None else today + timedelta(days),
            minutes=rng.choice([15, 30, 30, 45, 60, 60, 90, 120, 180, 240]),
            priority=rng.choice(["high", "medium", "low", None]),
        )
        for n in range(count)
    ]
    began = time.process_time()
    forecast = Forecast(Snapshot(tuple(events), tuple(tasks)), DayRules(), MONDAY)
    assert forecast.schedule.blocks
    placed = time.process_time()
    for offset in range(7):
        forecast.plan(today + timedelta(offset))
    return 1000 * (placed - began), 1000 * (time.process_time() - began)


if __name__ == "__main__":
    for name, shape in SHAPES.items():
        for count in (1000, 10_000):
            runs = [milliseconds(count, shape, seed) for seed in range(9)]
            placing, whole = map(statistics.median, zip(*runs, strict=True))
            print(
                f"{count} tasks, {name}: placed in {placing:.0f} ms; with all seven lists "
                f"{whole:.0f} ms"
            )
