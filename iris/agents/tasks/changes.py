"""Finishing, dropping, moving and changing tasks: those named, or a group after a preview."""

from collections.abc import Callable
from dataclasses import replace

from iris.agents import change_builders
from iris.agents.apply import apply_changes
from iris.agents.registry import handler
from iris.agents.selection import not_found, select_items, with_selector
from iris.agents.tasks.lists import in_order, is_in
from iris.agents.turn import Turn
from iris.commands import ItemSelector
from iris.commands.tasks import (
    ChangeGroup,
    ChangeTask,
    Destination,
    DropTask,
    FinishTask,
    MoveTask,
    SkipTask,
    TaskFilter,
)
from iris.domain.changes import Step
from iris.domain.items import Item, Kind
from iris.domain.times import DAY
from iris.render.formatter import join_words, pluralise, truncate
from iris.render.lists import preview
from iris.reply import Reply, ask_for, confirm, say
from iris.services.changes import check_batch_size


@handler
def finish(command: FinishTask, turn: Turn) -> Reply:
    return _each(command, turn, ["task"], lambda item: change_builders.finish(item, turn))


@handler
def drop(command: DropTask, turn: Turn) -> Reply:
    return _each(command, turn, ["task", "event"], lambda item: change_builders.remove(item, turn))


@handler
def skip(command: SkipTask, turn: Turn) -> Reply:
    return _each(
        command,
        turn,
        ["task", "event"],
        lambda item: change_builders.skip(item, turn, command.period),
    )


@handler
def move(command: MoveTask, turn: Turn) -> Reply:
    if replace(command.to, deadline_only=False) == Destination():
        return _ask("When should {} be?", command, turn)
    return _each(
        command, turn, ["task", "event"], lambda item: change_builders.move(item, command.to, turn)
    )


@handler
def change(command: ChangeTask, turn: Turn) -> Reply:
    details = command.minutes, command.priority, command.title
    if command.repeat:
        items = select_items(command.pick, turn, with_selector(command), ["task", "event"])
        steps = (change_builders.repeated(item, command.repeat, turn) for item in items)
        return apply_changes([step for pair in steps for step in pair], turn)
    if not any(details):
        return _ask("What length or priority should {} have?", command, turn)
    return _each(
        command, turn, ["task", "event"], lambda item: change_builders.amend(item, turn, *details)
    )


def _ask(question: str, command: MoveTask | ChangeTask, turn: Turn) -> Reply:
    items = select_items(command.pick, turn, with_selector(command), ["task", "event"])
    titles = join_words((truncate(item.title, 60) for item in items), most=5)
    return ask_for(question.format(titles), replace(command, pick=ItemSelector.of(*items)))


def _each(
    command: FinishTask | DropTask | SkipTask | MoveTask | ChangeTask,
    turn: Turn,
    kinds: list[Kind],
    step: Callable[[Item], Step],
) -> Reply:
    items = select_items(command.pick, turn, with_selector(command), kinds)
    return apply_changes([step(item) for item in items], turn)


_VERBS = {FinishTask: "Tick off", DropTask: "Drop", ChangeTask: "Change", MoveTask: "Move"}


@handler
def preview_group(command: ChangeGroup, turn: Turn) -> Reply:
    action, group = command.action, command.group
    snapshot = turn.snapshot()
    tasks = [task for task in snapshot.tasks if is_in(task, group, turn)]
    where, notes = "", []
    if isinstance(action, MoveTask) and replace(action.to, deadline_only=False) == Destination():
        return (
            ask_for("To when?", replace(action, pick=ItemSelector.of(*tasks)))
            if tasks
            else not_found("such tasks", snapshot, ["task"], turn)
        )
    if isinstance(action, MoveTask):
        day = action.to.day
        where = f" to {turn.format.short_date(day)}" if day else ""
        if group.not_urgent and day:
            tasks = [task for task in tasks if not (task.fixed or task.is_due_by(day - DAY))]
            action = replace(action, to=replace(action.to, keep_later_deadline=True))
            notes.append("High-priority tasks, earlier deadlines and bills stay as they are.")
        elif group == TaskFilter():
            tasks = [task for task in tasks if task.is_due_by(turn.today)]
        if action.to.someday and any(task.repeats for task in tasks):
            tasks = [task for task in tasks if not task.repeats]
            notes.append("Repeating tasks need a day, and stay as they are.")
    writable = [task for task in tasks if turn.items.is_writable(task.source)]
    if len(writable) < len(tasks) and not isinstance(action, FinishTask):
        read_only = pluralise(len(tasks) - len(writable), "task")
        notes.append(f"{read_only} in read-only sources cannot be changed.")
        tasks = writable
    if not tasks:
        return say(*not_found("such tasks", snapshot, ["task"], turn).lines, *notes, failed=True)
    check_batch_size(len(tasks))
    tasks, verb = in_order(tasks, turn), _VERBS[type(action)]
    question = f"{verb} {pluralise(len(tasks), 'task')}{where}?"
    yes = replace(action, pick=ItemSelector.of(*tasks))
    return confirm(*preview(question, tasks, turn.format), *notes, yes=yes)
