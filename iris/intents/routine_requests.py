"""Requests about briefs, trips and deliveries."""

import re
from datetime import time

from iris.domain.errors import IrisError
from iris.domain.intents import Intent
from iris.domain.intents.routines import (
    AddRoutine,
    ChangeRoutine,
    ExplainDelivery,
    ListRoutines,
    ShowBrief,
    ShowStatus,
    Travel,
)
from iris.domain.routines import REVIEW
from iris.domain.times import DAY
from iris.intents.clock import CLOCK, PARTS_OF_DAY, is_hour, read_clock
from iris.intents.days import COUNT, count_of, take_days
from iris.intents.lexicon import END, START, WORD
from iris.intents.phrase import Phrase
from iris.intents.places import take_zone
from iris.intents.references import search_words, take_period
from iris.intents.repeating import DAY_LIST, weekdays_in

BRIEF = (
    r"/?brief(?:ing)?s?(?! (?:history|summary|overview|description|explanation|of|on the|me))"
    r"|digest|(?<=the )evening review|(?<=my )evening review|/?routines?(?! for)|(?:morning|daily) "
    r"(?:summary|update|message|report|rundown|overview)"
)
_SECTION = (
    r"calendar|agenda|schedule|events|meetings|appointments|tasks|todos?|to dos?|bills|payments"
    r"|follow-?ups|follow ups|everything"
)
_DAY_GROUP = (
    rf"(?:(?:on|every|each|at) )?(?:the )?(?P<days>weekdays?|workdays?"
    rf"|(?:work|week|working) days?|weekends?|daily|everyday|(?<=every )day|(?<=each )day"
    rf"|{DAY_LIST})"
)
_TIME = rf"(?:(?:at|@|to|for|by) )?(?<!routine )(?<!brief )(?P<clock>{CLOCK})"


def add_routine(phrase: Phrase) -> Intent | None:
    if (
        phrase.has(r"(?:evening|daily) review|wrap[ -]?up")
        and phrase.has(r"^(?:send|give|set up|schedule)")
        and (when := _take_times(phrase, evening=True))
    ):
        return AddRoutine(REVIEW, _each_day(when))
    verb = phrase.has(
        r"send|give|text|message|show|tell|set up|setup|create|schedule|start|want|like|get|need"
        r"|brief me|add a|make"
    )
    brief = phrase.has(rf"(?:an?|new)(?: {WORD}){{0,2}} (?:{BRIEF})|brief me") or (
        phrase.has(BRIEF)
        and phrase.has("^send|^set up|^create")
        and not phrase.has("now|again|today's")
    )
    regular = phrase.has(
        r"every|each|daily|weekdays|weekends|(?:mon|tues|wednes|thurs|fri|satur|sun)days|mornings|evenings"
    ) or (phrase.has("^send") and phrase.has(rf"at (?:{CLOCK})"))
    asked_for = (
        phrase.has(
            r"(?:send|text|message|give|show|tell) me|(?:want|like) (?:to (?:get|receive|see) )?my"
        )
        and phrase.has(_SECTION)
        and regular
    )
    if (
        not verb
        or not (asked_for or brief)
        or (phrase.has("^(?:show|tell)") and not regular)  # a request to see one
        or phrase.has(
            r"news|weather|workout|exercise|skin ?care|remind|reminder|task"
            r"|^(?:what|how|why|when|did|is)"
        )
    ):
        return None
    if phrase.has("tomorrow's"):
        raise IrisError(
            "A brief is about the day that it is sent on. The evening review shows tomorrow's "
            "first event."
        )
    morning = bool(
        phrase.has(rf"(?:morning|daily|my|the) (?:{BRIEF})")
        and not phrase.has("new|another|second")
    )
    times = _each_day(_take_times(phrase))
    return AddRoutine(phrase.rest(), times, morning, text=phrase.original)


def _each_day(times: list[tuple[int, time]]) -> tuple[tuple[int, time], ...]:
    return tuple(
        (day, clock) for each, clock in times for day in (range(7) if each < 0 else [each])
    )


