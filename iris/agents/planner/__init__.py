"""The planner agent."""

from collections.abc import Callable
from dataclasses import replace

from iris.agents.registry import handle
from iris.agents.turn import Turn
from iris.commands import Command
from iris.domain.llm import LlmCall
from iris.reply import Reply


def build_planner_handler(*, llm_call: LlmCall | None = None) -> Callable[[Command, Turn], Reply]:
    """The handler answers at once with the list; `final()` of that asks the model for a summary."""
    return lambda command, turn: handle(command, replace(turn, llm_call=llm_call))
