"""What a request refers to: which items, which days, and where to."""

import re
from datetime import time

from iris.domain.errors import IrisError
from iris.domain.intents import Period, Pick
from iris.domain.intents.tasks import Destination
from iris.domain.times import DAY, WEEK
from iris.intents.clock import (
    CLOCK,
    LENGTH,
    PARTS_OF_DAY,
    minutes_of,
    read_clock,
    take_clock,
    take_clock_range,
    take_delay,
    take_part_of_day,
)
from iris.intents.days import COUNT, ORDINALS, WEEKDAY, count_of, take_days, weekday_of
from iris.intents.lexicon import END, IT, NUMBERS, START
from iris.intents.phrase import TAKEN, Phrase
from iris.intents.quick_add import title_of

_FILLER = (
    r"the|my|a|an|our|task|item|event|reminder|called|named|titled|to|for|about|of|with|on|from"
    r"|in|that|this"
)
_SMALL_TALK = (
    r"i|i'm|i've|me|my|we|our|you|it|it's|the|a|an|any|all|some|there|is|are|am|was|were|be|been|do|does|did"
    r"|have|has|had|got|get|will|would|can|could|should|what|what's|what've|when|when's|where|where's|which|how|how's"
    r"|many|much|if|whether|that|this|those|these|to|of|on|in|at|for|from|by|with|about|up|out|over|back|through"
    r"|and|or|so|as|like|tell|show|read|list|check|see|view|display|give|know|hear|recite|repeat|recall|go|let"
    r"|look|looks|looking|search|find|pull|bring|confirm|inform|share|speak|say|need|want|wanted|please|again"
    r"|currently|current|still|already|yet|now|next|upcoming|coming|left|everything|anything|something|things?"
    r"|must|first|last|wanna|i'd|there's|theres|recap|packed|items?|stuff|put|add|added|set|called|named|time|day|date|going|gonna|supposed|open|entire|whole|full|[,.;:?!]+"
)


def read_pick(phrase: Phrase) -> Pick:
    """What is left of the phrase, as numbers or as words."""
    phrase = phrase.trimmed()
    if match := phrase.has(rf"^(?:both |the )?(?:{NUMBERS}){END}"):
        return Pick(numbers=_numbers(match[0]))
    if match := phrase.has(rf"^the ({'|'.join(ORDINALS)})(?: one| task| item)?{END}"):
        return Pick(numbers=(ORDINALS[match[1]],))
    if phrase.has(rf"^(?:{IT}){END}"):
        return Pick()
    phrase.take_all(rf"{START}(?:{_FILLER})|(?:{_FILLER}){END}")
    return Pick(words=title_of(phrase))


def read_event_pick(phrase: Phrase) -> Pick:
    """Also by day and time, as in "friday's lunch" and "my 3pm"."""
    if (pick := read_pick(phrase)).numbers and not phrase.has(r"my \d\d?"):
        return pick
    days = take_days(phrase)
    clock = take_clock(phrase, leads="at|my|the")
    clock = clock or ((match := phrase.take(r"\d\d?:\d\d")) and read_clock(match[0]))
    return Pick(
        words=read_pick(phrase).words, day=days and days.first, clock=clock.time if clock else None
    )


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


def take_period(phrase: Phrase) -> Period | None:
    today = phrase.now.date()
    if match := phrase.take(
        rf"(?:from )?({WEEKDAY})(?: ?[-–] ?| (?:to|through|until|till) )({WEEKDAY})"
    ):
        first = today + (weekday_of(match[1]) - today.weekday()) % 7 * DAY
        return Period(first, first + (weekday_of(match[2]) - first.weekday()) % 7 * DAY)
    days = take_days(phrase)
    first, last = (days.first, days.last) if days else (today, today)
    if (
        days
        and (phrase.has("(?:to|and|through|-) ¶") or days.lead in ("until", "till"))
        and (opening := take_days(phrase))
    ):
        first, last = sorted((opening.first, last))
        phrase.take("(?:to|and|through|-) ¶")
        phrase.take("between")
    elif days and days.lead in ("before", "by", "due by", "until", "till"):
        first, last = today, max(days.first - DAY if days.lead == "before" else last, today)
    elif not days and phrase.take(r"(?:my|the) week(?: ahead)?"):
        return Period(today, today + WEEK - DAY)
    hours = _take_hours(phrase)
    return Period(first, last, *hours) if days or any(hours) else None


def _take_hours(phrase: Phrase) -> tuple[time | None, time | None]:
    part = take_part_of_day(phrase)
    if hours := take_clock_range(phrase):
        return hours
    if clock := take_clock(phrase, part, leads="at|@|around|after|from|before|until|by"):
        if clock.lead in ("before", "until", "by"):
            return time.min, clock.time
        return clock.time, time.max if clock.lead in ("after", "from") else None
    if phrase.take(r"(?:right )?now|later"):
        return phrase.now.time().replace(
            second=0, microsecond=0
        ), None if "now" in phrase.original else time.max
    return (PARTS_OF_DAY[part][0], PARTS_OF_DAY[part][2]) if part else (None, None)


def take_destination(phrase: Phrase) -> Destination | None:
    """The end of a request to move something: "to friday 3pm", "by an hour", "tomorrow"."""
    back = phrase.has("earlier|forward|sooner")
    amount = rf"(?P<length>{LENGTH})|(?P<count>{COUNT}) ?(?P<unit>d|days?|w|weeks?)"
    if match := phrase.take(
        rf"(?:(?:back|forward|up|out) )?(?:by |for )?(?<!in )(?:{amount})"
        rf"(?: later| earlier| sooner)?{END}"
    ):
        minutes = (
            minutes_of(match["length"])
            if match["length"]
            else count_of(match["count"]) * 1440 * (7 if match["unit"][0] == "w" else 1)
        )
        return Destination(minutes_later=-minutes if back else minutes)
    if phrase.take(rf"(?:to |until )?(?:someday|some day|no date|the backlog){END}"):
        return Destination(someday=True)
    # The longest ending that is nothing but a time.
    for size in range(8, 0, -1):
        match = phrase.has(rf"(?:[^\s{TAKEN}]+ ){{{size - 1}}}[^\s{TAKEN}]+{END}")
        if match and (destination := _destination(phrase.about(phrase.typed(match)))):
            phrase.remove(match)
            return destination
    return None


def _destination(ending: Phrase) -> Destination | None:
    led = ending.take(r"^(?:back |over |out |off )?(?:to|until|till)")
    if (delay := take_delay(ending)) is not None:
        return None if ending.rest() else Destination(minutes_later=delay)
    days = take_days(ending, lead="|on|for|by|due.*")
    part = take_part_of_day(ending)
    clock = take_clock(ending, part)
    if not clock and (led or days) and (match := ending.take(CLOCK)):
        clock = read_clock(match[0], "pm" if part and part != "morning" else "")
    if ending.rest() or not (days or clock or part):
        return None
    when = clock.time if clock else PARTS_OF_DAY[part][1] if part else None
    return Destination(
        days.first if days else ending.now.date() if part else None,
        when,
        bool(clock and clock.guessed),
    )
