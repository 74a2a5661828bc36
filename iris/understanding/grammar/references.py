"""Which items a request refers to."""

import re

from iris.commands import ItemSelector
from iris.domain.errors import IrisError
from iris.understanding.grammar.clock import (
    read_clock,
    take_clock,
)
from iris.understanding.grammar.days import take_days
from iris.understanding.grammar.numbers import ORDINALS
from iris.understanding.grammar.quick_add import title_of
from iris.understanding.lexicon import END, IT, NUMBERS, OUT_OF_SCOPE_NOUNS, START
from iris.understanding.phrase import Phrase

_FILLER = (
    r"the|my|a|an|our|task|item|event|reminder|called|named|titled|to|for|about|of|with|on|from"
    r"|in|that|this|forward|back|until|already"
)
_SMALL_TALK = (
    r"i|i'm|i've|me|my|we|our|you|it|it's|the|a|an|any|all|some|there|is|are|am|was|were|be|been|do|does|did"
    r"|have|has|had|got|get|will|would|can|could|should|what|what's|what've|when|when's|where|where's|which|how|how's"
    r"|many|much|if|whether|that|this|those|these|to|of|on|in|at|for|from|by|with|about|up|out|over|back|through"
    r"|and|or|so|as|like|tell|show|read|list|check|see|view|display|give|know|hear|recite|repeat|recall|go|let"
    r"|look|looks|looking|search|find|pull|bring|confirm|inform|share|speak|say|need|want|wanted|please|again"
    r"|currently|current|still|already|yet|now|next one|next|upcoming|coming|left|everything"
    r"|anything|something|things?"
    r"|rest|just|really|exactly|actually|else|us|must|first|last|wanna|i'd|there's|theres|recap|packed|items?|stuff|put|add|added|set|called|named|time|day|date|going|gonna|supposed|open|entire|whole|full|[,.;:?!]+"
)


def read_pick(phrase: Phrase) -> ItemSelector:
    """What is left of the phrase, as numbers or as words."""
    phrase = phrase.trimmed()
    if match := phrase.has(rf"^(?:both |the )?(?:{NUMBERS}){END}"):
        return ItemSelector(numbers=_numbers(match[0]))
    if match := phrase.has(rf"^the ({'|'.join(ORDINALS)})(?: one| task| item)?{END}"):
        return ItemSelector(numbers=(ORDINALS[match[1]],))
    if phrase.has(rf"^(?:{IT}|that one's|that's|it's|it'll){END}"):
        return ItemSelector()
    phrase.take_all(rf"{START}(?:{_FILLER})|(?:{_FILLER}){END}")
    return ItemSelector(words=title_of(phrase))


def read_event_pick(phrase: Phrase) -> ItemSelector:
    """Also by day and time, as in "friday's lunch" and "my 3pm"."""
    if (pick := read_pick(phrase)).numbers and not phrase.has(r"my \d\d?"):
        return pick
    days = take_days(phrase)
    clock = take_clock(phrase, leads="at|my|the")
    clock = clock or ((match := phrase.take(r"\d\d?:\d\d")) and read_clock(match[0]))
    words = read_pick(phrase).words
    return ItemSelector(words=words, day=days and days.first, clock=clock.time if clock else None)


def _numbers(text: str) -> tuple[int, ...]:
    numbers: list[int] = []
    for first, last in re.findall(r"(\d+)(?: ?[-–] ?#?(\d+))?", text):
        if last and not 0 <= int(last) - int(first) < 100:
            raise IrisError(f'"{first}-{last}" is not a range of up to 100 numbers.')
        numbers += range(int(first), int(last or first) + 1)
    return tuple(dict.fromkeys(numbers))


def search_words(phrase: Phrase, *also: str) -> str:
    """The words of a question that name what it is about."""
    phrase = phrase.copy()
    for pattern in (*also, _SMALL_TALK):
        phrase.take_all(pattern)
    return title_of(phrase)


def bill_pick(phrase: Phrase) -> ItemSelector:
    phrase.take_all(rf"bills?(?: for)?|payment{END}")
    return read_pick(phrase)


def is_out_of_scope(phrase: Phrase) -> bool:
    """The thing itself is named, as in "my flight", and not a task about it."""
    return bool(
        phrase.has(rf"{START}(?:my|the|this)(?: last)? (?:{OUT_OF_SCOPE_NOUNS})")
        and not phrase.has("task|reminder")
    )
