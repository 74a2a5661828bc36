"""Tasks that wait for others, and tasks that are made of steps."""

from dataclasses import replace
from uuid import uuid4

from iris.agents import change_builders
from iris.agents.apply import apply_changes
from iris.agents.effects import apply_and_compare
from iris.agents.registry import handler
from iris.agents.selection import select_task, with_selector
from iris.agents.tasks.additions import new_task
from iris.agents.turn import Turn
from iris.commands import ItemSelector
from iris.commands.work import AddSteps, SetDependency
from iris.domain.changes import LOCAL_SOURCE, Step, TaskChange
from iris.domain.items import Task
from iris.planning.links import Links
from iris.render.formatter import truncate
from iris.render.risks import titles
from iris.reply import Reply, ask_for, refuse


@handler
def set_dependency(command: SetDependency, turn: Turn) -> Reply:
    task = select_task(command.pick, turn, with_selector(command))
    command, title = replace(command, pick=ItemSelector.of(task)), truncate(task.title)
    links = turn.forecast().links
    firsts = links.waited_for(task.id)
    if command.first is not None or command.on:
        said = command.first or ItemSelector()
        named = select_task(said, turn, lambda pick: replace(command, first=pick))
        firsts = [named] if command.on or named.id in (each.id for each in firsts) else []
    if not command.on:
        if not firsts:
            return refuse(f"{title} does not wait for {'that' if command.first else 'anything'}.")
        return apply_and_compare(_unlinking(task, firsts, links, turn), turn)
    [first] = firsts
    if task.habit or first.habit:
        return refuse("A habit has no end, so it takes no part in an order of tasks.")
    if task.id in links.needed_for([first.id]):
        return refuse(f"That would make a circle: {truncate(first.title)} waits for {title}.")
    return apply_and_compare(_linking(task, first, turn), turn)


def _linking(task: Task, first: Task, turn: Turn) -> list[Step]:
    """The link goes into the tasks' source if that can hold it, and otherwise stays in Iris."""
    confirmation = f"{truncate(task.title)} now waits for {truncate(first.title)}."
    if task.source != first.source or not turn.items.holds_dependencies(task.source):
        after = tuple(dict.fromkeys([*task.notes.after, first.id]))
        return [change_builders.noted(task, replace(task.notes, after=after), confirmation)]
    key = first.key or uuid4().hex[:6]
    linked = replace(task, after=tuple(dict.fromkeys([*task.after, key])))
    steps = [Step(TaskChange(task, linked), task.title, confirmation)]
    if not first.key:
        steps.append(Step(TaskChange(first, replace(first, key=key)), first.title, ""))
    return steps


def _unlinking(task: Task, firsts: list[Task], links: Links, turn: Turn) -> list[Step]:
    """A link may be written on either task, or in Iris."""

    def without(names: tuple[str, ...], by: Task, gone: list[Task]) -> tuple[str, ...]:
        ids = {each.id for each in gone}
        return tuple(n for n in names if not any(t.id in ids for t in links.named(n, by)))

    notes = replace(task.notes, after=without(task.notes.after, task, firsts))
    pairs = [(task, replace(task, after=without(task.after, task, firsts)))]
    pairs += [(each, replace(each, before=without(each.before, each, [task]))) for each in firsts]
    steps = [Step(TaskChange(was, now), was.title, "") for was, now in pairs if was != now]
    steps += [change_builders.noted(task, notes)] if notes != task.notes or not steps else []
    confirmation = f"{truncate(task.title)} no longer waits for {titles(firsts)}."
    return [replace(steps[0], confirmation=confirmation), *steps[1:]]


@handler
def add_steps(command: AddSteps, turn: Turn) -> Reply:
    """Steps go where their task is, if that source can say whose they are."""
    parent = select_task(command.pick, turn, with_selector(command))
    pick = ItemSelector.of(parent)
    if not command.tasks:
        question = (
            f'What are the steps of {truncate(parent.title, 60)}? Like "book a van 20m, pack 2h".'
        )
        return ask_for(question, replace(command, pick=pick))
    is_beside = parent.key and turn.items.is_writable(parent.source)
    source, key = (parent.source, parent.key) if is_beside else (LOCAL_SOURCE, parent.id)
    tasks = (new_task(each, turn) for each in command.tasks)
    steps = [replace(t, source=source, parent=key, tags=t.tags or parent.tags) for t in tasks]
    note = f"{'These are steps' if len(steps) > 1 else 'It is a step'} of {truncate(parent.title)}."
    order = tuple(dict.fromkeys([*parent.notes.steps, *(each.title for each in steps)]))
    todo = [change_builders.add_task(each, turn) for each in steps]
    todo.append(change_builders.noted(parent, replace(parent.notes, steps=order)))
    return apply_changes(todo, turn, note)
