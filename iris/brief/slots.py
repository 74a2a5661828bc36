"""The sections that a brief can have. To add one, write a function and decorate it with `slot`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from iris.domain.hours import DayRules
from iris.domain.items import Kind
from iris.domain.snapshot import Snapshot
from iris.domain.times import WEEK, day_of
from iris.render.bills import due_row
from iris.render.formatter import Formatter, join_parts, join_words, truncate
from iris.render.items import event_text, notice_text, task_text, totals_text
from iris.render.lists import ListRow


@dataclass(frozen=True)
class SlotContent:
    """What one section of the brief holds."""

    rows: Sequence[ListRow]
    footer: str = ""
    most: int | None = None
    """How many rows to show."""


Fill = Callable[[Snapshot, Formatter, DayRules], SlotContent]


@dataclass(frozen=True)
class Slot:
    """One section of the brief, and how it is filled."""

    name: str
    description: str
    kind: Kind
    fill: Fill
    empty: str

    @property
    def heading(self) -> str:
        return self.name.replace("_", "-").capitalize()


SLOTS: dict[str, Slot] = {}
DEFAULT_SLOTS = ("calendar", "tasks", "bills")


def slot(kind: Kind, description: str, *, empty: str) -> Callable[[Fill], Fill]:
    def register(fill: Fill) -> Fill:
        SLOTS[fill.__name__] = Slot(fill.__name__, description, kind, fill, empty)
        return fill

    return register


@slot(
    "event",
    "calendar: events, meetings, appointments, agenda, schedule, diary",
    empty="No events today.",
)
def calendar(snapshot: Snapshot, fmt: Formatter, rules: DayRules) -> SlotContent:
    zone, today = fmt.now.tzinfo, fmt.now.date()
    rows = []
    for event in sorted(snapshot.events, key=lambda e: (not e.all_day, e.span(zone), e.title)):
        text, names = event_text(event, fmt, today), [truncate(n, 40) for n in event.attendees]
        guests = names and f"with {join_words(names, most=4)}"
        rows.append(ListRow(event, join_parts(text, guests, event.link not in text and event.link)))
    return SlotContent(rows)


@slot(
    "task",
    "tasks: to-dos, todos, to-do list, chores, deadlines, reminders, errands",
    empty="No tasks are due.",
)
def tasks(snapshot: Snapshot, fmt: Formatter, rules: DayRules) -> SlotContent:
    now = fmt.now
    due = [task for task in snapshot.tasks if task.is_due_by(now.date())]
    due = [task for task in due if not task.has_lapsed(now.date())]
    # Today's come first, so that a heap of old ones cannot bury them.
    due.sort(key=lambda t: (t.is_overdue(now), t.rank, t.deadline(now.tzinfo), t.title))
    rows = [ListRow(t, join_parts(task_text(t, fmt), t.is_overdue(now) and "overdue")) for t in due]
    return SlotContent(rows, most=10)


@slot(
    "bill",
    "bills: payments, money, finances, invoices, expenses, subscriptions, what I owe",
    empty="No bills in the next seven days.",
)
def bills(snapshot: Snapshot, fmt: Formatter, rules: DayRules) -> SlotContent:
    today = fmt.now.date()
    notices = [
        notice_text(each, fmt) for each in snapshot.notices if today <= each.day <= today + WEEK
    ]
    dues = sorted(snapshot.bills, key=lambda bill: (bill.due, bill.title))
    rows = [due_row(bill, fmt, rules) for bill in dues]
    return SlotContent(rows, footer=join_parts(totals_text(snapshot.bills, fmt), *notices))


@slot(
    "task",
    "follow-ups: followups, waiting on, chase, replies",
    empty="Nobody to chase today.",
)
def follow_ups(snapshot: Snapshot, fmt: Formatter, rules: DayRules) -> SlotContent:
    today = fmt.now.date()
    waiting = [t for t in snapshot.tasks if t.is_follow_up and day_of(t.due or today) <= today]
    waiting.sort(key=lambda task: task.title)
    return SlotContent([ListRow(task, task_text(task, fmt)) for task in waiting], most=10)
