"""What a plan expected, in few enough facts to store and to compare."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date

from iris.domain.items import Event
from iris.domain.plan import DailyPlan
from iris.domain.times import When, minute_of, start_of


@dataclass(frozen=True)
class Slot:
    id: str
    title: str
    start: When
    end: When


@dataclass(frozen=True)
class Outline:
    day: date
    free_minutes: int = 0
    events: tuple[Slot, ...] = ()
    blocks: tuple[Slot, ...] = ()
    clashes: tuple[tuple[str, str], ...] = ()
    at_risk: dict[str, str] = field(default_factory=dict)
    """The titles, by id, of the tasks that will miss a deadline."""
    begun_only: tuple[str, ...] = ()
    """The ids of tasks that have only a part of their time on this day."""

    @property
    def planned_minutes(self) -> dict[str, int]:
        minutes: Counter[str] = Counter()
        for slot in self.blocks:
            minutes[slot.id] += minute_of(start_of(slot.end, None)) - minute_of(
                start_of(slot.start, None)
            )
        return minutes

    @classmethod
    def of(cls, plan: DailyPlan, at_risk: dict[str, str]) -> "Outline":
        events = [entry.item for entry in plan.items if isinstance(entry.item, Event)]
        titles = {entry.number: entry.item.title for entry in plan.items}
        pairs = {
            tuple(sorted((e.item.title, titles[other]))) for e in plan.items for other in e.clashes
        }
        return cls(
            plan.day,
            plan.free_minutes,
            tuple(Slot(event.id, event.title, event.start, event.end) for event in events),
            tuple(
                Slot(block.task.id, block.task.title, block.start, block.end)
                for block in plan.blocks
            ),
            tuple(sorted((one, other) for one, other in pairs)),
            at_risk,
            tuple(
                e.item.id
                for e in plan.items
                if 0 < sum(b.minutes for b in e.blocks) < (e.minutes or 0)
            ),
        )
