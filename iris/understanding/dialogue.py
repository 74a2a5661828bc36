"""A message as the answer to what Iris last said."""

from collections.abc import Sequence
from dataclasses import replace

from iris.commands import Command, Dismiss, ItemSelector, Reading, Unfinished
from iris.commands.calendar import AddEvent, CheckFree, MoveEvent, ShowAgenda
from iris.commands.finance import ListBills
from iris.commands.planner import CanFinish, FindTime, PlanDay, PlanWeek, Scorecard
from iris.commands.tasks import AddTask, Destination, ListTasks, MoveTask, Undo
from iris.reply import Reply
from iris.understanding.choices import chosen
from iris.understanding.fill import completed
from iris.understanding.grammar.destinations import take_destination
from iris.understanding.grammar.periods import take_period
from iris.understanding.grammar.references import search_words
from iris.understanding.lexicon import QUESTION, START
from iris.understanding.phrase import Phrase
from iris.understanding.request import strip_politeness
from iris.understanding.router import read_message


def in_context(phrase: Phrase, readings: list[Reading], said: Reply) -> list[Reading]:
    """What a message means after Iris has said that. `readings` are what it means alone."""
    text, commands = phrase.original, [reading.command for reading in readings]
    is_unknown = commands[0].agent == "none"
    # "Calendar and bills" is a request of its own, but here it answers which sections.
    names_sections = (
        said.is_question and len(text.split()) < 7 and all(map(_is_a_listing, commands))
    )
    if (said.is_question or is_unknown) and (
        choice := chosen(
            text, said.choices, asked=said.is_question and not (names_sections and said.pending)
        )
    ):
        return [Reading(choice)]
    gives_detail = is_unknown or getattr(commands[0], "implied", False) or names_sections
    if said.pending and not phrase.has(f"^(?:{QUESTION})") and (gives_detail or _new_time(phrase)):
        if isinstance(said.pending, Unfinished):
            return read_message(phrase.with_text(f"{said.pending.words} {text}"))
        if command := completed(said.pending, strip_politeness(phrase)):
            return [Reading(command)]
    following = _correction(phrase, said, commands) or _same_again(phrase, said.request)
    return [Reading(following)] if following else readings


def _correction(phrase: Phrase, said: Reply, commands: Sequence[Command]) -> Command | None:
    """Straight after a change: "no wait, wednesday" or "actually no"."""
    undo = next((c.command for c in said.choices if isinstance(c.command, Undo)), None)
    if undo and commands == [Dismiss()] and not said.pending:
        return replace(undo, implied=True)
    is_movable = isinstance(said.request, AddTask | AddEvent | MoveTask | MoveEvent)
    corrects = phrase.has("^(?:no|oops|sorry|actually|wait|make|i meant)|instead")
    to = _new_time(phrase) if undo and is_movable and corrects else None
    return MoveTask(ItemSelector(), to) if to else None


def _new_time(phrase: Phrase) -> Destination | None:
    """If the message is nothing else."""
    phrase = strip_politeness(phrase)
    phrase.take_all(
        rf"{START}(?:no|oops|wait|sorry|actually|[,.!]|make (?:it|that)|i meant)|instead"
    )
    phrase = phrase.with_text(f"to {phrase.rest()}")
    to = take_destination(phrase)
    return None if phrase.rest().removeprefix("to") else to


def _same_again(phrase: Phrase, asked: Command | None) -> Command | None:
    """After a question about some days: "and thursday?"."""
    phrase = phrase.copy()
    if not phrase.take(r"^(?:ok )?(?:, )?(?:and(?: what about| how about)?|what about|how about)"):
        return None
    period = take_period(phrase)
    if period is None or search_words(phrase):
        return None
    match asked:
        case PlanDay() | PlanWeek():
            return PlanDay(period.first) if period.first == period.last else PlanWeek(period.first)
        case CheckFree() if period.start is None:
            return replace(
                asked, period=replace(asked.period, first=period.first, last=period.last)
            )
        case ShowAgenda() | CheckFree() | FindTime() | ListTasks() | ListBills() | Scorecard():
            return replace(asked, period=period)
        case CanFinish():
            return replace(asked, day=period.last)
    return None


def _is_a_listing(command: Command) -> bool:
    return not command.writes and command.agent in ("calendar", "tasks", "finance")
