"""Which deadlines to meet when not all can be: the Lawler-Moore recurrence."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import gcd

from iris.planning.timetable import Job

MAX_CELLS = 3_000_000
"""Contenders times steps of free time, past which the choice is greedy and no longer exact."""


def choose(jobs: Sequence[Job], room: Mapping[int, int]) -> list[Job]:
    """The jobs that meet the most high-priority deadlines, then medium, then the rest.

    `room` gives the free minutes before each deadline.
    """
    jobs = sorted(jobs, key=lambda job: (job.deadline, job.minutes, job.key))
    contested = demand = 0
    for position, job in enumerate(jobs, 1):
        demand += job.minutes
        if demand > room[job.deadline]:
            contested = position
    # Jobs after the last overloaded deadline fit whatever is chosen before it.
    contenders, safe = _contenders(jobs[:contested], room), jobs[contested:]
    step = gcd(*(job.minutes for job in contenders)) or 1
    if sum(room[job.deadline] // step for job in contenders) > MAX_CELLS:
        return _shortest_first(contenders, room) + safe
    return _best_set(contenders, room, step) + safe


def _contenders(jobs: Sequence[Job], room: Mapping[int, int]) -> list[Job]:
    """Of jobs alike in deadline and rank, a longer one is only ever chosen with all the shorter."""
    used: Counter[tuple[int, int]] = Counter()
    kept = []
    for job in jobs:
        used[job.deadline, job.rank] += job.minutes
        if used[job.deadline, job.rank] <= room[job.deadline]:
            kept.append(job)
    return kept


def _best_set(jobs: Sequence[Job], room: Mapping[int, int], step: int) -> list[Job]:
    # One job of a rank outweighs all jobs of the ranks below it.
    unit = 2 * len(jobs) * max(room.values(), default=0) + 1
    weights = [unit * (len(jobs) + 1) ** power for power in (2, 1, 0)]
    # A row holds the best score of the jobs so far within each number of steps.
    rows = [[0]]
    for job in jobs:
        # Of equally good sets, short jobs with late deadlines best survive a bad estimate.
        size = job.minutes // step
        weight = weights[job.rank] - job.minutes + room[job.deadline] // 6
        row = rows[-1] + rows[-1][-1:] * (room[job.deadline] // step + 1 - len(rows[-1]))
        row[size:] = [
            without if without >= rest + weight else rest + weight
            for without, rest in zip(row[size:], row, strict=False)
        ]
        rows.append(row)
    chosen, steps = [], rows[-1].index(rows[-1][-1])
    for job, row, before in zip(jobs[::-1], rows[::-1], rows[-2::-1], strict=False):
        steps = min(steps, len(row) - 1)
        if row[steps] > before[min(steps, len(before) - 1)]:
            chosen.append(job)
            steps -= job.minutes // step
    return chosen


def _shortest_first(jobs: Sequence[Job], room: Mapping[int, int]) -> list[Job]:
    positions = {deadline: position for position, deadline in enumerate(sorted(room))}
    slack = [room[deadline] for deadline in positions]
    chosen = []
    for job in sorted(jobs, key=lambda job: (job.rank, job.minutes, job.key)):
        position = positions[job.deadline]
        if min(slack[position:]) >= job.minutes:
            slack[position:] = [minutes - job.minutes for minutes in slack[position:]]
            chosen.append(job)
    return chosen
