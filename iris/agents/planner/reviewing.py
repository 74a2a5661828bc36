"""Looking back: the evening review, the scorecard, and the lessons drawn from them."""

from dataclasses import replace
from datetime import date
from operator import attrgetter

from iris.agenda import journal
from iris.agents import outcomes
from iris.agents.picking import describe, seen_in, upcoming
from iris.agents.turn import Turn
from iris.domain.changes import RecordChange, Step, TaskChange
from iris.domain.errors import IrisError
from iris.domain.intents import Intent, Pick
from iris.domain.intents.planner import DeleteLesson, Scorecard, TookTime
from iris.domain.intents.tasks import Destination, DropTask, MoveTask
from iris.domain.items import Seen, Task
from iris.domain.journal import Actual, list_of
from iris.domain.matching import Match, best_matches
from iris.domain.reply import Choice, Line, Reply, say
from iris.domain.times import DAY, WEEK, day_of
from iris.render.differences import block_changes, event_changes, relief, risk_changes
from iris.render.items import caveats, task_text
from iris.render.journal import render_scorecard
from iris.render.lists import Row, numbered_list
from iris.render.wording import clipped, dotted, length, listed
from iris.store import codec

OFTEN = 3
MOST_SHOWN = 8


def what_changed(turn: Turn) -> Reply:
    first, outlook = journal.first_plan(turn.agenda.store.journal.of(turn.today)), turn.outlook()
    if first is None or first.outline is None:
        return say("I have no earlier plan of today to compare with.")
    before, now, words = first.outline, outlook.outline(turn.today), turn.words
    lines = [*event_changes(before, now, words), *risk_changes(before, now), *relief(before, now)]
    if first.digest != outlook.digest and (blocks := block_changes(before, now, words)):
        lines += [Line("Tasks", "heading"), *blocks]
    nothing = (
        "Nothing has changed."
        if outlook.snapshot.is_complete("event", "task")
        else "I see no change."
    )
    title = Line(f"Since {words.clock(first.at.astimezone(turn.now.tzinfo))}", "heading")
    return say(title, *lines or [Line(nothing)], *caveats(outlook.snapshot.sources, words))


def wrap_up(turn: Turn) -> Reply:
    store, words, outlook = turn.agenda.store, turn.words, turn.outlook()
    journal.revise(store, outlook, turn.trigger.id, "review")
    outcome = journal.score(turn.agenda, turn.today, turn.now, final=False)
    first = journal.first_plan(store.journal.of(turn.today))
    planned = first.outline.planned_minutes if first and first.outline else {}
    left = [
        t
        for t in outlook.snapshot.tasks
        if t.id in planned or (t.due and day_of(t.due) == turn.today)
    ]
    left.sort(key=lambda task: (task.rank, task.due is None, task.title))
    tomorrow = [
        e
        for e in upcoming(outlook.snapshot.events, turn.now)
        if day_of(e.start) == turn.today + DAY and not e.all_day
    ]
    done = [clipped(title, 40) for title in outcome.done] if outcome else []
    done[MOST_SHOWN:] = [f"{len(done) - MOST_SHOWN} more"] * (len(done) > MOST_SHOWN)
    notes = [
        Line(f"Done: {listed(done)}." if done else "Nothing was ticked off."),
        *[Line(f"First tomorrow: {describe(event, words)}") for event in tomorrow[:1]],
        *caveats(outlook.snapshot.sources, words),
    ]
    score = (
        outcome
        and outcome.planned_minutes
        and f"{length(outcome.done_minutes)} of {length(outcome.planned_minutes)} planned is done"
    )
    rows = [Row(task, task_text(task, words), "Not done") for task in left]
    reply = numbered_list(
        dotted(words.long_date(turn.today), score), rows, words, notes=notes, most=MOST_SHOWN
    )
    return replace(
        reply, choices=_fates(left, turn, Tomorrow=turn.today + DAY, Later=_next_monday(turn))
    )


