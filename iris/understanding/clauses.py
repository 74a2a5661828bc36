"""Finding the requests in a line that has several, or has other remarks around one."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, cast

from iris.commands import Command, Dismiss, Help, ItemSelector, Thanks, Unclear, Unknown
from iris.commands.finance import AddBill
from iris.commands.planner import FillTime, FindTime
from iris.commands.routines import AddRoutine, ChangeRoutine
from iris.commands.tasks import AddTask
from iris.domain.items import WAITING
from iris.understanding.grammar.references import search_words
from iris.understanding.lexicon import ME, POLITE_OPENING, QUESTION, SHOW
from iris.understanding.paraphrases import rewrite
from iris.understanding.phrase import Phrase
from iris.understanding.request import read_request, strip_politeness

MOST_PARTS = 6
_MOST_CONJUNCTIONS = 3 * MOST_PARTS
_MOST_REMARKS = 3
_CONJUNCTION = re.compile(
    r"(?:[,;?.]\s+(?:and\s+)?|\s+and\s+|\s+&\s+|\s+(?=then\s))(?:(?:then|also)\s+)*", re.IGNORECASE
)
_BREAK = re.compile(
    r"(?P<firm>(?<!\b[dm]r)(?<!\bmrs)[.!?;]+\s+|,?\s+[-–—]\s+|,\s+(?:so|but)\s+"
    r"|(?:,|\s+so)\s+(?=(?:please|pls|can|could|would|you can)\b))|,\s+",
    re.IGNORECASE,
)
_CONDITION = r"^(?:if|when|unless|once|suppose|say|imagine)|what if|(?:don't|not) .* yet"
_SURELY_A_REQUEST = (
    rf"{QUESTION}|add|todo|remind me|done|undo|paid|plan (?:my|today|tomorrow)|show (?:me|my)"
    r"|list|\w+ \d+|move it|tell me"
)
_MAYBE_A_REQUEST = (
    rf"{SHOW}|move|push|drop|delete|remove|cancel|mark|finish|finished|reopen|skip|plan|set"
    r"|make|schedule|put|snooze|bills|tasks|my|i"
)
_NO_REQUEST = Unknown | Help | Thanks | Dismiss | Unclear


def requests_in(phrase: Phrase) -> list[Command]:
    whole = read_request(phrase)
    is_a_follow_up = isinstance(whole, AddTask) and WAITING in whole.tags
    if is_a_follow_up or (whole.writes and rewrite(strip_politeness(phrase))):
        return [whole]  # these span their clauses
    if after_a_remark := _after_a_remark(phrase, whole):
        return after_a_remark
    parts = _parts(phrase, MOST_PARTS)
    # A remark would end up in the name of the item.
    if parts == [whole] and (
        isinstance(whole, Unknown) or getattr(whole, "pick", ItemSelector()).words
    ):
        return _before_a_remark(phrase) or parts
    return parts


def clauses_of(phrase: Phrase) -> list[Phrase]:
    return [phrase.with_text(text) for text in _BREAK.split(phrase.original)[::2]]


def _after_a_remark(phrase: Phrase, whole: Command) -> list[Command] | None:
    """As in "I'm ill, so please clear my calendar"."""
    is_understood = not isinstance(whole, Unknown | Dismiss)
    for joint, remark, rest in islice(_cuts(phrase, _BREAK), _MOST_REMARKS):
        if is_understood and not joint["firm"]:
            continue
        if remark.has(_CONDITION) or _is_a_request(remark):
            return None
        first, *others = _parts(rest, MOST_PARTS)
        refers_back = _refers_back(first)
        if refers_back and is_understood and whole.writes:
            return None
        is_bare_times = isinstance(first, ChangeRoutine) and not first.which
        if not (isinstance(first, Unknown | Help | Thanks) or is_bare_times):
            return [_about(remark, first) if refers_back else first, *others]
    return None


def _before_a_remark(phrase: Phrase) -> list[Command] | None:
    """As in "cancel lunch, I'm ill"."""
    for _, head, remark in reversed(list(_cuts(phrase, _BREAK))):
        command = read_request(head)
        if not isinstance(command, _NO_REQUEST) and (not command.writes or _is_an_aside(remark)):
            return [command]
    return None


def _is_an_aside(remark: Phrase) -> bool:
    """It is a sentence of its own, which neither adds a detail to a change nor takes it back."""
    is_a_sentence = strip_politeness(remark).has(
        rf"^(?:{ME}|it's|its|that's|what|he|she|they|he's|she's|they're)"
    )
    return bool(is_a_sentence) and not remark.has(r"\S*\d\S*|think|mind|wait|if|unless|but|\?\S*")


def _is_a_request(remark: Phrase) -> bool:
    """Of what only reads, just what is worded as a request. "My calendar is a mess" is none."""
    command, plain = read_request(remark), strip_politeness(remark)
    if isinstance(command, _NO_REQUEST) or getattr(command, "implied", False):
        return False
    return command.writes or not plain.has(rf"^(?:{ME}|the|this|that|it|it's|there's|some)")


def _refers_back(command: Command) -> bool:
    return getattr(command, "pick", None) == ItemSelector() or getattr(command, "title", None) in (
        "",
        "it",
        "that",
    )


def _about(remark: Phrase, command: Any) -> Command:
    """In "the party is off, delete it", "it" is no longer the item that was last shown."""
    words = search_words(
        strip_politeness(remark), POLITE_OPENING, "can't|isn't|never|don't|make|after|happening"
    )
    if not words:
        return cast(Command, command)
    return (
        replace(command, pick=ItemSelector(words=words)) if hasattr(command, "pick") else Unknown()
    )


def _parts(phrase: Phrase, most: int) -> list[Command]:
    """A message splits only where what follows is plainly a request of its own."""
    whole = read_request(phrase)
    changes_a_routine = isinstance(whole, ChangeRoutine) and whole.action != "skip"
    if most == 1 or changes_a_routine or isinstance(whole, AddRoutine | AddBill):
        return [whole]  # their details are lists: "calendar and bills"
    for joint, before, tail in _cuts(phrase, _CONJUNCTION):
        head = read_request(before)
        if isinstance(head, FillTime | FindTime) and strip_politeness(tail).has(
            "^(?:what|when|where|any|anything)"
        ):
            return [head]  # "got 20 min, what can I do?" is one question
        if not isinstance(head, _NO_REQUEST) and _opens_a_request(tail, head):
            rest = _parts(tail, most - 1)
            is_a_new_question = "and" in joint[0] and not head.writes and _asks_anew(tail)
            if is_a_new_question or not isinstance(rest[0], Unknown):
                return [head, *rest]
    return [whole]


def _opens_a_request(tail: Phrase, head: Command) -> bool:
    """After a title, "and cancel the paper" is more of the title."""
    cues = (
        _SURELY_A_REQUEST if hasattr(head, "title") else f"{_SURELY_A_REQUEST}|{_MAYBE_A_REQUEST}"
    )
    return bool(strip_politeness(tail).has(f"^(?:{cues})"))


def _asks_anew(tail: Phrase) -> bool:
    """Not so the end of "check my list, and what is on it"."""
    return bool(strip_politeness(tail).has(f"^(?:{QUESTION})")) and not tail.has("it|them|much")


def _cuts(phrase: Phrase, joint: re.Pattern[str]) -> Iterator[tuple[re.Match[str], Phrase, Phrase]]:
    """At each joint outside quotes: the joint, what is before it, and what is after it."""
    text = phrase.original
    joints = (match for match in joint.finditer(text) if text.count('"', 0, match.start()) % 2 == 0)
    for match in islice(joints, _MOST_CONJUNCTIONS):
        yield match, phrase.with_text(text[: match.start()]), phrase.with_text(text[match.end() :])
