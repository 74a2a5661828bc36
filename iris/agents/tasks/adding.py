"""New tasks and reminders."""

from dataclasses import replace

from iris.agents import outcomes, steps
from iris.agents.turn import Turn
from iris.domain.changes import OWN
from iris.domain.intents.tasks import AddTask, AddTasks
from iris.domain.items import Task
from iris.domain.reply import Choice, Reply, ask_for, confirm
from iris.render.items import describe


def add(intent: AddTask, turn: Turn) -> Reply:
    if not intent.title:
        return _ask_for_title(intent)
    task = _new_task(intent, turn)
    if intent.implied:
        yes = Choice("Add it", replace(intent, implied=False))
        return confirm(f"Add this task? {describe(task, turn.words)}", yes=yes)
    todo = [steps.add_task(task, turn)]
    if intent.remind and not intent.due:
        reply = outcomes.apply(todo, turn, "When? Until it has a time, it is only on your list.")
        return replace(reply, opening="move it to")
    return outcomes.apply(todo, turn, *(outcomes.scheduler_warning(turn) if intent.remind else ()))


def _ask_for_title(intent: AddTask) -> Reply:
    form = "on %Y-%m-%d at %H:%M" if intent.fixed else "on %Y-%m-%d"
    when = intent.due.strftime(form) if intent.due else ""
    if intent.remind:
        return ask_for("What should I remind you of?", f"remind me {when} to")
    return ask_for("What should I add?", f"add task {when}")


def add_several(intent: AddTasks, turn: Turn) -> Reply:
    if not intent.tasks:
        return ask_for("What should I add?", "add task")
    return outcomes.apply(
        [steps.add_task(_new_task(each, turn), turn) for each in intent.tasks], turn
    )


def _new_task(intent: AddTask, turn: Turn) -> Task:
    """A list that is named like a writable source means that source."""
    agenda, tags = turn.agenda, {tag.casefold() for tag in intent.tags}
    named = (name for name in agenda.sources if name.casefold() in tags)
    source = next(filter(agenda.is_writable, named), agenda.config.new.tasks or OWN)
    fields = {name: value for name, value in vars(intent).items() if name != "implied"}
    return Task(id="", source=OWN if intent.remind else source, **fields)
