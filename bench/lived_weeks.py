"""The deadlines missed by someone who follows the plan while estimates go wrong.

    python -m bench.lived_weeks [--weeks 400] [--seed 0]

Meetings are those of bench.deadline_weeks. By their estimates, tasks fill 50% to 110% of the free
time. Each really takes its estimate times a log-normal factor with a median of 1.15, and a quarter
of them become known only during the week. The owner plans each morning, after each task, and when
an estimate is used up, which they then extend by half an hour.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from random import Random

import iris
from bench.deadline_weeks import DAYS, MONDAY, SLOT, WEIGHT, Task, Week, end_of, make_week, optimum

Planner = Callable[[Week], list[str | None]]
"""Gives the title to work on in each free slot that is left."""


def missed_in(seed: int, planner: Planner) -> Counter[str]:
    rng, week = Random(-seed), replace(make_week(seed), tasks=[])
    while sum(task.slots for task in week.tasks) < (0.5 + seed % 4 / 5) * len(week.free):
        size, priority = rng.choice([1, 2, 2, 3, 4, 4, 6, 8, 12]), rng.choices([*WEIGHT], [2, 3, 5])
        week.tasks.append(Task(f"Job {len(week.tasks):02}", size, rng.randrange(DAYS), *priority))
    needs = {
        t.title: max(round(t.slots * 1.15 * rng.lognormvariate(0, 0.4)), 1) for t in week.tasks
    }
    known = {t.title: rng.randint(0, t.due_day) if rng.random() < 0.25 else 0 for t in week.tasks}
    expected, plan, today = {task.title: task.slots for task in week.tasks}, [], -1
    for number, slot in enumerate(week.free):
        if not plan or today != (slot - MONDAY).days:
            today = (slot - MONDAY).days
            todo = (
                t for t in week.tasks if needs[t.title] and known[t.title] <= today <= t.due_day
            )
            left = [replace(task, slots=expected[task.title]) for task in todo]
            plan = planner(Week(week.meetings, week.free[number:], left))
        if plan and (title := plan.pop(0)):
            needs[title] -= 1
            expected[title] -= 1
            plan = plan if needs[title] and expected[title] else []
            expected[title] = expected[title] or 2
    return Counter(task.priority for task in week.tasks if needs[task.title])


def by_due_date(week: Week) -> list[str | None]:
    plan: list[str | None] = []
    for task in sorted(week.tasks, key=lambda task: (task.due_day, -WEIGHT[task.priority])):
        if len(plan) + task.slots <= week.slots_until(task.due_day):
            plan += [task.title] * task.slots
    return plan


def best_set(week: Week) -> list[str | None]:
    chosen = sorted(optimum(week), key=lambda task: (task.slots, task.title))
    return by_due_date(replace(week, tasks=chosen))


def by_iris(week: Week) -> list[str | None]:
    events = [
        iris.Event(id=str(n), title="M", start=a, end=b) for n, (a, b) in enumerate(week.meetings)
    ]
    tasks = [
        iris.Task(
            id=t.title,
            title=t.title,
            due=end_of(t.due_day).date(),
            minutes=15 * t.slots,
            priority=t.priority,
        )
        for t in week.tasks
    ]
    blocks = iris.build_daily_plan(events, tasks, now=week.free[0]).blocks
    middles = (slot + SLOT / 2 for slot in week.free)
    return [next((b.task.id for b in blocks if b.start <= each < b.end), None) for each in middles]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--weeks", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for planner in (by_due_date, best_set, by_iris):
        seeds = range(options.seed, options.seed + options.weeks)
        missed = sum((missed_in(seed, planner) for seed in seeds), Counter())
        print(
            f"{planner.__name__}:",
            *(f"{missed[each]} {each}," for each in WEIGHT),
            missed.total(),
            "in all",
        )
