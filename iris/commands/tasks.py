"""Requests about tasks and reminders."""

from dataclasses import dataclass
from datetime import date, time

from iris.commands import Command, ItemSelector, Period
from iris.domain.items import Priority
from iris.domain.times import When


class TasksCommand(Command):
    agent = "tasks"


class TasksWrite(TasksCommand):
    writes = True


@dataclass(frozen=True)
class TaskFilter:
    """The open tasks that meet every condition that is set."""

    overdue: bool = False
    not_urgent: bool = False
    due_on: date | None = None
    tag: str = ""
    priority: Priority | None = None
    reminders: bool = False


@dataclass(frozen=True)
class ListTasks(TasksCommand):
    words: str = ""
    period: Period | None = None
    group: TaskFilter = TaskFilter()


class ShowMore(TasksCommand):
    """What the last list left out."""


@dataclass(frozen=True)
class AddTask(TasksWrite):
    title: str
    due: When | None = None
    minutes: int | None = None
    priority: Priority | None = None
    repeat: str | None = None
    from_completion: bool = False
    fixed: bool = False
    not_before: When | None = None
    tags: tuple[str, ...] = ()
    remind: bool = False
    implied: bool = False
    """The owner only mentioned it, so Iris asks before adding it."""


@dataclass(frozen=True)
class AddTasks(TasksWrite):
    tasks: tuple[AddTask, ...]


@dataclass(frozen=True)
class FinishTask(TasksWrite):
    pick: ItemSelector


@dataclass(frozen=True)
class ReopenTask(TasksWrite):
    pick: ItemSelector


@dataclass(frozen=True)
class DropTask(TasksWrite):
    pick: ItemSelector


@dataclass(frozen=True)
class Destination:
    """Where to move an item. What is not set stays as it is."""

    day: date | None = None
    clock: time | None = None
    guessed: bool = False
    """Nothing said whether `clock` is before or after noon."""
    minutes_later: int = 0
    deadline_only: bool = False
    """The task may still be done before then."""
    keep_later_deadline: bool = False
    someday: bool = False
    postpones: bool = False
    """No day was named, so what is set for `day` or later moves on by one day."""


@dataclass(frozen=True)
class MoveTask(TasksWrite):
    pick: ItemSelector
    to: Destination


@dataclass(frozen=True)
class ChangeTask(TasksWrite):
    pick: ItemSelector
    minutes: int | None = None
    priority: Priority | None = None
    title: str = ""


@dataclass(frozen=True)
class ChangeGroup(TasksWrite):
    """Shown as a preview. `action` has no pick yet."""

    group: TaskFilter
    action: FinishTask | DropTask | MoveTask | ChangeTask


@dataclass(frozen=True)
class Undo(TasksWrite):
    trigger: str | None = None
    """That of the change to undo, or None for the latest."""
    implied: bool = False
    """The owner only seems to regret it, so Iris asks first."""
