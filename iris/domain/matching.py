"""How well typed words match a title."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import TypeVar

_T = TypeVar("_T")
_SMALL = frozenset(
    ("the", "a", "an", "my", "to", "with", "for", "of", "on", "at", "and", "s", "teh", "w")
)
_KINDS = frozenset(("meeting", "appointment", "event", "task", "thing", "bill", "payment"))
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|s|e)$")


class Match(IntEnum):
    """How well words suit a title, from not at all to exactly."""

    NONE = 0
    LOOSE = 1
    """With a slip, or on only some of the words: good enough to suggest, never to act on."""
    WORDS = 2
    EXACT = 3


def best_matches(
    words: str, things: Iterable[_T], title: Callable[[_T], str]
) -> tuple[Match, list[_T]]:
    scored = [(match(words, title(thing)), thing) for thing in things]
    best = max((score for score, _ in scored), default=Match.NONE)
    return best, [thing for score, thing in scored if best and score == best]


def match(words: str, title: str) -> Match:
    from rapidfuzz.distance import OSA

    wanted, held = _stems(words), _stems(title)
    if not wanted:
        return Match.EXACT if words.strip() and words.strip() == title.strip() else Match.NONE
    if wanted == held:
        return Match.EXACT
    wanted = [word for word in wanted if word not in _KINDS] or wanted
    found = [
        any(each == word or (len(word) > 3 and each.startswith(word)) for each in held)
        for word in wanted
    ]
    if all(found):
        return Match.WORDS
    near = [
        hit or (len(word) > 3 and any(OSA.distance(word, each) <= 1 for each in held))
        for word, hit in zip(wanted, found, strict=True)
    ]
    # Most of the words, or else most of the title with other words around it.
    is_like = 2 * sum(near) > min(len(wanted), len(held))
    return Match.LOOSE if is_like else Match.NONE


def _stems(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    words = [word for word in re.findall(r"\w+", plain) if word not in _SMALL]
    return [word if word in _KINDS else _ENDING.sub("", word) for word in words]
