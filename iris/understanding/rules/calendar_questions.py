"""Questions about events."""

import re

from iris.commands import Command, Period
from iris.commands.calendar import (
    CheckFree,
    FindEvent,
    ShowAgenda,
)
from iris.understanding.grammar.lengths import take_length
from iris.understanding.grammar.periods import take_period
from iris.understanding.grammar.places import take_zone
from iris.understanding.grammar.references import search_words
from iris.understanding.lexicon import (
    AGENDA_WORDS,
    CALENDAR,
    END,
    EVENT,
    ME,
    WORD,
)
from iris.understanding.phrase import Phrase

_MEETINGS = r"meetings?|appointments?|meet(?= with|.*¶)|(?<=i have to )meet|(?<=do i )meet"


def check_free(phrase: Phrase) -> Command | None:
    asked = phrase.take(
        r"(?:am i|are we|will i be|if i'm|if i am|whether i'm|^)(?: ?still)? ?"
        r"(?:free|available|busy|booked)(?! to\b| of\b| from (?!\d))"
        r"|(?:do i have|have i got|is there) (?:any )?(?:free )?(?:time|room|a gap)(?! to)"
        r"|(?:any|my) (?:free time|availability|gaps)"
        rf"|^(?:is|does|would|will)(?= .* (?:free|clear|work for me){END})"
    )
    if not asked:
        return None
    phrase.take(rf"(?:free|clear|work for me){END}")
    length = take_length(phrase)
    period = take_period(phrase)
    zone = take_zone(phrase)
    is_personal = asked[0].strip().startswith(("am", "are", "will", "if", "do i", "have", "my"))
    if not is_personal and (not period or search_words(phrase)):
        return None
    today = phrase.now.date()
    return CheckFree(period or Period(today, today), zone, length)


def find_event(phrase: Phrase) -> Command | None:
    asked = not phrase.has("your") and phrase.take(
        r"how long is(?= (?:my|the) .*(?:call|meeting|appointment))|what (?:day|time)(?= my)"
        r"|(?:when|what time|what day|which day|what date|where)"
        r"(?: is| are| am i| do i have| did i| do i| does| was)"
        rf"|what time(?= .* is{END})|when's|what time's|where's"
        rf"|what(?:'s| is) the (?:time|date) (?:of|for)"
    )
    if not asked:
        return None
    personal = phrase.has(
        rf"(?:{ME}|the|next|¶|{WORD}'s)(?: (?!to ){WORD}){{0,3}} (?:{EVENT})|meet|meeting|seeing"
        rf"|(?:{EVENT}) with|{CALENDAR}"
    )
    mine = not re.match("where|.* (?:does|was)", asked[0]) and phrase.has(r"¶ (?:my|our)")
    period = take_period(phrase)
    words = search_words(phrase, AGENDA_WORDS, "starts?|seeing|see|begin")
    short = (
        re.fullmatch("when is|when's|what time(?: is|'s)?", asked[0])
        and 0 < len(phrase.rest().split()) <= 2
        and not phrase.has("it|in|an?")
    )
    if not (personal or short or (mine and len(words.split()) <= 2)):
        return None
    return FindEvent(words, period) if words or not period else ShowAgenda(period)


def show_agenda(phrase: Phrase) -> Command | None:
    if phrase.has(r"how (?:do|can|to|should)|share my calendar|sync|joke|invented|history"):
        return None
    upcoming = phrase.has("next|upcoming|coming up")
    period = take_period(phrase)
    words = search_words(phrase, AGENDA_WORDS)
    if not (_names_the_calendar(phrase, words) or (period and _asks_about_a_day(phrase, words))):
        return None
    if period and period.start and (zone := take_zone(phrase.with_text(words))):
        return CheckFree(period, zone)
    searching = phrase.has(r"with|called|named|about|for|if|whether|^(?:is|do|did|does|am)")
    if (period and not searching) or words in ("clear", "free", "empty"):
        words = ""
    return FindEvent(words, period) if words or (upcoming and not period) else ShowAgenda(period)


def _names_the_calendar(phrase: Phrase, words: str) -> bool:
    """Cues that are enough with no day."""
    calendar = phrase.has(
        rf"(?:(?:my|our)(?: {WORD}){{0,3}}|the(?: ¶)*) (?:calendars?|agenda|diary)"
        rf"|(?:my|meeting)(?: [¶\w]+)? schedules?|^/?(?:calendar|agenda)"
    )
    particular = phrase.has(rf"{ME}|with|scheduled|booked|books|any|next|^what meetings|there")
    own = phrase.has("(?:do|have|did|am) i|i have|my next|my events|event (?:called|named)")
    meetings = particular and phrase.has(_MEETINGS)
    return bool(calendar or meetings or (own and _names_plans(phrase, words)))


def _asks_about_a_day(phrase: Phrase, words: str) -> bool:
    """Cues that are enough beside a day."""
    calendar = phrase.has(
        r"calendar|agenda|(?<!^)(?<!bus )(?<!tv )schedule(?! (?:of|for (?:the|a)))"
    )
    asks = phrase.has(
        r"what|what's|what've|anything|where|how|how's|show|busy|read|tell|give|happening"
    )
    having = phrase.has(r"(?:do|will) i have|(?:have|what've) i got") and len(words.split()) <= 2
    named = calendar or phrase.has(_MEETINGS) or _names_plans(phrase, words)
    return bool(named or having or (asks and not words))


def _names_plans(phrase: Phrase, words: str) -> bool:
    plans = phrase.has(
        r"events?|scheduled|planned|plans|booked|conferences?|gatherings?|get(?:ting)? together"
    )
    return bool(plans and (phrase.has(ME) or len(words.split()) <= 3))
