"""Iris plans your day from your calendar, tasks and bills. `__all__` is the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from iris.agents.planner import build_planner_handler
    from iris.app import Iris
    from iris.brief import match_brief_slots
    from iris.commands.planner import PlanDay
    from iris.config import load_config
    from iris.domain.errors import IrisError
    from iris.domain.hours import DayRules, Hours
    from iris.domain.items import Bill, Event, Task
    from iris.domain.llm import LlmAnswer, LlmRequest, ToolCall
    from iris.domain.plan import DailyPlan
    from iris.llm.narration import narrate_plan
    from iris.planning.standalone import build_daily_plan
    from iris.reply import Reply

__all__ = [
    "Bill",
    "DailyPlan",
    "DayRules",
    "Event",
    "Hours",
    "Iris",
    "IrisError",
    "LlmAnswer",
    "LlmRequest",
    "PlanDay",
    "Reply",
    "Task",
    "ToolCall",
    "build_daily_plan",
    "build_planner_handler",
    "load_config",
    "match_brief_slots",
    "narrate_plan",
]

# Each is imported on first use, so that `import iris` loads no heavy library.
_HOMES = {
    "Bill": "domain.items",
    "DailyPlan": "domain.plan",
    "DayRules": "domain.hours",
    "Event": "domain.items",
    "Hours": "domain.hours",
    "Iris": "app",
    "IrisError": "domain.errors",
    "LlmAnswer": "domain.llm",
    "LlmRequest": "domain.llm",
    "PlanDay": "commands.planner",
    "Reply": "reply",
    "Task": "domain.items",
    "ToolCall": "domain.llm",
    "build_daily_plan": "planning.standalone",
    "build_planner_handler": "agents.planner",
    "load_config": "config",
    "match_brief_slots": "brief",
    "narrate_plan": "llm.narration",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'iris' has no attribute {name!r}")
    return getattr(import_module(f"iris.{_HOMES[name]}"), name)
