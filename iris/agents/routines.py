"""The routines agent: briefs, and the trips that move them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import singledispatch
from itertools import islice

from iris.agenda.deliveries import scheduler_runs
from iris.agenda.routines import ROUTINES, TRIPS, routines, whereabouts
from iris.agents import outcomes, status
from iris.agents.turn import Turn, UnsettledError
from iris.brief import compose_brief, match_brief_slots
from iris.brief.slots import DEFAULT_SLOTS, SLOTS
from iris.domain.changes import RecordChange, Step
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
from iris.domain.reply import Choice, Line, Reply, ask, say
from iris.domain.routines import MORNING, REVIEW, Routine, Trip, Whereabouts, city
from iris.domain.times import DAY, WEEKDAYS, days_from
from iris.render.choices import Option, ask_which
from iris.render.deliveries import NOT_RUNNING, moment_text, routine_text
from iris.render.json import Json, iso
from iris.render.wording import dotted, listed
from iris.store import codec


@singledispatch
def handle(intent: Intent, turn: Turn) -> Reply:
    raise NotImplementedError(intent.name())


@handle.register
def _brief(intent: ShowBrief, turn: Turn) -> Reply:
    return compose_brief(
        _all(turn)[0].slots or DEFAULT_SLOTS, turn.snapshot(), turn.words, turn.agenda.rules
    )


@handle.register
def _explain(intent: ExplainDelivery, turn: Turn) -> Reply:
    return status.explain_deliveries(turn)


@handle.register
def _status(intent: ShowStatus, turn: Turn) -> Reply:
    return status.status_reply(turn)


@handle.register
def _list(intent: ListRoutines, turn: Turn) -> Reply:
    lines = [
        dotted(f"Routine {number}", routine_text(routine, turn.words), _next_text(routine, turn))
        for number, routine in enumerate(_active(turn), 1)
    ]
    return say(*lines or ['No routines. Try "send me a morning briefing".'], *_warning(turn))


def routines_json(turn: Turn) -> Json:
    return {
        "routines": [
            {
                "id": routine.id,
                "slots": routine.slots,
                "times": {
                    WEEKDAYS[day][:3]: f"{clock:%H:%M}"
                    for day, clock in sorted(routine.times.items())
                },
                "paused": (routine.paused_until or turn.today) > turn.today,
                "next": iso(next(iter(_next_sends(routine, turn, 1)), None)),
            }
            for routine in _active(turn)
        ]
    }


@handle.register
def _add(intent: AddRoutine, turn: Turn) -> Reply:
    slots = (REVIEW,) if intent.sections == REVIEW else tuple(match_brief_slots(intent.sections))
    if intent.ticked is not None or not slots:
        return _ask_for_sections(intent)
    morning, *others = _all(turn)
    times = (
        dict(intent.times)
        or morning.times
        or dict.fromkeys(range(7), turn.agenda.config.brief.time)
    )
    # Two briefs at breakfast are hardly ever meant.
    most_mornings = len(times) >= 5 and all(clock.hour < 12 for clock in times.values())
    is_morning = (
        intent.morning
        or times == morning.times
        or (most_mornings and not (morning.changed and morning.slots))
    )
    twin = (
        morning
        if is_morning
        else next(
            (each for each in others if each.times == times and REVIEW not in each.slots), None
        )
    )
    if REVIEW in slots:
        twin = next((each for each in others if each.slots == slots), None)
    base = twin or Routine(f"{turn.now.timestamp():.0f}-{turn.trigger.id[-4:]}", (), {})
    return _save(
        replace(base, slots=slots, times=times, paused_until=None, changed=turn.now), "Saved", turn
    )


def _ask_for_sections(intent: AddRoutine) -> Reply:
    ticked = intent.ticked or ()
    toggles = [
        Choice(
            "✓ " * (name in ticked) + slot.heading,
            replace(
                intent, ticked=tuple(each for each in SLOTS if (each in ticked) != (each == name))
            ),
        )
        for name, slot in SLOTS.items()
    ]
    chosen = ticked or DEFAULT_SLOTS
    names = listed(SLOTS[name].heading.lower() for name in chosen)
    accept = Choice(f"Use {names}", replace(intent, sections=names, ticked=None), is_default=True)
    offer = f"Say yes for {names}, or name the ones that you want."
    question = ask(
        "Which sections should the brief have: calendar, tasks, bills, follow-ups?",
        offer,
        choices=[accept, *toggles],
    )
    return replace(question, opening=f"{intent.text} with", in_place=intent.ticked is not None)


@handle.register
def _change(intent: ChangeRoutine, turn: Turn) -> Reply:
    routine = _meant(intent, turn)
    changed = replace(routine, changed=turn.now)
    named = match_brief_slots(intent.sections)
    if intent.sections and not named:
        raise IrisError(
            f"A brief's sections are {listed(s.heading.lower() for s in SLOTS.values())}."
        )
    match intent.action:
        case "retime":
            times = {
                day: clock
                for each, clock in intent.times
                for day in (routine.times if each < 0 else [each])
            }
            return _save(replace(changed, times=routine.times | times), "Saved", turn)
        case "include" | "exclude":
            wanted = intent.action == "include"
            slots = tuple(
                name
                for name in (*SLOTS, REVIEW)
                if (wanted if name in named else name in routine.slots)
            )
            times = {day: clock for day, clock in routine.times.items() if day not in intent.days}
            return _save(replace(changed, slots=slots, times=times), "Saved", turn)
        case "pause":
            return _save(
                replace(changed, paused_until=intent.last + DAY if intent.last else date.max),
                "Paused",
                turn,
            )
        case "resume":
            return _save(replace(changed, paused_until=None, skipped=()), "Resumed", turn)
        case "skip":
            upcoming = [due.date() for due in _next_sends(routine, turn, 1)]
            days = (
                list(days_from(intent.first, intent.last or intent.first))
                if intent.first
                else upcoming
            )
            kept = tuple(day for day in routine.skipped if day >= turn.today - DAY)
            span = listed(
                map(turn.words.short_date, dict.fromkeys([*days[:1], *days[-1:]]) or [turn.today]),
                "to",
            )
            return _save(replace(routine, skipped=(*kept, *days)), f"Skipping {span}", turn)
    return _save(replace(changed, slots=()), "Deleted", turn, was=routine)


def _meant(intent: ChangeRoutine, turn: Turn) -> Routine:
    active, which = _active(turn), intent.which.casefold()
    if not active:
        raise IrisError('There is no routine. Try "send me a morning briefing".')
    if which.isdecimal() and not 1 <= int(which) <= len(active):
        raise IrisError(f"There is no routine {which}. Nothing was changed.")
    found = [
        r
        for n, r in enumerate(active, 1)
        if which in (r.id, str(n)) or (r.id == MORNING and MORNING in which)
    ]
    if not which:  # times alone go on from the last change
        found = [
            max(active, key=lambda routine: routine.changed.timestamp() if routine.changed else 0)
        ]
    if "evening" in which:
        found = [routine for routine in active if min(routine.times.values()).hour >= 16]
    found = (
        found
        or [routine for routine in active if list(routine.slots) == match_brief_slots(which)]
        or active
    )
    if intent.first and intent.first == intent.last:
        found = [routine for routine in found if intent.first.weekday() in routine.times] or found
    if len(found) == 1:
        return found[0]
    options = [
        Option(routine_text(routine, turn.words), routine.label, replace(intent, which=routine.id))
        for routine in found
    ]
    raise UnsettledError(ask_which("Which routine?", options))


def _save(routine: Routine, verb: str, turn: Turn, was: Routine | None = None) -> Reply:
    """The morning routine is kept even when empty, or the file would bring it back."""
    alive = bool(routine.slots and routine.times)
    change = RecordChange(
        ROUTINES, routine.id, codec.dump(routine) if alive or routine.id == MORNING else None
    )
    echo = (
        f"{verb}. {routine_text(was or routine, turn.words)}"
        if alive or was
        else f"Deleted. {routine.label} had nothing left."
    )
    notes = [Line(_next_text(routine, turn)), *_warning(turn)] if alive else []
    return outcomes.apply([Step(change, routine.label, echo)], turn, *notes)


@handle.register
def _travel(intent: Travel, turn: Turn) -> Reply:
    trips = turn.agenda.store.records.load(TRIPS, Trip)
    if intent.zone is None or intent.zone == turn.agenda.config.timezone:
        ahead = sorted(
            (t.first, key) for key, t in trips.items() if (t.last or turn.today) >= turn.today - DAY
        )
        if not ahead:
            return say(f"You are on {city(turn.agenda.config.zone)} time, and I know of no trip.")
        key = ahead[0][1]
        step = Step(
            RecordChange(TRIPS, key, None),
            "The trip",
            f"Back on {city(turn.agenda.config.zone)} time.",
        )
        del trips[key]
    else:
        first, words = intent.first or turn.today, turn.words
        trip = trips[str(first)] = Trip(intent.zone, first, intent.last, turn.now)
        until = f"to {words.short_date(trip.last)}" if trip.last else 'until you say "I\'m back"'
        echo = (
            f"{city(trip.zone)} time from {words.short_date(first)} {until}, for plans, briefs "
            f"and quiet hours."
        )
        step = Step(RecordChange(TRIPS, str(first), codec.dump(trip)), "The trip", echo)
    where = Whereabouts(turn.agenda.config.zone, sorted(trips.values(), key=lambda each: each.told))
    sends = sorted(
        due for routine in _active(turn) for due in _next_sends(routine, turn, 6, where)
    )[:6]
    lines = [
        Line("Next briefs", "heading"),
        *(Line(moment_text(due, turn.words)) for due in sends),
    ] * bool(sends)
    return outcomes.apply([step], turn, *lines)


def _all(turn: Turn) -> list[Routine]:
    return routines(turn.agenda.config, turn.agenda.store)


def _active(turn: Turn) -> list[Routine]:
    return [routine for routine in _all(turn) if routine.slots and routine.times]


def _next_sends(
    routine: Routine, turn: Turn, most: int, where: Whereabouts | None = None
) -> Sequence[datetime]:
    store = turn.agenda.store
    upcoming = routine.upcoming(turn.now, where or whereabouts(turn.agenda.config, store))
    return list(
        islice((due for day, due in upcoming if not store.ledger.get(routine.key(day))), most)
    )


def _next_text(routine: Routine, turn: Turn) -> str:
    sends = _next_sends(routine, turn, 1)
    return (
        f"Next: {moment_text(sends[0], turn.words)} time"
        if sends
        else 'Paused until you say "resume my brief"'
    )


def _warning(turn: Turn) -> list[Line]:
    return [Line(NOT_RUNNING, "warning")] * (not scheduler_runs(turn.agenda.store, turn.now))
