"""Questions about events."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from iris.agents.calendar.periods import YEAR, events_in
from iris.agents.registry import handler
from iris.agents.selection import SEARCHED, is_at, select_items, upcoming, with_selector
from iris.agents.turn import Turn
from iris.commands import Period
from iris.commands.calendar import (
    EventDetails,
    FindEvent,
    ShowAgenda,
)
from iris.commands.planner import PlanDay
from iris.domain.items import Event, Item, ItemRef
from iris.domain.matching import Match, match
from iris.domain.routines import city
from iris.domain.times import WEEK, day_of
from iris.render.formatter import capitalised, join_parts, join_words, pluralise, truncate
from iris.render.items import describe, event_text
from iris.render.lists import ListRow, numbered_list
from iris.reply import Choice, Line, Reply, say

MOST_FOUND = 5


@handler
def show(command: ShowAgenda, turn: Turn) -> Reply:
    period, fmt = command.period or Period(turn.today, turn.today), turn.format
    snapshot, events = events_in(period, turn)
    several_days = period.first != period.last
    rows = []
    for event in events:
        day = max(day_of(event.start), period.first)
        heading = fmt.long_date(day) if several_days else ""
        rows.append(ListRow(event, event_text(event, fmt, day), heading))
    when = fmt.period(period) if several_days or period.start else fmt.long_date(period.first)
    none = "no events" if snapshot.is_complete("event") else "none that I can see"
    title = join_parts(capitalised(when), pluralise(len(events), "event") if events else none)
    related = [Choice(f"Plan {fmt.day(period.first)}", PlanDay(period.first))]
    notes = turn.caveats(snapshot, "event")
    return numbered_list(title, rows, fmt, notes=notes, related=related, most=40)


@handler
def find(command: FindEvent, turn: Turn) -> Reply:
    # The coming week is searched first, as a year takes far longer.
    ahead = [Period(turn.today, turn.today + span) for span in (WEEK, YEAR)]
    for period in [command.period] if command.period else ahead:
        snapshot, events = events_in(period, turn)
        if found := _matching(
            command.words, events if command.period else upcoming(events, turn.now)
        ):
            break
    else:
        bills = sorted(snapshot.bills, key=lambda bill: bill.due)
        found = _matching(command.words, [*snapshot.tasks, *bills])
    name, notes = f'"{truncate(command.words, 60)}"', turn.caveats(snapshot, "event")
    if found:
        rows = [ListRow(item, _found_text(item, turn)) for item in found[:MOST_FOUND]]
        title = f"Next for {name}" if command.words else "Coming up"
        return numbered_list(title, rows, turn.format, notes=notes)
    if command.period and events:
        return show(ShowAgenda(command.period), turn).with_header(Line(f"Nothing matches {name}."))
    what = f"event like {name}" if command.words else "event"
    when = turn.format.period(command.period) if command.period else "in the coming year"
    return say(f"I found no {what} {when}.", *notes)


@handler
def give_details(command: EventDetails, turn: Turn) -> Reply:
    pick, fmt, notes = command.pick, turn.format, []
    if command.which is None:
        found = select_items(pick, turn, with_selector(command), ["event"])
    else:
        day = command.day or (None if command.which == "next" else turn.today)
        snapshot, events = events_in(Period(day or turn.today, day or turn.today + SEARCHED), turn)
        events = [e for e in (events if day else upcoming(events, turn.now)) if is_at(e, pick)]
        found = _matching(pick.words, [e for e in events if pick.words or not e.all_day])
        notes = turn.caveats(snapshot, "event")
        if not found:
            like = f' like "{truncate(pick.words, 60)}"' if pick.words else ""
            return say(f"I found no event{like}{f' for {fmt.day(day)}' if day else ''}.", *notes)
    item = found[-1 if command.which == "last" else 0]
    facts = []
    if isinstance(item, Event):
        known = {
            "Place": item.location,
            "Guests": item.attendees and join_words(item.attendees, most=12),
            "Link": item.link,
        }
        facts = [Line(f"{name}: {text}") for name, text in known.items() if text]
        missing = [name.lower() for name, text in known.items() if not text]
        facts += [Line(f"It names no {join_words(missing, 'or')}.", "faint")] if missing else []
    return replace(say(describe(item, fmt), *facts, *notes), subject=(ItemRef.of(item),))


def _found_text(item: Item, turn: Turn) -> str:
    text = describe(item, turn.format)
    if not isinstance(item, Event):
        return text
    if not isinstance(item.start, datetime):
        return join_parts(text, item.location)
    alerts, home = turn.preferences.alerts, item.start.astimezone(turn.preferences.home)
    at_home = f"{turn.format.clock(home.time())} {city(home.tzinfo)}"
    is_silent = alerts.before_events and alerts.is_quiet((item.start - alerts.before_events).time())
    return join_parts(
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
