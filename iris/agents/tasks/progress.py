"""Starting and stopping work on a task, and saying how far it has come."""

from dataclasses import replace

from iris.agents import change_builders
from iris.agents.apply import apply_changes
from iris.agents.effects import apply_and_compare
from iris.agents.registry import handler
from iris.agents.selection import select_task, with_selector
from iris.agents.turn import Turn
from iris.commands import ItemSelector
from iris.commands.tasks import FinishTask
from iris.commands.work import ReportProgress, StartTask, StopTask
from iris.domain.changes import Step
from iris.domain.items import Task, TaskNotes
from iris.planning.working_time import GRID
from iris.render.formatter import join_parts, length, truncate
from iris.reply import Choice, Line, Reply, ask_for, refuse


@handler
def start(command: StartTask, turn: Turn) -> Reply:
    """Whatever else was under way stops."""
    task = select_task(command.pick, turn, with_selector(command))
    spent = task.notes.running_for(turn.now) or command.spent or 0
    notes = task.notes.after_working(spent)
    notes = replace(notes, started=turn.now, not_before=None)
    if command.more:
        notes = replace(notes, left=max(turn.rules.minutes_for(task) - spent, 0) + command.more)
    left = length(turn.rules.minutes_for(replace(task, notes=notes)))
    confirmation = join_parts(f"Started: {truncate(task.title)}", f"{left} to go")
    others = [_stopping(each, turn) for each in _under_way(turn) if each.id != task.id]
    first = turn.forecast().links.waited_for(task.id)
    warning = [Line(f"It waits for {truncate(each.title)}.", "warning") for each in first[:1]]
    reply = apply_changes(
        [*others, change_builders.noted(task, notes, confirmation)], turn, *warning
    )
    pick = ItemSelector.of(task)
    choices = Choice("Done", FinishTask(pick)), Choice("Stop", StopTask(pick)), *reply.choices
    return replace(reply, choices=choices, subject=pick.items)


@handler
def stop(command: StopTask, turn: Turn) -> Reply:
    tasks = _under_way(turn)
    if command.pick != ItemSelector():
        task = select_task(command.pick, turn, with_selector(command))
        if not task.notes.started:
            asked = ReportProgress(ItemSelector.of(task))
            return ask_for(f"How much time does {truncate(task.title)} still need?", asked)
        tasks = [task]
    if not tasks:
        return refuse("No task is under way.")
    return apply_changes([_stopping(task, turn) for task in tasks], turn)


@handler
def report(command: ReportProgress, turn: Turn) -> Reply:
    """With no task named, it is the one that is under way."""
    running = _under_way(turn) if command.pick == ItemSelector() else []
    task = running[0] if running else select_task(command.pick, turn, with_selector(command))
    if command.percent == 100:
        return apply_changes([change_builders.finish(task, turn)], turn)
    if not (command.spent or command.left or command.percent):
        asked = replace(command, pick=ItemSelector.of(task))
        return ask_for(f"How much time does {truncate(task.title)} still need?", asked)
    if task.habit:
        return apply_changes([change_builders.finish(task, turn)], turn)
    notes = task.notes.after_working(command.spent or task.notes.running_for(turn.now))
    if command.percent:
        # The pace so far counts only if it is slower, as some work may have gone unreported.
        whole = max(turn.rules.estimate_for(task), notes.spent * 100 / command.percent)
        notes = replace(
            notes, left=GRID * max(round(whole * (100 - command.percent) / 100 / GRID), 1)
        )
    notes = replace(notes, left=command.left or notes.left)
    if task.notes.running_for(turn.now) and not command.spent:
        notes = replace(notes, started=turn.now)
    return apply_and_compare([_progress("Noted", task, notes, turn)], turn)


def _under_way(turn: Turn) -> list[Task]:
    return [task for task in turn.snapshot().tasks if task.notes.started]


def _stopping(task: Task, turn: Turn) -> Step:
    notes = task.notes.after_working(task.notes.running_for(turn.now))
    return _progress("Stopped", task, notes, turn)


def _progress(verb: str, task: Task, notes: TaskNotes, turn: Turn) -> Step:
    left = f"{length(turn.rules.minutes_for(replace(task, notes=notes)))} left"
    is_a_guess = notes.left is None and notes.spent >= (task.minutes or 0)
    confirmation = join_parts(
        f"{verb}: {truncate(task.title)}",
        notes.spent and f"{length(notes.spent)} done",
        f"{left} (a guess)" if is_a_guess else left,
    )
    return change_builders.noted(task, notes, confirmation)
