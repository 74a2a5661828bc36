"""Adding, moving and cancelling events."""

from dataclasses import replace
from datetime import timedelta
from functools import singledispatch

from iris.agents import outcomes, steps
from iris.agents.calendar.questions import events_in, overlaps
from iris.agents.picking import describe, not_found, pick_items
from iris.agents.turn import Turn
from iris.domain.changes import OWN, EventChange, Step
from iris.domain.intents import Dismiss, Intent, Pick
from iris.domain.intents.calendar import (
    AddEvent,
    CancelEvent,
    ClearCalendar,
    MoveEvent,
)
from iris.domain.items import Event, Seen
from iris.domain.matching import Match, match
from iris.domain.reply import Choice, Line, Reply, ask, ask_for, say
from iris.domain.times import DAY, WEEK, When, after, at, day_of
from iris.render.items import more_line
from iris.render.wording import clipped, counted, listed

USUAL_MINUTES = 60


@singledispatch
def handle(intent: Intent, turn: Turn) -> Reply:
    raise NotImplementedError(intent.name())


@handle.register
def _add(intent: AddEvent, turn: Turn) -> Reply:
    if not intent.title:
        when = f"on {intent.day}" * bool(intent.day) + (
            f" at {intent.clock:%H:%M}" if intent.clock else ""
        )
        return ask_for("What is the event called?", f"add event {when}")
    if intent.day is None:
        return ask_for(f"When is {clipped(intent.title, 60)}?", f'add event "{intent.title}"')
    start: When = intent.day
    end: When = (intent.last_day or intent.day) + DAY
    if intent.clock is not None:
        start = at(intent.day, intent.clock, turn.now.tzinfo)
        end = after(start, timedelta(minutes=intent.minutes or USUAL_MINUTES))
    event = Event(id="", title=intent.title, start=start, end=end, source=_calendar_for_new(turn))
    if intent.implied:
        yes = Choice("Add it", replace(intent, implied=False))
        return ask(
            f"Add this event? {describe(event, turn.words)}", choices=[yes, Choice("No", Dismiss())]
        )
    return _apply([steps.add(event, turn, intent.repeat)], turn)


def _calendar_for_new(turn: Turn) -> str:
    """The first writable source that is not plainly a list of tasks."""
    agenda = turn.agenda
    names = [
        name
        for name, source in agenda.sources.items()
        if "event" in source.holds and agenda.is_writable(name)
    ]
    if agenda.config.new.events or names == [OWN]:
        return agenda.config.new.events or OWN
    snapshot = turn.snapshot(turn.today - 4 * WEEK, turn.today + 4 * WEEK)
    lists = {task.source for task in snapshot.tasks} - {event.source for event in snapshot.events}
    return next(
        name for name in names if name == OWN or name not in lists or agenda.sources[name].remote
    )


@handle.register
def _move(intent: MoveEvent, turn: Turn) -> Reply:
    items = pick_items(
        intent.pick, turn, lambda pick: replace(intent, pick=pick), ["event", "task"]
    )
    if intent.to is None:
        question = ask_for(f"When should {clipped(items[0].title, 60)} be?", "move it to")
        return replace(question, subject=tuple(map(Seen.of, items)))
    return _apply(
        [steps.move(item, intent.to, turn, whole_series=intent.whole_series) for item in items],
        turn,
    )


@handle.register
def _cancel(intent: CancelEvent, turn: Turn) -> Reply:
    items = pick_items(
        intent.pick, turn, lambda pick: replace(intent, pick=pick), ["event", "task"]
    )
    return _apply(
        [steps.remove(item, turn, whole_series=intent.whole_series) for item in items], turn
    )


@handle.register
def _clear(intent: ClearCalendar, turn: Turn) -> Reply:
    if intent.period is None:
        return ask_for("Which event or day should I cancel?", "cancel from my calendar")
    snapshot, events = events_in(intent.period, turn)
    events = [e for e in events if not intent.words or match(intent.words, e.title) > Match.LOOSE]
    kept = sum(not turn.agenda.is_writable(event.source) for event in events)
    fixed = [f"{counted(kept, 'event')} in read-only calendars cannot be cancelled."] * bool(kept)
    if not (events := [event for event in events if turn.agenda.is_writable(event.source)]):
        what = f"events to cancel for {turn.words.period(intent.period)}"
        return say(*not_found(what, snapshot, ["event"], turn).lines, *fixed, failed=True)
    lines = [f"• {describe(event, turn.words)}" for event in events[:10]]
    yes = Choice(f"Yes, cancel {len(events)}", CancelEvent(Pick(items=tuple(map(Seen.of, events)))))
    question = Line(f"Cancel {counted(len(events), 'event')}?", "heading")
    return ask(
        question,
        *lines,
        *more_line(len(events) - 10),
        *fixed,
        choices=[yes, Choice("No", Dismiss())],
    )


def _apply(todo: list[Step], turn: Turn) -> Reply:
    """With a word on what the new times clash with, and on guests, whom Iris does not tell."""
    notes = []
    for change in (step.change for step in todo if isinstance(step.change, EventChange)):
        if (event := change.after) and not event.all_day:
            span, zone = event.span(turn.now.tzinfo), turn.now.tzinfo
            others = turn.snapshot(day_of(event.start), day_of(event.end)).events
            if clashes := [
                e.title for e in others if e.id != event.id and e.busy and overlaps(e, span, zone)
            ]:
                notes.append(
                    Line(f"It clashes with {listed(map(clipped, clashes[:4]))}.", "warning")
                )
        if change.item.attendees:
            notes.append(Line("Iris does not tell the other attendees; your server may.", "faint"))
    return outcomes.apply(todo, turn, *dict.fromkeys(notes))
