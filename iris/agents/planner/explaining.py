"""Why an item is where it is."""

from collections.abc import Iterator

from iris.agents.picking import pick_items
from iris.agents.turn import Turn
from iris.domain.intents.planner import ExplainItem
from iris.domain.items import Task
from iris.domain.reply import Reply, say
from iris.planning.free_time import NEVER
from iris.planning.outlook import Outlook
from iris.planning.schedule import LOOKAHEAD
from iris.render.items import describe, estimate_text
from iris.render.wording import Wording, clipped, length


def explain(intent: ExplainItem, turn: Turn) -> Reply:
    item = pick_items(intent.pick, turn, ExplainItem, ["task", "event", "bill"])[0]
    outlook = turn.outlook()
    entry = next((e for e in outlook.plan(turn.today).items if e.item.id == item.id), None)
    place = f"is number {entry.number} today: {entry.reason}" if entry else "is not on today's plan"
    details = [describe(item, turn.words)]
    if isinstance(item, Task):
        details = [*_demands(item, outlook, turn.words), *_outcome(item, outlook, turn.words)]
    notes = turn.caveats(outlook.snapshot, "event", "task")
    return say(f"{clipped(item.title)} {place}.", *details, *notes)


def _demands(task: Task, outlook: Outlook, words: Wording) -> Iterator[str]:
    now, minutes_for = outlook.now, outlook.rules.minutes_for
    needs = estimate_text(task, minutes_for(task))
    due = f"is due {words.when(task.due)}" if task.due else "has no deadline"
    yield f"It needs {needs}, has {task.priority or 'no'} priority, and {due}."
    deadline = task.deadline(now.tzinfo)
    if deadline and not task.is_overdue(now) and task.is_due_by(now.date() + LOOKAHEAD):
        others = (other for other in outlook.snapshot.tasks if other.id != task.id)
        rivals = (other for other in others if (other.deadline(now.tzinfo) or NEVER) <= deadline)
        rest = sum(map(minutes_for, rivals))
        also = f", and other work due by then needs {length(rest)}" if rest else ""
        yield f"You have {length(outlook.free_before(deadline, task))} free before then{also}."
    if task.not_before and task.starts_after(now.date()):
        yield f"It is not to start before {words.when(task.not_before)}."


def _outcome(task: Task, outlook: Outlook, words: Wording) -> Iterator[str]:
    if shortfall := outlook.schedule.shortfalls.get(task.id):
        day = shortfall.could_finish
        later = f" It could be done by {words.day(day)}." if day else ""
        yield f"With the deadlines that I can meet, it is {length(shortfall.minutes)} short.{later}"
    elif blocks := outlook.schedule.blocks.get(task.id):
        times = ", ".join(words.day_and_span(block.start, block.end) for block in blocks[:4])
        yield f"Planned: {times} and later." if len(blocks) > 4 else f"Planned: {times}."
    elif outlook.rules.is_for_days_off(task):
        yield "It falls on a day off, so it is listed on that day with no time of its own."
    elif not task.fixed:
        yield "Deadlines come first, then priority and age, and six weeks leave no time for it."
