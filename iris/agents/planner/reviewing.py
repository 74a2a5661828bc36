"""Looking back: what changed, the evening review, and the scorecard."""

from dataclasses import replace
from datetime import date

from iris.agenda import journal, scoring
from iris.agents.picking import upcoming
from iris.agents.turn import Turn
from iris.domain.intents import Pick
from iris.domain.intents.planner import (
    PutOff,
    Scorecard,
    WhatChanged,
    WrapUp,
)
from iris.domain.intents.tasks import Destination, DropTask, MoveTask
from iris.domain.items import Task
from iris.domain.reply import Choice, Line, Reply, say, section
from iris.domain.snapshot import Snapshot
from iris.domain.times import DAY, WEEK, day_of, monday_of
from iris.render.caveats import caveats
from iris.render.differences import block_changes, event_changes, relief, risk_changes
from iris.render.items import event_text, task_text
from iris.render.journal import render_scorecard
from iris.render.lists import Row, numbered_list
from iris.render.wording import clipped, dotted, length, listed

OFTEN = 3
MOST_SHOWN = 8


def what_changed(intent: WhatChanged, turn: Turn) -> Reply:
    first = journal.first_plan(turn.agenda.store.journal.of(turn.today))
    if first is None or first.outline is None:
        return say("I have no earlier plan of today to compare with.")
    outlook, words = turn.outlook(), turn.words
    old, new = first.outline, outlook.outline(turn.today)
    lines = [*event_changes(old, new, words), *risk_changes(old, new), *relief(old, new)]
    if first.digest != outlook.digest:
        lines += section("Tasks", block_changes(old, new, words))
    if not lines:
        is_sure = outlook.snapshot.is_complete("event", "task")
        lines = [Line("Nothing has changed." if is_sure else "I see no change.")]
    notes = caveats(outlook.snapshot.sources, words)
    return say(*section(f"Since {words.clock(first.at)}", lines), *notes)


def wrap_up(intent: WrapUp, turn: Turn) -> Reply:
    outlook, words = turn.outlook(), turn.words
    journal.revise(turn.agenda.store, outlook, turn.trigger.id, "review")
    outcome = scoring.score(turn.agenda, turn.today, turn.now, final=False)
    title, done = words.long_date(turn.today), "Nothing was ticked off."
    if outcome and outcome.planned_minutes:
        share = f"{length(outcome.done_minutes)} of {length(outcome.planned_minutes)}"
        title = dotted(title, f"{share} planned is done")
    if outcome and outcome.done:
        done = f"Done: {listed((clipped(each, 40) for each in outcome.done), most=MOST_SHOWN)}."
    snapshot = outlook.snapshot
    notes = [Line(done), *_first_tomorrow(snapshot, turn), *caveats(snapshot.sources, words)]
    left = _left_today(snapshot, turn)
    rows = [Row(task, task_text(task, words), "Not done") for task in left]
    reply = numbered_list(title, rows, words, notes=notes, most=MOST_SHOWN)
    return replace(reply, choices=_fates(left, "Tomorrow", turn.today + DAY, turn))


def _left_today(snapshot: Snapshot, turn: Turn) -> list[Task]:
    first = journal.first_plan(turn.agenda.store.journal.of(turn.today))
    planned = first.outline.planned_minutes if first and first.outline else {}
    left = (task for task in snapshot.tasks if task.id in planned or task.is_due_on(turn.today))
    return sorted(left, key=lambda task: (task.rank, task.due is None, task.title))


def _first_tomorrow(snapshot: Snapshot, turn: Turn) -> list[Line]:
    for event in upcoming(snapshot.events, turn.now):
        if day_of(event.start) == turn.today + DAY and not event.all_day:
            return [Line(f"First tomorrow: {event_text(event, turn.words)}")]
    return []


def put_off(intent: PutOff, turn: Turn) -> Reply:
    counts = scoring.times_put_off(turn.agenda.store, turn.now)
    times = {task: counts[task.source, task.title] for task in turn.snapshot().tasks}
    tasks = [task for task in times if times[task] >= OFTEN]
    if not tasks:
        return say(f"No open task has been put off {OFTEN} times or more.")
    tasks.sort(key=lambda task: (-times[task], task.title))
    rows = [Row(t, dotted(task_text(t, turn.words), f"put off {times[t]} times")) for t in tasks]
    hint = [Line('Do it today, give it a date ("move 1 to 3 May"), or drop it.', "faint")]
    reply = numbered_list("What keeps being put off", rows, turn.words, notes=hint, most=MOST_SHOWN)
    return replace(reply, choices=_fates(tasks, "Today", turn.today, turn))


def _fates(tasks: list[Task], label: str, day: date, turn: Turn) -> tuple[Choice, ...]:
    """Three buttons for each task: that day, next week, or never."""
    soon = Destination(day, keep_later_deadline=day > turn.today)
    later = Destination(monday_of(turn.today) + WEEK, keep_later_deadline=True)
    choices = []
    for number, pick in enumerate(map(Pick.of, tasks[:MOST_SHOWN]), 1):
        choices += [
            Choice(f"{label} {number}", MoveTask(pick, soon)),
            Choice(f"Later {number}", MoveTask(pick, later)),
            Choice(f"Drop {number}", DropTask(pick)),
        ]
    return tuple(choices)


def scorecard(intent: Scorecard, turn: Turn) -> Reply:
    scoring.close_past_days(turn.agenda, turn.now)
    days = scoring.scored_days(turn.agenda.store, intent.period.first, intent.period.last)
    outcomes = {each.day: each.outcome for each in days}
    return render_scorecard(outcomes, turn.words.period(intent.period))
