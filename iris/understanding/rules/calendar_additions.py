"""Requests that add an event."""

import re
from dataclasses import replace

from iris.commands import Command
from iris.commands.calendar import AddEvent
from iris.understanding.grammar.days import MONTH, WEEKDAY, take_days
from iris.understanding.grammar.numbers import NTH
from iris.understanding.grammar.periods import take_period
from iris.understanding.grammar.quick_add import title_of
from iris.understanding.grammar.schedule import take_timing
from iris.understanding.lexicon import (
    ADD,
    CALENDAR_PLACE,
    END,
    EVENT,
    EVENT_NOUNS,
    OUT_OF_SCOPE_NOUNS,
    START,
    TASK_LIST,
    THE_CALENDAR,
    WISH,
    WORD,
)
from iris.understanding.phrase import Phrase

_SURELY_AN_EVENT = (
    rf"{EVENT_NOUNS}|(?:lunch|dinner|coffee|call|drinks|breakfast) with|birthday|party"
)
_AN_EVENT_CALLED = (
    rf"{START}(?:an? )?(?:new )?(?:calendar )?(?:event|entry)(?: :| called| named| for)?"
)
_OPENING_VERB = (
    rf"{START}(?:{ADD}|schedule|book|block|new|pencil|arrange|plan|reserve)"
    rf"(?: up| in| off| out| down)?"
)
_LATER_VERB = (
    r"(?:(?:needs? to|should|must) (?:be|go) )?(?:added|put|placed|scheduled|marked|add)"
    r"(?= (?:to|on|in))|add|put|mark|schedule|(?:needs? to|should|must) (?:be|go)(?= on)"
)
_A_CHORE = (
    rf"{START}(?:book|buy|prepare|prep|plan|call|cancel|schedule|email|write|send|get|make"
    rf"|organi[sz]e|order|confirm)|p[1-4]|by (?:{WEEKDAY}|tomorrow)"
    rf"|(?<!appointment )(?<!meeting )(?:for|about|before|after) (?:the )?(?:{WORD} )?(?:{EVENT})"
    rf"|(?:{EVENT_NOUNS}|party|birthday) (?:notes|minutes|agenda|prep|present|gift|card|cake)"
)
"""Work for an event, as in "add buy a cake for the party", is a task."""
_A_DAY = rf"{WEEKDAY}|(?:{NTH}|\d\d?) (?:{MONTH})|(?:{MONTH}) \d\d?"


def add_event(phrase: Phrase) -> Command | None:
    is_a_reminder = phrase.has("reminder") and not phrase.has("calendar")
    if is_a_reminder or phrase.has(f"{TASK_LIST}|no longer|(?:a|new) task"):
        return None
    phrase.take(rf"^(?:{WISH})")
    if phrase.take(r"^save the date|^i want my calendar to (?:show|have|say)|^book me in for"):
        return read_event(phrase)
    place = phrase.has(rf"{CALENDAR_PLACE}|(?:to|on|in) (?:my|the) (?:{WORD} ){{1,3}}calendar")
    formal = phrase.has(_SURELY_AN_EVENT)
    verb = phrase.take(_OPENING_VERB) or (place and phrase.take(_LATER_VERB))
    if not verb:
        return None
    if place:
        _take_place(phrase)
    outright = phrase.take(_AN_EVENT_CALLED)
    event = read_event(phrase.copy(), possessive=bool(phrase.has(rf"{WORD}'s(?= ¶)")))
    if "block" in verb[0]:
        event = _as_blocked_time(event, phrase)
    if place or outright:
        return event
    if not formal and phrase.has(OUT_OF_SCOPE_NOUNS):
        return None
    books = "book" in verb[0] and (phrase.has(EVENT) or event.clock)
    if event.day and (books or re.search("schedule|block|pencil", verb[0])):
        return event
    sets_up = re.search("schedule|set up|new|create", verb[0]) and phrase.has("meeting|appointment")
    return event if ((event.day and formal) or sets_up) and not phrase.has(_A_CHORE) else None


def _take_place(phrase: Phrase) -> None:
    if phrase.has(rf"{WORD}'s {THE_CALENDAR}"):  # "to friday's calendar" also gives the day
        phrase.take_all(rf"(?:to|on|in)(?= {WORD}'s)|{THE_CALENDAR}")
    else:
        phrase.take(CALENDAR_PLACE)
    phrase.take_all(r"please|(?:and |so )?(?:¶ )?(?:it|that|this)(?= ¶)|(?<=¶ )as")


def _as_blocked_time(event: AddEvent, phrase: Phrase) -> AddEvent:
    if phrase.has("morning|afternoon|evening") and not re.search(r"\d", phrase.text):
        event = replace(event, minutes=event.minutes or 180)
    return replace(event, title=event.title or "Busy")


def implied_event(phrase: Phrase) -> Command | None:
    """A mere mention, such as "lunch with Deb at noon", is offered as an event."""
    has_one = phrase.take(r"^i(?: have|'ve got| got)(?P<article> an?)?")
    names_one = (has_one and has_one["article"]) or phrase.has(
        rf"{START}(?:{WORD} ){{0,2}}(?:{EVENT})"
    )
    if not names_one or phrase.has("meetings|appointments|events|free|busy|any|now"):
        return None
    event = read_event(phrase)
    return replace(event, implied=True) if event.clock and len(event.title.split()) <= 6 else None


def read_event(phrase: Phrase, *, possessive: bool = False) -> AddEvent:
    span = phrase.take(rf"(?:from )?(?:{_A_DAY}) (?:to|until|through|-) (?:{_A_DAY})")
    period = take_period(phrase.with_text(span[0])) if span else None
    owner = take_days(phrase) if possessive else None
    days = period or owner
    phrase.take(r"all[ -]day")
    timing = take_timing(phrase)
    phrase.take_all(
        rf"{START}(?:an?|my|the|that|i have|i need|i want|for|item|,)"
        rf"|(?:that is|that's|is|scheduled|for|on){END}"
    )
    return AddEvent(
        title=title_of(phrase),
        day=days.first if days else timing.day,
        clock=timing.clock.time if timing.clock else None,
        minutes=timing.minutes,
        last_day=period.last if period else None,
        repeat=timing.repeat.rule if timing.repeat else None,
    )
