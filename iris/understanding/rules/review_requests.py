"""Requests that look back."""

from iris.commands import Command, Period
from iris.commands.planner import (
    DeleteLesson,
    ListLessons,
    PutOff,
    Scorecard,
    TookTime,
    WhatChanged,
    WrapUp,
)
from iris.domain.times import DAY, WEEK, monday_of
from iris.understanding.grammar.lengths import LENGTH, minutes_of
from iris.understanding.grammar.numbers import COUNT, NTH, count_of, nth_of
from iris.understanding.grammar.periods import take_period
from iris.understanding.grammar.references import read_pick, search_words
from iris.understanding.lexicon import END
from iris.understanding.phrase import Phrase


def delete_lesson(phrase: Phrase) -> Command | None:
    which = rf"lesson(?: number)? (?P<count>{COUNT})|the (?P<nth>{NTH}) lesson"
    if not (
        match := phrase.has(rf"^(?:delete|forget|remove|drop|scrap|erase|unlearn) (?:{which}){END}")
    ):
        return None
    return DeleteLesson(str(count_of(match["count"]) if match["count"] else nth_of(match["nth"])))


def wrap_up(phrase: Phrase) -> Command | None:
    said = phrase.has(
        rf"^(?:/?wrap(?: it| things| the day| my day| today)?[ -]?up|(?:evening |daily )?review"
        rf"|(?:i'm )?(?:done|finished) (?:for|4) (?:the day|today|tonight)"
        rf"|(?:end (?:of )?(?:the |my )?day|eod)(?: review| recap)?)"
        rf"(?: (?:the|my) day| for today| today)?{END}"
    )
    return WrapUp() if said else None


def took_time(phrase: Phrase) -> Command | None:
    match = phrase.take(
        rf"(?:(?:actually|really|only) )?took(?: me)?(?: about| only| nearly)? "
        rf"(?P<length>{LENGTH}){END}"
    )
    minutes = minutes_of(match["length"]) if match else 0
    return TookTime(read_pick(phrase), minutes) if minutes else None


def what_changed(phrase: Phrase) -> Command | None:
    asked = phrase.has(
        rf"^(?:what(?:'s| has| have i)? (?:changed|new|different)|any changes"
        rf"|(?:has )?anything changed)(?: (?:in|to|with) (?:my|the) (?:plan|day))?"
        rf"(?: today| since (?:this |the )?(?:morning|brief))?{END}"
    )
    return WhatChanged() if asked else None


def put_off(phrase: Phrase) -> Command | None:
    habit = phrase.has(
        r"(?:keep|kept|been|always|am i) (?:putting off|postponing|deferring|procrastinating"
        r"|avoiding|pushing)"
    )
    return PutOff() if habit and phrase.has("^what|^which|^show") else None


def list_lessons(phrase: Phrase) -> Command | None:
    asked = phrase.has(
        rf"^(?:(?:show|list|what are)(?: me)? )?(?:my |the |your )?/?lessons{END}"
        rf"|^what have you learn(?:ed|t)"
    )
    return ListLessons() if asked else None


def scorecard(phrase: Phrase) -> Command | None:
    cue = phrase.take(
        r"^how (?:did|was|has|have)(?: i)?|^(?:how'd|howd|how's(?= .* gone))"
        r"|^how (?:is|am i)(?= .*(?:going|doing))|scorecard"
        r"|^what did i (?:finish|get done|do)"
    )
    if not cue:
        return None
    today, monday = phrase.now.date(), monday_of(phrase.now.date())
    this_week = phrase.has("(?:this|the|my) week")
    period = take_period(phrase)
    is_past = period.first <= today if period else cue[0] == "scorecard"
    if not is_past or search_words(phrase, "go|gone|going|done|doing"):
        return None
    # On a Sunday, "last week" is the one that is ending.
    if this_week or (period == Period(monday - WEEK, monday - DAY) and today.weekday() == 6):
        return Scorecard(Period(monday, today))
    return Scorecard(period or Period(today - WEEK + DAY, today))
