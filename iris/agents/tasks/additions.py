"""New tasks and reminders."""

from dataclasses import replace

from iris.agents import change_builders
from iris.agents.apply import apply_changes, scheduler_warning
from iris.agents.registry import handler
from iris.agents.turn import Turn
from iris.commands import ItemSelector
from iris.commands.tasks import AddTask, AddTasks, Destination, MoveTask
from iris.domain.changes import LOCAL_SOURCE
from iris.domain.items import Task
from iris.render.items import describe
from iris.reply import Reply, ask_for, confirm


@handler
def add(command: AddTask, turn: Turn) -> Reply:
    if not command.title.strip():
        return ask_for(
            "What should I remind you of?" if command.remind else "What should I add?", command
        )
    task = _new_task(command, turn)
    if command.implied:
        yes = replace(command, implied=False)
        return confirm(f"Add this task? {describe(task, turn.format)}", yes=yes)
    todo = [change_builders.add_task(task, turn)]
    if command.remind and not command.due:
        reply = apply_changes(todo, turn, "When? Until it has a time, it is only on your list.")
        return replace(reply, pending=MoveTask(ItemSelector(), Destination()))
    return apply_changes(todo, turn, *(scheduler_warning(turn) if command.remind else ()))


@handler
def add_several(command: AddTasks, turn: Turn) -> Reply:
    if not command.tasks:
        return ask_for("What should I add?", AddTask(""))
    return apply_changes(
        [change_builders.add_task(_new_task(each, turn), turn) for each in command.tasks], turn
    )


def _new_task(command: AddTask, turn: Turn) -> Task:
    """A list that is named like a writable source means that source."""
    tags = {tag.casefold() for tag in command.tags}
    named = (name for name in turn.items.writable_names() if name.casefold() in tags)
    source = next(named, turn.preferences.source_for_tasks or LOCAL_SOURCE)
    return Task(
        id="",
        source=LOCAL_SOURCE if command.remind else source,
        title=command.title,
        due=command.due,
        fixed=command.fixed,
        not_before=command.not_before,
        minutes=command.minutes,
        priority=command.priority,
        tags=command.tags,
        repeat=command.repeat,
        from_completion=command.from_completion,
        remind=command.remind,
    )
