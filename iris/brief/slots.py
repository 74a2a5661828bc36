"""The sections that a brief can have. To add one, write a function and decorate it with `slot`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from iris.domain.hours import DayRules
from iris.domain.items import Item, Kind, Snapshot
from iris.domain.times import WEEK, day_of
from iris.render.bills import due_row
from iris.render.items import event_text, notice_text, task_text, totals_text
from iris.render.wording import Wording, clipped, dotted, listed


@dataclass(frozen=True)
class Filling:
    rows: Sequence[tuple[Item, str]]
    footer: str = ""
    most: int | None = None
    """How many rows to show."""


Fill = Callable[[Snapshot, Wording, DayRules], Filling]


@dataclass(frozen=True)
class Slot:
    name: str
    description: str
    kind: Kind
    fill: Fill
    empty: str
    failed: str

    @property
    def heading(self) -> str:
        return self.name.replace("_", "-").capitalize()


SLOTS: dict[str, Slot] = {}
DEFAULT_SLOTS = ("calendar", "tasks", "bills")


def slot(kind: Kind, description: str, *, empty: str, failed: str) -> Callable[[Fill], Fill]:
    def register(fill: Fill) -> Fill:
        SLOTS[fill.__name__] = Slot(fill.__name__, description, kind, fill, empty, failed)
        return fill

    return register


@slot(
    "event",
    "calendar: events, meetings, appointments, agenda, schedule, diary",
    empty="No events today.",
    failed="Your calendar could not be fully read.",
)
def calendar(snapshot: Snapshot, words: Wording, rules: DayRules) -> Filling:
    zone, today = words.now.tzinfo, words.now.date()
    rows = []
    for event in sorted(snapshot.events, key=lambda e: (not e.all_day, e.span(zone), e.title)):
        names = [clipped(name, 40) for name in event.attendees]
        if len(names) > 4:
            names[3:] = [f"{len(names) - 3} others"]
        link = event.link not in event_text(event, words, today) and event.link
        rows.append(
            (
                event,
                dotted(event_text(event, words, today), names and f"with {listed(names)}", link),
            )
        )
    return Filling(rows)


@slot(
    "task",
    "tasks: to-dos, todos, to-do list, chores, deadlines, reminders, errands",
    empty="No tasks are due.",
    failed="Your tasks could not be fully read.",
)
def tasks(snapshot: Snapshot, words: Wording, rules: DayRules) -> Filling:
    now = words.now
    due = [task for task in snapshot.tasks if task.due and day_of(task.due) <= now.date()]
    # Today's come first, so that a heap of old ones cannot bury them.
    due.sort(key=lambda t: (t.is_overdue(now), t.rank, t.deadline(now.tzinfo), t.title))
    rows = [(t, dotted(task_text(t, words), t.is_overdue(now) and "overdue")) for t in due]
    return Filling(rows, most=10)


@slot(
    "bill",
    "bills: payments, money, finances, invoices, expenses, subscriptions, what I owe",
    empty="No bills in the next seven days.",
    failed="Your bills could not be fully read.",
)
def bills(snapshot: Snapshot, words: Wording, rules: DayRules) -> Filling:
    today = words.now.date()
    notices = [
        notice_text(each, words) for each in snapshot.notices if today <= each.day <= today + WEEK
    ]
    dues = sorted(snapshot.bills, key=lambda bill: (bill.due, bill.title))
    rows = [(bill, due_row(bill, words, rules).text) for bill in dues]
    return Filling(rows, footer=dotted(totals_text(snapshot.bills, words), *notices))


@slot(
    "task",
    "follow-ups: followups, waiting on, chase, replies",
    empty="Nobody to chase today.",
    failed="Your follow-ups could not be fully read.",
)
def follow_ups(snapshot: Snapshot, words: Wording, rules: DayRules) -> Filling:
    today = words.now.date()
    waiting = [t for t in snapshot.tasks if t.is_follow_up and day_of(t.due or today) <= today]
    return Filling(
        [(task, task_text(task, words)) for task in sorted(waiting, key=lambda t: t.title)], most=10
    )
