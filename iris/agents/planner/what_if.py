"""Planning again with something different, and showing what that does."""

from dataclasses import replace
from datetime import date, time, timedelta

from iris.agents import change_builders
from iris.agents.registry import handler
from iris.agents.selection import select_items, with_selector
from iris.agents.turn import Turn
from iris.commands.planner import WhatIf
from iris.domain.items import USUAL_EVENT_MINUTES, Event, Item, Task
from iris.domain.plan_summary import PlanSummary
from iris.domain.times import DAY, after, at, day_of, start_of
from iris.planning.forecast import Forecast
from iris.render.caveats import caveats
from iris.render.differences import block_changes, eased_deadlines, risk_changes
from iris.render.formatter import length
from iris.render.items import describe
from iris.reply import Line, Reply, say


@handler
def what_if(command: WhatIf, turn: Turn) -> Reply:
    before = turn.forecast()
    old, new, supposition = _supposed(command, turn)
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
        *effects(before, replace(before, snapshot=snapshot), max(day, turn.today), turn),
        Line("Nothing was changed.", "faint"),
        *caveats(snapshot.sources, turn.format),
    )


def _supposed(command: WhatIf, turn: Turn) -> tuple[Item | None, Item | None, str]:
    """The item that would go, the one that would come, and the supposition in words."""
    fmt, day = turn.format, command.to.day or turn.today
    if command.action == "day_off":
        day_off = Event(id="?", title="Day off", start=day, end=day + DAY)
        return None, day_off, f"you take {fmt.day(day)} off"
    if command.action in ("add_task", "add_event"):
        new = _new_item(command, turn)
        return None, new, f"you add {describe(new, fmt)}"
    item = select_items(command.pick, turn, with_selector(command), ["event", "task"])[0]
    if command.action == "skip":
        return item, None, f"you skip {describe(item, fmt)}"
    if command.action == "move":
        changed = change_builders.moved(item, command.to, turn)
    elif isinstance(item, Event):
        start = start_of(item.start, turn.now.tzinfo)
        changed = replace(item, end=after(start, timedelta(minutes=command.minutes or 0)))
    else:
        changed = replace(change_builders.as_task(item, "resized"), minutes=command.minutes)
    return item, changed, f"it is {describe(changed, fmt)}"


def _new_item(command: WhatIf, turn: Turn) -> Task | Event:
    title = command.pick.words or "Something new"
    if command.action == "add_task":
        return Task(id="?", title=title, due=command.to.day, minutes=command.minutes)
    start = at(command.to.day or turn.today, command.to.clock or time(9), turn.now.tzinfo)
    end = after(start, timedelta(minutes=command.minutes or USUAL_EVENT_MINUTES))
    return Event(id="?", title=title, start=start, end=end)


def effects(before: Forecast, after_it: Forecast, day: date, turn: Turn) -> list[Line]:
    old, new = before.outline(day), after_it.outline(day)
    remaining = {task.id for task in after_it.snapshot.tasks}  # a task that is skipped is not saved
    old = replace(old, at_risk={k: title for k, title in old.at_risk.items() if k in remaining})
    lines = risks(old, new)
    if old.free_minutes != new.free_minutes:
        change = f"{length(old.free_minutes)} → {length(new.free_minutes)}"
        lines.append(Line(f"Free {turn.format.day(day)}: {change}"))
    return lines + block_changes(old, new, turn.format)


def risks(old: PlanSummary, new: PlanSummary) -> list[Line]:
    return [*risk_changes(old, new), *eased_deadlines(old, new)] or [
        Line("No deadline is affected.")
    ]
