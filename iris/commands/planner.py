"""Questions about the plan."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from iris.commands import Command, ItemSelector, Period
from iris.commands.tasks import Destination


class PlannerCommand(Command):
    agent = "planner"


@dataclass(frozen=True)
class PlanDay(PlannerCommand):
    day: date | None = None
    """None is the day on which the intent is acted on, which a button may outlive."""


@dataclass(frozen=True)
class PlanWeek(PlannerCommand):
    first: date | None = None


@dataclass(frozen=True)
class ShowPicture(PlannerCommand):
    day: date | None = None
    week: bool = False


@dataclass(frozen=True)
class ExplainItem(PlannerCommand):
    pick: ItemSelector


class WhatsNext(PlannerCommand):
    pass


@dataclass(frozen=True)
class FillTime(PlannerCommand):
    minutes: int


@dataclass(frozen=True)
class FindTime(PlannerCommand):
    minutes: int | None
    period: Period | None = None
    words: str = ""


@dataclass(frozen=True)
class CanFinish(PlannerCommand):
    day: date | None
    words: str = ""


@dataclass(frozen=True)
class WhatIf(PlannerCommand):
    action: Literal["skip", "move", "resize", "add_task", "add_event", "day_off"]
    pick: ItemSelector = ItemSelector()
    to: Destination = Destination()
    minutes: int | None = None


@dataclass(frozen=True)
class RunningLate(PlannerCommand):
    writes = True
    minutes: int | None


@dataclass(frozen=True)
class OnlyEssentials(PlannerCommand):
    writes = True
    on: bool = True


class WhatChanged(PlannerCommand):
    pass


class WrapUp(PlannerCommand):
    pass


class PutOff(PlannerCommand):
    pass


class ListLessons(PlannerCommand):
    pass


@dataclass(frozen=True)
class Scorecard(PlannerCommand):
    period: Period


@dataclass(frozen=True)
class TookTime(PlannerCommand):
    writes = True
    pick: ItemSelector
    minutes: int


@dataclass(frozen=True)
class DeleteLesson(PlannerCommand):
    writes = True
    which: str
    """Its number in the list, or its key."""
