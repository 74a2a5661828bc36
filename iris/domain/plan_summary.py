"""What a plan expected, in few enough facts to store and to compare."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date

from iris.domain.plan import DailyPlan
from iris.domain.times import When, minute_of, start_of


@dataclass(frozen=True)
class TimedItem:
    """An event or a block of work, as a summary holds it."""

    id: str
    title: str
    start: When
    end: When

    @property
    def span(self) -> tuple[int, int]:
        return minute_of(start_of(self.start, None)), minute_of(start_of(self.end, None))


@dataclass(frozen=True)
class PlanSummary:
    """The few facts of a plan that later plans are compared with."""

    day: date
    free_minutes: int = 0
    events: tuple[TimedItem, ...] = ()
    blocks: tuple[TimedItem, ...] = ()
    clashes: tuple[tuple[str, str], ...] = ()
    at_risk: dict[str, str] = field(default_factory=dict)
    """The titles, by id, of the tasks that will miss a deadline."""
    begun_only: tuple[str, ...] = ()
    """The ids of tasks that have only a part of their time on this day."""

    @property
    def planned_minutes(self) -> dict[str, int]:
        minutes: Counter[str] = Counter()
        for slot in self.blocks:
            start, end = slot.span
            minutes[slot.id] += end - start
        return minutes

    @classmethod
    def of(cls, plan: DailyPlan, at_risk: dict[str, str]) -> "PlanSummary":
        titles = {entry.number: entry.item.title for entry in plan.items}
        pairs = [
            (entry.item.title, titles[other]) for entry in plan.items for other in entry.clashes
        ]
        return cls(
            day=plan.day,
            free_minutes=plan.free_minutes,
            events=tuple(TimedItem(e.id, e.title, e.start, e.end) for e in plan.events),
            blocks=tuple(TimedItem(b.task.id, b.task.title, b.start, b.end) for b in plan.blocks),
            clashes=tuple(sorted({(min(pair), max(pair)) for pair in pairs})),
            at_risk=at_risk,
            begun_only=tuple(entry.item.id for entry in plan.items if entry.is_partial),
        )
