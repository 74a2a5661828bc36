"""Which intents a message expresses. It reads no data and executes nothing."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from iris.commands import Command, ItemSelector, Reading, Unclear, Unknown
from iris.commands.routines import ChangeRoutine
from iris.commands.tasks import AddTask, AddTasks, DropTask
from iris.domain.errors import IrisError
from iris.understanding.clauses import requests_in
from iris.understanding.fallback import guess
from iris.understanding.fill import from_words
from iris.understanding.grammar.quick_add import read_task
from iris.understanding.lexicon import END
from iris.understanding.phrase import Phrase
from iris.understanding.request import read_request, strip_politeness

LONGEST_LINE = 1000
MOST_LINES = 100
LONGEST_MESSAGE = 10_000
_BULLET = re.compile(r"^\s*(?:[-*•–]\s*|\d{1,3}[.)]\s+)?(?:\[ ?\]\s*)?")


def route(
    text: str, now: datetime, locale: str = "en_GB", currency: str = "EUR", *, guesses: bool = True
) -> list[Command]:
    """The likeliest command for each part of the message, in order."""
    try:
        readings = read_message(Phrase(text, now, locale, currency), guesses=guesses)
    except IrisError as error:
        return [Unclear(str(error))]
    return [reading.command for reading in readings]


def read_message(message: Phrase, *, guesses: bool = True) -> list[Reading]:
    """One reading for each part of the message, in order.

    Without `guesses`, what no rule knows stays Unknown, as it should where a model can be asked.
    """
    phrases = _lines(message)
    if len(phrases) > 1 and (pasted := _pasted_tasks(phrases)):
        return [Reading(pasted)]
    parts = [reading for phrase in phrases for reading in _readings(phrase)]
    if any(not isinstance(part.command, Unknown) for part in parts):
        return parts
    return [
        Reading(guess(phrases[0], by_name_only=not guesses) if len(phrases) == 1 else Unknown())
    ]


def read_as(kind: type[Command], message: Phrase) -> Command:
    """The message as the details of a command of this kind. A task may have one line each."""
    phrases = _lines(message)
    if kind is AddTask and len(phrases) > 1:
        return AddTasks(_tasks_in(phrases))
    return from_words(kind, message)


def _lines(message: Phrase) -> list[Phrase]:
    text = re.sub(r"^\s*(/\w+)@\w+", r"\1", message.original)  # Telegram may add the bot's name
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if _is_too_long(lines):
        limit = f"{MOST_LINES} lines of {LONGEST_LINE:,} characters, and {LONGEST_MESSAGE:,} in all"
        raise IrisError(f"That is too long. I read up to {limit}.")
    return list(map(message.with_text, lines))


def _readings(line: Phrase) -> list[Reading]:
    """A request about "the brief" may be about a task or an event with that word in its title."""
    commands = requests_in(line.copy())
    if not any(isinstance(command, ChangeRoutine) for command in commands):
        return list(map(Reading, commands))
    others = requests_in(replace(line, may_name_routine=False))
    if others == [Unknown()] and isinstance(only := commands[0], ChangeRoutine):
        others = [DropTask(ItemSelector(words=only.which))] if only.action == "delete" else []
    if len(others) != len(commands):
        return list(map(Reading, commands))
    return [
        Reading(one, other if other != one and other.writes and hasattr(other, "pick") else None)
        for one, other in zip(commands, others, strict=True)
    ]


def _is_too_long(lines: Sequence[str]) -> bool:
    lengths = [len(line) for line in lines]
    return (
        len(lines) > MOST_LINES + 1  # the word "add" may have a line of its own
        or max(lengths, default=0) > LONGEST_LINE
        or sum(lengths) > LONGEST_MESSAGE
    )


def _pasted_tasks(phrases: Sequence[Phrase]) -> Command | None:
    """The word "add", followed by one task a line."""
    heading = strip_politeness(phrases[0]).has(
        rf"^(?:/?add|todo|todos|to do|new)(?: (?:these|the following|all|tasks|todos|to my list"
        rf"|:))*{END}"
    )
    first = None if heading else read_request(phrases[0])
    if not heading and not isinstance(first, AddTask):
        return None
    return AddTasks(
        (*([first] if isinstance(first, AddTask) and first.title else []), *_tasks_in(phrases[1:]))
    )


def _tasks_in(phrases: Sequence[Phrase]) -> tuple[AddTask, ...]:
    lines = [phrase.with_text(_BULLET.sub("", phrase.original)) for phrase in phrases]
    try:
        for line in lines:
            line.take("^add")
        return tuple(task for task in map(read_task, lines) if task.title)
    except IrisError as error:
        raise IrisError(f"{error} Nothing was added.") from None
