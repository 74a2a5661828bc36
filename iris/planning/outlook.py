"""The weeks ahead, planned once, from which each day's plan is read."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property

from iris.domain.hours import DayRules
from iris.domain.items import Bill, Event, Snapshot, SourceStatus, Task, digest
from iris.domain.journal import Lesson
from iris.domain.outline import Outline
from iris.domain.plan import FOCUS, Block, DailyPlan, DayNote
from iris.domain.times import DAY, WEEK, day_of, days_from, in_zone, minute_of, start_of
from iris.planning.daily import rank_day
from iris.planning.free_time import Span
from iris.planning.schedule import (
    GRID,
    LOOKAHEAD,
    Schedule,
    busy_time,
    schedule_tasks,
    working_time,
)


def build_daily_plan(
    events: Iterable[Event] = (),
    tasks: Iterable[Task] = (),
    bills: Iterable[Bill] = (),
    *,
    now: datetime,
    day: date | None = None,
    rules: DayRules | None = None,
    sources: Iterable[SourceStatus] = (),
    locale: str = "en_GB",
) -> DailyPlan:
    """Rank `day` (by default today) as seen at `now`, whose zone is the viewer's.

    Tasks are placed over the weeks ahead, so `events` should cover those too.
    """
    if now.tzinfo is None:
        raise ValueError("now needs a time zone")
    snapshot = Snapshot(
        tuple(_event_in_zone(event, now) for event in events),
        tuple(_task_in_zone(task, now) for task in tasks),
        tuple(bills),
        tuple(sources),
    )
    return Outlook(snapshot, rules or DayRules(), now, locale).plan(day or now.date())


def is_plannable(day: date, now: datetime) -> bool:
    return now.date() <= day <= now.date() + LOOKAHEAD


@dataclass(frozen=True)
class Outlook:
    """A what-if is the same outlook with something replaced."""

    snapshot: Snapshot
    rules: DayRules
    now: datetime
    locale: str = "en_GB"
    note: DayNote = DayNote()
    seen: Sequence[str] = ()
    lessons: Sequence[Lesson] = ()
    away: bool = False

    @cached_property
    def tasks(self) -> Sequence[Task]:
        """With the lengths that experience gives them."""
        tasks = list(self.snapshot.tasks)
        for lesson in self.lessons:
            for index, task in enumerate(tasks):
                if lesson.scales(task):
                    minutes = self.rules.minutes_for(task) * lesson.factor
                    tasks[index] = replace(task, minutes=GRID * max(round(minutes / GRID), 1))
        return tasks

    @cached_property
    def schedule(self) -> Schedule:
        tasks, today = self._still_to_place(), self.now.date()
        if self.note.essentials:
            tasks = [
                task if _is_essential(task, today) else _not_before(task, today + DAY)
                for task in tasks
            ]
        held = [(minute_of(block.start), minute_of(block.end)) for block in self._pinned]
        if self.note.held_until:
            held.append((minute_of(self.now), minute_of(self.note.held_until)))
        held += self._time_that_days_do_not_hold()
        schedule = schedule_tasks(
            tasks, self.snapshot.events, self.rules, self.now, self.seen, held
        )
        for block in self._pinned:
            blocks = [*schedule.blocks.get(block.task.id, ()), block]
            schedule.blocks[block.task.id] = sorted(blocks, key=lambda each: each.start)
        return schedule

    @cached_property
    def digest(self) -> str:
        """Of all that the plan is made from, except the time of day."""
        found = self.snapshot
        events = sorted((e.id, e.title, e.span(self.now.tzinfo), e.busy) for e in found.events)
        tasks = sorted(
            f"{t.id} {t.title} {t.due} {t.not_before} {t.minutes} {t.rank}" for t in self.tasks
        )
        pinned = [(block.task.id, minute_of(block.start), block.minutes) for block in self._pinned]
        shape = (
            replace(self.rules, holidays={}),
            self.note,
            [(each.key, each.factor) for each in self.lessons],
        )
        return digest(
            events, *tasks, sorted(bill.id for bill in found.bills), sorted(pinned), shape
        )

    def plan(self, day: date) -> DailyPlan:
        schedule = self.schedule if is_plannable(day, self.now) else Schedule()
        found = self.snapshot
        plan = rank_day(day, found.events, self.tasks, found.bills, schedule, self.rules, self.now)
        placed = [block.task for block in plan.blocks] if self.lessons else []
        return replace(
            plan,
            note=self.note if day == self.now.date() else DayNote(),
            notices=tuple(each for each in found.notices if day <= each.day <= day + WEEK),
            lessons=tuple(
                str(each)
                for each in self.lessons
                if any(each.shortens(day) or each.scales(t) for t in placed)
            ),
            sources=found.sources,
            away=self.away,
            locale=self.locale,
        )

    def outline(self, day: date) -> Outline:
        late = self.schedule.shortfalls
        return Outline.of(
            self.plan(day), {t.id: t.title for t in self.snapshot.tasks if t.id in late}
        )

    def free_before(self, deadline: int, task: Task | None = None) -> int:
        """The working minutes, in the task's own hours, that events leave before a deadline."""
        pools = (
            [self.rules.hours_for(task)] if task else [self.rules.hours, *self.rules.named_hours]
        )
        free = working_time(pools, self.rules, self.now, self.now.date() + LOOKAHEAD)
        free.take(busy_time(self.snapshot.events, self.now, self.rules.buffer))
        opens = start_of(task.not_before, self.now.tzinfo) if task and task.not_before else self.now
        return free.usable(minute_of(opens), deadline)

    def _still_to_place(self) -> list[Task]:
        """Time that the owner has booked for a task in a calendar is not planned a second time."""
        booked: Counter[str] = Counter()
        for event in self.snapshot.events:
            if event.title.startswith(FOCUS):
                start, end = event.span(self.now.tzinfo)
                booked[event.title.removeprefix(FOCUS)] += max(
                    end - max(start, minute_of(self.now)), 0
                )
        for block in self._pinned:
            booked[block.task.id] += block.minutes
        tasks = []
        for task in self.tasks:
            if not (covered := booked.get(task.title, 0) + booked.get(task.id, 0)):
                tasks.append(task)
            elif (left := self.rules.minutes_for(task) - covered) > 0:
                tasks.append(replace(task, minutes=left))
        return tasks

    @cached_property
    def _pinned(self) -> list[Block]:
        """Published blocks that the owner has moved, and that are not over."""
        moved = [event for event in self.snapshot.blocks if event.was_moved]
        tasks = {task.id: task for task in self.tasks} if moved else {}
        return [
            Block(tasks[event.mark.task], event.start, event.end)
            for event in moved
            if event.mark and event.mark.task in tasks
            if isinstance(event.start, datetime)
            and isinstance(event.end, datetime)
            and event.end > self.now
        ]

    def _time_that_days_do_not_hold(self) -> Iterator[Span]:
        """The end of each day that a lesson shortens."""
        for lesson in self.lessons:
            for day in filter(
                lesson.shortens, days_from(self.now.date(), self.now.date() + LOOKAHEAD)
            ):
                free = working_time(
                    [self.rules.hours], self.rules, start_of(day, self.now.tzinfo), day
                )
                free.take(busy_time(self.snapshot.events, self.now))
                kept = GRID * round(
                    sum(end - start for start, end in free.spans) * lesson.factor / GRID
                )
                for start, end in free.spans:
                    yield min(start + max(kept, 0), end), end
                    kept -= end - start


def _is_essential(task: Task, today: date) -> bool:
    return task.due is not None and day_of(task.due) <= today


def _not_before(task: Task, day: date) -> Task:
    return (
        task
        if task.not_before and day_of(task.not_before) >= day
        else replace(task, not_before=day)
    )


def _event_in_zone(event: Event, now: datetime) -> Event:
    if isinstance(event.start, datetime) and isinstance(event.end, datetime):
        zone = now.tzinfo
        if event.start.tzinfo is not zone or event.end.tzinfo is not zone:
            return replace(event, start=in_zone(event.start, zone), end=in_zone(event.end, zone))
    return event


def _task_in_zone(task: Task, now: datetime) -> Task:
    if isinstance(task.due, datetime) and task.due.tzinfo is not now.tzinfo:
        return replace(task, due=in_zone(task.due, now.tzinfo))
    return task
