"""Reading the details of a command whose kind is already known."""

from collections.abc import Callable
from dataclasses import MISSING, fields, replace
from datetime import date, datetime
from typing import Any, TypeVar

from iris.commands import Command, ItemSelector
from iris.commands.calendar import AddEvent, CancelEvent, ClearCalendar
from iris.commands.finance import AddBill, PayBill, RemoveBill, SkipBill
from iris.commands.routines import AddRoutine
from iris.commands.tasks import AddTask, Destination, FinishTask
from iris.domain.times import When, at, day_of
from iris.understanding.grammar.days import take_days
from iris.understanding.grammar.destinations import take_destination
from iris.understanding.grammar.groups import one_or_many
from iris.understanding.grammar.lengths import LENGTH, minutes_of
from iris.understanding.grammar.periods import take_occurrence, take_period
from iris.understanding.grammar.references import (
    bill_pick,
    read_event_pick,
    read_pick,
    search_words,
)
from iris.understanding.phrase import Phrase
from iris.understanding.rules.bill_changes import read_bill, read_payment
from iris.understanding.rules.calendar_additions import read_event
from iris.understanding.rules.task_additions import read_listed_task

_C = TypeVar("_C", bound=Command)


def from_words(kind: type[Command], phrase: Phrase) -> Command:
    """A command of this kind, with every detail that the words give."""
    if reader := _READERS.get(kind):
        return reader(phrase)
    values = _field_values(kind, phrase)
    required = (f.name for f in fields(kind) if f.default is MISSING)
    return kind(**dict.fromkeys(required) | values)


def completed(pending: Command, phrase: Phrase) -> Command | None:
    """The pending command with the details that an answer adds. None if it adds nothing."""
    names_a_day = bool(take_days(phrase.copy(), in_title=True))
    command: Command
    match pending:
        case AddTask():
            said = read_listed_task(phrase)
            due = _combined(pending.due, said.due, names_a_day)
            command = replace(_merged(pending, said), due=due)
        case AddEvent():
            command = _merged(pending, read_event(phrase))
            command = (
                replace(command, day=pending.day) if pending.day and not names_a_day else command
            )
        case AddBill():
            command = replace(_merged(pending, read_bill(phrase)), text=pending.text)
        case AddRoutine():
            command = replace(pending, sections=phrase.original, ticked=None)
        case ClearCalendar():
            period = take_period(rest := phrase.copy())
            is_an_event = search_words(rest) or not period or (period.start and not period.end)
            command = CancelEvent(read_event_pick(phrase)) if is_an_event else ClearCalendar(period)
        case _:
            values = _field_values(type(pending), phrase)
            missing = {
                k: v for k, v in values.items() if getattr(pending, k) in (None, Destination())
            }
            command = replace(pending, **missing)
    return None if command == pending else command


def _merged(pending: _C, said: _C) -> _C:
    """What was said later wins, but a title that is known stays."""
    values = {name: value for name, value in vars(said).items() if value}
    if getattr(pending, "title", ""):
        values.pop("title", None)
    return replace(pending, **values)


def _combined(old: When | None, new: When | None, names_a_day: bool) -> When | None:
    """A time from one message and a day from the other make one moment."""
    if not old or not new:
        return new or old
    timed = next((each for each in (new, old) if isinstance(each, datetime)), None)
    day = day_of(new if names_a_day else old)
    return at(day, timed.time(), timed.tzinfo) if timed else day


def _field_values(kind: type[Command], phrase: Phrase) -> dict[str, Any]:
    names = {field.name for field in fields(kind)}
    values = {name: read(phrase) for name, read in _FIELD_READERS.items() if name in names}
    return {name: value for name, value in values.items() if value is not None}


def _take_minutes(phrase: Phrase) -> int | None:
    match = phrase.take(rf"(?P<length>{LENGTH})|\d{{1,3}}")
    return match and (minutes_of(match[0]) if match["length"] else int(match[0]))


def _take_day(phrase: Phrase) -> date | None:
    days = take_days(phrase)
    return days.first if days else None


def _take_new_time(phrase: Phrase) -> Destination | None:
    return take_destination(phrase.with_text(f"to {phrase.rest().removeprefix('to ')}"))


def _read_skip(phrase: Phrase) -> SkipBill:
    period = take_occurrence(phrase)
    return SkipBill(bill_pick(phrase), period)


_READERS: dict[type[Command], Callable[[Phrase], Command]] = {
    AddTask: read_listed_task,
    FinishTask: lambda phrase: one_or_many(phrase, FinishTask(ItemSelector())),
    AddBill: read_bill,
    PayBill: read_payment,
    SkipBill: _read_skip,
    RemoveBill: lambda phrase: RemoveBill(bill_pick(phrase)),
}
"""For commands whose details depend on each other. The rest are read field by field."""
_FIELD_READERS: dict[str, Callable[[Phrase], object]] = {
    "to": _take_new_time,
    "period": take_period,
    "day": _take_day,
    "minutes": _take_minutes,
    "pick": read_pick,
    "words": search_words,
}
