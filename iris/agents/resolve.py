"""Settling the kind of a change by what its words name among the owner's items.

Only those items can say whether "drop the design brief" is about a task or the morning brief.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from iris.agents.finance.selection import match_bills
from iris.agents.routines.selection import is_general, routines_named
from iris.agents.selection import find_items
from iris.agents.turn import Turn
from iris.commands import Command, ItemSelector, Reading
from iris.commands.calendar import CancelEvent
from iris.commands.finance import PayBill, RemoveBill, SkipBill
from iris.commands.routines import ChangeRoutine
from iris.commands.tasks import DropTask, FinishTask
from iris.domain.changes import LOCAL_SOURCE
from iris.domain.items import Kind
from iris.domain.matching import Match
from iris.render.choices import Option, ask_which
from iris.render.commands import describe_command, offer
from iris.render.formatter import capitalised
from iris.reply import Reply

_FOR_ANOTHER_KIND: dict[type[Command], Callable[[ItemSelector], Command]] = {
    DropTask: RemoveBill,
    CancelEvent: RemoveBill,
    FinishTask: PayBill,
    RemoveBill: DropTask,
    PayBill: FinishTask,
    SkipBill: CancelEvent,
}
"""The same wish, where the words name a bill in place of a task or event, or the reverse."""


class _Candidate(NamedTuple):
    """A command, how well its words name something, and that thing's kind and title."""

    command: Command
    match: Match = Match.NONE
    kind: str = ""
    title: str = ""

    @property
    def is_found(self) -> bool:
        return self.match > Match.LOOSE


def resolve(reading: Reading, turn: Turn) -> tuple[Command, Reply | None]:
    """The likeliest command, and the question to ask first if there is any doubt."""
    worded = list(filter(None, reading))
    last, pick = worded[-1], getattr(worded[-1], "pick", ItemSelector())
    other_kind = _FOR_ANOTHER_KIND.get(type(last)) if pick.words and not pick.is_settled else None
    if len(worded) == 1 and not other_kind:
        return last, None
    found = [each for each in (_look_up(command, turn) for command in worded) if each.is_found]
    # "Drop" and "cancel" suit a bill as well as anything. "Done" and "paid" say which is meant.
    if other_kind and (other_kind is RemoveBill or not found):
        other = _look_up(other_kind(pick), turn)
        found += [other] if other.is_found else []
    exact = [each for each in found if each.match is Match.EXACT]
    if len(exact) == 1 and not any(each.kind == "routine" for each in found):
        found = exact
    if len(found) > 1:
        return found[0].command, ask_which(
            "Which one do you mean?", [_option(c, turn) for c in found]
        )
    if not found:
        first = reading.command  # whichever it is, its handler says what is missing
        return first if isinstance(first, ChangeRoutine) and is_general(first.which) else last, None
    [only] = found
    return only.command, None if only.command in worded else offer(_named(only), turn.format)


def _look_up(command: Command, turn: Turn) -> _Candidate:
    if isinstance(command, ChangeRoutine):
        is_named = bool(routines_named(command.which, turn.routines.active()))
        return _Candidate(command, Match.WORDS if is_named else Match.NONE, "routine")
    pick = getattr(command, "pick", ItemSelector())
    if not pick.words:
        return _Candidate(command)
    if command.agent == "finance":
        bills = turn.items.bills(turn.now)[0]
        if isinstance(command, RemoveBill):  # a file's row is not Iris's to remove
            bills = [bill for bill in bills if bill.source == LOCAL_SOURCE]
        match, named = match_bills(pick.words, bills)
        titles = [("bill", bill.terms.name) for bill in named]
    else:
        kinds: list[Kind] = ["task"] if isinstance(command, FinishTask) else ["task", "event"]
        match, items, _ = find_items(pick, turn, kinds)
        titles = [(item.kind, item.title) for item in items]
    if not titles:
        return _Candidate(command)
    return _Candidate(
        command, match, titles[0][0], titles[0][1] if len(titles) == 1 else pick.words
    )


def _named(candidate: _Candidate) -> Command:
    """The command with the full title in place of the words that were typed."""
    command: Any = candidate.command
    if not candidate.title:
        return candidate.command
    named: Command = replace(
        command, pick=replace(command.pick, words=candidate.title, is_settled=True)
    )
    return named


def _option(candidate: _Candidate, turn: Turn) -> Option:
    command = _named(candidate)
    text = capitalised(describe_command(command, turn.format))
    return Option(f"{text} · {candidate.kind}", f"The {candidate.kind}", command)
