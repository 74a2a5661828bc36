"""The step for each thing that can be done to an item. A number may stand for any kind of item."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from decimal import Decimal
from uuid import uuid4

from iris.agents.turn import Turn
from iris.domain.bills import Payment
from iris.domain.changes import OWN, EventChange, RecordChange, Shelf, Step, TaskChange
from iris.domain.errors import IrisError
from iris.domain.intents.tasks import Destination
from iris.domain.items import Bill, Event, Item, Origin, Priority, Task
from iris.domain.repeats import describe_repeat
from iris.domain.times import after, day_of
from iris.planning.moving import moved_event, moved_task
from iris.render.items import describe
from iris.render.wording import clipped, dotted
from iris.store import codec


def record(shelf: Shelf, key: str, value: object | None, title: str, echo: str) -> Step:
    """Sets one of Iris's own records, or with no value removes it."""
    return Step(RecordChange(shelf, key, None if value is None else codec.dump(value)), title, echo)


def add_task(task: Task, turn: Turn) -> Step:
    if task.due and task.starts_after(day_of(task.due)):
        raise IrisError("That would be due before it may start. Nothing was changed.")
    task = replace(task, origin=Origin(uid=str(uuid4())))
    echo = dotted(
        f"{'Reminder' if task.remind else 'Added'}: {describe(task, turn.words)}",
        task.source != OWN and f'in "{task.source}"',
    )
    return Step(TaskChange(None, task), task.title, echo)


def add_event(event: Event, repeat: str | None, turn: Turn) -> Step:
    event = replace(event, origin=Origin(uid=str(uuid4())))
    echo = dotted(
        f"Added: {describe(event, turn.words)}",
        repeat and describe_repeat(repeat),
        "in Iris" if event.source == OWN else f'in "{event.source}"',
    )
    return Step(EventChange(None, event, repeat=repeat), event.title, echo)


def finish(item: Item, turn: Turn) -> Step:
    if isinstance(item, Bill):
        return close_bill(item, item.amount, turn.today, turn)
    task = as_task(item, "ticked off")
    echo = f"Done: {clipped(task.title)}"
    if not turn.agenda.is_writable(task.source):
        only_here = f'in Iris only, as "{task.source}" is read-only'
        return Step(
            RecordChange(Shelf.TICKS, task.id, task.title), task.title, dotted(echo, only_here)
        )
    repeats = task.repeats and "this time only; it repeats"
    return Step(TaskChange(task, replace(task, done=True)), task.title, dotted(echo, repeats))


def close_bill(bill: Bill, amount: Decimal | None, on: date, turn: Turn) -> Step:
    """With no amount, the occurrence is skipped."""
    payment = Payment(bill.origin.uid, bill.title, bill.due, on, amount, bill.currency)
    still_approximate = bill.approximate and amount == bill.amount
    echo = dotted(
        f"{'Skipped' if amount is None else 'Paid'}: {clipped(bill.title)}",
        amount is not None and turn.words.money(amount, bill.currency, still_approximate),
        f"due {turn.words.short_date(bill.due)}",
        on != turn.today and f"paid {turn.words.short_date(on)}",
    )
    return record(Shelf.PAYMENTS, f"{payment.bill}/{bill.due}", payment, bill.title, echo)


def reopen(task: Task, turn: Turn) -> Step:
    echo = f"Reopened: {clipped(task.title)}"
    if not turn.agenda.is_writable(task.source):
        return record(Shelf.TICKS, task.id, None, task.title, echo)
    return Step(TaskChange(task, replace(task, done=False)), task.title, echo)


def amend(
    item: Item, turn: Turn, minutes: int | None, priority: Priority | None, title: str
) -> Step:
    title = title or item.title
    change: EventChange | TaskChange
    if isinstance(item, Event) and not priority:
        event = replace(item, title=title)
        if minutes and isinstance(item.start, datetime):
            event = replace(event, end=after(item.start, timedelta(minutes=minutes)))
        change = EventChange(item, event)
    else:
        task = as_task(item, "given a priority" if priority else "changed that way")
        minutes, priority = minutes or task.minutes, priority or task.priority
        change = TaskChange(task, replace(task, title=title, minutes=minutes, priority=priority))
    scope = isinstance(item, Event) and _scope(item, whole_series=False)
    return Step(change, item.title, dotted(f"Changed: {describe(change.item, turn.words)}", scope))


def remove(item: Item, turn: Turn, *, whole_series: bool = False) -> Step:
    if isinstance(item, Event):
        echo = dotted(f"Cancelled: {describe(item, turn.words)}", _scope(item, whole_series))
        return Step(EventChange(item, None, whole_series), item.title, echo)
    task = as_task(item, "dropped")
    echo = dotted(f"Dropped: {clipped(task.title)}", task.repeats and "with its repeats")
    return Step(TaskChange(task, None), task.title, echo)


def move(item: Item, to: Destination, turn: Turn, *, whole_series: bool = False) -> Step:
    if isinstance(item, Event):
        event = moved_event(item, to, turn.now)
        echo = dotted(f"Moved: {describe(event, turn.words)}", _scope(item, whole_series))
        return Step(EventChange(item, event, whole_series), item.title, echo)
    task = as_task(item, "moved")
    later = moved_task(task, to, turn.now)
    start = later.not_before
    is_news = start not in (task.not_before, later.due and day_of(later.due))
    echo = dotted(
        f"Moved: {describe(later, turn.words)}",
        start and is_news and f"not before {turn.words.when(start)}",
        to.someday and "no date",
    )
    return Step(TaskChange(task, later), task.title, echo)


def moved(item: Item, to: Destination, turn: Turn) -> Event | Task:
    if isinstance(item, Event):
        return moved_event(item, to, turn.now)
    return moved_task(as_task(item, "moved"), to, turn.now)


def as_task(item: Item, verb: str) -> Task:
    if not isinstance(item, Task):
        kind = "an event" if isinstance(item, Event) else "a bill"
        raise IrisError(
            f"{clipped(item.title)} is {kind}, which cannot be {verb}. Nothing was changed."
        )
    return item


def _scope(event: Event, whole_series: bool) -> str:
    if not event.repeats:
        return ""
    return "the whole series" if whole_series else "this occurrence only"
