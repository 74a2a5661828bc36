"""Whether the owner is free."""

from dataclasses import replace
from zoneinfo import ZoneInfo

from iris.agents.calendar.periods import span_on, within
from iris.agents.turn import Turn
from iris.domain.intents import Period
from iris.domain.intents.calendar import CheckFree
from iris.domain.reply import Line, Reply
from iris.domain.routines import city
from iris.domain.times import WEEK, days_from, minute_of, moment_at
from iris.planning.free_time import FreeTime
from iris.planning.schedule import busy_time
from iris.render.items import describe
from iris.render.lists import Row, numbered_list
from iris.render.wording import counted, listed

USUAL_MINUTES = 30


def check_free(intent: CheckFree, turn: Turn) -> Reply:
    period, words, here = intent.period, turn.words, turn.now.tzinfo
    zone = ZoneInfo(intent.zone) if intent.zone else here
    days = days_from(period.first, min(period.last, period.first + WEEK))
    spans = [span_on(period, day, zone, intent.minutes or USUAL_MINUTES) for day in days]
    opens, closes = moment_at(spans[0][0], here), moment_at(spans[-1][1] - 1, here)
    snapshot = turn.snapshot(opens.date(), closes.date())
    events = within(spans, snapshot.events, here)
    busy = busy_time(events, turn.now)
    free = FreeTime(spans, 1)
    free.take([*busy, (0, minute_of(turn.now))])

    when, notes = words.period(period), turn.caveats(snapshot, "event")
    if period.start and opens.utcoffset() != opens.astimezone(zone).utcoffset():
        when = f"{words.when(opens)} your time ({words.clock(period.start)} {city(zone)})"
    if not busy and snapshot.is_complete("event"):
        verdict = f"Yes, you are free {when}."
    elif not busy:
        verdict = (
            f"I can't be sure about {when}: I see no clash, but not every calendar is current."
        )
    elif (period.start and not period.end) or not free.spans:
        verdict = f"No, you are busy {when}."
    else:
        verdict = f"You have {counted(len(busy), 'event')} {when}."
        if snapshot.is_complete("event") and period.first == period.last:
            notes.append(_gaps_line(free, period, turn))
    return numbered_list(verdict, [Row(e, describe(e, words)) for e in events], words, notes=notes)


def _gaps_line(free: FreeTime, period: Period, turn: Turn) -> Line:
    gaps, zone = free.spans, turn.now.tzinfo
    if period.start is None:  # the night is not what is being asked about
        day = turn.agenda.config.day
        hours = replace(period, start=day.start, end=day.end)
        gaps = list(free.within(*span_on(hours, period.first, zone)))
    times = [turn.words.span(moment_at(low, zone), moment_at(high, zone)) for low, high in gaps]
    return Line(f"Free: {listed(times)}." if times else "No gap is left in your hours.")
