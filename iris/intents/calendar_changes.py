"""Requests that add, move or cancel events."""

import re
from dataclasses import replace

from iris.domain.intents import Intent
from iris.domain.intents.calendar import (
    AddEvent,
    CancelEvent,
    ClearCalendar,
    MoveEvent,
)
from iris.intents.calendar_questions import AGENDA_WORDS, FORMAL, THE_CALENDAR
from iris.intents.clock import CLOCK
from iris.intents.days import MONTH, NTH, WEEKDAY, take_days
from iris.intents.lexicon import (
    ADD,
    END,
    EVENT,
    EVERYTHING,
    IT,
    ME,
    MOVE,
    NOT_OURS,
    NUMBERS,
    REMOVE,
    REMOVED,
    START,
    TASK_LIST,
    WISH,
    WORD,
)
from iris.intents.phrase import Phrase
from iris.intents.quick_add import take_timing, title_of
from iris.intents.references import read_event_pick, search_words, take_destination, take_period

_PLACE = rf"(?:to|on|onto|in|into|off|off of|from|out of) (?:(?P<day>{WORD}'s) )?{THE_CALENDAR}"
_SERIES = (
    r"(?:the )?(?:whole|entire) series(?: of)?|(?:all|every)(?! next| this| day| week)"
    r"(?: future| the| my| of the)?"
    r"|(?:the )?(?:series|recurring)|for good|permanently|every week"
)


def add_event(phrase: Phrase) -> Intent | None:
    if phrase.has(f"{TASK_LIST}|no longer") or (
        phrase.has("reminder") and not phrase.has("calendar")
    ):
        return None
    phrase.take(rf"^(?:{WISH})")
    if phrase.take(r"^save the date|^i want my calendar to (?:show|have|say)|^book me in for"):
        return _read_event(phrase)
    place = phrase.has(_PLACE) or phrase.has(rf"(?:to|on|in) (?:my|the) (?:{WORD} ){{1,3}}calendar")
    formal = phrase.has(
        rf"{FORMAL}|(?:lunch|dinner|coffee|call|drinks|breakfast) with|birthday|party"
    )
    verb = phrase.take(
        rf"{START}(?:{ADD}|schedule|book|block|new|pencil|arrange|plan|reserve)"
        rf"(?: up| in| off| out| down)?"
    )
    if place and not verb:
        verb = phrase.take(
            r"(?:(?:needs? to|should|must) (?:be|go) )?(?:added|put|placed|scheduled|marked|add)"
            r"(?= (?:to|on|in))|add|put|mark|schedule|(?:needs? to|should|must) (?:be|go)(?= on)"
        )
    if not verb:
        return None
    if place:
        if phrase.has(rf"{WORD}'s {THE_CALENDAR}"):  # "to friday's calendar" also gives the day
            phrase.take_all(rf"(?:to|on|in)(?= {WORD}'s)|{THE_CALENDAR}")
        else:
            phrase.take(_PLACE)
        phrase.take_all(r"please|(?:and |so )?(?:¶ )?(?:it|that|this)(?= ¶)|(?<=¶ )as")
    outright = phrase.take(
        rf"{START}(?:an? )?(?:new )?(?:calendar )?(?:event|entry)(?: :| called| named| for)?"
    )
    chore = phrase.has(
        rf"{START}(?:book|buy|prepare|prep|plan|call|cancel|schedule|email|write|send|get|make"
        rf"|organi[sz]e|order|confirm)|p[1-4]|by (?:{WEEKDAY}|tomorrow)"
        rf"|(?<!appointment )(?<!meeting )(?:for|about|before|after) (?:the )?(?:{WORD} )?"
        rf"(?:{EVENT})"
        rf"|(?:{FORMAL}|party|birthday) (?:notes|minutes|agenda|prep|present|gift|card|cake)"
    )
    event = _read_event(phrase.copy(), possessive=bool(phrase.has(rf"{WORD}'s(?= ¶)")))
    booking = re.search("schedule|block|pencil", verb[0]) or (
        re.search("book", verb[0]) and (phrase.has(EVENT) or event.clock)
    )
    if not (place or outright or formal) and phrase.has(NOT_OURS):
        return None
    if "block" in verb[0]:
        whole_part = phrase.has("morning|afternoon|evening") and not re.search(r"\d", phrase.text)
        event = replace(
            event,
            title=event.title or "Busy",
            minutes=event.minutes or (180 if whole_part else None),
        )
    if place or outright or (event.day and (booking or (formal and not chore))):
        return event
    return (
        event
        if re.search("schedule|set up|new|create", verb[0])
        and phrase.has(r"meeting|appointment")
        and not chore
        else None
    )


def implied_event(phrase: Phrase) -> Intent | None:
    """A mere mention, such as "lunch with Deb at noon", is offered as an event."""
    phrase.take(r"^i(?: have|'ve got| got)(?: an?)?|^i've got(?: an?)?")
    if not phrase.has(rf"{START}(?:{WORD} ){{0,2}}(?:{EVENT})"):
        return None
    event = _read_event(phrase)
    return replace(event, implied=True) if event.clock and len(event.title.split()) <= 6 else None


