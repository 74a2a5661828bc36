"""How long tasks really took, and the lessons drawn from that."""

from dataclasses import replace
from operator import attrgetter

from iris.agenda import scoring
from iris.agents import outcomes, steps
from iris.agents.picking import seen_in
from iris.agents.turn import Turn
from iris.domain.changes import Shelf, TaskChange
from iris.domain.errors import IrisError
from iris.domain.intents import Pick
from iris.domain.intents.planner import DeleteLesson, ListLessons, TookTime
from iris.domain.items import Task
from iris.domain.journal import Actual, list_of
from iris.domain.matching import Match, best_matches
from iris.domain.reply import Choice, Line, Reply, refuse, say
from iris.domain.times import WEEK
from iris.render.wording import clipped, length


def took_time(intent: TookTime, turn: Turn) -> Reply:
    found = _tasks_meant(intent.pick, turn)
    if len(found) != 1:
        return refuse('Which task? Say it like "the report took 2h".')
    [task] = found
    estimate = turn.agenda.rules.minutes_for(task)
    actual = Actual(turn.today, task.title, list_of(task), estimate, intent.minutes)
    took = f"{length(intent.minutes)}, against {length(estimate)} estimated"
    echo = f"Noted: {clipped(task.title)} took {took}."
    return outcomes.apply([steps.record(Shelf.ACTUALS, task.id, actual, task.title, echo)], turn)


def _tasks_meant(pick: Pick, turn: Turn) -> list[Task]:
    """What was finished in the last week is the likeliest."""
    recent = []
    for logged in turn.agenda.store.changes.since(turn.now - WEEK):
        match logged.step.change:
            case TaskChange(before=Task() as task, after=Task(done=True)):
                recent.append(task)
    if not (pick.words or pick.numbers or turn.subject):
        return recent[-1:]
    tasks = (*turn.agenda.finished_tasks(turn.now), *turn.snapshot().tasks, *recent)
    known = {task.id: task for task in tasks}
    if not pick.words:
        return [known[seen.id] for seen in seen_in(pick, turn) if seen.id in known]
    for among in (recent, known.values()):
        score, found = best_matches(pick.words, among, attrgetter("title"))
        if score > Match.LOOSE:
            return list({task.title: task for task in found}.values())
    return []


def list_lessons(intent: ListLessons, turn: Turn) -> Reply:
    lines, choices = [], []
    for number, lesson in enumerate(scoring.active_lessons(turn.agenda.store), 1):
        evidence = Line("; ".join(lesson.evidence[-3:]), "faint")
        lines += [Line(f"Lesson {number}: {lesson}."), evidence]
        choices.append(Choice(f"Delete lesson {number}", DeleteLesson(lesson.key)))
    if not lines:
        return say('No lessons yet. They come from your days, and from "that took 2h".')
    return say(*lines, choices=tuple(choices))


def delete_lesson(intent: DeleteLesson, turn: Turn) -> Reply:
    for number, lesson in enumerate(scoring.active_lessons(turn.agenda.store), 1):
        if intent.which in (str(number), lesson.key):
            deleted = replace(lesson, state="deleted", since=turn.today)
            echo = f"Deleted the lesson that {lesson}."
            step = steps.record(Shelf.LESSONS, lesson.key, deleted, "The lesson", echo)
            return outcomes.apply([step], turn)
    raise IrisError('There is no such lesson. Say "lessons" for the list.')