def put_off(turn: Turn) -> Reply:
    counts = journal.times_put_off(turn.agenda.store, turn.now)
    times = {task: counts.get((task.source, task.title), 0) for task in turn.snapshot().tasks}
    tasks = sorted(
        (task for task in times if times[task] >= OFTEN),
        key=lambda task: (-times[task], task.title),
    )
    if not tasks:
        return say(f"No open task has been put off {OFTEN} times or more.")
    rows = [
        Row(task, dotted(task_text(task, turn.words), f"put off {times[task]} times"))
        for task in tasks
    ]
    hint = [Line('Do it today, give it a date ("move 1 to 3 May"), or drop it.', "faint")]
    reply = numbered_list("What keeps being put off", rows, turn.words, notes=hint, most=MOST_SHOWN)
    return replace(reply, choices=_fates(tasks, turn, Today=turn.today, Later=_next_monday(turn)))


def _fates(tasks: list[Task], turn: Turn, **days: date) -> tuple[Choice, ...]:
    choices = []
    for number, task in enumerate(tasks[:MOST_SHOWN], 1):
        pick = Pick(items=(Seen.of(task),))
        fates: dict[str, Intent] = {
            name: MoveTask(pick, Destination(day, keep_later_deadline=day > turn.today))
            for name, day in days.items()
        }
        choices += [
            Choice(f"{name} {number}", fate)
            for name, fate in (fates | {"Drop": DropTask(pick)}).items()
        ]
    return tuple(choices)


def _next_monday(turn: Turn) -> date:
    return turn.today + WEEK - turn.today.weekday() * DAY


def took_time(intent: TookTime, turn: Turn) -> Reply:
    changes = (logged.step.change for logged in turn.agenda.store.changes.since(turn.now - WEEK))
    finished = [
        c.before
        for c in changes
        if isinstance(c, TaskChange) and c.before and c.after and c.after.done
    ]
    known = {
        task.id: task
        for task in (*turn.agenda.finished_tasks(turn.now), *turn.snapshot().tasks, *finished)
    }
    if intent.pick.words:
        score, found = best_matches(intent.pick.words, finished, attrgetter("title"))
        if score < Match.WORDS:
            score, found = best_matches(intent.pick.words, known.values(), attrgetter("title"))
        found = list({task.title: task for task in found}.values()) * (score > Match.LOOSE)
    elif intent.pick.numbers or turn.subject:
        found = [known[seen.id] for seen in seen_in(intent.pick, turn) if seen.id in known]
    else:
        found = finished[-1:]
    if len(found) != 1:
        raise IrisError('Which task? Say it like "the report took 2h". Nothing was changed.')
    [task], estimate = found, turn.agenda.rules.minutes_for(found[0])
    actual = Actual(turn.today, task.title, list_of(task), estimate, intent.minutes)
    echo = (
        f"Noted: {clipped(task.title)} took {length(intent.minutes)}, against {length(estimate)} "
        f"estimated."
    )
    return outcomes.apply(
        [Step(RecordChange(journal.ACTUALS, task.id, codec.dump(actual)), task.title, echo)], turn
    )


def scorecard(intent: Scorecard, turn: Turn) -> Reply:
    journal.close_past_days(turn.agenda, turn.now)
    days = journal.scored_days(turn.agenda.store, intent.period.first, intent.period.last)
    return render_scorecard(
        {day.day: day.outcome for day in days}, turn.words.period(intent.period)
    )


def list_lessons(turn: Turn) -> Reply:
    lessons = journal.active_lessons(turn.agenda.store)
    lines: list[Line] = []
    for number, lesson in enumerate(lessons, 1):
        lines += Line(f"Lesson {number}: {lesson}."), Line("; ".join(lesson.evidence[-3:]), "faint")
    choices = tuple(
        Choice(f"Delete lesson {n}", DeleteLesson(lesson.key))
        for n, lesson in enumerate(lessons, 1)
    )
    return say(
        *lines or [Line('No lessons yet. They come from your days, and from "that took 2h".')],
        choices=choices,
    )


def delete_lesson(intent: DeleteLesson, turn: Turn) -> Reply:
    for number, lesson in enumerate(journal.active_lessons(turn.agenda.store), 1):
        if intent.which in (str(number), lesson.key):
            body = codec.dump(replace(lesson, state="deleted", since=turn.today))
            return outcomes.apply(
                [
                    Step(
                        RecordChange(journal.LESSONS, lesson.key, body),
                        "The lesson",
                        f"Deleted the lesson that {lesson}.",
                    )
                ],
                turn,
            )
    raise IrisError('There is no such lesson. Say "lessons" for the list.')
