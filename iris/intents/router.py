"""Which intent a message expresses."""

import re
from datetime import datetime

from iris.domain.intents import Help, Intent, Unknown
from iris.domain.intents.planner import PlanDay
from iris.domain.times import DAY

_PLAN = re.compile(
    r"^/?plan$|\b(plan|organi[sz]e|schedule)\b.*\b(day|today|tomorrow)\b"
    r"|\b(my|today'?s) (plan|day)\b"
    r"|\bwhat (should|do) i (do|work on|focus on)\b|\bwhat'?s (on|up|the plan)\b"
)


def route(text: str, now: datetime) -> Intent:
    words = text.casefold().replace("’", "'").strip()
    if re.fullmatch(r"/?(help|start)\W*", words):
        return Help()
    if _PLAN.search(words) and not re.search(r"\b(don'?t|not|never)\b", words):
        return PlanDay(now.date() + DAY if "tomorrow" in words else None)
    return Unknown()
