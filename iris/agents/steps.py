"""The step for each thing that can be done to an item. A number may stand for any kind of item."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from decimal import Decimal
from uuid import uuid4

from iris.agenda.bills import PAYMENTS
from iris.agenda.gathering import TICKS
from iris.agents.outcomes import source_name
from iris.agents.picking import describe
from iris.agents.turn import Turn
from iris.domain.bills import Payment
from iris.domain.changes import OWN, EventChange, RecordChange, Step, TaskChange
from iris.domain.errors import IrisError
from iris.domain.intents.tasks import Destination
from iris.domain.items import Bill, Event, Item, Origin, Priority, Task
from iris.domain.repeats import describe as describe_repeat
from iris.domain.times import DAY, When, after, at, day_of
from iris.render.wording import clipped, dotted
from iris.store import codec


def add(item: Task | Event, turn: Turn, repeat: str | None = None) -> Step:
    item = replace(item, origin=Origin(uid=str(uuid4())))
    if isinstance(item, Task):
        place = item.source != OWN and f"in {source_name(item.source)}"
        verb = "Reminder" if item.remind else "Added"
        return Step(
            TaskChange(None, item),
            item.title,
            dotted(f"{verb}: {describe(item, turn.words)}", place),
        )
    echo = dotted(
        f"Added: {describe(item, turn.words)}",
        repeat and describe_repeat(repeat),
        f"in {source_name(item.source)}",
    )
    return Step(EventChange(None, item, repeat=repeat), item.title, echo)


def finish(item: Item, turn: Turn) -> Step:
    if isinstance(item, Bill):
        return close_bill(item, item.amount, turn.today, turn)
    task = as_task(item, "ticked off")
    echo = f"Done: {clipped(task.title)}"
    if not turn.agenda.is_writable(task.source):
        only_here = f"in Iris only, as {source_name(task.source)} is read-only"
        return Step(RecordChange(TICKS, task.id, task.title), task.title, dotted(echo, only_here))
    repeats = (task.repeat or task.origin.occurrence) and "this time only; it repeats"
    return Step(TaskChange(task, replace(task, done=True)), task.title, dotted(echo, repeats))


def close_bill(bill: Bill, amount: Decimal | None, on: date, turn: Turn) -> Step:
    """With no amount, the occurrence is skipped."""
    payment = Payment(bill.origin.uid, bill.title, bill.due, on, amount, bill.currency)
    change = RecordChange(PAYMENTS, f"{payment.bill}/{bill.due}", codec.dump(payment))
    echo = dotted(
        f"{'Skipped' if amount is None else 'Paid'}: {clipped(bill.title)}",
        amount is not None
        and turn.words.money(amount, bill.currency, bill.approximate and amount == bill.amount),
        f"due {turn.words.short_date(bill.due)}",
        on != turn.today and f"paid {turn.words.short_date(on)}",
    )
    return Step(change, bill.title, echo)


def reopen(task: Task, turn: Turn) -> Step:
    ticked = not turn.agenda.is_writable(task.source)
    change = (
        RecordChange(TICKS, task.id, None)
        if ticked
        else TaskChange(task, replace(task, done=False))
    )
    return Step(change, task.title, f"Reopened: {clipped(task.title)}")


def amend(
    item: Item, turn: Turn, minutes: int | None, priority: Priority | None, title: str
) -> Step:
    change: EventChange | TaskChange
    if isinstance(item, Event) and not priority:
        end = (
            after(item.start, timedelta(minutes=minutes))
            if minutes and isinstance(item.start, datetime)
            else item.end
        )
        change = EventChange(item, replace(item, end=end, title=title or item.title))
    else:
        task = as_task(item, "changed so")
        change = TaskChange(
            task,
            replace(
                task,
                minutes=minutes or task.minutes,
                priority=priority or task.priority,
                title=title or task.title,
            ),
        )
    return Step(change, item.title, f"Changed: {describe(change.item, turn.words)}")


def remove(item: Item, turn: Turn, *, whole_series: bool = False) -> Step:
    if isinstance(item, Event):
        echo = dotted(f"Cancelled: {describe(item, turn.words)}", _scope(item, whole_series))
        return Step(EventChange(item, None, whole_series), item.title, echo)
    task = as_task(item, "dropped")
    return Step(
        TaskChange(task, None),
        task.title,
        dotted(f"Dropped: {clipped(task.title)}", task.repeat and "with its repeats"),
    )


def move(item: Item, to: Destination, turn: Turn, *, whole_series: bool = False) -> Step:
    if isinstance(item, Event):
        event = _moved_event(item, to, turn)
        echo = dotted(f"Moved: {describe(event, turn.words)}", _scope(item, whole_series))
        return Step(EventChange(item, event, whole_series), item.title, echo)
    task = as_task(item, "moved")
    later = _moved_task(task, to, turn)
    waits = (
        later.not_before
        and later.not_before != (later.due and day_of(later.due))
        and later.not_before != task.not_before
    )
    echo = dotted(
        f"Moved: {describe(later, turn.words)}",
        later.not_before and waits and f"not before {turn.words.when(later.not_before)}",
        to.someday and "no date",
    )
    return Step(TaskChange(task, later), task.title, echo)


def moved(item: Item, to: Destination, turn: Turn) -> Event | Task:
    return (
        _moved_event(item, to, turn)
        if isinstance(item, Event)
        else _moved_task(as_task(item, "moved"), to, turn)
    )


def as_task(item: Item, verb: str) -> Task:
    if not isinstance(item, Task):
        kind = "an event" if isinstance(item, Event) else "a bill"
        raise IrisError(
            f"{clipped(item.title)} is {kind}, which cannot be {verb}. Nothing was changed."
        )
    return item


def _scope(event: Event, whole_series: bool) -> str:
    return ("the whole series" if whole_series else "this occurrence only") * event.repeats


def _moved_task(task: Task, to: Destination, turn: Turn) -> Task:
    if to.someday:
        return replace(task, due=None, not_before=None, fixed=False)
    if to.keep_later_deadline and to.day and (task.due is None or day_of(task.due) >= to.day):
        return replace(task, not_before=to.day)
    # Lateness is not carried along: an hour later, for what is overdue, is an hour from now.
    was: When = (
        task.due
        if task.due and not (to.minutes_later and task.is_overdue(turn.now))
        else turn.today
    )
    if to.minutes_later % (24 * 60) and not isinstance(was, datetime):
        was = turn.now.replace(second=0, microsecond=0)
    elif to.clock and not to.day and day_of(was) < turn.today:
        was = turn.today
    due = _moved(was, to, turn)
    fixed = isinstance(due, datetime) and (
        task.fixed or not (to.deadline_only or isinstance(task.due, datetime))
    )
    # Without a not-before date, the planner would bring a task that was put off back to today.
    put_off = not to.deadline_only and day_of(due) > max(turn.today, day_of(task.due or turn.today))
    kept = task.not_before if task.not_before and day_of(task.not_before) <= day_of(due) else None
    return replace(
        task, due=due, fixed=fixed, not_before=None if fixed else day_of(due) if put_off else kept
    )


def _moved_event(event: Event, to: Destination, turn: Turn) -> Event:
    if to.someday:
        raise IrisError("An event needs a day. Nothing was changed.")
    start = _moved(event.start, to, turn)
    if not isinstance(start, datetime):
        return replace(event, start=start, end=start + (day_of(event.end) - day_of(event.start)))
    first, last = event.span(turn.now.tzinfo)
    return replace(
        event,
        start=start,
        end=after(start, timedelta(minutes=60 if event.all_day else last - first)),
    )


def _moved(was: When, to: Destination, turn: Turn) -> When:
    days, minutes = divmod(to.minutes_later, 24 * 60)
    if isinstance(was, datetime) and minutes:
        return after(was, timedelta(minutes=to.minutes_later))
    day = (to.day or day_of(was)) + days * DAY
    clock = to.clock or (was.time() if isinstance(was, datetime) else None)
    if (
        to.guessed
        and to.clock
        and to.clock.hour < 12
        and isinstance(was, datetime)
        and was.hour >= 17
    ):
        clock = to.clock.replace(hour=to.clock.hour + 12)  # dinner at 19:00, moved "to 8"
    return day if clock is None else at(day, clock, turn.now.tzinfo)
