"""Adding, moving and cancelling events."""

from dataclasses import replace
from datetime import timedelta

from iris.agenda.door import check_batch_size
from iris.agents import outcomes, steps
from iris.agents.calendar.periods import events_in
from iris.agents.picking import again, not_found, pick_items
from iris.agents.turn import Turn
from iris.domain.changes import OWN
from iris.domain.intents import Pick
from iris.domain.intents.calendar import (
    AddEvent,
    CancelEvent,
    ClearCalendar,
    MoveEvent,
)
from iris.domain.items import USUAL_EVENT_MINUTES, Event, Seen
from iris.domain.matching import Match, match
from iris.domain.reply import Choice, Reply, ask_for, confirm, refuse
from iris.domain.times import DAY, WEEK, When, after, at
from iris.render.items import describe
from iris.render.lists import preview
from iris.render.wording import clipped, counted


def add(intent: AddEvent, turn: Turn) -> Reply:
    if not intent.title:
        day = f" on {intent.day}" if intent.day else ""
        clock = f" at {intent.clock:%H:%M}" if intent.clock else ""
        return ask_for("What is the event called?", f"add event{day}{clock}")
    if intent.day is None:
        return ask_for(f"When is {clipped(intent.title, 60)}?", f'add event "{intent.title}"')
    start: When = intent.day
    end: When = (intent.last_day or intent.day) + DAY
    if intent.clock is not None:
        start = at(intent.day, intent.clock, turn.now.tzinfo)
        end = after(start, timedelta(minutes=intent.minutes or USUAL_EVENT_MINUTES))
    event = Event(id="", title=intent.title, start=start, end=end, source=_calendar_for_new(turn))
    if intent.implied:
        yes = Choice("Add it", replace(intent, implied=False))
        return confirm(f"Add this event? {describe(event, turn.words)}", yes=yes)
    return outcomes.apply([steps.add_event(event, intent.repeat, turn)], turn)


def _calendar_for_new(turn: Turn) -> str:
    """The first writable calendar that is not plainly a folder of tasks."""
    if chosen := turn.agenda.config.new.events:
        return chosen
    calendars = [source for source in turn.agenda.writable_calendars() if source.name != OWN]
    if not calendars:
        return OWN
    snapshot = turn.snapshot(turn.today - 4 * WEEK, turn.today + 4 * WEEK)
    lists = {task.source for task in snapshot.tasks} - {event.source for event in snapshot.events}
    return next((each.name for each in calendars if each.remote or each.name not in lists), OWN)


def move(intent: MoveEvent, turn: Turn) -> Reply:
    items = pick_items(intent.pick, turn, again(intent), ["event", "task"])
    if intent.to is None:
        question = ask_for(f"When should {clipped(items[0].title, 60)} be?", "move it to")
        return replace(question, subject=tuple(map(Seen.of, items)))
    todo = [steps.move(item, intent.to, turn, whole_series=intent.whole_series) for item in items]
    return outcomes.apply(todo, turn)


def cancel(intent: CancelEvent, turn: Turn) -> Reply:
    items = pick_items(intent.pick, turn, again(intent), ["event", "task"])
    todo = [steps.remove(item, turn, whole_series=intent.whole_series) for item in items]
    return outcomes.apply(todo, turn)


def clear(intent: ClearCalendar, turn: Turn) -> Reply:
    if intent.period is None:
        return ask_for("Which event or day should I cancel?", "cancel from my calendar")
    snapshot, found = events_in(intent.period, turn)
    found = [e for e in found if not intent.words or match(intent.words, e.title) > Match.LOOSE]
    if not found:
        what = f"events to cancel for {turn.words.period(intent.period)}"
        return not_found(what, snapshot, ["event"], turn)
    events = [event for event in found if turn.agenda.is_writable(event.source)]
    kept = (
        f"{counted(len(found) - len(events), 'event')} in read-only calendars cannot be cancelled."
    )
    if not events:
        return refuse(kept)
    check_batch_size(len(events))
    question = f"Cancel {counted(len(events), 'event')}?"
    notes = [kept] if len(events) < len(found) else []
    yes = Choice(f"Yes, cancel {len(events)}", CancelEvent(Pick.of(*events)))
    return confirm(*preview(question, events, turn.words), *notes, yes=yes)
