"""The last resort: the known request that a message is most like.

examples.toml has other ways to say each plain request. A close likeness to a request that only
reads is answered. Any other becomes a question, so a guess never changes anything.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from iris.commands import Command, Guess, Unclear, Unknown
from iris.commands.registry import all_commands
from iris.domain.errors import IrisError
from iris.understanding.clauses import clauses_of
from iris.understanding.fill import from_words
from iris.understanding.grammar.lengths import LENGTH
from iris.understanding.grammar.periods import take_period
from iris.understanding.grammar.places import take_zone
from iris.understanding.grammar.prices import AMOUNT
from iris.understanding.grammar.references import search_words
from iris.understanding.grammar.repeats import take_repeat
from iris.understanding.lexicon import MOVE, NUMBERS, REMOVE
from iris.understanding.past_tense import finished_task_guess
from iris.understanding.phrase import Phrase
from iris.understanding.request import is_negated, read_request, strip_politeness
from iris.understanding.tfidf import Examples, stem

ANSWERED = 0.52
OFFERED = 0.42
"""The likeness, out of 1, from which a guess is answered, and from which it is offered."""
BY_NAME = "@"
"""Starts a label that is the name of a command, and not a request for the rules to read."""
SAMPLE_DETAILS = {
    "thing": "report",
    "when": "tomorrow",
    "length": "30 min",
    "price": "€40",
    "repeat": "every monday",
    "zone": "in Tokyo",
    "number": "3",
}


_DETAILS: dict[str, Callable[[Phrase], object]] = {
    "price": lambda phrase: phrase.take(AMOUNT, _is_plainly_money),
    "length": lambda phrase: phrase.take(LENGTH),
    "repeat": take_repeat,
    "when": take_period,
    "zone": take_zone,
    "number": lambda phrase: phrase.take(NUMBERS),
}


def guess(phrase: Phrase, *, by_name_only: bool = False) -> Command:
    """With `by_name_only`, only a command that has examples under its own name is taken."""
    if is_negated(phrase):
        return Unknown()
    try:
        best = _best_match(phrase, by_name_only)
        reported = None if by_name_only else finished_task_guess(phrase)
    except IrisError:  # a detail that cannot be
        return Unknown()
    if reported and isinstance(best, Guess | Unknown):
        return replace(reported, otherwise=best)
    return best


def _best_match(phrase: Phrase, by_name_only: bool) -> Command:
    whole = _Skeleton.of(phrase)
    skeletons = [whole, *map(_Skeleton.of, clauses_of(phrase))]
    scored = ((*_examples().closest(each.words), each) for each in skeletons)
    likeness, label, best = max(scored, key=itemgetter(0))
    details, cues = whole.details | best.details, _examples().words_of(label)
    thing = details.get("number") or " ".join(w for w in whole.nouns if stem(w) not in cues)
    kind = all_commands().get(label.removeprefix(BY_NAME)) if label.startswith(BY_NAME) else None
    names_a_thing = "{thing}" in label or "pick" in getattr(kind, "__dataclass_fields__", ())
    if likeness < OFFERED or (names_a_thing and not thing) or (by_name_only and not kind):
        return Unknown()
    if kind:
        command = from_words(kind, phrase.with_text(" ".join([thing, *details.values()])))
    else:
        command = _from_template(label, details | {"thing": thing}, phrase)
    if isinstance(command, Unknown | Unclear):
        return Unknown()
    is_harmless = not (
        command.writes or names_a_thing or strip_politeness(phrase).has(f"^(?:{REMOVE}|{MOVE})")
    )
    if likeness >= ANSWERED and is_harmless:
        return command
    return Guess(command, thing if names_a_thing else "")


def _from_template(template: str, details: dict[str, str], phrase: Phrase) -> Command:
    """What the rules make of the plain request, unless the details turn it into another one."""
    command, usual = (
        read_request(phrase.with_text(template.format_map(defaultdict(str, each)).strip()))
        for each in (details, SAMPLE_DETAILS)
    )
    # A task and an event are moved or dropped in the same words.
    both_pick = hasattr(command, "pick") and hasattr(usual, "pick")
    is_alike = command.writes == usual.writes and (command.agent == usual.agent or both_pick)
    return command if is_alike else Unknown()


class _Skeleton(NamedTuple):
    """A message without its details."""

    words: list[str]
    """With a name such as "{when}" in the place of each detail."""
    details: dict[str, str]
    """As they were typed."""
    nouns: list[str]

    @classmethod
    def of(cls, phrase: Phrase) -> "_Skeleton":
        phrase = strip_politeness(phrase)
        words, details = phrase.text.split(), {}
        for name, take in _DETAILS.items():
            before = phrase.copy()
            if take(phrase):
                taken = phrase.taken_since(before)
                details[name] = before.slices(taken)
                words = [f"{{{name}}}" if n in taken else word for n, word in enumerate(words)]
        nouns = re.findall(r"[\w']+", search_words(phrase))
        return cls([word for word, _ in groupby(words)], details, nouns)


def _is_plainly_money(amount: re.Match[str]) -> bool:
    return bool(amount["one"] or amount["two"] or re.search(r"\d[.,]\d\d$", amount[0]))


@cache
def _examples() -> Examples:
    table = tomllib.loads(
        (files("iris.understanding") / "examples.toml").read_text(encoding="utf-8")
    )
    return Examples({label: re.split(r"[|\n]", text.strip()) for label, text in table.items()})
