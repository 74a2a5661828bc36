"""Finishing, dropping, moving and changing tasks: those named, or a group after a preview."""

from collections.abc import Callable
from dataclasses import replace

from iris.agenda.door import check_batch_size
from iris.agents import outcomes, steps
from iris.agents.picking import again, not_found, pick_items
from iris.agents.tasks.listing import in_order, is_in
from iris.agents.turn import Turn
from iris.domain.changes import Step
from iris.domain.intents import Pick
from iris.domain.intents.tasks import (
    ChangeGroup,
    ChangeTask,
    DropTask,
    FinishTask,
    Group,
    MoveTask,
)
from iris.domain.items import Item, Kind
from iris.domain.reply import Choice, Reply, confirm, say
from iris.domain.times import DAY
from iris.render.lists import preview
from iris.render.wording import counted


def finish(intent: FinishTask, turn: Turn) -> Reply:
    return _each(intent, turn, ["task"], lambda item: steps.finish(item, turn))


def drop(intent: DropTask, turn: Turn) -> Reply:
    return _each(intent, turn, ["task", "event"], lambda item: steps.remove(item, turn))


def move(intent: MoveTask, turn: Turn) -> Reply:
    return _each(intent, turn, ["task", "event"], lambda item: steps.move(item, intent.to, turn))


def change(intent: ChangeTask, turn: Turn) -> Reply:
    details = intent.minutes, intent.priority, intent.title
    return _each(intent, turn, ["task", "event"], lambda item: steps.amend(item, turn, *details))


def _each(
    intent: FinishTask | DropTask | MoveTask | ChangeTask,
    turn: Turn,
    kinds: list[Kind],
    step: Callable[[Item], Step],
) -> Reply:
    items = pick_items(intent.pick, turn, again(intent), kinds)
    return outcomes.apply([step(item) for item in items], turn)


_VERBS = {FinishTask: "Tick off", DropTask: "Drop", ChangeTask: "Change", MoveTask: "Move"}


def preview_group(intent: ChangeGroup, turn: Turn) -> Reply:
    action, group = intent.action, intent.group
    snapshot = turn.snapshot()
    tasks = [task for task in snapshot.tasks if is_in(task, group, turn)]
    where, notes = "", []
    if isinstance(action, MoveTask):
        day = action.to.day
        where = f" to {turn.words.short_date(day)}" if day else ""
        if group.not_urgent and day:
            tasks = [task for task in tasks if not (task.fixed or task.is_due_by(day - DAY))]
            action = replace(action, to=replace(action.to, keep_later_deadline=True))
            notes.append("High-priority tasks, earlier deadlines and bills stay as they are.")
        elif group == Group():
            tasks = [task for task in tasks if task.is_due_by(turn.today)]
        if action.to.someday and any(task.repeats for task in tasks):
            tasks = [task for task in tasks if not task.repeats]
            notes.append("Repeating tasks need a day, and stay as they are.")
    writable = [task for task in tasks if turn.agenda.is_writable(task.source)]
    if len(writable) < len(tasks) and not isinstance(action, FinishTask):
        read_only = counted(len(tasks) - len(writable), "task")
        notes.append(f"{read_only} in read-only sources cannot be changed.")
        tasks = writable
    if not tasks:
        return say(*not_found("such tasks", snapshot, ["task"], turn).lines, *notes, failed=True)
    check_batch_size(len(tasks))
    tasks, verb = in_order(tasks, turn), _VERBS[type(action)]
    question = f"{verb} {counted(len(tasks), 'task')}{where}?"
    yes = Choice(f"Yes, {verb.lower()} {len(tasks)}", replace(action, pick=Pick.of(*tasks)))
    return confirm(*preview(question, tasks, turn.words), *notes, yes=yes)
