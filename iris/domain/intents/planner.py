"""Questions about the plan."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from iris.domain.intents import Intent, Period, Pick
from iris.domain.intents.tasks import Destination


class PlannerIntent(Intent):
    agent = "planner"


@dataclass(frozen=True)
class PlanDay(PlannerIntent):
    day: date | None = None
    """None is the day on which the intent is acted on, which a button may outlive."""


@dataclass(frozen=True)
class PlanWeek(PlannerIntent):
    first: date | None = None


@dataclass(frozen=True)
class ShowPicture(PlannerIntent):
    day: date | None = None
    week: bool = False


@dataclass(frozen=True)
class ExplainItem(PlannerIntent):
    pick: Pick


class WhatsNext(PlannerIntent):
    pass


@dataclass(frozen=True)
class FillTime(PlannerIntent):
    minutes: int


@dataclass(frozen=True)
class FindTime(PlannerIntent):
    minutes: int | None
    period: Period | None = None
    words: str = ""


@dataclass(frozen=True)
class CanFinish(PlannerIntent):
    day: date | None
    words: str = ""


@dataclass(frozen=True)
class WhatIf(PlannerIntent):
    action: Literal["skip", "move", "resize", "add_task", "add_event", "day_off"]
    pick: Pick = Pick()
    to: Destination = Destination()
    minutes: int | None = None


@dataclass(frozen=True)
class RunningLate(PlannerIntent):
    writes = True
    minutes: int | None


@dataclass(frozen=True)
class OnlyEssentials(PlannerIntent):
    writes = True
    on: bool = True


class WhatChanged(PlannerIntent):
    pass


class WrapUp(PlannerIntent):
    pass


class PutOff(PlannerIntent):
    pass


class ListLessons(PlannerIntent):
    pass


@dataclass(frozen=True)
class Scorecard(PlannerIntent):
    period: Period


@dataclass(frozen=True)
class TookTime(PlannerIntent):
    writes = True
    pick: Pick
    minutes: int


@dataclass(frozen=True)
class DeleteLesson(PlannerIntent):
    writes = True
    which: str
    """Its number in the list, or its key."""
