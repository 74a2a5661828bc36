"""Requests about the plan."""

import re

from iris.commands import Command, ItemSelector
from iris.commands.planner import (
    CanFinish,
    ExplainItem,
    FillTime,
    FindTime,
    OnlyEssentials,
    PlanDay,
    PlanWeek,
    RunningLate,
    ShowPicture,
    WhatIf,
    WhatsNext,
)
from iris.commands.tasks import Destination
from iris.domain.times import DAY
from iris.understanding.grammar.days import take_days
from iris.understanding.grammar.destinations import take_destination
from iris.understanding.grammar.lengths import LENGTH, minutes_of
from iris.understanding.grammar.periods import take_period
from iris.understanding.grammar.quick_add import title_of
from iris.understanding.grammar.references import read_event_pick, read_pick, search_words
from iris.understanding.grammar.schedule import take_timing
from iris.understanding.lexicon import END, EVENT, MOVE, REMOVE, START, WORD
from iris.understanding.phrase import Phrase

_PLAN = (
    r"/?plan|re-?plan|organi[sz]e|structure|prioriti[sz]e|sort out|map out|lay out"
    r"|schedule(?= my (?:day|week))|game plan"
)
_PLAN_WORDS = (
    rf"{_PLAN}|planning|my|our|day|day's|daily|make|build|create|do|doing|work|focus|tackle|start|priorities|priority"
    r"|ahead|rest|shaping|store|plate|deal|new|fresh|quick|walk|run|top|important|most|matters|done|first|lined|tasks"
)


def plan_day(phrase: Phrase) -> Command | None:
    if match := phrase.has(rf"^/?(today|tomorrow|week){END}"):
        phrase = phrase.with_text("plan " + match[1].replace("week", "my week"))
    cue = phrase.has(
        rf"{_PLAN}|planning|priorities|on my plate|(?:my|the) (?:day|week)(?! after)|day ahead"
        r"|what (?:should|shall|do|can) i (?:be )?"
        r"(?:do|doing|work|working|focus|focusing|tackle|start)|where (?:should|do) i start"
        rf"|(?:what's|what is) (?:most )?important|(?:how's|how does|how is|what does|what's) "
        rf"(?:today|tomorrow)(?: {WORD})? ?(?:look|looking|like)"
    )
    period = take_period(phrase)
    week = phrase.take("week") or (period and period.last - period.first > DAY)
    if not cue or search_words(phrase, _PLAN_WORDS, "working|focusing|shall"):
        return None
    if week:
        return PlanWeek(period.first if period else None)
    return PlanDay(period.first if period else None)


def show_picture(phrase: Phrase) -> Command | None:
    cue = phrase.take(r"picture|image|chart|timeline|draw|visuali[sz]e")
    period = take_period(phrase)
    week = phrase.take("week") or (period and period.last > period.first)
    if not cue or search_words(phrase, _PLAN_WORDS, "send|schedule"):
        return None
    return ShowPicture(period.first if period else None, bool(week))


def explain_item(phrase: Phrase) -> Command | None:
    opening = phrase.take(
        r"^(?:why|y|why's|why've|how come|explain(?: why)?)"
        r"(?: is| isn't| is not| are| aren't| does| doesn't| did"
        r"| didn't"
        r"| won't| can't)?(?: you| i)?(?: put| plan| do| see)?"
    )
    place = phrase.take(
        r"(?:(?:is|isn't|not|comes?|so|only) )*(?:first|last|second|next|on top|at the top|fit"
        r"|missing|split|scheduled|planned|listed|overdue|there|here"
        rf"|(?:on|in) (?:it|(?:the|my|today's) (?:plan|list))|today|tomorrow|at \S+"
        rf"|so (?:early|late)|1st)(?: today| of (?:the|my) (?:list|plan)| in the day)?{END}"
    )
    pick = read_pick(phrase)
    is_about_the_plan = (place or pick.numbers) and len(pick.words.split()) < 9
    return ExplainItem(pick) if opening and is_about_the_plan else None


def whats_next(phrase: Phrase) -> Command | None:
    words = (
        r"(?:what's|what is|what)(?: up| coming)? (?:next|now)|/?next|now what"
        r"|what (?:should|do|shall) i (?:do|work on) (?:next|now|right now)"
        r"|(?:what's|what is) my next (?:task|thing)"
    )
    asked = phrase.has(rf"^(?:{words})(?: up| for me| on my (?:plan|list))?{END}")
    return WhatsNext() if asked else None


def fill_time(phrase: Phrase) -> Command | None:
    match = phrase.take(
        rf"(?:got|have|i've|with|in|for|fits? in(?:to)?|spare|free)"
        rf"(?: got| only| about| a spare| a free| the next)* (?P<length>{LENGTH})"
    ) or phrase.take(rf"^(?P<length>{LENGTH})(?= (?:free|spare|until|to (?:spare|kill)))")
    rest = search_words(
        phrase,
        "(?:until|while) .*",
        "only|free|spare|kill|quick|task|tasks|done|work|finish|fit|fits",
        "before|meeting|ideas|now|right",
    )
    return FillTime(minutes_of(match["length"])) if match and not rest else None


