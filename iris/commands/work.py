"""Requests about working on tasks: progress, order, steps and habits."""

from dataclasses import dataclass
from datetime import time
from typing import Annotated

from iris.commands import ItemSelector
from iris.commands.fields import Day, Minutes, Spec, Title
from iris.commands.tasks import AddTask, Destination, TasksWrite

Percent = Annotated[int, Spec("A share", 0, 100, "A share must be from 0 to 100 per cent")]
Times = Annotated[int, Spec("Times a week", 1, 7, "A habit may come 1 to 7 times a week")]


@dataclass(frozen=True)
class StartTask(TasksWrite):
    """Begin work on a task now, and count the time."""

    says = "start {pick}[ for {more}]"

    pick: ItemSelector
    more: Minutes | None = None
    """Added to what it still needs."""
    spent: Minutes | None = None
    """The work on it up to now, unless that was timed."""


@dataclass(frozen=True)
class StopTask(TasksWrite):
    """Stop work on a task that is not finished."""

    says = "stop work on {pick}"

    pick: ItemSelector


@dataclass(frozen=True)
class ReportProgress(TasksWrite):
    """Say how far a task has come, so that the plan holds only the rest."""

    says = "{pick}:[ {spent} done][ {percent}% done][ {left} left]"

    pick: ItemSelector
    spent: Minutes | None = None
    left: Minutes | None = None
    percent: Percent | None = None


@dataclass(frozen=True)
class PlanTask(TasksWrite):
    """Say when a task will be done. Its deadline stays."""

    pick: ItemSelector
    to: Destination
    not_before: bool = False
    """It may be done later too."""
    in_focus_time: bool = False

    def wording(self) -> str:
        return "put {pick} off {to}" if self.not_before else "move the work on {pick} {to}"


@dataclass(frozen=True)
class SetDependency(TasksWrite):
    """Make a task wait for another, or end that."""

    pick: ItemSelector
    first: ItemSelector | None
    on: bool = True

    def wording(self) -> str:
        return "{pick} after {first}" if self.on else "{pick} need not wait[ for {first}]"


@dataclass(frozen=True)
class DoFirst(TasksWrite):
    """Put a task first in the day, ahead of another, or in its place."""

    pick: ItemSelector
    other: ItemSelector | None = None
    swap: bool = False
    day: Day | None = None

    def wording(self) -> str:
        return "swap {pick} and {other}" if self.swap else "do {pick} first[, ahead of {other}]"


@dataclass(frozen=True)
class AddSteps(TasksWrite):
    """Add subtasks to a task."""

    says = "break {pick} into steps[: {tasks}]"

    pick: ItemSelector
    tasks: tuple[AddTask, ...] = ()


@dataclass(frozen=True)
class AddHabit(TasksWrite):
    """Add something to fit in some times a week."""

    says = "add {title}[, {times} times a week] {minutes}[ from {start}][ until {end}]"
    example = "gym 3 times a week, an hour, mornings"

    title: Title
    times: Times | None
    minutes: Minutes | None = None
    start: time | None = None
    end: time | None = None
