"""Requests about briefs and their deliveries."""

import re
from dataclasses import replace

from iris.commands import Command
from iris.commands.routines import (
    EVERY_DAY,
    AddRoutine,
    ChangeRoutine,
    ExplainDelivery,
    ListRoutines,
    ShowBrief,
    ShowStatus,
)
from iris.domain.errors import IrisError
from iris.domain.routines import REVIEW
from iris.domain.times import DAY
from iris.understanding.grammar.clock import CLOCK
from iris.understanding.grammar.days import take_days
from iris.understanding.grammar.lengths import take_span
from iris.understanding.grammar.references import search_words
from iris.understanding.grammar.timetable import DAY_GROUP, Times, take_times, weekdays_of
from iris.understanding.lexicon import END, START, WORD
from iris.understanding.phrase import Phrase

BRIEF = (
    r"/?brief(?:ing)?s?(?! (?:history|summary|overview|description|explanation|of|on the|me))"
    r"|digest|(?<=the )evening review|(?<=my )evening review|/?routines?(?! for)|(?:morning|daily) "
    r"(?:summary|summaries|round-?up|update|message|report|rundown|overview)"
)
_SECTION = (
    r"calendar|agenda|schedule|events|meetings|appointments|tasks|todos?|to dos?|bills|payments"
    r"|follow-?ups|follow ups|everything"
)
_REGULARLY = (
    r"every|each|daily|weekdays|weekends|(?:mon|tues|wednes|thurs|fri|satur|sun)days|mornings"
    r"|evenings"
)
_NOT_A_BRIEF = (
    r"news|weather|workout|exercise|skin ?care|remind|reminder|task"
    r"|^(?:what|how|why|when|did|is|do|are|will)|earlier|later|^brief me$"
)
_RETIME = r"^(?:move|change|set|make|shift|reschedule|switch)"


def add_review(phrase: Phrase) -> Command | None:
    named = phrase.has(r"^(?:send|give|set up|schedule) .*(?:(?:evening|daily) review|wrap[ -]?up)")
    times = take_times(phrase, evening=True) if named else ()
    return AddRoutine(REVIEW, _each_day(times)) if times else None


def add_routine(phrase: Phrase) -> Command | None:
    if not _asks_for_a_routine(phrase) or phrase.has(_NOT_A_BRIEF):
        return None
    if phrase.has("tomorrow's"):
        raise IrisError(
            "A brief is about the day that it is sent on. The evening review shows tomorrow's "
            "first event."
        )
    morning = phrase.has(rf"(?:morning|daily|my|the) (?:{BRIEF})")
    is_the_morning_one = bool(morning) and not phrase.has("new|another|second")
    times = _each_day(take_times(phrase))
    return AddRoutine(phrase.rest(), times, is_the_morning_one, text=phrase.original)


def _asks_for_a_routine(phrase: Phrase) -> bool:
    verb = phrase.has(
        r"send|give|text|message|show|tell|set up|setup|create|schedule|start|want|like|get|need"
        r"|brief me|add a|make"
    )
    regular = phrase.has(_REGULARLY) or (phrase.has("^send") and phrase.has(rf"at (?:{CLOCK})"))
    if not verb or (phrase.has("^(?:show|tell)") and not regular):  # a request to see one
        return False
    a_new_one = phrase.has(rf"(?:an?|new)(?: {WORD}){{0,2}} (?:{BRIEF})|brief me")
    set_up = phrase.has("^send|^set up|^create") and not phrase.has("now|again|today's")
    for_me = phrase.has(
        r"(?:send|text|message|give|show|tell) me|(?:want|like) (?:to (?:get|receive|see) )?my"
    )
    sections = for_me and regular and phrase.has(_SECTION)
    return bool(a_new_one or (set_up and phrase.has(BRIEF)) or sections)


def _each_day(times: Times) -> Times:
    spread = ((range(7) if day == EVERY_DAY else [day], clock) for day, clock in times)
    return tuple((day, clock) for days, clock in spread for day in days)


