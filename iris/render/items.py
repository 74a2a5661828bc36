"""One item on one line, and what must be said about the sources behind a list."""

from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal

from iris.domain.items import WAITING, Bill, Event, Notice, SourceStatus, Task
from iris.domain.repeats import describe
from iris.domain.reply import Line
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


def task_text(task: Task, words: Wording) -> str:
    return dotted(
        clipped(task.title),
        due_text(task, words),
        task.minutes and length(task.minutes),
        task.priority and f"{task.priority} priority",
        task.repeat and describe(task.repeat) + " after it is done" * task.from_completion,
        *(f"#{clipped(tag, 30)}" for tag in task.tags[:3] if tag != WAITING),
    )


def bill_text(bill: Bill, words: Wording, pay_by: date | None = None) -> str:
    early = pay_by and pay_by != bill.due and pay_by >= words.now.date()
    return dotted(
        clipped(bill.title),
        words.money(bill.amount, bill.currency, bill.approximate),
        f"{'autopay' if bill.autopay else 'due'} {words.day(bill.due)}",
        pay_by and early and f"pay by {words.day(pay_by)}",
    )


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


def at_most(most: int, lines: Iterable[Line]) -> list[Line]:
    found = list(lines)
    return found[:most] + more_line(len(found) - most)


def more_line(hidden: int) -> list[Line]:
    return [Line(f"    and {hidden} more", "faint")] if hidden > 0 else []


def caveats(sources: Iterable[SourceStatus], words: Wording) -> list[Line]:
    return [Line(text, "warning") for source in sources if (text := _caveat(source, words))]


def _caveat(source: SourceStatus, words: Wording) -> str:
    subject, problems = f'"{source.name}"', source.problems
    if source.state == "fresh":
        more = f" (and {len(problems) - 1} more)" * (len(problems) > 1)
        return f"In {subject}: {problems[0]}{more}" if problems else ""
    trouble = f"{subject} {problems[0] if problems else 'could not be read.'}"
    if source.read_at is None:
        return f"{trouble} What it holds is missing here."
    today = source.read_at.date() == words.now.date()
    age = f"at {words.clock(source.read_at)}" if today else words.when(source.read_at)
    return f"{trouble} Shown as read {age}."
