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

from iris.domain.errors import IrisError
from iris.domain.intents import THING, Guess, Intent, Unclear, Unknown
from iris.intents.clauses import clauses_of
from iris.intents.deeds import deed
from iris.intents.details.lengths import LENGTH
from iris.intents.details.periods import take_period
from iris.intents.details.places import take_zone
from iris.intents.details.prices import AMOUNT
from iris.intents.details.references import search_words
from iris.intents.details.repeating import take_repeat
from iris.intents.lexicon import MOVE, NUMBERS, REMOVE
from iris.intents.likeness import Examples, stem
from iris.intents.phrase import Phrase
from iris.intents.request import bare, is_negated, read_request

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


def guess(phrase: Phrase) -> Intent:
    if is_negated(phrase):
        return Unknown()
    try:
        likest, reported = _likest(phrase), deed(phrase)
    except IrisError:  # a detail that cannot be
        return Unknown()
    if reported and isinstance(likest, Guess | Unknown):
        return replace(reported, otherwise=likest)
    return likest


def _likest(phrase: Phrase) -> Intent:
    whole = _Outline.of(phrase)
    outlines = [whole, *map(_Outline.of, clauses_of(phrase))]
    scored = ((*_examples().closest(outline.words), outline) for outline in outlines)
    likeness, template, best = max(scored, key=itemgetter(0))
    details, cues = whole.details | best.details, _examples().words_of(template)
    thing = details.get("number") or " ".join(w for w in whole.nouns if stem(w) not in cues)
    sentence = " ".join(template.format_map(defaultdict(str, details, thing=THING)).split())
    if likeness < OFFERED or (THING in sentence and not thing):
        return Unknown()
    intent = read_request(phrase.about(sentence.replace(THING, thing)))
    if isinstance(intent, Unknown | Unclear):
        return Unknown()
    is_harmless = not (
        intent.writes or THING in sentence or bare(phrase).has(f"^(?:{REMOVE}|{MOVE})")
    )
    if likeness >= ANSWERED and is_harmless:
        return intent
    return Guess(sentence, thing, intent)


class _Outline(NamedTuple):
    words: list[str]
    """With a name such as "{when}" in the place of each detail."""
    details: dict[str, str]
    """As they were typed."""
    nouns: list[str]

    @classmethod
    def of(cls, phrase: Phrase) -> "_Outline":
        phrase = bare(phrase)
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
    table = tomllib.loads((files("iris.intents") / "examples.toml").read_text(encoding="utf-8"))
    return Examples({label: re.split(r"[|\n]", text.strip()) for label, text in table.items()})
