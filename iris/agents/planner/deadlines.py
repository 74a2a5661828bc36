"""Whether the work that is due can be finished in time."""

from collections.abc import Sequence
from datetime import date
from operator import attrgetter

from iris.agents.turn import Turn
from iris.domain.intents.planner import CanFinish
from iris.domain.items import Task
from iris.domain.matching import best_matches
from iris.domain.plan import FOCUS
from iris.domain.reply import Line, Reply, say
from iris.domain.times import DAY, day_of, last_minute
from iris.planning.outlook import Outlook, is_plannable
from iris.render.items import task_text
from iris.render.lists import Row, numbered_list
from iris.render.wording import Wording, clipped, counted, dotted, length


def can_finish(intent: CanFinish, turn: Turn) -> Reply:
    day, words = intent.day or turn.today + 6 * DAY, turn.words
    if not is_plannable(day, turn.now):
        return say("I plan from today up to six weeks ahead.", failed=True)
    outlook = turn.outlook()
    snapshot, shortfalls = outlook.snapshot, outlook.schedule.shortfalls
    tasks = [task for task in snapshot.tasks if task.is_due_by(day)]
    if intent.words:
        _, tasks = best_matches(intent.words, snapshot.tasks, attrgetter("title"))
        if not tasks:
            return say(f'I found no open task "{clipped(intent.words, 60)}".', failed=True)
    late = [task for task in tasks if _finished_on(task, outlook) > day or task.id in shortfalls]
    needed = sum(map(outlook.rules.minutes_for, tasks))
    free = outlook.free_before(last_minute(day, turn.now.tzinfo))
    facts = f"{_demand_text(tasks, needed)}, and you have {length(free)} free by {words.day(day)}."
    if intent.words and late:
        facts = f"Other work comes first: {facts}"
    notes = [Line(facts), *turn.caveats(snapshot, "event", "task")]
    if not late:
        yes = "Yes." if snapshot.is_complete("event", "task") else "As far as I can see, yes."
        return say(Line(yes, "heading"), *notes)
    short = needed - free if needed > free else sum(_short(task, day, outlook) for task in late)
    late.sort(key=lambda task: (-task.rank, task.title))
    rows = [_put_off_row(task, outlook, words) for task in late]
    return numbered_list(f"No: you are {length(short)} short.", rows, words, notes=notes, most=8)


def _demand_text(tasks: Sequence[Task], minutes: int) -> str:
    text = (
        f"{counted(len(tasks), 'task')} {'needs' if len(tasks) == 1 else 'need'} {length(minutes)}"
    )
    guesses = sum(not task.minutes for task in tasks)
    return f"{text} ({guesses} guessed)" if guesses else text


def _put_off_row(task: Task, outlook: Outlook, words: Wording) -> Row:
    done = _finished_on(task, outlook)
    when = done < date.max and f"could be done {words.day(done)}"
    return Row(task, dotted(task_text(task, words), when), "Put off")


def _finished_on(task: Task, outlook: Outlook) -> date:
    if blocks := outlook.schedule.blocks.get(task.id):
        return blocks[-1].start.date()
    if shortfall := outlook.schedule.shortfalls.get(task.id):
        return shortfall.could_finish or date.max
    # With neither, it has a time of its own, or finds none at all.
    is_booked = any(event.title == FOCUS + task.title for event in outlook.snapshot.events)
    has_its_time = task.fixed or is_booked or outlook.rules.is_for_days_off(task)
    return day_of(task.due) if task.due and has_its_time else date.max


def _short(task: Task, day: date, outlook: Outlook) -> int:
    """The minutes of the task that are not done by that day."""
    if shortfall := outlook.schedule.shortfalls.get(task.id):
        return shortfall.minutes
    blocks = outlook.schedule.blocks.get(task.id, ())
    return outlook.rules.minutes_for(task) - sum(b.minutes for b in blocks if b.start.date() <= day)
