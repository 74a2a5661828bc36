"""One item on one line."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from iris.domain.items import WAITING, Bill, Event, Item, Task
from iris.domain.repeats import describe_repeat
from iris.domain.snapshot import Notice
from iris.domain.times import day_of
from iris.render.wording import Wording, clipped, dotted, length


def event_text(event: Event, words: Wording, day: date | None = None) -> str:
    return dotted(
        f"{words.event_time(event, day)}  {clipped(event.title)}",
        clipped(event.location, 60),
        not event.busy and not event.all_day and "marked free",
    )


def due_text(task: Task, words: Wording) -> str:
    if task.due is None:
        return ""
    return words.when(task.due) if task.fixed else f"due {words.when(task.due)}"


def estimate_text(task: Task, minutes: int) -> str:
    return length(minutes) if task.minutes else f"{length(minutes)} (a guess)"


def task_text(task: Task, words: Wording) -> str:
    repeat = describe_repeat(task.repeat) if task.repeat else ""
    return dotted(
        clipped(task.title),
        due_text(task, words),
        task.minutes and length(task.minutes),
        task.priority and f"{task.priority} priority",
        f"{repeat} after it is done" if repeat and task.from_completion else repeat,
        *(f"#{clipped(tag, 30)}" for tag in task.tags[:3] if tag != WAITING),
    )


def bill_day_text(bill: Bill, words: Wording) -> str:
    return f"{'autopay' if bill.autopay else 'due'} {words.day(bill.due)}"


def bill_text(bill: Bill, words: Wording, pay_by: date | None = None) -> str:
    early = pay_by and pay_by != bill.due and pay_by >= words.now.date()
    return dotted(
        clipped(bill.title),
        words.money(bill.amount, bill.currency, bill.approximate),
        bill_day_text(bill, words),
        pay_by and early and f"pay by {words.day(pay_by)}",
    )


def owed_text(bill: Bill, words: Wording, pay_by: date | None) -> str:
    """For a list that has no heading for what is overdue."""
    return dotted(bill_text(bill, words, pay_by), bill.is_overdue(words.now) and "overdue")


def total_text(bills: Sequence[Bill], words: Wording) -> str:
    """One sum for each currency."""
    sums = []
    for currency in sorted({bill.currency for bill in bills}):
        part = [bill for bill in bills if bill.currency == currency]
        amount = sum((bill.amount for bill in part), Decimal())
        sums.append(words.money(amount, currency, any(bill.approximate for bill in part)))
    return " and ".join(sums)


def totals_text(bills: Sequence[Bill], words: Wording) -> str:
    by_hand = total_text([bill for bill in bills if not bill.autopay], words)
    automatic = total_text([bill for bill in bills if bill.autopay], words)
    return dotted(by_hand and f"To pay: {by_hand}", automatic and f"On autopay: {automatic}")


def notice_text(notice: Notice, words: Wording) -> str:
    return f"To cancel {clipped(notice.title)}, act by {words.day(notice.day)}."


def describe(item: Item, words: Wording) -> str:
    match item:
        case Task():
            return task_text(item, words)
        case Bill():
            return bill_text(item, words)
        case Event():
            day = day_of(item.start)
            hours = words.event_time(item, day)
            if item.all_day:
                hours = hours[0].lower() + hours[1:]
            return dotted(clipped(item.title), f"{words.day(day)} {hours}")
