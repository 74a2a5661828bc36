"""Whether the owner is free."""

from dataclasses import replace
from datetime import time
from zoneinfo import ZoneInfo

from iris.agents.calendar.periods import span_on, within
from iris.agents.registry import handler
from iris.agents.turn import Turn
from iris.commands import Period
from iris.commands.calendar import CheckFree
from iris.domain.routines import city
from iris.domain.times import WEEK, days_from, minute_of, moment_at
from iris.planning.free_time import FreeTime
from iris.planning.working_time import busy_time
from iris.render.formatter import join_words, pluralise
from iris.render.items import describe
from iris.render.lists import ListRow, numbered_list
from iris.reply import Line, Reply

USUAL_MINUTES = 30


@handler
def check_free(command: CheckFree, turn: Turn) -> Reply:
    period, fmt, here = command.period, turn.format, turn.now.tzinfo
    zone = ZoneInfo(command.zone) if command.zone else here
    days = days_from(period.first, min(period.last, period.first + WEEK))
    spans = [span_on(period, day, zone, command.minutes or USUAL_MINUTES) for day in days]
    opens, closes = moment_at(spans[0][0], here), moment_at(spans[-1][1] - 1, here)
    snapshot = turn.snapshot(opens.date(), closes.date())
    events = within(spans, snapshot.events, here)
    busy = busy_time(events, turn.now)
    free = FreeTime(spans)
    free.take([*busy, (0, minute_of(turn.now))])

    when, notes = fmt.period(period), turn.caveats(snapshot, "event")
    if period.start and opens.utcoffset() != opens.astimezone(zone).utcoffset():
        when = f"{fmt.when(opens)} your time ({fmt.clock(period.start)} {city(zone)})"
    if not busy and snapshot.is_complete("event"):
        verdict = f"Yes, you are free {when}."
    elif not busy:
        verdict = (
            f"I can't be sure about {when}: I see no clash, but not every calendar is current."
        )
    elif (period.start and not period.end) or not free.spans:
        verdict = f"No, you are busy {when}."
    else:
        verdict = f"You have {pluralise(len(busy), 'event')} {when}."
        if snapshot.is_complete("event") and period.first == period.last:
            notes.append(_gaps_line(free, period, turn))
    return numbered_list(verdict, [ListRow(e, describe(e, fmt)) for e in events], fmt, notes=notes)


def _gaps_line(free: FreeTime, period: Period, turn: Turn) -> Line:
    gaps, zone = free.spans, turn.now.tzinfo
    if period.start is None:  # the night is not what is being asked about
        start, end = turn.rules.usual_clocks
        hours = replace(period, start=start, end=time.max if end == time.min else end)
        gaps = list(free.within(*span_on(hours, period.first, zone)))
    times = [turn.format.span(moment_at(low, zone), moment_at(high, zone)) for low, high in gaps]
    return Line(f"Free: {join_words(times)}." if times else "No gap is left in your hours.")