def find_time(phrase: Phrase) -> Command | None:
    cue = phrase.take(
        r"^(?:find|when (?:(?:can|could) i (?:fit(?: in)?|squeeze in|find|get)|do i have|is there"
        r"|have i got"
        r"|am i free for)|(?:i )?need|is there|look for|where can i fit(?: in)?)(?: me)?"
        r"(?: an?(?! hour| half)| some)?"
    )
    length = phrase.take(
        rf"(?P<length>{LENGTH})(?: of)?(?: free)?(?: time| slot| gap| window| block)?"
    )
    slot = phrase.take(
        r"(?:free )?(?:time|slot|gap|window)(?= for| to|$| ¶| to?morrow| today| on| this| next| in)"
    )
    if not cue or phrase.has("timer|alarm|recipes?|videos?|songs?|zone"):
        return None
    if not (length or "fit" in cue[0] or (slot and re.match("find|when", cue[0]))):
        return None
    period = take_period(phrase)
    phrase.take_all(rf"{START}(?:to work on|to do|for|to|free)|in{END}")
    minutes = minutes_of(length["length"]) if length else None
    return FindTime(minutes, period, read_pick(phrase).words)


def set_time_aside(phrase: Phrase) -> Command | None:
    """With a length but no time of day, as in "block 90m tomorrow", Iris offers gaps."""
    verb = phrase.take(
        r"^(?:block|book|reserve|set aside|carve out|hold|grab)(?: out| off)?(?: me)?"
    )
    if not verb or not phrase.has(rf"{START}(?:{LENGTH})") or take_timing(phrase.copy()).clock:
        return None
    return find_time(phrase.with_text(f"find {phrase.rest()}"))


def can_finish(phrase: Phrase) -> Command | None:
    cue = phrase.take(
        r"^(?:(?:can|will|could) i(?: still| be able to| manage to)?"
        r"|(?:do i have|is there) (?:enough )?time to) "
        r"(?:finish|complete|get(?= .* done)|fit(?= (?:everything|it all|all))"
        r"|do(?= (?:everything|it all))|(?:meet|make|hit)(?= .*deadlines?))"
        r"|^(?:will|does) (?:everything|it all) fit|^am i on track"
        r"|^get(?= .* done (?:by|before|today|this))"
        r"|^(?:will|can)(?= .* be (?:done|finished|ready) by)"
    )
    if not cue:
        return None
    days = take_days(phrase)
    words = search_words(phrase, "done|finished|ready|tasks|work|deadlines?|due|time")
    return CanFinish(days.last if days else None, words)


def running_late(phrase: Phrase) -> Command | None:
    amount = rf"(?:(?:about|by|around|like) )?(?:(?P<length>{LENGTH})|(?P<bare>\d{{1,3}}))"
    cue = r"^(?:(?:i'm|i am|i'll be|we're|running|gonna be|going to be|a bit|now|a good) )*"
    match = phrase.has(
        rf"{cue}{amount} (?:late|behind)(?: schedule| today| for .*)?{END}"
    ) or phrase.has(
        rf"{cue}(?:late|behind|delayed|overrunning)(?:(?: ,)? {amount})?(?: today)?{END}"
    )
    if not match:
        return None
    minutes = minutes_of(match["length"]) if match["length"] else int(match["bare"] or 0)
    return RunningLate(minutes or None)


def only_essentials(phrase: Phrase) -> Command | None:
    if phrase.has(
        rf"^(?:(?:back to|show|give me) )?(?:the |a |my )?(?:full|normal|whole) (?:plan|day)"
        rf"(?: today| again)?{END}"
    ):
        return OnlyEssentials(on=False)
    cue = phrase.take(r"essentials?|bare minimum|must[ -]dos?|musts|what's (?:essential|necessary)")
    rest = search_words(phrase, "only|just|today|plan|keep|stick|tasks|mode|cut|down|trim")
    return OnlyEssentials() if cue and not rest else None


def what_if(phrase: Phrase) -> Command | None:
    if not phrase.take(
        r"^(?:what(?: happens| would happen| changes)?(?: to (?:my|the) \w+)? if|suppose"
        r"|what about if|hypothetically(?: ,)? if)(?: i| we)?"
        r"(?: were to| just)?"
    ):
        return None
    if phrase.take(rf"{START}(?:take|took|have|had)(?= .*off)") and phrase.take("off"):
        days = take_days(phrase)
        return WhatIf("day_off", to=Destination(days.first if days else phrase.now.date()))
    if phrase.take(
        rf"{START}(?:{REMOVE}|skip|skipped|miss|missed|dropped|cancell?ed|decline"
        rf"|don't (?:go to|do|attend))"
    ) or phrase.take(rf"(?:is|was|gets) cancell?ed{END}"):
        return WhatIf("skip", read_event_pick(phrase))
    if phrase.take(rf"{START}(?:{MOVE}|moved|pushed)") and (to := take_destination(phrase)):
        return WhatIf("move", read_event_pick(phrase), to)
    if match := phrase.take(
        rf"(?:only )?(?:takes?|took|needs?|ran|runs)(?: only)? (?P<length>{LENGTH})"
        rf"(?: instead)?{END}"
    ):
        return WhatIf("resize", read_pick(phrase), minutes=minutes_of(match["length"]))
    if not phrase.take(rf"{START}(?:add|added|take on|accept|book|schedule)(?: an?| another)?"):
        return None
    length = phrase.take(LENGTH)
    timing = take_timing(phrase)
    to = Destination(timing.day, timing.clock.time if timing.clock else None)
    pick = ItemSelector(words=title_of(phrase))
    minutes = minutes_of(length[0]) if length else timing.minutes
    return WhatIf("add_event" if to.clock and phrase.has(EVENT) else "add_task", pick, to, minutes)
