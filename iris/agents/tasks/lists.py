"""Lists of tasks."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from iris.agents.registry import handler
from iris.agents.selection import current_items
from iris.agents.turn import Turn
from iris.commands import Period
from iris.commands.planner import PlanDay
from iris.commands.tasks import ListTasks, ShowMore, TaskFilter
from iris.domain.items import WAITING, Task
from iris.domain.matching import Match, match
from iris.domain.snapshot import Snapshot
from iris.domain.times import DAY
from iris.render.formatter import join_parts, length, pluralise, truncate
from iris.render.items import describe, task_text
from iris.render.json import Json, item_json, source_json
from iris.render.lists import ONE_SCREEN, ListRow, numbered_list
from iris.reply import Choice, Line, Reply, at_most, say
from iris.services.bills import unpaid

MOST_MORE = 300
MOST_UNMATCHED = 5


@handler
def list_tasks(command: ListTasks, turn: Turn) -> Reply:
    snapshot, period = turn.snapshot(), command.period
    tasks = [task for task in snapshot.tasks if is_in(task, command.group, turn)]
    if period:
        tasks = [task for task in tasks if _is_due_in(task, period, turn.today)]
    found = [task for task in tasks if is_about(task, command.words)] if command.words else []
    notes = turn.caveats(snapshot, "task")
    hidden = {t.id for t in tasks if t.is_follow_up and t.starts_after(turn.today)}
    if hidden and not found and command.group == TaskFilter():
        tasks = [task for task in tasks if task.id not in hidden]
        later = f'{pluralise(len(hidden), "follow-up")} for later: ask "follow-ups".'
        notes.insert(0, Line(later, "faint"))
    if period and not command.words and command.group == TaskFilter():
        notes[:0] = _bills_too(period, turn)
    shown = in_order(found or tasks, turn)
    title = _count_text(len(shown), command, snapshot.is_complete("task"), turn)
    if command.words:
        words = f'"{truncate(command.words, 60)}"'
        title = f"{title} with {words}" if found else f"Nothing matches {words}. {title} in all."
    if shown and (found or command.group.tag) and command.group.tag != WAITING and len(shown) > 1:
        title = join_parts(title, f"about {length(turn.forecast().minutes_left(shown))} of work")
    rows = [ListRow(task, task_text(task, turn.format), _heading(task, turn)) for task in shown]
    related = [Choice("Plan my day", PlanDay())]
    most = MOST_UNMATCHED if command.words and not found else ONE_SCREEN
    reply = numbered_list(title, rows, turn.format, notes=notes, related=related, most=most)
    return replace(reply, exports={"json": lambda: _tasks_json(snapshot, turn)})


@handler
def show_more(command: ShowMore, turn: Turn) -> Reply:
    """It is no new list, so all numbers keep their meaning."""
    hidden = {number: seen for number, seen in turn.numbers.items() if number not in turn.shown}
    items = {item.id: item for item in current_items(list(hidden.values()), turn)}
    lines = [
        Line(describe(items[seen.id], turn.format), number=number)
        for number, seen in hidden.items()
        if seen.id in items
    ]
    return say(*at_most(MOST_MORE, lines)) if lines else say("The last list left nothing out.")


def _tasks_json(snapshot: Snapshot, turn: Turn) -> Json:
    return {
        "tasks": [item_json(task, turn.now) for task in in_order(snapshot.tasks, turn)],
        "sources": [source_json(source) for source in snapshot.sources_of("task")],
    }


def _bills_too(period: Period, turn: Turn) -> list[Line]:
    """Whoever asks what is due must not conclude that no bill is."""
    bills = unpaid(turn.items.bills(turn.now)[0], turn.today, period.first, period.last)
    count = sum(not bill.autopay for bill in bills)
    return [Line(f'{pluralise(count, "bill")} to pay too: ask "bills".', "faint")] if count else []


def _is_due_in(task: Task, period: Period, today: date) -> bool:
    """What is overdue is still to do, so it belongs to any period that has begun."""
    too_early = period.first > today and task.is_due_by(period.first - DAY)
    return task.is_due_by(period.last) and not too_early


def _count_text(count: int, command: ListTasks, is_complete: bool, turn: Turn) -> str:
    noun = "reminder" if command.group.reminders else "task"
    none = f"No {noun}s" if is_complete else f"No {noun}s that I can see"
    text = pluralise(count, noun) if count else none
    return f"{text} for {turn.format.period(command.period)}" if command.period else text


def in_order(tasks: Iterable[Task], turn: Turn) -> list[Task]:
    def urgency(task: Task) -> tuple[object, ...]:
        deadline = task.deadline(turn.now.tzinfo)
        return deadline is None, not task.is_overdue(turn.now), deadline, task.rank, task.title

    return sorted(tasks, key=urgency)


def _heading(task: Task, turn: Turn) -> str:
    if task.due is None:
        return "No date"
    if task.is_overdue(turn.now):
        return "Overdue"
    return "Today" if task.is_due_on(turn.today) else "Later"


def is_in(task: Task, group: TaskFilter, turn: Turn) -> bool:
    return not (
        (group.overdue and not task.is_overdue(turn.now))
        or (group.not_urgent and task.priority == "high")
        or (group.due_on and not task.is_due_on(group.due_on))
        or (group.tag and group.tag.casefold() not in map(str.casefold, (task.source, *task.tags)))
        or (group.priority and task.priority != group.priority)
        or (group.reminders and not task.remind)
        or (group.words and is_about(task, group.words) <= Match.LOOSE)
    )


def is_about(task: Task, words: str) -> Match:
    """How well the words suit its title and lists."""
    return match(words, " ".join([task.title, *task.tags]))
