"""Questions about events."""

import re

from iris.domain.intents import Intent, Period
from iris.domain.intents.calendar import (
    CheckFree,
    FindEvent,
    ShowAgenda,
)
from iris.intents.clock import take_length
from iris.intents.lexicon import (
    CALENDAR,
    END,
    EVENT,
    ME,
    WORD,
)
from iris.intents.phrase import Phrase
from iris.intents.places import take_zone
from iris.intents.references import search_words, take_period

THE_CALENDAR = (
    rf"(?:(?:my|the|this|our) )?(?:(?:work|family|personal|google) )?(?:{CALENDAR}|schedule)"
)
FORMAL = r"meetings?|appointments?|events?"
AGENDA_WORDS = (
    rf"{THE_CALENDAR}|/?agenda|{FORMAL}|scheduled?|planned|plans|booked|happening|showing|lined|store|books|meet|else"
    r"|overview|rundown|down|run|total|only|terms|active|doing|noted|marked|listed|entry|entries|exists?|busy|tap|plate"
)


def check_free(phrase: Phrase) -> Intent | None:
    asked = phrase.take(
        r"(?:am i|are we|will i be|if i'm|if i am|whether i'm|^)(?: ?still)? ?"
        r"(?:free|available|busy|booked)(?! to\b| of\b| from (?!\d))"
        r"|(?:do i have|have i got|is there) (?:any )?(?:free )?(?:time|room|a gap)(?! to)"
        r"|(?:any|my) (?:free time|availability|gaps)"
        rf"|^(?:is|does)(?= .* (?:free|work for me){END})"
    )
    if not asked:
        return None
    phrase.take(rf"(?:free|work|work for me){END}")
    length = take_length(phrase)
    period = take_period(phrase)
    zone = take_zone(phrase)
    if not asked[0].strip().startswith(("am", "are", "will", "if", "do i", "have", "my")) and (
        not period or search_words(phrase)
    ):
        return None
    today = phrase.now.date()
    return CheckFree(period or Period(today, today), zone, length)


def find_event(phrase: Phrase) -> Intent | None:
    asked = not phrase.has("your") and phrase.take(
        r"how long is(?= (?:my|the) .*(?:call|meeting|appointment))|what (?:day|time)(?= my)"
        r"|(?:when|what time|what day|where)(?: is| are| am i| do i have| did i| do i| does| was)"
        r"|when's|what time's|where's|what(?:'s| is) the (?:time|date) (?:of|for)"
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
        re.fullmatch("when is|when's|what time is|what time's", asked[0])
        and 0 < len(phrase.rest().split()) <= 2
        and not phrase.has("it|in|an?")
    )
    if not (personal or short or (mine and len(words.split()) <= 2)):
        return None
    return FindEvent(words, period) if words or not period else ShowAgenda(period)


def show_agenda(phrase: Phrase) -> Intent | None:
    upcoming = phrase.has("next|upcoming|coming up")
    period = take_period(phrase)
    words = search_words(phrase, AGENDA_WORDS)
    personal = phrase.has(ME)
    calendar = phrase.has(
        rf"(?:(?:my|our)(?: {WORD}){{0,3}}|the(?: ¶)*) (?:calendars?|agenda|diary)"
        rf"|(?:my|meeting)(?: [¶\w]+)? schedules?|^/?(?:calendar|agenda)"
    ) or (
        period
        and phrase.has(r"calendar|agenda|(?<!^)(?<!bus )(?<!tv )schedule(?! (?:of|for (?:the|a)))")
    )
    meetings = phrase.has(
        r"meetings?|appointments?|meet(?= with|.*¶)|(?<=i have to )meet|(?<=do i )meet"
    ) and (
        personal
        or period
        or phrase.has(r"with|scheduled|booked|books|any|next|^what meetings|there")
    )
    plans = (
        phrase.has(
            r"events?|scheduled|planned|plans|booked|conferences?|gatherings?|get(?:ting)? together"
        )
        and (
            period
            or phrase.has("(?:do|have|did|am) i|i have|my next|my events|event (?:called|named)")
        )
        and (personal or len(words.split()) <= 3)
    )
    open_question = (
        period
        and not words
        and phrase.has(
            r"what|what's|what've|anything|where|how|how's|show|busy|read|tell|give|happening"
        )
    )
    having = (
        period
        and phrase.has(r"(?:do|will) i have|(?:have|what've) i got")
        and len(words.split()) <= 2
    )
    if not (calendar or meetings or plans or open_question or having) or phrase.has(
        r"how (?:do|can|to|should)|share my calendar|sync|joke|invented|history"
    ):
        return None
    searching = not period or phrase.has(
        r"with|called|named|about|for|if|whether|^(?:is|do|did|does|am)"
    )
    words = words if searching and words not in ("clear", "free", "empty") else ""
    return FindEvent(words, period) if words or (upcoming and not period) else ShowAgenda(period)
