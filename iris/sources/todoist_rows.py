"""A Todoist task as its API writes it, and as Iris sees it."""

from datetime import UTC, datetime, tzinfo
from typing import Any

from pydantic import BaseModel

from iris.domain.changes import TaskChange
from iris.domain.items import Origin, Priority, Task, digest
from iris.domain.repeats import describe_repeat
from iris.domain.times import When, day_of, in_zone

MINUTES_A_DAY = 8 * 60
PRIORITIES: dict[int, Priority] = {4: "high", 3: "medium", 2: "low"}


class Due(BaseModel):
    date: str
    """A day, a floating time, or a time in UTC."""
    string: str = ""
    lang: str | None = None
    is_recurring: bool = False

    def when(self, zone: tzinfo) -> When:
        moment = datetime.fromisoformat(self.date)
        if "T" not in self.date:
            return moment.date()
        return in_zone(moment.replace(tzinfo=moment.tzinfo or zone), zone)


class Duration(BaseModel):
    amount: int
    unit: str


class TodoistTask(BaseModel):
    """The fields that Iris reads. Others are never sent back, so they stay as they are."""

    id: str
    content: str
    description: str = ""
    note_count: int = 0
    """Only compared, so that undo never deletes a task that has gained a comment."""
    priority: int = 1
    labels: list[str] | None = None
    due: Due | None = None
    deadline: Due | None = None
    duration: Duration | None = None
    added_at: str | None = None
    checked: bool = False
    is_deleted: bool = False


def task_of(row: TodoistTask, source: str, zone: tzinfo) -> Task:
    """Todoist's due date is when to work on a task, and its deadline when to have it done."""
    planned, deadline = (each.when(zone) if each else None for each in (row.due, row.deadline))
    starts = planned if planned and deadline and day_of(planned) <= day_of(deadline) else None
    due = planned if isinstance(starts, datetime) else deadline or planned
    repeats = row.due is not None and row.due.is_recurring
    unit = MINUTES_A_DAY if row.duration and row.duration.unit == "day" else 1
    return Task(
        id=digest(source, row.id, repeats and row.due and row.due.date),
        title=" ".join(row.content.split()),
        source=source,
        due=due,
        fixed=isinstance(due, datetime),
        not_before=starts if starts != due else None,
        minutes=max(row.duration.amount, 1) * unit if row.duration else None,
        priority=PRIORITIES.get(row.priority),
        tags=tuple(row.labels or ()),
        created=datetime.fromisoformat(row.added_at).date() if row.added_at else None,
        done=row.checked or row.is_deleted,
        origin=Origin(row.id, occurrence=row.due.date if repeats and row.due else ""),
    )


def changed_row(row: TodoistTask, change: TaskChange) -> TodoistTask:
    """Todoist cannot bring back a deleted task's comments, so a dropped one is closed."""
    row, task = row.model_copy(deep=True), change.item
    if change.after is None:
        row.due = None if row.due and row.due.is_recurring else row.due
    row.checked = task.done or change.after is None
    if change.changed("title"):
        row.content = task.title
    if change.changed("tags"):
        row.labels = list(task.tags)
    if change.changed("priority"):
        numbers = {name: number for number, name in PRIORITIES.items()}
        row.priority = numbers[task.priority] if task.priority else 1
    if change.changed("minutes"):
        row.duration = Duration(amount=task.minutes, unit="minute") if task.minutes else None
    if change.changed("due", "not_before"):
        _set_dates(row, task)
    return row


def _set_dates(row: TodoistTask, task: Task) -> None:
    planned = task.due or task.not_before
    starts_early = task.due and task.not_before and day_of(task.not_before) < day_of(task.due)
    if (row.deadline or starts_early) and not isinstance(task.due, datetime):
        row.deadline = Due(date=str(task.due)) if task.due else None
        planned = task.not_before
    if planned is None:
        row.due = None
    elif row.due and row.due.is_recurring:
        row.due.date = _text(planned)
    elif task.repeat:
        every = "every!" if task.from_completion else "every"
        words = describe_repeat(task.repeat).replace("every", every)
        row.due = Due(date=_text(planned), string=words, lang="en", is_recurring=True)
    else:
        row.due = Due(date=_text(planned))


def _text(when: When) -> str:
    return f"{when.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}" if isinstance(when, datetime) else str(when)


def request_for(before: TodoistTask, after: TodoistTask) -> dict[str, Any]:
    """The fields that differ, named as the API takes them. Empty if only `checked` differs."""
    old, new = _fields(before), _fields(after)
    return {
        key: value for name in new if new[name] != old[name] for key, value in new[name].items()
    }


def _fields(row: TodoistTask) -> dict[str, dict[str, Any]]:
    due: dict[str, Any] = {"due_string": "no date"}
    if row.due:
        when = datetime.fromisoformat(row.due.date).isoformat().replace("+00:00", "Z")
        due = {"due_datetime": when} if "T" in row.due.date else {"due_date": row.due.date}
        if row.due.is_recurring:  # a date without its words would end the repeat
            due |= {"due_string": row.due.string, "due_lang": row.due.lang or "en"}
    amount, unit = (row.duration.amount, row.duration.unit) if row.duration else (None, None)
    return {
        "content": {"content": row.content},
        "priority": {"priority": row.priority},
        "labels": {"labels": row.labels or []},
        "due": due,
        "deadline": {"deadline_date": row.deadline.date if row.deadline else None},
        "duration": {"duration": amount, "duration_unit": unit},
    }
