"""Planning again with something different, and showing what that does."""

from dataclasses import replace
from datetime import date, time, timedelta

from iris.agents import outcomes, steps
from iris.agents.picking import describe, pick_items
from iris.agents.planner.showing import present
from iris.agents.turn import DAY_NOTES, Turn
from iris.domain.changes import RecordChange, Step
from iris.domain.intents.planner import OnlyEssentials, PlanDay, RunningLate, WhatIf
from iris.domain.items import Event, Item, Task
from iris.domain.plan import DayNote
from iris.domain.reply import Choice, Line, Reply, ask_for, paragraphs, say
from iris.domain.times import DAY, after, at, day_of, minute_of, moment_at
from iris.planning.outlook import Outlook
from iris.planning.schedule import busy_time, working_time
from iris.render.differences import block_changes, relief, risk_changes
from iris.render.items import caveats
from iris.render.wording import length
from iris.store import codec


def what_if(intent: WhatIf, turn: Turn) -> Reply:
    before = turn.outlook()
    old, new, supposition = _supposed(intent, turn)
    found = before.snapshot
    events = [e for e in (*found.events, new) if isinstance(e, Event) and (e is new or e != old)]
    tasks = [t for t in (*found.tasks, new) if isinstance(t, Task) and (t is new or t != old)]
    after_it = replace(before, snapshot=replace(found, events=tuple(events), tasks=tuple(tasks)))
    days = [day_of(item.start) for item in (old, new) if isinstance(item, Event)]
    effects = effects_of(
        before, after_it, max(days[0], turn.today) if days else turn.today, turn, old
    )
    return say(
        Line(f"If {supposition}:", "heading"),
        *effects,
        Line("Nothing was changed.", "faint"),
        *caveats(found.sources, turn.words),
    )


def _supposed(intent: WhatIf, turn: Turn) -> tuple[Item | None, Item | None, str]:
    """The item that would go, the one that would come, and the supposition in words."""
    words, day = turn.words, intent.to.day or turn.today
    title = intent.pick.words or "Something new"
    match intent.action:
        case "day_off":
            return (
                None,
                Event(id="?", title="Day off", start=day, end=day + DAY),
                f"you take {words.day(day)} off",
            )
        case "add_task":
            task = Task(id="?", title=title, due=intent.to.day, minutes=intent.minutes)
            return None, task, f"you add {describe(task, words)}"
        case "add_event":
            start = at(day, intent.to.clock or time(9), turn.now.tzinfo)
            event = Event(
                id="?",
                title=title,
                start=start,
                end=after(start, timedelta(minutes=intent.minutes or 60)),
            )
            return None, event, f"you add {describe(event, words)}"
    item = pick_items(
        intent.pick, turn, lambda pick: replace(intent, pick=pick), ["event", "task"]
    )[0]
    if intent.action == "skip":
        return item, None, f"you skip {describe(item, words)}"
    if intent.action == "move":
        changed = steps.moved(item, intent.to, turn)
    elif isinstance(item, Event):
        changed = replace(
            item,
            end=moment_at(item.span(turn.now.tzinfo)[0] + (intent.minutes or 0), turn.now.tzinfo),
        )
    else:
        changed = replace(steps.as_task(item, "resized"), minutes=intent.minutes)
    return item, changed, f"it is {describe(changed, words)}"


def effects_of(
    before: Outlook, after_it: Outlook, day: date, turn: Turn, gone: Item | None = None
) -> list[Line]:
    old, new = before.outline(day), after_it.outline(day)
    if gone and gone.id not in {task.id for task in after_it.snapshot.tasks}:
        old.at_risk.pop(gone.id, None)  # a task that is skipped is not saved
    lines = [*risk_changes(old, new), *relief(old, new)]
    if not lines:
        lines.append(Line("No deadline is affected."))
    if old.free_minutes != new.free_minutes:
        lines.append(
            Line(
                f"Free {turn.words.day(day)}: {length(old.free_minutes)} → "
                f"{length(new.free_minutes)}"
            )
        )
    return lines + block_changes(old, new, turn.words)


def running_late(intent: RunningLate, turn: Turn) -> Reply:
    """The delay counts from when the owner would next have been free to work."""
    if not intent.minutes:
        return ask_for("By how many minutes?", "running late by")
    before = turn.outlook()
    free = working_time(
        [before.rules.hours, *before.rules.named_hours], before.rules, turn.now, turn.today
    )
    free.take(busy_time(before.snapshot.events, turn.now))
    held = minute_of(before.note.held_until or turn.now)
    start = max(free.spans[0][0] if free.spans else minute_of(turn.now), held)
    note = replace(before.note, held_until=moment_at(start + intent.minutes, turn.now.tzinfo))
    effects = effects_of(before, replace(before, note=note), turn.today, turn)
    reply = outcomes.apply(
        [
            _noting(
                note, f"Running {length(intent.minutes)} late. Events stay where they are.", turn
            )
        ],
        turn,
        *effects,
    )
    return replace(reply, choices=(*reply.choices, Choice("Plan my day", PlanDay())))


def only_essentials(intent: OnlyEssentials, turn: Turn) -> Reply:
    before = turn.outlook()
    after_it = replace(before, note=replace(before.note, essentials=intent.on))
    plan = present(after_it.plan(turn.today), turn)
    if before.note == after_it.note:
        return plan
    old, new = before.outline(turn.today), after_it.outline(turn.today)
    echo = (
        "Today has deadlines, events and bills only."
        if intent.on
        else "Today has its full plan again."
    )
    effects = [*risk_changes(old, new), *relief(old, new)] or [Line("No deadline is affected.")]
    done = outcomes.apply([_noting(after_it.note, echo, turn)], turn, *effects)
    return replace(
        plan,
        lines=paragraphs(list(done.lines), list(plan.lines)),
        choices=(*plan.choices, *done.choices),
    )


def _noting(note: DayNote, echo: str, turn: Turn) -> Step:
    return Step(RecordChange(DAY_NOTES, str(turn.today), codec.dump(note)), "Today's plan", echo)
