"""Questions about events."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime, time, timedelta, tzinfo
from functools import singledispatch
from zoneinfo import ZoneInfo

from iris.agents.picking import describe, upcoming
from iris.agents.turn import Turn
from iris.domain.errors import IrisError
from iris.domain.intents import Intent, Period
from iris.domain.intents.calendar import (
    CheckFree,
    FindEvent,
    ShowAgenda,
)
from iris.domain.intents.planner import PlanDay
from iris.domain.items import Event, Item, Snapshot
from iris.domain.matching import Match, match
from iris.domain.reply import Choice, Line, Reply, say
from iris.domain.routines import city
from iris.domain.times import DAY, WEEK, at, day_of, days_from, minute_of, moment_at
from iris.planning.free_time import FreeTime
from iris.planning.schedule import busy_time
from iris.render.items import caveats, event_text
from iris.render.lists import Row, numbered_list
from iris.render.wording import clipped, counted, dotted, listed

YEAR = timedelta(days=366)
MOST_FOUND = 5


@singledispatch
def handle(intent: Intent, turn: Turn) -> Reply:
    raise NotImplementedError(intent.name())


@handle.register
def _show(intent: ShowAgenda, turn: Turn) -> Reply:
    period = intent.period or Period(turn.today, turn.today)
    snapshot, events = events_in(period, turn)
    words, several = turn.words, period.first != period.last
    days = (max(day_of(event.start), period.first) for event in events)
    rows = [
        Row(e, event_text(e, words, day), words.long_date(day) * several)
        for e, day in zip(events, days, strict=True)
    ]
    count = (
        counted(len(events), "event")
        if events
        else "no events"
        if snapshot.is_complete("event")
        else "none that I can see"
    )
    when = words.period(period) if several or period.start else words.long_date(period.first)
    related = [Choice(f"Plan {words.day(period.first)}", PlanDay(period.first))]
    return numbered_list(
        dotted(when[0].upper() + when[1:], count),
        rows,
        words,
        notes=_caveats(snapshot, turn),
        related=related,
        most=40,
    )


@handle.register
def _find(intent: FindEvent, turn: Turn) -> Reply:
    """With no day given, the coming week is searched first, as a year takes far longer."""
    periods = (
        [intent.period]
        if intent.period
        else [Period(turn.today, turn.today + span) for span in (WEEK, YEAR)]
    )
    for period in periods:
        snapshot, events = events_in(period, turn)
        ahead = events if intent.period else upcoming(events, turn.now)
        if found := _matching(intent.words, ahead):
            break
    notes = _caveats(snapshot, turn)
    if not found:
        found = _matching(
            intent.words, [*snapshot.tasks, *sorted(snapshot.bills, key=lambda bill: bill.due)]
        )
    if not found and intent.period and events:
        return _show(ShowAgenda(intent.period), turn).under(
            Line(f'Nothing matches "{clipped(intent.words, 60)}".')
        )
    if not found:
        when = turn.words.period(intent.period) if intent.period else "in the coming year"
        return say(
            f"I found no event{f' like “{clipped(intent.words, 60)}”' * bool(intent.words)} "
            f"{when}.",
            *notes,
        )
    rows = [
        Row(item, dotted(describe(item, turn.words), *_where_and_home_time(item, turn)))
        for item in found[:MOST_FOUND]
    ]
    return numbered_list(
        f'Next for "{clipped(intent.words, 60)}"' if intent.words else "Coming up",
        rows,
        turn.words,
        notes=notes,
    )


def _where_and_home_time(item: Item, turn: Turn) -> list[object]:
    if not isinstance(item, Event) or not isinstance(item.start, datetime):
        return [isinstance(item, Event) and item.location]
    config, there = turn.agenda.config, item.start
    home = there.astimezone(config.zone)
    away = home.utcoffset() != there.utcoffset()
    silent = config.alerts.before_events and config.alerts.is_quiet(
        (there - config.alerts.before_events).time()
    )
    return [
        away and f"{city(there.tzinfo)} time ({turn.words.clock(home)} {city(config.zone)})",
        item.location,
        silent and "no alert in quiet hours",
    ]


def _matching(words: str, items: Iterable[Item]) -> list[Item]:
    def score(item: Item) -> Match:
        people = " ".join(item.attendees) if isinstance(item, Event) else ""
        return min(match(words, f"{item.title} {people}"), Match.WORDS) if words else Match.WORDS

    scored = [(score(item), item) for item in items]
    best = max((each for each, _ in scored), default=Match.NONE)
    return [item for each, item in scored if best and each == best]


@handle.register
def _check_free(intent: CheckFree, turn: Turn) -> Reply:
    period, words, here = intent.period, turn.words, turn.now.tzinfo
    zone = ZoneInfo(intent.zone) if intent.zone else here
    spans = [
        _hours(period, day, zone, intent.minutes or 30)
        for day in days_from(period.first, min(period.last, period.first + WEEK))
    ]
    opens, closes = (moment_at(minute, here) for minute in (spans[0][0], spans[-1][1] - 1))
    snapshot = turn.snapshot(opens.date(), closes.date())
    events = _sorted(
        (e for e in snapshot.events if any(overlaps(e, span, here) for span in spans)), turn
    )
    busy = [event for event in events if busy_time([event], turn.now)]
    when = words.period(period)
    if intent.zone and period.start and opens.utcoffset() != opens.astimezone(zone).utcoffset():
        when = f"{words.when(opens)} your time ({words.clock(period.start)} {city(zone)})"
    notes = _caveats(snapshot, turn)
    free = FreeTime(spans, 1)
    free.take([*busy_time(busy, turn.now), (0, minute_of(turn.now))])
    if not snapshot.is_complete("event") and not busy:
        verdict = (
            f"I can't be sure about {when}: I see no clash, but not every calendar is current."
        )
    elif not busy:
        verdict = f"Yes, you are free {when}."
    elif (period.start and not period.end) or not free.spans:
        verdict = f"No, you are busy {when}."
    else:
        verdict = f"You have {counted(len(busy), 'event')} {when}."
        if snapshot.is_complete("event") and period.first == period.last:
            if period.start is None:  # the night is not what is being asked about
                day = turn.agenda.config.day
                low, high = _hours(
                    replace(period, start=day.start, end=day.end), period.first, here, 0
                )
                free.take([(0, low), (high, 2 * high)])
            gaps = (
                words.span(moment_at(low, here), moment_at(high, here)) for low, high in free.spans
            )
            notes.append(
                Line(f"Free: {listed(gaps)}." if free.spans else "No gap is left in your hours.")
            )
    return numbered_list(verdict, [Row(e, describe(e, words)) for e in events], words, notes=notes)


def events_in(period: Period, turn: Turn) -> tuple[Snapshot, list[Event]]:
    if period.last - period.first > YEAR:
        raise IrisError("I can show up to a year at a time.")
    snapshot, zone = turn.snapshot(period.first, period.last), turn.now.tzinfo
    events: Iterable[Event] = snapshot.events
    if period.start is not None:
        spans = [_hours(period, day, zone, 1) for day in days_from(period.first, period.last)]
        events = (event for event in events if any(overlaps(event, span, zone) for span in spans))
    return snapshot, _sorted(events, turn)


def _hours(period: Period, day: date, zone: tzinfo | None, usual_minutes: int) -> tuple[int, int]:
    start = minute_of(at(day, period.start or time.min, zone))
    if period.start is not None and period.end is None:
        return start, start + usual_minutes
    ends = period.end if period.end not in (None, time.max) else None
    overnight = ends is None or ends <= (period.start or time.min)
    return start, minute_of(at(day + DAY * overnight, ends or time.min, zone))


def overlaps(event: Event, span: tuple[int, int], zone: tzinfo | None) -> bool:
    start, end = event.span(zone)
    return start < span[1] and max(end, start + 1) > span[0]


def _sorted(events: Iterable[Event], turn: Turn) -> list[Event]:
    return sorted(events, key=lambda event: (event.span(turn.now.tzinfo), event.title))


def _caveats(snapshot: Snapshot, turn: Turn) -> list[Line]:
    return caveats(snapshot.sources_of("event"), turn.words)
