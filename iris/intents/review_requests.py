"""Requests that look back."""

from iris.domain.intents import Intent, Period
from iris.domain.intents.planner import (
    DeleteLesson,
    ListLessons,
    PutOff,
    Scorecard,
    TookTime,
    WhatChanged,
    WrapUp,
)
from iris.domain.times import DAY, WEEK
from iris.intents.clock import LENGTH, minutes_of
from iris.intents.lexicon import END
from iris.intents.phrase import Phrase
from iris.intents.references import read_pick, search_words, take_period


def report(phrase: Phrase) -> Intent | None:
    if match := phrase.has(rf"^(?:delete|forget|remove|drop) lesson (\d\d?){END}"):
        return DeleteLesson(match[1])
    if phrase.has(
        rf"^(?:/?wrap(?: it| things| the day| my day| today)?[ -]?up|(?:evening |daily )?review"
        rf"|(?:i'm )?done for (?:the day|today)|end (?:of )?(?:the |my )?day)"
        rf"(?: (?:the|my) day| for today| today)?{END}"
    ):
        return WrapUp()
    match = phrase.take(
        rf"(?:(?:actually|really|only) )?took(?: me)?(?: about| only| nearly)? "
        rf"(?P<length>{LENGTH}){END}"
    )
    return (
        TookTime(read_pick(phrase), minutes_of(match["length"]))
        if match and minutes_of(match["length"])
        else None
    )


def look_back(phrase: Phrase) -> Intent | None:
    today = phrase.now.date()
    if phrase.has(
        rf"^(?:what(?:'s| has| have i)? (?:changed|new|different)|any changes"
        rf"|(?:has )?anything changed)(?: (?:in|to|with) (?:my|the) (?:plan|day))?"
        rf"(?: today| since (?:this |the )?(?:morning|brief))?{END}"
    ):
        return WhatChanged()
    if phrase.has(
        r"(?:keep|kept|been|always|am i) (?:putting off|postponing|deferring|procrastinating"
        r"|avoiding|pushing)"
    ) and phrase.has("^what|^which|^show"):
        return PutOff()
    if phrase.has(
        rf"^(?:(?:show|list|what are)(?: me)? )?(?:my |the |your )?/?lessons{END}"
        rf"|^what have you learn(?:ed|t)"
    ):
        return ListLessons()
    if phrase.has(rf"^review(?: my day| today)?{END}"):
        return WrapUp()
    if not phrase.take(
        r"^how (?:did|was|has|have)(?: i)?|^how (?:is|am i)(?= .*(?:going|doing))|scorecard"
        r"|^what did i (?:finish|get done|do)"
    ):
        return None
    whole_week = phrase.has("(?:this|the|my) week")
    period = take_period(phrase)
    if (
        search_words(phrase, "go|gone|going|done|doing")
        or (period and period.first > today)
        or not (period or "scorecard" in phrase.original.lower())
    ):
        return None
    monday = today - today.weekday() * DAY
    if (
        period
        and period.last == monday - DAY
        and today.weekday() == 6
        and period.first < period.last
    ):
        whole_week = period = None  # on a Sunday, "last week" is the one that is ending
    return Scorecard(
        Period(monday, today) if whole_week else period or Period(today - WEEK + DAY, today)
    )
