"""Questions about the plan."""

from dataclasses import dataclass
from datetime import date

from iris.domain.intents import Intent


class PlannerIntent(Intent):
    agent = "planner"


@dataclass(frozen=True)
class PlanDay(PlannerIntent):
    day: date | None = None
    """None is the day on which the intent is acted on, which a button may outlive."""
