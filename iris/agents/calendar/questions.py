"""Questions about events."""

from collections.abc import Iterable
from datetime import datetime

from iris.agents.calendar.periods import YEAR, events_in
from iris.agents.picking import upcoming
from iris.agents.turn import Turn
from iris.domain.intents import Period
from iris.domain.intents.calendar import (
    FindEvent,
    ShowAgenda,
)
from iris.domain.intents.planner import PlanDay
from iris.domain.items import Event, Item
from iris.domain.matching import Match, match
from iris.domain.reply import Choice, Line, Reply, say
from iris.domain.routines import city
from iris.domain.times import WEEK, day_of
from iris.render.items import describe, event_text
from iris.render.lists import Row, numbered_list
from iris.render.wording import capitalised, clipped, counted, dotted

MOST_FOUND = 5


def show(intent: ShowAgenda, turn: Turn) -> Reply:
    period, words = intent.period or Period(turn.today, turn.today), turn.words
    snapshot, events = events_in(period, turn)
    several_days = period.first != period.last
    rows = []
    for event in events:
        day = max(day_of(event.start), period.first)
        heading = words.long_date(day) if several_days else ""
        rows.append(Row(event, event_text(event, words, day), heading))
    when = words.period(period) if several_days or period.start else words.long_date(period.first)
    none = "no events" if snapshot.is_complete("event") else "none that I can see"
    title = dotted(capitalised(when), counted(len(events), "event") if events else none)
    related = [Choice(f"Plan {words.day(period.first)}", PlanDay(period.first))]
    notes = turn.caveats(snapshot, "event")
    return numbered_list(title, rows, words, notes=notes, related=related, most=40)


def find(intent: FindEvent, turn: Turn) -> Reply:
    # The coming week is searched first, as a year takes far longer.
    ahead = [Period(turn.today, turn.today + span) for span in (WEEK, YEAR)]
    for period in [intent.period] if intent.period else ahead:
        snapshot, events = events_in(period, turn)
        if found := _matching(
            intent.words, events if intent.period else upcoming(events, turn.now)
        ):
            break
    else:
        bills = sorted(snapshot.bills, key=lambda bill: bill.due)
        found = _matching(intent.words, [*snapshot.tasks, *bills])
    name, notes = f'"{clipped(intent.words, 60)}"', turn.caveats(snapshot, "event")
    if found:
        rows = [Row(item, _found_text(item, turn)) for item in found[:MOST_FOUND]]
        title = f"Next for {name}" if intent.words else "Coming up"
        return numbered_list(title, rows, turn.words, notes=notes)
    if intent.period and events:
        return show(ShowAgenda(intent.period), turn).under(Line(f"Nothing matches {name}."))
    what = f"event like {name}" if intent.words else "event"
    when = turn.words.period(intent.period) if intent.period else "in the coming year"
    return say(f"I found no {what} {when}.", *notes)


def _found_text(item: Item, turn: Turn) -> str:
    text = describe(item, turn.words)
    if not isinstance(item, Event):
        return text
    if not isinstance(item.start, datetime):
        return dotted(text, item.location)
    alerts, home = turn.agenda.config.alerts, item.start.astimezone(turn.agenda.config.zone)
    at_home = f"{turn.words.clock(home.time())} {city(home.tzinfo)}"
    is_silent = alerts.before_events and alerts.is_quiet((item.start - alerts.before_events).time())
    return dotted(
        text,
        home.utcoffset() != item.start.utcoffset()
        and not item.told_in
        and f"{city(turn.now.tzinfo)} time ({at_home})",
        item.location,
        is_silent and "no alert in quiet hours",
    )


def _matching(words: str, items: Iterable[Item]) -> list[Item]:
    def score(item: Item) -> Match:
        people = " ".join(item.attendees) if isinstance(item, Event) else ""
        return min(match(words, f"{item.title} {people}"), Match.WORDS) if words else Match.WORDS

    scored = [(score(item), item) for item in items]
    best = max((each for each, _ in scored), default=Match.NONE)
    return [item for each, item in scored if best and each == best]