def change_routine(phrase: Phrase) -> Command | None:
    if not phrase.may_name_routine:
        return None
    if not phrase.has(BRIEF):
        return _times_alone(phrase)
    if phrase.has(
        rf"{START}(?:add|todo|remind)(?! .* to (?:my|the|routine))"
        rf"|^(?!i won't|i don't|no ).*(?<!\S)(?:an?|new)(?: {WORD}){{0,2}} (?:{BRIEF})|workout"
        rf"|exercise"
    ):
        return None
    number = phrase.take(r"(?<=routine )\d\d?|(?<=brief )\d\d?(?= to| at|$)")
    for read in (_resume, _pause, _change_sections, _stop, _retime):
        if change := read(phrase.copy()):
            return replace(change, which=number[0]) if number else change
    if number and phrase.has(_RETIME):
        raise IrisError('Give the days with a time, as in "set routine 2 to saturdays at 9".')
    return None


def _times_alone(phrase: Phrase) -> ChangeRoutine | None:
    """As in "weekdays 6:45, weekends 8:30"."""
    if not (
        phrase.has(DAY_GROUP) and phrase.has(r"weekdays?|weekends?|daily|every|\w+days|mon-fri")
    ):
        return None
    times = take_times(phrase, guess=False)
    is_all = times and not search_words(phrase, "make|instead|send it|rather|during|week|/")
    return ChangeRoutine("retime", times=times) if is_all else None


def _resume(phrase: Phrase) -> ChangeRoutine | None:
    said = phrase.take(r"^(?:resume|restart|unpause|continue|turn on|enable)|back on|on again")
    return ChangeRoutine("resume", phrase.rest()) if said else None


def _pause(phrase: Phrase) -> ChangeRoutine | None:
    if not phrase.take(r"^(?:pause|suspend|hold|mute|turn off|disable)"):
        return None
    today = phrase.now.date()
    span, days = take_span(phrase), take_days(phrase)
    until = days and days.lead in ("until", "till")
    last = days and (days.first - DAY if until else days.last)
    if days and not until and days.first > today:
        last = days.first + span - DAY if span else last
        return ChangeRoutine("skip", phrase.rest(), first=days.first, last=last)
    return ChangeRoutine("pause", phrase.rest(), last=today + span if span else last)


def _change_sections(phrase: Phrase) -> ChangeRoutine | None:
    verb = phrase.take(r"^(?:(?P<adds>add|include|put)|remove|drop|take|leave|exclude)")
    parts = re.fullmatch(r"(.+?) (?:to|in|into|from|off|out of) (.+)", phrase.rest())
    if not verb or not parts:
        return None
    return ChangeRoutine("include" if verb["adds"] else "exclude", parts[2], sections=parts[1])


def _stop(phrase: Phrase) -> ChangeRoutine | None:
    verb = phrase.take(
        r"^(?:skip|leave out|no more|no need for|no|(?:don't|do not) (?:send|want)"
        r"|i (?:don't|do not|won't) (?:want|need)"
        r"|stop|cancel|delete|end|remove|drop)"
    )
    if not verb:
        return None
    if group := phrase.take(DAY_GROUP, lambda match: re.search(r"s$|every", match[0])):
        return ChangeRoutine("exclude", phrase.rest(), days=tuple(weekdays_of(group["days"])))
    if days := take_days(phrase):
        return ChangeRoutine("skip", phrase.rest(), first=days.first, last=days.last)
    return ChangeRoutine("skip" if verb[0] == "skip" else "delete", phrase.rest())


def _retime(phrase: Phrase) -> ChangeRoutine | None:
    verb = phrase.take(_RETIME)
    phrase.take(rf"instead of (?:{CLOCK})")
    times = take_times(phrase, guess=False)
    # With no verb, any other word may make it a remark: "my brief only came at 7:21".
    if not verb and (
        phrase.has("was|came|new")
        or search_words(phrase, BRIEF, "morning|daily|arrive|come|instead")
    ):
        return None
    return ChangeRoutine("retime", phrase.rest(), times=times) if times else None


def ask_about_routines(phrase: Phrase) -> Command | None:
    if phrase.has(rf"^(?:/?status|are you (?:running|ok|up)|is everything (?:working|ok)){END}"):
        return ShowStatus()
    about = phrase.has(BRIEF)
    if (about or phrase.has("reminder")) and phrase.has(
        r"why|didn't|did not|never|missed|late|missing|where(?:'s| is| was)|twice|happened"
        r"|(?:was|did) .* (?:sent|send|go out)"
    ):
        return ExplainDelivery()
    if not about or search_words(
        phrase,
        BRIEF,
        "today's|today|morning|morning's|daily|send|resend|sent|scheduled|come|arrive|paused",
    ):
        return None
    asks_when = phrase.has(r"/?routines?|briefs|briefings|when|when's|time|paused")
    return ListRoutines() if asks_when else ShowBrief()