def _read_event(phrase: Phrase, *, possessive: bool = False) -> AddEvent:
    span = (
        rf"(?:from )?(?:{WEEKDAY}|(?:{NTH}|\d\d?) (?:{MONTH})|(?:{MONTH}) \d\d?) "
        rf"(?:to|until|through|-) (?:{WEEKDAY}|(?:{NTH}|\d\d?) (?:{MONTH})|(?:{MONTH}) \d\d?)"
    )
    match = phrase.take(span)
    period = take_period(phrase.about(match[0])) if match else None
    owner = take_days(phrase) if possessive else None
    phrase.take(r"all[ -]day")
    timing = take_timing(phrase)
    phrase.take_all(
        rf"{START}(?:an?|my|the|that|i have|i need|i want|for|item|,)"
        rf"|(?:that is|that's|is|scheduled|for|on){END}"
    )
    return AddEvent(
        title=title_of(phrase),
        day=period.first if period else owner.first if owner else timing.day,
        clock=timing.clock.time if timing.clock else None,
        minutes=timing.minutes,
        last_day=period.last if period else None,
        repeat=timing.repeat.rule if timing.repeat else None,
    )


def cancel_event(phrase: Phrase) -> Intent | None:
    if phrase.has(rf"{TASK_LIST}|tasks?|reminders?") and not phrase.has("calendar"):
        return None
    phrase.take(rf"^(?:{WISH})")
    place = phrase.take(_PLACE) or phrase.take(THE_CALENDAR)
    verb = phrase.take(rf"{START}(?:{REMOVE})(?: out| off)?")
    unwanted = (
        r"(?:no longer|don't|do not|won't) (?:need|want|have|be going)(?: to)?(?: go to| attend)?"
    )
    if place and not verb:
        verb = (
            phrase.take(
                rf"(?:(?:needs? to|should|can|to) be |is )?"
                rf"(?:{REMOVED}|clear|free|(?:wide )?open|empty){END}",
                lambda _: phrase.has("^(?:make|keep|i want|i need|leave)|needs? to|should"),
            )
            or phrase.take(rf"{REMOVE}|{unwanted}|undo|free up")
            or (re.match("off|from|out", place[0]) and phrase.take("take|get|pull|cross|knock"))
            or phrase.take("take off|take out|taken|removed|deleted|erased")
        )
    elif not verb:
        verb = phrase.take(rf"^i {unwanted}|(?:is|was|got|has been) (?:cancell?ed|called off){END}")
    if not verb:
        return None
    dated = phrase.copy()
    period = take_period(dated)
    if (
        not place
        and phrase.has(rf"(?:my|the|this)(?: {WORD}){{0,2}} (?:{NOT_OURS})")
        and not phrase.has(FORMAL)
    ):
        return None
    named = phrase.has(rf"{EVENT}|series|(?:my|the) (?:{CLOCK})")
    short = (
        re.search("cancel$|call off", verb[0])
        and not phrase.has(rf"{ME}|an?|the|all|{IT}")
        and len(dated.rest().split()) <= 3
    )
    numbered = "cancel" in verb[0] and phrase.has(rf"{START}(?:{NUMBERS}){END}")
    if not (
        place or named or short or numbered or (period and not phrase.has(f"{NOT_OURS}|payment"))
    ):
        return None
    if period and not search_words(dated, rf"{EVERYTHING}|{AGENDA_WORDS}|make|sure|keep|leave"):
        if not period.start or period.end:
            return ClearCalendar(period)
    elif place and not search_words(dated, EVERYTHING) and not phrase.has(IT):
        return ClearCalendar(None)
    if period and period.last > period.first:
        return ClearCalendar(period, search_words(dated, f"{EVERYTHING}|{FORMAL}"))
    whole = _take_series(phrase)
    phrase.take_all(
        r"(?:is|was) cancell?ed|so|anymore|any more|it(?= ¶)|^i|i have|scheduled|appointment(?= ¶)"
    )
    return CancelEvent(read_event_pick(phrase), whole)


def move_event(phrase: Phrase) -> Intent | None:
    reported = phrase.take(r"(?:got|was|has been|is) (?:moved|rescheduled|pushed|changed)(?= to)")
    phrase.take(rf"(?:so |and |, )?(?:please )?update {THE_CALENDAR}{END}", lambda _: reported)
    if not (
        reported or phrase.take(rf"^(?:(?:{WISH}) )?(?:{MOVE}|update|edit)(?: back)?")
    ) or phrase.has(rf"tasks?|{TASK_LIST}"):
        return None
    place = phrase.take(_PLACE)
    phrase.take(r"the (?:date|time) (?:of|for)")
    series = phrase.has("series")
    whole = _take_series(phrase)
    to = take_destination(phrase)
    phrase.take(rf"from(?= (?:{CLOCK}) ¶)") and phrase.take(rf"(?<=¶ )(?:{CLOCK})(?= ¶)")
    if not (
        place
        or series
        or reported
        or phrase.has(rf"{EVENT}|(?:my|the) (?:{CLOCK})(?: {WORD})?{END}")
    ):
        return None
    return (
        MoveEvent(read_event_pick(phrase), to, whole) if to or place or phrase.has(FORMAL) else None
    )


def _take_series(phrase: Phrase) -> bool:
    whole = phrase.take(_SERIES)
    if whole:
        phrase.take_all("whole|entire|series|recurring")
    return bool(whole)
