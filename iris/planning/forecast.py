"""The weeks ahead, planned once, from which each day's plan is read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property

from iris.domain.hours import DayRules
from iris.domain.items import BlockMark, Event, Task, digest
from iris.domain.journal import Lesson
from iris.domain.plan import FOCUS, Block, DailyPlan, DayOverrides
from iris.domain.plan_summary import PlanSummary
from iris.domain.snapshot import Snapshot
from iris.domain.times import DAY, WEEK, days_from, minute_of, start_of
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


def is_plannable(day: date, now: datetime) -> bool:
    return now.date() <= day <= now.date() + LOOKAHEAD


@dataclass(frozen=True)
class Forecast:
    """A what-if is the same outlook with something replaced."""

    snapshot: Snapshot
    rules: DayRules
    now: datetime
    locale: str = "en_GB"
    note: DayOverrides = DayOverrides()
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
            tasks = [_put_off_unless_due(task, today) for task in tasks]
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
        zone = self.now.tzinfo
        return digest(
            sorted((e.id, e.title, e.span(zone), e.busy) for e in self.snapshot.events),
            sorted(
                f"{t.id} {t.title} {t.due} {t.not_before} {t.minutes} {t.rank}" for t in self.tasks
            ),
            sorted(bill.id for bill in self.snapshot.bills),
            sorted((b.task.id, minute_of(b.start), b.minutes) for b in self._pinned),
            replace(self.rules, holidays={}),
            self.note,
            [(lesson.key, lesson.factor) for lesson in self.lessons],
        )

    def plan(self, day: date) -> DailyPlan:
        schedule = self.schedule if is_plannable(day, self.now) else Schedule()
        found = self.snapshot
        plan = rank_day(day, found.events, self.tasks, found.bills, schedule, self.rules, self.now)
        return replace(
            plan,
            note=self.note if day == self.now.date() else DayOverrides(),
            notices=tuple(each for each in found.notices if day <= each.day <= day + WEEK),
            lessons=tuple(str(lesson) for lesson in self.lessons if _shaped(lesson, plan)),
            sources=found.sources,
            away=self.away,
            locale=self.locale,
        )

    def outline(self, day: date) -> PlanSummary:
        at_risk = {t.id: t.title for t in self.snapshot.tasks if t.id in self.schedule.shortfalls}
        return PlanSummary.of(self.plan(day), at_risk)

    def free_before(self, deadline: int, task: Task | None = None) -> int:
        """The working minutes, in the task's own hours, that events leave before a deadline."""
        pools = [self.rules.hours_for(task)] if task else self.rules.all_hours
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
                ahead = end - max(start, minute_of(self.now))
                booked[event.title.removeprefix(FOCUS)] += max(ahead, 0)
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
        pinned = []
        for event in moved:
            match event:
                case Event(
                    mark=BlockMark(task=key), start=datetime() as start, end=datetime() as end
                ):
                    if key in tasks and end > self.now:
                        pinned.append(Block(tasks[key], start, end))
        return pinned

    def _time_that_days_do_not_hold(self) -> Iterator[Span]:
        """The end of each day that a lesson shortens."""
        today, zone = self.now.date(), self.now.tzinfo
        for lesson in self.lessons:
            for day in filter(lesson.shortens, days_from(today, today + LOOKAHEAD)):
                free = working_time([self.rules.hours], self.rules, start_of(day, zone), day)
                free.take(busy_time(self.snapshot.events, self.now))
                kept = GRID * round(free.minutes * lesson.factor / GRID)
                for start, end in free.spans:
                    yield min(start + max(kept, 0), end), end
                    kept -= end - start


def _shaped(lesson: Lesson, plan: DailyPlan) -> bool:
    return any(lesson.shortens(plan.day) or lesson.scales(block.task) for block in plan.blocks)


def _put_off_unless_due(task: Task, today: date) -> Task:
    if task.is_due_by(today) or task.starts_after(today):
        return task
    return replace(task, not_before=today + DAY)
