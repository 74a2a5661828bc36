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

from iris.commands import THING, Command, Guess, Unclear, Unknown
from iris.domain.errors import IrisError
from iris.understanding.clauses import clauses_of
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


_DETAILS: dict[str, Callable[[Phrase], object]] = {
    "price": lambda phrase: phrase.take(AMOUNT, _is_plainly_money),
    "length": lambda phrase: phrase.take(LENGTH),
    "repeat": take_repeat,
    "when": take_period,
    "zone": take_zone,
    "number": lambda phrase: phrase.take(NUMBERS),
}


def guess(phrase: Phrase) -> Command:
    if is_negated(phrase):
        return Unknown()
    try:
        likest, reported = _best_match(phrase), finished_task_guess(phrase)
    except IrisError:  # a detail that cannot be
        return Unknown()
    if reported and isinstance(likest, Guess | Unknown):
        return replace(reported, otherwise=likest)
    return likest


def _best_match(phrase: Phrase) -> Command:
    whole = _Skeleton.of(phrase)
    outlines = [whole, *map(_Skeleton.of, clauses_of(phrase))]
    scored = ((*_examples().closest(outline.words), outline) for outline in outlines)
    likeness, template, best = max(scored, key=itemgetter(0))
    details, cues = whole.details | best.details, _examples().words_of(template)
    thing = details.get("number") or " ".join(w for w in whole.nouns if stem(w) not in cues)
    sentence = " ".join(template.format_map(defaultdict(str, details, thing=THING)).split())
    if likeness < OFFERED or (THING in sentence and not thing):
        return Unknown()
    command = read_request(phrase.with_text(sentence.replace(THING, thing)))
    if isinstance(command, Unknown | Unclear):
        return Unknown()
    is_harmless = not (
        command.writes or THING in sentence or strip_politeness(phrase).has(f"^(?:{REMOVE}|{MOVE})")
    )
    if likeness >= ANSWERED and is_harmless:
        return command
    return Guess(sentence, thing, command)


class _Skeleton(NamedTuple):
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
