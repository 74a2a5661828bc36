"""Planning again with something different, and showing what that does."""

from dataclasses import replace
from datetime import date, time, timedelta

from iris.agents import outcomes, steps
from iris.agents.picking import again, pick_items
from iris.agents.planner.showing import present
from iris.agents.turn import Turn
from iris.domain.changes import Shelf, Step
from iris.domain.intents.planner import OnlyEssentials, PlanDay, RunningLate, WhatIf
from iris.domain.items import USUAL_EVENT_MINUTES, Event, Item, Task
from iris.domain.outline import Outline
from iris.domain.plan import DayNote
from iris.domain.reply import Choice, Line, Reply, ask_for, paragraphs, say
from iris.domain.times import DAY, after, at, day_of, minute_of, moment_at, start_of
from iris.planning.outlook import Outlook
from iris.planning.schedule import busy_time, working_time
from iris.render.caveats import caveats
from iris.render.differences import block_changes, relief, risk_changes
from iris.render.items import describe
from iris.render.wording import length


def what_if(intent: WhatIf, turn: Turn) -> Reply:
    before = turn.outlook()
    old, new, supposition = _supposed(intent, turn)
    items = [item for item in before.snapshot.items_of("event", "task") if item != old]
    items += [new] if new else []
    snapshot = replace(
        before.snapshot,
        events=tuple(item for item in items if isinstance(item, Event)),
        tasks=tuple(item for item in items if isinstance(item, Task)),
    )
    day = next((day_of(item.start) for item in (old, new) if isinstance(item, Event)), turn.today)
    return say(
        Line(f"If {supposition}:", "heading"),
        *_effects(before, replace(before, snapshot=snapshot), max(day, turn.today), turn),
        Line("Nothing was changed.", "faint"),
        *caveats(snapshot.sources, turn.words),
    )


def _supposed(intent: WhatIf, turn: Turn) -> tuple[Item | None, Item | None, str]:
    """The item that would go, the one that would come, and the supposition in words."""
    words, day = turn.words, intent.to.day or turn.today
    if intent.action == "day_off":
        day_off = Event(id="?", title="Day off", start=day, end=day + DAY)
        return None, day_off, f"you take {words.day(day)} off"
    if intent.action in ("add_task", "add_event"):
        new = _new_item(intent, turn)
        return None, new, f"you add {describe(new, words)}"
    item = pick_items(intent.pick, turn, again(intent), ["event", "task"])[0]
    if intent.action == "skip":
        return item, None, f"you skip {describe(item, words)}"
    if intent.action == "move":
        changed = steps.moved(item, intent.to, turn)
    elif isinstance(item, Event):
        start = start_of(item.start, turn.now.tzinfo)
        changed = replace(item, end=after(start, timedelta(minutes=intent.minutes or 0)))
    else:
        changed = replace(steps.as_task(item, "resized"), minutes=intent.minutes)
    return item, changed, f"it is {describe(changed, words)}"


def _new_item(intent: WhatIf, turn: Turn) -> Task | Event:
    title = intent.pick.words or "Something new"
    if intent.action == "add_task":
        return Task(id="?", title=title, due=intent.to.day, minutes=intent.minutes)
    start = at(intent.to.day or turn.today, intent.to.clock or time(9), turn.now.tzinfo)
    end = after(start, timedelta(minutes=intent.minutes or USUAL_EVENT_MINUTES))
    return Event(id="?", title=title, start=start, end=end)


def _effects(before: Outlook, after_it: Outlook, day: date, turn: Turn) -> list[Line]:
    old, new = before.outline(day), after_it.outline(day)
    remaining = {task.id for task in after_it.snapshot.tasks}  # a task that is skipped is not saved
    old = replace(old, at_risk={k: title for k, title in old.at_risk.items() if k in remaining})
    lines = _risks(old, new)
    if old.free_minutes != new.free_minutes:
        change = f"{length(old.free_minutes)} → {length(new.free_minutes)}"
        lines.append(Line(f"Free {turn.words.day(day)}: {change}"))
    return lines + block_changes(old, new, turn.words)


def _risks(old: Outline, new: Outline) -> list[Line]:
    return [*risk_changes(old, new), *relief(old, new)] or [Line("No deadline is affected.")]


def running_late(intent: RunningLate, turn: Turn) -> Reply:
    """The delay counts from when the owner would next have been free to work."""
    if not intent.minutes:
        return ask_for("By how many minutes?", "running late by")
    before = turn.outlook()
    free = working_time(before.rules.all_hours, before.rules, turn.now, turn.today)
    free.take(busy_time(before.snapshot.events, turn.now))
    held = minute_of(before.note.held_until or turn.now)
    start = max(free.spans[0][0] if free.spans else minute_of(turn.now), held)
    until = moment_at(start + intent.minutes, turn.now.tzinfo)
    note = replace(before.note, held_until=until)
    effects = _effects(before, replace(before, note=note), turn.today, turn)
    further = "another " if before.note.held_until and held > minute_of(turn.now) else ""
    late = f"Running {further}{length(intent.minutes)} late"
    echo = f"{late}: no task before {turn.words.clock(until)}. Events stay where they are."
    reply = outcomes.apply([_noting(note, echo, turn)], turn, *effects)
    return replace(reply, choices=(*reply.choices, Choice("Plan my day", PlanDay())))


def only_essentials(intent: OnlyEssentials, turn: Turn) -> Reply:
    before = turn.outlook()
    after_it = replace(before, note=replace(before.note, essentials=intent.on))
    plan = present(after_it.plan(turn.today), turn)
    if before.note == after_it.note:
        return plan
    holds = "deadlines, events and bills only" if intent.on else "its full plan again"
    risks = _risks(before.outline(turn.today), after_it.outline(turn.today))
    done = outcomes.apply([_noting(after_it.note, f"Today has {holds}.", turn)], turn, *risks)
    lines = paragraphs(list(done.lines), list(plan.lines))
    return replace(plan, lines=lines, choices=(*plan.choices, *done.choices))


def _noting(note: DayNote, echo: str, turn: Turn) -> Step:
    return steps.record(Shelf.DAY_NOTES, str(turn.today), note, "Today's plan", echo)
