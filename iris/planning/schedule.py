"""Giving every open task its time, over the weeks ahead."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from functools import cache
from math import ceil

from iris.domain.hours import DayRules, Hours
from iris.domain.items import Event, Task
from iris.domain.plan import Block, Shortfall
from iris.domain.times import DAY, at, days_from, end_of, minute_of, moment_at, start_of
from iris.planning.free_time import NEVER, FreeTime, Job, Span
from iris.planning.packing import Layout, as_late_as_possible, fill, meet_deadlines

LOOKAHEAD = timedelta(weeks=6)
GRID = 5
"""Work that starts "now" starts on a multiple of this many minutes."""


@dataclass(frozen=True)
class Schedule:
    """By task id: the blocks of tasks that have time, and the shortfall of those that will not."""

    blocks: dict[str, list[Block]] = field(default_factory=dict)
    shortfalls: dict[str, Shortfall] = field(default_factory=dict)


def next_start(now: datetime) -> int:
    return ceil(minute_of(now) / GRID) * GRID


def working_time(pools: Iterable[Hours], rules: DayRules, now: datetime, last: date) -> FreeTime:
    """The owner's hours from `now` to the end of `last`."""
    free, zone = FreeTime([], rules.min_block), now.tzinfo
    for hours in pools:
        for day in days_from(now.date(), last):
            if rules.is_working_day(day, hours):
                start, end = hours.week[day.weekday()]
                closes = at(day + DAY if end == time.min else day, end, zone)
                free.give_back([(minute_of(at(day, start, zone)), minute_of(closes))])
    free.take([(-NEVER, next_start(now))])
    return free


def busy_time(events: Iterable[Event], now: datetime, buffer: int = 0) -> list[Span]:
    spans = (event.span(now.tzinfo) for event in events if event.busy)
    return [(start - buffer, end + buffer) for start, end in spans if start < end]


def schedule_tasks(
    tasks: Iterable[Task],
    events: Sequence[Event],
    rules: DayRules,
    now: datetime,
    seen: Sequence[str] = (),
    held: Sequence[Span] = (),
) -> Schedule:
    """`seen` holds task ids in the order last shown, which is kept where nothing else decides.

    `held` is time that the owner has lost, such as by running late.
    """
    positions = {task_id: position for position, task_id in enumerate(seen)}
    ordered = sorted(
        (task for task in tasks if not task.done),
        key=lambda t: (positions.get(t.id, len(seen)), t.created or date.max, t.title, t.id),
    )
    schedule = Schedule()
    pools: dict[str, list[Task]] = defaultdict(list)
    unbooked = FreeTime([(minute_of(now), NEVER)], 1)
    unbooked.take(busy_time(events, now))
    for task in ordered:
        if task.fixed and isinstance(task.due, datetime) and not task.is_overdue(now):
            span = minute_of(task.due), minute_of(task.due) + rules.minutes_for(task)
            if list(unbooked.within(*span)) == [span]:
                unbooked.take([span])
                schedule.blocks[task.id] = _blocks(task, [span], now)
        elif not rules.is_for_days_off(task) or task.is_overdue(now):
            pools[rules.hours_for(task).name].append(task)
    for hours in rules.all_hours:
        if pools[hours.name]:
            free = working_time([hours], rules, now, now.date() + LOOKAHEAD)
            free.take([*busy_time(events, now, rules.buffer), *held])
            taken = (block for blocks in schedule.blocks.values() for block in blocks)
            free.take((minute_of(block.start), minute_of(block.end)) for block in taken)
            _schedule_pool(pools[hours.name], free, rules, now, schedule)
    return schedule


def _schedule_pool(
    tasks: Sequence[Task], free: FreeTime, rules: DayRules, now: datetime, into: Schedule
) -> None:
    zone, this_minute = now.tzinfo, minute_of(now)
    closes = cache(lambda due: NEVER if due is None else minute_of(end_of(due, zone)))
    opens = cache(lambda when: minute_of(start_of(when, zone)) if when else this_minute)
    horizon = closes(now.date() + LOOKAHEAD)
    overdue: list[Job] = []
    dated: list[Job] = []
    distant: list[Job] = []
    for order, task in enumerate(tasks):
        release = max(this_minute, opens(task.not_before))
        job = Job(order, rules.minutes_for(task), task.rank, release, closes(task.due))
        if task.is_overdue(now):
            overdue.append(job)
        else:
            (dated if job.deadline <= horizon else distant).append(job)

    overdue.sort(key=lambda job: (job.deadline, job.order))
    layout = _overdue_and_dated([job._replace(deadline=NEVER) for job in overdue], dated, free, now)
    missed = [job for job in dated if job not in layout]
    for job, shortfall in _shortfalls(missed, free, now).items():
        into.shortfalls[tasks[job.order].id] = shortfall
    distant.sort(key=lambda job: (job.rank, job.deadline, job.order))
    layout |= fill((job._replace(deadline=NEVER) for job in distant), free)
    for job, pieces in layout.items():
        into.blocks[tasks[job.order].id] = _blocks(tasks[job.order], pieces, now)


def _overdue_and_dated(
    overdue: Sequence[Job], dated: Sequence[Job], free: FreeTime, now: datetime
) -> Layout:
    """Overdue jobs get the earliest time that costs no deadline of their rank or a higher one."""

    def soonest(spare: FreeTime, job: Job) -> list[Span]:
        pieces = spare.split(job)
        if len(pieces) < 2:
            return pieces
        same_day = minute_of(end_of(moment_at(pieces[0][0], now.tzinfo).date(), now.tzinfo))
        return spare.whole(job._replace(deadline=same_day)) or pieces

    late: Layout = {}
    on_time = meet_deadlines(dated, free)
    for rank in sorted({job.rank for job in overdue}):
        held = as_late_as_possible({j: p for j, p in on_time.items() if j.rank <= rank}, free)
        spare = free.copy()
        spare.take(_pieces(held))
        placed = fill((job for job in overdue if job.rank == rank), spare, soonest)
        late |= placed
        free.take(_pieces(placed))
        if any(list(free.within(*piece)) != [piece] for piece in _pieces(on_time)):
            on_time = meet_deadlines(dated, free, fallback=held)
    free.take(_pieces(on_time))
    return late | on_time


def _shortfalls(missed: Sequence[Job], free: FreeTime, now: datetime) -> Mapping[Job, Shortfall]:
    usable = cache(free.usable)
    in_turn = sorted(missed, key=lambda job: (job.rank, job.deadline, job.order))
    put_off = fill((job._replace(deadline=NEVER) for job in in_turn), free.copy(), FreeTime.split)
    ends = {job.order: moment_at(pieces[-1][1] - 1, now.tzinfo) for job, pieces in put_off.items()}
    return {
        job: Shortfall(
            max(job.minutes - usable(job.release, job.deadline), min(free.min_block, job.minutes)),
            ends[job.order].date() if job.order in ends else None,
        )
        for job in missed
    }


def _pieces(layout: Layout) -> list[Span]:
    return [piece for pieces in layout.values() for piece in pieces]


def _blocks(task: Task, pieces: Iterable[Span], now: datetime) -> list[Block]:
    zone = now.tzinfo
    return [Block(task, moment_at(start, zone), moment_at(end, zone)) for start, end in pieces]
