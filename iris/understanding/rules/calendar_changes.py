"""Requests that move or cancel events."""

import re

from iris.commands import Command, Period
from iris.commands.calendar import (
    CancelEvent,
    ClearCalendar,
    MoveEvent,
)
from iris.understanding.grammar.clock import CLOCK
from iris.understanding.grammar.destinations import take_destination
from iris.understanding.grammar.periods import take_period
from iris.understanding.grammar.references import read_event_pick, search_words
from iris.understanding.lexicon import (
    AGENDA_WORDS,
    CALENDAR_PLACE,
    END,
    EVENT,
    EVENT_NOUNS,
    EVERYTHING,
    IT,
    ME,
    MOVE,
    NUMBERS,
    OUT_OF_SCOPE_NOUNS,
    REMOVE,
    REMOVED,
    START,
    TASK_LIST,
    THE_CALENDAR,
    WISH,
    WORD,
)
from iris.understanding.phrase import Phrase

_UNWANTED = (
    r"(?:no longer|don't|do not|won't) (?:need|want|have|be going)(?: to)?(?: go to| attend)?"
)
_SERIES = (
    r"(?:the )?(?:whole|entire) series(?: of)?|(?:all|every)(?! next| this| day| week)"
    r"(?: future| the| my| of the)?"
    r"|(?:the )?(?:series|recurring)|for good|permanently|every week"
)


def cancel_event(phrase: Phrase) -> Command | None:
    if phrase.has(rf"{TASK_LIST}|tasks?|reminders?") and not phrase.has("calendar"):
        return None
    if phrase.has("drop off|bill"):
        return None
    phrase.take(rf"^(?:{WISH})")
    place = phrase.take(CALENDAR_PLACE) or phrase.take(THE_CALENDAR)
    if not (verb := _take_cancelling(phrase, place)):
        return None
    undated = phrase.copy()
    period = take_period(undated)
    if not place and not _is_about_an_event(phrase, undated, verb[0], period):
        return None
    if clearing := _as_clearing(undated, period, in_calendar=bool(place)):
        return clearing
    whole = _take_series(phrase)
    phrase.take_all(
        r"(?:is|was) cancell?ed|so|anymore|any more|it(?= ¶)|^i|i have|scheduled|appointment(?= ¶)"
    )
    return CancelEvent(read_event_pick(phrase), whole)


def _take_cancelling(phrase: Phrase, place: re.Match[str] | None) -> re.Match[str] | None:
    """Where the calendar is named, vaguer verbs count, and anywhere in the sentence."""
    if verb := phrase.take(rf"{START}(?:{REMOVE})(?: out| off)?"):
        return verb
    if not place:
        return phrase.take(
            rf"^i {_UNWANTED}|(?:is|was|got|has been) (?:cancell?ed|called off){END}"
        )
    is_a_wish = phrase.has("^(?:make|keep|i want|i need|leave)|needs? to|should")
    state = (
        rf"(?:(?:needs? to|should|can|to) be |is )?"
        rf"(?:{REMOVED}|clear|free|(?:wide )?open|empty){END}"
    )
    return (
        (is_a_wish and phrase.take(state))
        or phrase.take(rf"{REMOVE}|{_UNWANTED}|undo|free up")
        or (re.match("off|from|out", place[0]) and phrase.take("take|get|pull|cross|knock"))
        or phrase.take("take off|take out|taken|removed|deleted|erased")
    )


def _is_about_an_event(phrase: Phrase, undated: Phrase, verb: str, period: Period | None) -> bool:
    if phrase.has(
        rf"(?:my|the|this)(?: {WORD}){{0,2}} (?:{OUT_OF_SCOPE_NOUNS})"
    ) and not phrase.has(EVENT_NOUNS):
        return False
    named = phrase.has(rf"{EVENT}|series|(?:my|the) (?:{CLOCK})")
    is_bare = len(undated.rest().split()) <= 3 and not phrase.has(rf"{ME}|an?|the|all|{IT}")
    short = is_bare and re.search("cancel$|call off", verb)
    numbered = "cancel" in verb and phrase.has(rf"{START}(?:{NUMBERS}){END}")
    return bool(
        named or short or numbered or (period and not phrase.has(f"{OUT_OF_SCOPE_NOUNS}|payment"))
    )


def _as_clearing(undated: Phrase, period: Period | None, *, in_calendar: bool) -> Command | None:
    if period and not search_words(undated, rf"{EVERYTHING}|{AGENDA_WORDS}|make|sure|keep|leave"):
        if not period.start or period.end:  # "at 3" alone names one event
            return ClearCalendar(period)
    elif in_calendar and not search_words(undated, EVERYTHING) and not undated.has(IT):
        return ClearCalendar(None)
    if period and period.last > period.first:
        return ClearCalendar(period, search_words(undated, f"{EVERYTHING}|{EVENT_NOUNS}"))
    return None


def move_event(phrase: Phrase) -> Command | None:
    reported = phrase.take(r"(?:got|was|has been|is) (?:moved|rescheduled|pushed|changed)(?= to)")
    if reported:
        phrase.take(rf"(?:so |and |, )?(?:please )?update {THE_CALENDAR}{END}")
    verb = reported or phrase.take(rf"^(?:(?:{WISH}) )?(?:{MOVE}|update|edit)(?: back)?")
    if not verb or phrase.has(rf"tasks?|{TASK_LIST}"):
        return None
    place = phrase.take(CALENDAR_PLACE)
    phrase.take(r"the (?:date|time) (?:of|for)")
    series = phrase.has("series")
    whole, to = _take_series(phrase), take_destination(phrase)
    phrase.take(rf"from (?:{CLOCK})(?= ¶)")
    named = phrase.has(rf"{EVENT}|(?:my|the) (?:{CLOCK})(?: {WORD})?{END}")
    if (place or series or reported or named) and (to or place or phrase.has(EVENT_NOUNS)):
        return MoveEvent(read_event_pick(phrase), to, whole)
    return None


def _take_series(phrase: Phrase) -> bool:
    whole = phrase.take(_SERIES)
    if whole:
        phrase.take_all("whole|entire|series|recurring")
    return bool(whole)
