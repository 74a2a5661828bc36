"""The ask agent's tools. None writes, and none returns a description, note, place or guest."""

import json
from abc import abstractmethod
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from iris.agents import change_builders
from iris.agents.ask.tool_context import ToolContext
from iris.agents.selection import SEARCHED, option_for
from iris.agents.turn import NeedsClarificationError, Turn
from iris.commands import ItemSelector
from iris.commands.ask import OpenQuestion
from iris.commands.planner import ExplainItem, WhatIf
from iris.commands.tasks import Destination, FinishTask, MoveTask
from iris.domain.errors import IrisError
from iris.domain.items import Item, ItemRef
from iris.domain.llm import ToolCall
from iris.domain.matching import match
from iris.llm.exchange import format_errors
from iris.llm.facts import TITLE_LETTERS
from iris.render.choices import ask_which
from iris.render.formatter import truncate
from iris.render.items import describe
from iris.reply import Choice, Reply, confirm

MOST_FOUND = 5
SCENARIO = "s"
"""Starts the name of a scenario's result among the facts."""
Day = Annotated[date, Field(ge=date(1900, 1, 1), le=date(2199, 1, 1))]


class Tool(BaseModel):
    """A tool's fields are its arguments, and its docstring is what the model is told."""

    @abstractmethod
    def run(self, context: ToolContext) -> dict[str, Any] | Reply: ...


class DayFacts(Tool):
    """The plan of one day."""

    day: Day

    def run(self, context: ToolContext) -> dict[str, Any]:
        return context.day_facts(self.day)


class ItemDetails(Tool):
    """Why an item is where it is."""

    id: str

    def run(self, context: ToolContext) -> dict[str, Any]:
        return context.computed("i", ExplainItem(ItemSelector.of(context.item(self.id))))


class SearchItems(Tool):
    """Events, tasks and bills of the coming months, by words of their titles."""

    words: str

    def run(self, context: ToolContext) -> dict[str, Any]:
        today = context.turn.today
        forecast = context.turn.forecast(today, today + SEARCHED)
        items = forecast.snapshot.items_of("task", "event", "bill")
        found = [item for item in items if match(self.words, item.title)]
        found.sort(key=lambda item: ItemRef.of(item).day or date.max)
        rows = []
        for item in found[:MOST_FOUND]:
            blocks = forecast.schedule.blocks.get(item.id)
            day = blocks[0].start.date() if blocks else max(ItemRef.of(item).day or today, today)
            plan = forecast.plan(day)
            for entry in plan.items:
                if entry.item.id == item.id:
                    rows.append(
                        context.facts.row(context.facts.add(entry, plan)) | {"day": str(day)}
                    )
        return {"items": rows, "not shown": len(found) - len(rows)}


class TryScenario(Tool):
    """What skipping an item, or moving it to a day, would do. Changes nothing."""

    action: Literal["skip", "move"]
    id: str
    day: Day | None = None

    def run(self, context: ToolContext) -> dict[str, Any]:
        if self.action == "move" and self.day is None:
            raise IrisError("A move needs a day.")
        scenario = WhatIf(
            self.action, ItemSelector.of(context.item(self.id)), Destination(self.day)
        )
        return context.computed(SCENARIO, scenario)


class AskUser(Tool):
    """Ask the owner which of these items is meant."""

    ids: Annotated[list[str], Field(min_length=2, max_length=4)]

    def run(self, context: ToolContext) -> Reply:
        options = []
        for item in map(context.item, self.ids):
            meant = f'{context.question} (I mean "{truncate(item.title, TITLE_LETTERS)}")'
            options.append(option_for(item, OpenQuestion(meant), context.turn))
        return ask_which("Which one do you mean?", options)


class ProposeChange(Tool):
    """Offer the owner a change. Only the owner's yes makes it."""

    action: Literal["finish", "move"]
    id: str
    day: Day | None = None

    def run(self, context: ToolContext) -> Reply:
        return proposal(self.action, context.item(self.id), self.day, context.turn)


TOOLS: dict[str, type[Tool]] = {
    "day_facts": DayFacts,
    "item_details": ItemDetails,
    "search_items": SearchItems,
    "try_scenario": TryScenario,
    "ask_user": AskUser,
    "propose_change": ProposeChange,
}


def specifications() -> list[dict[str, Any]]:
    functions = (
        {"name": name, "description": tool.__doc__, "parameters": tool.model_json_schema()}
        for name, tool in TOOLS.items()
    )
    return [{"type": "function", "function": function} for function in functions]


def use_tool(call: ToolCall, context: ToolContext) -> str | Reply:
    """JSON for the model, or a reply for the owner, which ends the inquiry."""
    try:
        if call.name not in TOOLS:
            raise IrisError(f"The tools are {', '.join(TOOLS)}.")
        result = TOOLS[call.name].model_validate_json(call.arguments or "{}").run(context)
    except ValidationError as error:
        result = {"error": format_errors(error)}
    except (IrisError, NeedsClarificationError) as error:
        result = {"error": str(error) or "That item cannot be used."}
    return result if isinstance(result, Reply) else json.dumps(result, ensure_ascii=False)


def proposal(action: Literal["finish", "move"], item: Item, day: date | None, turn: Turn) -> Reply:
    """Raises for a change that could not be made, so that none such is offered."""
    what = describe(item, turn.format)
    if action == "finish":
        change_builders.as_task(item, "ticked off")
        return confirm(f"Tick off {what}?", yes=Choice("Yes", FinishTask(ItemSelector.of(item))))
    if day is None:
        raise IrisError("A move needs a day.")
    change_builders.moved(item, Destination(day), turn)
    yes = Choice("Yes", MoveTask(ItemSelector.of(item), Destination(day)))
    return confirm(f"Move {what} to {turn.format.short_date(day)}?", yes=yes)
