"""New tasks and reminders."""

from dataclasses import replace

from iris.agents import change_builders
from iris.agents.apply import apply_changes, scheduler_warning
from iris.agents.turn import Turn
from iris.commands.tasks import AddTask, AddTasks
from iris.domain.changes import LOCAL_SOURCE
from iris.domain.items import Task
from iris.render.items import describe
from iris.reply import Choice, Reply, ask_for, confirm


def add(command: AddTask, turn: Turn) -> Reply:
    if not command.title:
        return _ask_for_title(command)
    task = _new_task(command, turn)
    if command.implied:
        yes = Choice("Add it", replace(command, implied=False))
        return confirm(f"Add this task? {describe(task, turn.format)}", yes=yes)
    todo = [change_builders.add_task(task, turn)]
    if command.remind and not command.due:
        reply = apply_changes(todo, turn, "When? Until it has a time, it is only on your list.")
        return replace(reply, opening="move it to")
    return apply_changes(todo, turn, *(scheduler_warning(turn) if command.remind else ()))


def _ask_for_title(command: AddTask) -> Reply:
    form = "on %Y-%m-%d at %H:%M" if command.fixed else "on %Y-%m-%d"
    when = command.due.strftime(form) if command.due else ""
    if command.remind:
        return ask_for("What should I remind you of?", f"remind me {when} to")
    return ask_for("What should I add?", f"add task {when}")


def add_several(command: AddTasks, turn: Turn) -> Reply:
    if not command.tasks:
        return ask_for("What should I add?", "add task")
    return apply_changes(
        [change_builders.add_task(_new_task(each, turn), turn) for each in command.tasks], turn
    )


def _new_task(command: AddTask, turn: Turn) -> Task:
    """A list that is named like a writable source means that source."""
    workspace, tags = turn.workspace, {tag.casefold() for tag in command.tags}
    named = (name for name in workspace.sources if name.casefold() in tags)
    source = next(filter(workspace.is_writable, named), workspace.config.new.tasks or LOCAL_SOURCE)
    fields = {name: value for name, value in vars(command).items() if name != "implied"}
    return Task(id="", source=LOCAL_SOURCE if command.remind else source, **fields)
