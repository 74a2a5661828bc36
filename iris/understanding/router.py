"""Which intents a message expresses. It reads no data and executes nothing."""

import re
from collections.abc import Sequence
from datetime import datetime

from iris.commands import Command, Unclear, Unknown
from iris.commands.tasks import AddTask, AddTasks
from iris.domain.errors import IrisError
from iris.understanding.clauses import requests_in
from iris.understanding.fallback import guess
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
    """One intent for each part of the message, in order.

    Without `guesses`, what no rule knows stays Unknown, as it should where a model can be asked.
    """
    text = re.sub(r"^\s*(/\w+)@\w+", r"\1", text)  # Telegram may add the bot's name
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if _is_too_long(lines):
        limit = f"{MOST_LINES} lines of {LONGEST_LINE:,} characters, and {LONGEST_MESSAGE:,} in all"
        return [Unclear(f"That is too long. I read up to {limit}.")]
    phrases = [Phrase(line, now, locale, currency) for line in lines]
    if len(phrases) > 1 and (pasted := _pasted_tasks(phrases)):
        return [pasted]
    parts = [command for phrase in phrases for command in requests_in(phrase)]
    if any(not isinstance(part, Unknown) for part in parts):
        return parts
    return [guess(phrases[0]) if guesses and len(phrases) == 1 else Unknown()]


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
    try:
        lines = [phrase.with_text(_BULLET.sub("", phrase.original)) for phrase in phrases[1:]]
        for line in lines:
            line.take("^add")
        found = [*([first] if isinstance(first, AddTask) else []), *map(read_task, lines)]
    except IrisError as error:
        return Unclear(f"{error} Nothing was added.")
    return AddTasks(tuple(task for task in found if task.title))
