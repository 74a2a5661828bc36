"""Reopening a task, and undoing any change."""

from dataclasses import replace
from operator import attrgetter

from iris.agents import outcomes, steps
from iris.agents.picking import RECENT, not_found, seen_in, settle
from iris.agents.turn import Turn
from iris.domain.changes import RecordChange, Shelf, Step, TaskChange
from iris.domain.intents.tasks import ReopenTask, Undo
from iris.domain.items import Seen, Task
from iris.domain.matching import best_matches
from iris.domain.reply import Choice, Line, Reply, at_most, confirm, refuse
from iris.render.wording import clipped


def reopen(intent: ReopenTask, turn: Turn) -> Reply:
    snapshot = turn.snapshot()
    still_open = {task.id for task in snapshot.tasks}
    ways = {key: way for key, way in _ways_to_reopen(turn).items() if key not in still_open}
    if words := intent.pick.words:
        latest = {task.title: task for task, _ in ways.values()}
        score, found = best_matches(words, latest.values(), attrgetter("title"))
        if not found:
            return not_found(f'finished task "{clipped(words, 60)}"', snapshot, ["task"], turn)
        seen = [Seen.of(settle(score, found, turn, ReopenTask))]
    else:
        seen = list(seen_in(intent.pick, turn))
    if unknown := [each.title for each in seen if each.id not in ways]:
        return refuse(f"{clipped(unknown[0])} is not ticked off.")
    return outcomes.apply([ways[each.id][1] for each in seen], turn)


def _ways_to_reopen(turn: Turn) -> dict[str, tuple[Task, Step]]:
    """By the id of each finished task."""
    finished = turn.agenda.finished_tasks(turn.now)
    ways = {task.id: (task, steps.reopen(task, turn)) for task in finished}
    for logged in turn.agenda.store.changes.since(turn.now - RECENT):
        match logged.step.change:
            case TaskChange(before=Task() as task, after=Task(done=True) as done) if logged.edit:
                # A repeating task has moved on, so only taking that edit back restores its date.
                if task.repeats or task.id not in ways:
                    back = TaskChange(done, task, edit=logged.edit.reversed())
                    ways[task.id] = task, replace(steps.reopen(task, turn), change=back)
            case RecordChange(shelf=Shelf.TICKS, key=key, body=str(title)):
                task = Task(id=key, title=title)
                ways.setdefault(key, (task, steps.reopen(task, turn)))
    return ways


def undo(intent: Undo, turn: Turn) -> Reply:
    standing = turn.agenda.store.changes.standing(intent.trigger)
    if intent.implied and standing:
        echoes = at_most(3, (Line(logged.step.echo) for logged in standing))
        return confirm("Undo this?", *echoes, yes=Choice("Undo", Undo(intent.trigger)))
    return outcomes.undo(standing, turn)
