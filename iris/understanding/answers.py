"""Completing a command with the details of a later message."""

import re
from dataclasses import replace
from datetime import date, datetime
from typing import Any, TypeVar

from iris.commands import Command
from iris.commands.calendar import AddEvent, CancelEvent, ClearCalendar
from iris.commands.finance import AddBill
from iris.commands.routines import AddRoutine
from iris.commands.tasks import AddTask, Destination
from iris.commands.work import AddHabit, AddSteps
from iris.domain.times import When, at, day_of
from iris.understanding.fill import fill
from iris.understanding.grammar.days import take_days
from iris.understanding.grammar.quick_add import title_of
from iris.understanding.grammar.references import read_timed_pick
from iris.understanding.grammar.schedule import take_timing
from iris.understanding.phrase import Phrase
from iris.understanding.pieces import Piece, Role
from iris.understanding.request import Request
from iris.understanding.shortcuts import pasted_tasks, read_as

_C = TypeVar("_C", bound=Command)
_KINDS = {
    "change_task": "change_item",
    "set_daily_cap": "set_cap",
    "set_hours": "usual_hours",
    "set_list_hours": "list_hours",
    "set_hard_work_time": "hard_work_time",
    "report_progress": "time_left",
}
"""The kind that reads a command's details, where it has another name."""


def with_details(pending: Command, details: Phrase) -> Command | None:
    """The command with these details in place of its own. None unless all were understood."""
    request = Request([Piece(Role.DETAIL, details.original)], details)
    names_a_day = bool(take_days(request.details.copy())) or bool(details.has("in|tonight"))
    said = fill(_KINDS.get(pending.name(), pending.name()), request)
    if request.unread() or type(said) is not type(pending):
        return None
    command = _merged(pending, said, names_a_day)
    return None if command == pending else command


def with_words(pending: Command, words: Phrase) -> Command | None:
    """The command with the title, sections or event that it lacks, if it lacks one."""
    names_a_day = bool(take_days(words.copy()))
    match pending:
        case AddTask(title="") | AddBill(title=""):
            words.take(r"^(?:to|call it|it's called)")
            return _merged(pending, read_as(type(pending), words.trimmed()), names_a_day)
        case AddEvent(title=""):
            words.take(r"^(?:call it|name it|it's called)")
            timing = take_timing(words)
            clock = timing.clock.time if timing.clock else None
            said = AddEvent(title_of(words), timing.day, clock, timing.minutes)
            return _merged(pending, said, names_a_day)
        case AddHabit(title=""):
            return replace(pending, title=title_of(words))
        case AddSteps():
            lines = re.split(r"[,;\n]| then ", words.original)
            return replace(
                pending,
                tasks=pasted_tasks(
                    [
                        words.with_text(each.strip().removeprefix("and "))
                        for each in lines
                        if each.strip()
                    ]
                ),
            )
        case AddRoutine():
            return replace(pending, sections=words.original, ticked=None)
        case ClearCalendar():
            return CancelEvent(read_timed_pick(words))
    return None


def _merged(pending: _C, said: Command, names_a_day: bool) -> _C:
    """What was said later wins. A time from one message and a day from the other go together."""
    values: dict[str, Any] = {
        name: value
        for name, value in vars(said).items()
        if value and value != Destination() and name not in ("pick", "text")
    }
    if isinstance(pending, AddTask):
        values["due"] = _combined(pending.due, values.get("due"), names_a_day)
    if isinstance(pending, AddEvent) and pending.day and not names_a_day:
        values.pop("day", None)
    if "to" in values and (earlier := getattr(pending, "to", None)):
        values["to"] = replace(values["to"], deadline_only=earlier.deadline_only)
    return replace(pending, **values)


def _combined(old: When | None, new: When | None, names_a_day: bool) -> When | None:
    if not old or not new:
        return new or old
    timed = next((each for each in (new, old) if isinstance(each, datetime)), None)
    day: date = day_of(new if names_a_day else old)
    return at(day, timed.time(), timed.tzinfo) if timed else day
