"""Making and changing routines."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date, time

from iris.agenda.routines import routines
from iris.agents import outcomes, steps
from iris.agents.routines.questions import active_routines, next_sends, next_text
from iris.agents.turn import Turn, UnsettledError
from iris.brief import match_brief_slots
from iris.brief.slots import DEFAULT_SLOTS, SLOTS
from iris.domain.changes import Shelf
from iris.domain.errors import IrisError
from iris.domain.intents.routines import (
    EVERY_DAY,
    AddRoutine,
    ChangeRoutine,
)
from iris.domain.reply import Choice, Line, Reply, ask, refuse
from iris.domain.routines import MORNING, REVIEW, Routine
from iris.domain.times import DAY, days_from
from iris.render.choices import Option, ask_which
from iris.render.routines import routine_text
from iris.render.wording import listed


def add(intent: AddRoutine, turn: Turn) -> Reply:
    slots = (REVIEW,) if intent.sections == REVIEW else tuple(match_brief_slots(intent.sections))
    if intent.ticked is not None or not slots:
        return _ask_for_sections(intent)
    morning, *others = routines(turn.agenda.config, turn.agenda.store)
    daily = dict.fromkeys(range(7), turn.agenda.config.brief.time)
    times = dict(intent.times) or morning.times or daily
    if REVIEW in slots:
        twins = [each for each in others if each.slots == slots]
    elif intent.morning or _is_meant_for_the_morning(times, morning):
        twins = [morning]
    else:
        twins = [each for each in others if each.times == times and REVIEW not in each.slots]
    new = Routine(f"{turn.now.timestamp():.0f}-{turn.trigger.id[-4:]}", (), {})
    base = twins[0] if twins else new
    routine = replace(base, slots=slots, times=times, paused_until=None, changed=turn.now)
    return _save(routine, "Saved", turn)


def _is_meant_for_the_morning(times: Mapping[int, time], morning: Routine) -> bool:
    """Two briefs at breakfast are hardly ever meant."""
    most_mornings = len(times) >= 5 and all(clock.hour < 12 for clock in times.values())
    set_in_chat = morning.changed and morning.slots
    return times == morning.times or (most_mornings and not set_in_chat)


def _ask_for_sections(intent: AddRoutine) -> Reply:
    ticked, toggles = intent.ticked or (), []
    for name, slot in SLOTS.items():
        toggled = tuple(each for each in SLOTS if each in set(ticked) ^ {name})
        label = f"✓ {slot.heading}" if name in ticked else slot.heading
        toggles.append(Choice(label, replace(intent, ticked=toggled)))
    names = listed(_headings(ticked or DEFAULT_SLOTS))
    accept = Choice(f"Use {names}", replace(intent, sections=names, ticked=None), is_default=True)
    question = ask(
        f"Which sections should the brief have: {', '.join(_headings(SLOTS))}?",
        f"Say yes for {names}, or name the ones that you want.",
        choices=[accept, *toggles],
    )
    return replace(question, opening=f"{intent.text} with", in_place=intent.ticked is not None)


def _headings(names: Iterable[str]) -> list[str]:
    return [SLOTS[name].heading.lower() for name in names]


def change(intent: ChangeRoutine, turn: Turn) -> Reply:
    routine = _meant(intent, turn)
    changed = replace(routine, changed=turn.now)
    match intent.action:
        case "retime":
            return _save(_retimed(changed, intent.times), "Saved", turn)
        case "include" | "exclude":
            return _save(_reshaped(changed, intent), "Saved", turn)
        case "pause":
            until = intent.last + DAY if intent.last else date.max
            return _save(replace(changed, paused_until=until), "Paused", turn)
        case "resume":
            return _save(replace(changed, paused_until=None, skipped=()), "Resumed", turn)
        case "skip":
            return _skip(routine, intent, turn)
        case "delete":
            return _save(replace(changed, slots=()), "Deleted", turn, was=routine)


def _retimed(routine: Routine, times: Iterable[tuple[int, time]]) -> Routine:
    new = dict(routine.times)
    for day, clock in times:
        new |= dict.fromkeys(routine.times if day == EVERY_DAY else [day], clock)
    return replace(routine, times=new)


def _reshaped(routine: Routine, intent: ChangeRoutine) -> Routine:
    named = set(match_brief_slots(intent.sections))
    if intent.sections and not named:
        raise IrisError(f"A brief's sections are {listed(_headings(SLOTS))}.")
    had = set(routine.slots)
    kept = had | named if intent.action == "include" else had - named
    times = {day: clock for day, clock in routine.times.items() if day not in intent.days}
    return replace(routine, slots=tuple(s for s in (*SLOTS, REVIEW) if s in kept), times=times)


def _skip(routine: Routine, intent: ChangeRoutine, turn: Turn) -> Reply:
    first = intent.first or next(next_sends(routine, turn), turn.now).date()
    last = intent.last or first
    kept = (day for day in routine.skipped if day >= turn.today - DAY)
    span = listed(map(turn.words.short_date, sorted({first, last})), "to")
    return _save(
        replace(routine, skipped=(*kept, *days_from(first, last))), f"Skipping {span}", turn
    )


def _meant(intent: ChangeRoutine, turn: Turn) -> Routine:
    active = active_routines(turn)
    if not active:
        raise IrisError('There is no routine. Try "send me a morning briefing".')
    found = _described(intent.which.casefold(), active) or active
    if intent.first and intent.first == intent.last:
        found = [routine for routine in found if intent.first.weekday() in routine.times] or found
    if len(found) == 1:
        return found[0]
    options = [
        Option(routine_text(routine, turn.words), routine.label, replace(intent, which=routine.id))
        for routine in found
    ]
    raise UnsettledError(ask_which("Which routine?", options))


def _described(which: str, active: Sequence[Routine]) -> list[Routine]:
    if not which:  # times alone go on from the last change
        return [max(active, key=lambda each: each.changed.timestamp() if each.changed else 0)]
    if which.isdecimal():
        if not 1 <= int(which) <= len(active):
            raise UnsettledError(refuse(f"There is no routine {which}."))
        return [active[int(which) - 1]]
    if "evening" in which:
        named = [each for each in active if min(each.times.values()).hour >= 16]
    else:
        named = [each for each in active if each.id in (which, *which.split())]
    return named or [each for each in active if list(each.slots) == match_brief_slots(which)]


def _save(routine: Routine, verb: str, turn: Turn, was: Routine | None = None) -> Reply:
    echo, notes = f"Deleted. {routine.label} had nothing left.", []
    if was or routine.is_active:
        echo = f"{verb}. {routine_text(was or routine, turn.words)}"
    if routine.is_active:
        notes = [Line(next_text(routine, turn)), *outcomes.scheduler_warning(turn)]
    # The morning routine is kept even when empty, or the file would bring it back.
    kept = routine if routine.is_active or routine.id == MORNING else None
    step = steps.record(Shelf.ROUTINES, routine.id, kept, routine.label, echo)
    return outcomes.apply([step], turn, *notes)