def change_routine(phrase: Phrase) -> Intent | None:
    if not phrase.has(BRIEF):
        bare = phrase.has(_DAY_GROUP) and phrase.has(r"weekdays?|weekends?|daily|every|\w+days")
        times = _take_times(phrase, guess=False) if bare else []
        return (
            ChangeRoutine("retime", times=tuple(times))
            if times and not search_words(phrase, "make|instead")
            else None
        )
    if phrase.has(
        rf"{START}(?:add|todo|remind)(?! .* to (?:my|the|routine))"
        rf"|(?:an?|new)(?: {WORD}){{0,2}} (?:{BRIEF})|workout|exercise"
    ):
        return None
    number = phrase.take(r"(?<=routine )\d\d?|(?<=brief )\d\d?(?= to| at|$)")
    which = number[0] if number else ""
    if phrase.take(r"^(?:resume|restart|unpause|continue|turn on|enable)|back on"):
        return ChangeRoutine("resume", which or phrase.rest())
    if phrase.take(r"^(?:pause|suspend|hold|mute|turn off|disable)"):
        span = phrase.take(rf"for (?P<count>{COUNT}) (?P<unit>day|week)s?")
        days = take_days(phrase)
        last = days and (days.first - DAY if days.lead in ("until", "till") else days.last)
        if span:
            last = phrase.now.date() + count_of(span["count"]) * DAY * (
                7 if span["unit"] == "week" else 1
            )
        later = days and days.lead not in ("until", "till") and days.first > phrase.now.date()
        return ChangeRoutine(
            "skip" if later else "pause",
            which or phrase.rest(),
            first=days.first if days and later else None,
            last=last,
        )
    if (verb := phrase.take(r"^(?:add|include|put|remove|drop|take|leave|exclude)")) and (
        parts := re.fullmatch(r"(.+?) (?:to|in|into|from|off|out of) (.+)", phrase.rest())
    ):
        return ChangeRoutine(
            "include" if verb[0] in ("add", "include", "put") else "exclude",
            which or parts[2],
            sections=parts[1],
        )
    if (
        stop := phrase.take(
            r"^(?:skip|no more|no|(?:don't|do not) (?:send|want)|i (?:don't|do not) (?:want|need)"
            r"|stop|cancel|delete|end)"
        )
    ) or (verb and verb[0] in ("remove", "drop")):
        if group := phrase.take(_DAY_GROUP, lambda m: re.search(r"s$|every", m[0])):
            return ChangeRoutine(
                "exclude", which or phrase.rest(), days=tuple(_weekdays(group["days"]))
            )
        days = take_days(phrase)
        skips = days or (stop and stop[0] == "skip")
        return ChangeRoutine(
            "skip" if skips else "delete",
            which or phrase.rest(),
            first=days and days.first,
            last=days and days.last,
        )
    moves = phrase.take(r"^(?:move|change|set|make|shift|reschedule)") or (
        phrase.has(rf"^(?:my |the )?(?:{BRIEF})")
    )
    times = _take_times(phrase, guess=False) if moves else []
    if moves and number and not times:
        raise IrisError('Give the days with a time, as in "set routine 2 to saturdays at 9".')
    return ChangeRoutine("retime", which or phrase.rest(), times=tuple(times)) if times else None


def _take_times(
    phrase: Phrase, *, guess: bool = True, evening: bool = False
) -> list[tuple[int, time]]:
    """Groups of days pair up with times in the order given. Briefs are for mornings unless told."""
    part = phrase.has("(morning|afternoon|evening|night)s?")
    groups, clocks = [], []
    while group := phrase.take(_DAY_GROUP):
        groups.append(_weekdays(group["days"]))
    while match := phrase.take(
        _TIME,
        lambda m: (
            is_hour(m["clock"])
            and (m[0] != m["clock"] or groups or not m[0].isalnum() or m[0].endswith("m"))
        ),
    ):
        early = (part and part[1] == "morning") or (
            not part and not re.match(r"(?:[1-4]|12)\b", match["clock"])
        )
        clocks.append(read_clock(match["clock"], "am" if early and not evening else "pm").time)
    if not clocks and guess and (groups or (part and part[1] != "morning")):
        clocks = [PARTS_OF_DAY[part[1]][1] if part and part[1] != "morning" else time(7)]
    if not clocks:
        return []
    pairs = enumerate(groups or [[-1]])
    return [(day, clocks[min(n, len(clocks) - 1)]) for n, days in pairs for day in days]


def _weekdays(text: str) -> list[int]:
    if text.startswith("weekend"):
        return [5, 6]
    if text.startswith(("week", "work")):
        return list(range(5))
    return weekdays_in(text) or list(range(7))


def travel(phrase: Phrase) -> Intent | None:
    if phrase.has(
        rf"^(?:(?:i'm|i am|we're) (?:back(?: home)?|home(?: again)?)|back home"
        rf"|(?:cancel|end) (?:my|the) trip){END}"
    ):
        return Travel(None)
    opening = phrase.take(
        r"^(?:(?:i'm|i am|we're|i'll be|i will be)(?: now| currently| going to be)? "
        r"(?:in|(?:going|flying|travell?ing|off|heading) to)"
        r"|(?:flying|travell?ing|trip|going|off) to|(?:i )?(?:landed|arrived) in"
        r"|in(?= .* (?:to|until) ))"
    )
    if not opening:
        return None
    span = phrase.take(rf"for (?P<count>{COUNT}) (?P<unit>day|week)s?")
    open_ended = phrase.has(r"from|starting") and not phrase.has(
        r"(?:from|starting) .* (?:to|until|till|through)"
    )
    period, zone = take_period(phrase), take_zone(phrase)
    if not zone or search_words(phrase, "work|business|week"):
        return None
    first = period.first if period else phrase.now.date()
    if span:
        return Travel(
            zone,
            first,
            first + (count_of(span["count"]) * (7 if span["unit"] == "week" else 1) - 1) * DAY,
        )
    return Travel(
        zone,
        first,
        period.last
        if period and not open_ended and ("in" in opening[0].split() or period.last > first)
        else None,
    )


def ask_about_routines(phrase: Phrase) -> Intent | None:
    if phrase.has(rf"^(?:/?status|are you (?:running|ok|up)|is everything (?:working|ok)){END}"):
        return ShowStatus()
    about = phrase.has(BRIEF)
    if (about or phrase.has("reminder")) and phrase.has(
        r"why|didn't|did not|never|missed|late|where(?:'s| is| was)|twice|happened"
        r"|(?:was|did) .* (?:sent|send|go out)"
    ):
        return ExplainDelivery()
    if not about or search_words(
        phrase, BRIEF, "today's|today|morning|daily|send|sent|scheduled|come"
    ):
        return None
    return (
        ListRoutines()
        if phrase.has(r"/?routines?|briefs|briefings|when|when's|time")
        else ShowBrief()
    )
