"""The tasks agent."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from functools import singledispatch
from operator import attrgetter

from iris.agenda import gathering
from iris.agenda.deliveries import scheduler_runs
from iris.agents import outcomes, steps
from iris.agents.picking import describe, not_found, pick_items, seen_in, settle
from iris.agents.turn import Turn
from iris.domain.changes import OWN, RecordChange, Step, TaskChange
from iris.domain.intents import Dismiss, Intent, Pick
from iris.domain.intents.planner import PlanDay
from iris.domain.intents.tasks import (
    AddTask,
    AddTasks,
    ChangeGroup,
    ChangeTask,
    DropTask,
    FinishTask,
    Group,
    ListTasks,
    MoveTask,
    ReopenTask,
    Undo,
)
from iris.domain.items import Item, Kind, Seen, Task
from iris.domain.matching import best_matches, match
from iris.domain.reply import Choice, Line, Reply, ask, ask_for, say
from iris.domain.times import day_of
from iris.render.deliveries import NOT_RUNNING
from iris.render.items import caveats, more_line, task_text
from iris.render.lists import Row, numbered_list
from iris.render.wording import clipped, counted

PREVIEWED = 8
RECENT = timedelta(days=14)


@singledispatch
def handle(intent: Intent, turn: Turn) -> Reply:
    raise NotImplementedError(intent.name())


@handle.register
def _list(intent: ListTasks, turn: Turn) -> Reply:
    snapshot, period = turn.snapshot(), intent.period
    tasks = [task for task in snapshot.tasks if _is_in(task, intent.group, turn)]
    if period:
        opens = (
            period.first if period.first > turn.today else None
        )  # what is overdue is still to do
        tasks = [
            t for t in tasks if t.due and (opens or day_of(t.due)) <= day_of(t.due) <= period.last
        ]
    found = [task for task in tasks if match(intent.words, task.title)] if intent.words else []
    notes = caveats(snapshot.sources_of("task"), turn.words)
    noun = "reminder" if intent.group.reminders else "task"
    if not found and intent.group == Group():
        hidden = [
            t
            for t in tasks
            if t.is_follow_up and t.not_before and day_of(t.not_before) > turn.today
        ]
        tasks = [task for task in tasks if task not in hidden]
        notes[:0] = [
            Line(f'{counted(len(hidden), "follow-up")} for later: ask "follow-ups".', "faint")
        ] * bool(hidden)
    title = (
        counted(len(found or tasks), noun)
        if tasks
        else f"No {noun}s" + " that I can see" * (not snapshot.is_complete("task"))
    )
    title += f" for {turn.words.period(period)}" if period else ""
    if intent.words:
        words = clipped(intent.words, 60)
        title = (
            f'{title} with "{words}"' if found else f'Nothing matches "{words}". {title} in all.'
        )
    rows = [
        Row(task, task_text(task, turn.words), _heading(task, turn))
        for task in in_order(found or tasks, turn)
    ]
    return numbered_list(
        title, rows, turn.words, notes=notes, related=[Choice("Plan my day", PlanDay())]
    )


def in_order(tasks: list[Task], turn: Turn) -> list[Task]:
    zone = turn.now.tzinfo
    return sorted(
        tasks,
        key=lambda t: (
            t.due is None,
            not t.is_overdue(turn.now),
            t.deadline(zone),
            t.rank,
            t.title,
        ),
    )


def _heading(task: Task, turn: Turn) -> str:
    if task.due is None:
        return "No date"
    return (
        "Overdue"
        if task.is_overdue(turn.now)
        else "Today"
        if day_of(task.due) == turn.today
        else "Later"
    )


def _is_in(task: Task, group: Group, turn: Turn) -> bool:
    day = task.due and day_of(task.due)
    return not (
        (group.overdue and not task.is_overdue(turn.now))
        or (group.not_urgent and task.priority == "high")
        or (group.due_on and day != group.due_on)
        or (group.tag and group.tag.casefold() not in map(str.casefold, (task.source, *task.tags)))
        or (group.priority and task.priority != group.priority)
        or (group.reminders and not task.remind)
    )


@handle.register
def _add(intent: AddTask, turn: Turn) -> Reply:
    if not intent.title:
        when = intent.due.strftime("on %Y-%m-%d" + " at %H:%M" * intent.fixed) if intent.due else ""
        if intent.remind:
            return ask_for("What should I remind you of?", f"remind me {when} to")
        return ask_for("What should I add?", f"add task {when}")
    if intent.implied:
        yes = Choice("Add it", replace(intent, implied=False))
        return ask(
            f"Add this task? {describe(_new_task(intent, turn), turn.words)}",
            choices=[yes, Choice("No", Dismiss())],
        )
    step = steps.add(_new_task(intent, turn), turn)
    if intent.remind and not intent.due:
        reply = outcomes.apply([step], turn, "When? Until it has a time, it is only on your list.")
        return replace(reply, opening="move it to")
    unheard = intent.remind and not scheduler_runs(turn.agenda.store, turn.now)
    return outcomes.apply([step], turn, *[Line(NOT_RUNNING, "warning")] * unheard)


@handle.register
def _add_several(intent: AddTasks, turn: Turn) -> Reply:
    if not intent.tasks:
        return ask_for("What should I add?", "add task")
    return outcomes.apply([steps.add(_new_task(each, turn), turn) for each in intent.tasks], turn)


def _new_task(intent: AddTask, turn: Turn) -> Task:
    """A list that is named like a writable source means that source."""
    agenda = turn.agenda
    named = (
        name for name in agenda.sources for tag in intent.tags if name.casefold() == tag.casefold()
    )
    source = next(filter(agenda.is_writable, named), agenda.config.new.tasks or OWN)
    fields = {name: value for name, value in vars(intent).items() if name != "implied"}
    return Task(id="", source=OWN if intent.remind else source, **fields)


@handle.register
def _finish(intent: FinishTask, turn: Turn) -> Reply:
    return _each(intent, turn, ["task"], lambda item: steps.finish(item, turn))


@handle.register
def _drop(intent: DropTask, turn: Turn) -> Reply:
    return _each(intent, turn, ["task", "event"], lambda item: steps.remove(item, turn))


@handle.register
def _move(intent: MoveTask, turn: Turn) -> Reply:
    return _each(intent, turn, ["task", "event"], lambda item: steps.move(item, intent.to, turn))


@handle.register
def _change(intent: ChangeTask, turn: Turn) -> Reply:
    details = intent.minutes, intent.priority, intent.title
    return _each(intent, turn, ["task", "event"], lambda item: steps.amend(item, turn, *details))


def _each(
    intent: FinishTask | DropTask | MoveTask | ChangeTask,
    turn: Turn,
    kinds: list[Kind],
    step: Callable[[Item], Step],
) -> Reply:
    items = pick_items(intent.pick, turn, lambda pick: replace(intent, pick=pick), kinds)
    return outcomes.apply([step(item) for item in items], turn)


@handle.register
def _preview(intent: ChangeGroup, turn: Turn) -> Reply:
    action, group, snapshot = intent.action, intent.group, turn.snapshot()
    tasks = [task for task in snapshot.tasks if _is_in(task, group, turn)]
    verb = {FinishTask: "Tick off", DropTask: "Drop", ChangeTask: "Change"}.get(
        type(action), "Move"
    )
    where, stays = "", []
    if isinstance(action, MoveTask):
        day = action.to.day
        where = f" to {turn.words.day(day)}" if day else ""
        if group.not_urgent and day:
            tasks = [
                task
                for task in tasks
                if not task.fixed and (task.due is None or day_of(task.due) >= day)
            ]
            action = replace(action, to=replace(action.to, keep_later_deadline=True))
            stays = ["High-priority tasks, earlier deadlines and bills stay as they are."]
        elif group == Group():
            tasks = [task for task in tasks if task.due and day_of(task.due) <= turn.today]
    if not isinstance(action, FinishTask):
        fixed = [task for task in tasks if not turn.agenda.is_writable(task.source)]
        tasks = [task for task in tasks if turn.agenda.is_writable(task.source)]
        stays += [f"{counted(len(fixed), 'task')} in read-only sources cannot be changed."] * bool(
            fixed
        )
    if not tasks:
        return say(*not_found("such tasks", snapshot, ["task"], turn).lines, *stays, failed=True)
    tasks = in_order(tasks, turn)
    lines = [f"• {task_text(task, turn.words)}" for task in tasks[:PREVIEWED]]
    yes = Choice(
        f"Yes, {verb.lower()} {len(tasks)}",
        replace(action, pick=Pick(items=tuple(map(Seen.of, tasks)))),
    )
    question = Line(f"{verb} {counted(len(tasks), 'task')}{where}?", "heading")
    return ask(
        question,
        *lines,
        *more_line(len(tasks) - PREVIEWED),
        *stays,
        choices=[yes, Choice("No", Dismiss())],
    )


@handle.register
def _reopen(intent: ReopenTask, turn: Turn) -> Reply:
    finished = turn.agenda.finished_tasks(turn.now)
    options = {task.id: (task, steps.reopen(task, turn)) for task in finished}
    # A repeating task has moved on, so only taking that edit back restores its date.
    for logged in turn.agenda.store.changes.since(turn.now - RECENT):
        match logged.step.change:
            case TaskChange(before=Task() as task, after=Task(done=True) as done) if logged.edit:
                if task.repeat or task.origin.occurrence or task.id not in options:
                    back = TaskChange(done, task, edit=logged.edit.reversed())
                    options[task.id] = task, replace(steps.reopen(task, turn), change=back)
            case RecordChange(shelf=gathering.TICKS, key=key, body=str(title)):
                task = Task(id=key, title=title)
                options.setdefault(key, (task, steps.reopen(task, turn)))
    snapshot = turn.snapshot()
    for task in snapshot.tasks:
        options.pop(task.id, None)
    if words := intent.pick.words:
        latest = {task.title: task for task, _ in options.values()}
        score, found = best_matches(words, latest.values(), attrgetter("title"))
        if not found:
            return not_found(f'finished task "{clipped(words, 60)}"', snapshot, ["task"], turn)
        seen = [Seen.of(settle(score, found, turn, ReopenTask))]
    else:
        seen = list(seen_in(intent.pick, turn))
    if unknown := [each.title for each in seen if each.id not in options]:
        return say(f"{clipped(unknown[0])} is not ticked off. Nothing was changed.", failed=True)
    return outcomes.apply([options[each.id][1] for each in seen], turn)


@handle.register
def _undo(intent: Undo, turn: Turn) -> Reply:
    return outcomes.undo(turn.agenda.store.changes.standing(intent.trigger), turn)
