"""The ask agent's tools. None writes, and none returns a description, note, place or guest."""

import json
from abc import abstractmethod
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from iris.agents import steps
from iris.agents.ask.workbench import Workbench
from iris.agents.picking import SEARCHED, option_for
from iris.agents.turn import Turn, UnsettledError
from iris.domain.errors import IrisError
from iris.domain.intents import Pick
from iris.domain.intents.ask import OpenQuestion
from iris.domain.intents.planner import ExplainItem, WhatIf
from iris.domain.intents.tasks import Destination, FinishTask, MoveTask
from iris.domain.items import Item, Seen
from iris.domain.llm import ToolCall
from iris.domain.matching import match
from iris.domain.reply import Choice, Reply, confirm
from iris.llm.facts import TITLE_LETTERS
from iris.llm.session import faults
from iris.render.choices import ask_which
from iris.render.items import describe
from iris.render.wording import clipped

MOST_FOUND = 5
SCENARIO = "s"
"""Starts the name of a scenario's result among the facts."""
Day = Annotated[date, Field(ge=date(1900, 1, 1), le=date(2199, 1, 1))]


class Tool(BaseModel):
    """A tool's fields are its arguments, and its docstring is what the model is told."""

    @abstractmethod
    def run(self, bench: Workbench) -> dict[str, Any] | Reply: ...


class DayFacts(Tool):
    """The plan of one day."""

    day: Day

    def run(self, bench: Workbench) -> dict[str, Any]:
        return bench.day_facts(self.day)


class ItemDetails(Tool):
    """Why an item is where it is."""

    id: str

    def run(self, bench: Workbench) -> dict[str, Any]:
        return bench.computed("i", ExplainItem(Pick.of(bench.item(self.id))))


class SearchItems(Tool):
    """Events, tasks and bills of the coming months, by words of their titles."""

    words: str

    def run(self, bench: Workbench) -> dict[str, Any]:
        today = bench.turn.today
        outlook = bench.turn.outlook(today, today + SEARCHED)
        items = outlook.snapshot.items_of("task", "event", "bill")
        found = [item for item in items if match(self.words, item.title)]
        found.sort(key=lambda item: Seen.of(item).day or date.max)
        rows = []
        for item in found[:MOST_FOUND]:
            blocks = outlook.schedule.blocks.get(item.id)
            day = blocks[0].start.date() if blocks else max(Seen.of(item).day or today, today)
            plan = outlook.plan(day)
            for entry in plan.items:
                if entry.item.id == item.id:
                    rows.append(bench.facts.row(bench.facts.add(entry, plan)) | {"day": str(day)})
        return {"items": rows, "not shown": len(found) - len(rows)}


class TryScenario(Tool):
    """What skipping an item, or moving it to a day, would do. Changes nothing."""

    action: Literal["skip", "move"]
    id: str
    day: Day | None = None

    def run(self, bench: Workbench) -> dict[str, Any]:
        if self.action == "move" and self.day is None:
            raise IrisError("A move needs a day.")
        scenario = WhatIf(self.action, Pick.of(bench.item(self.id)), Destination(self.day))
        return bench.computed(SCENARIO, scenario)


class AskUser(Tool):
    """Ask the owner which of these items is meant."""

    ids: Annotated[list[str], Field(min_length=2, max_length=4)]

    def run(self, bench: Workbench) -> Reply:
        options = []
        for item in map(bench.item, self.ids):
            meant = f'{bench.question} (I mean "{clipped(item.title, TITLE_LETTERS)}")'
            options.append(option_for(item, OpenQuestion(meant), bench.turn))
        return ask_which("Which one do you mean?", options)


class ProposeChange(Tool):
    """Offer the owner a change. Only the owner's yes makes it."""

    action: Literal["finish", "move"]
    id: str
    day: Day | None = None

    def run(self, bench: Workbench) -> Reply:
        return proposal(self.action, bench.item(self.id), self.day, bench.turn)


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


def use_tool(call: ToolCall, bench: Workbench) -> str | Reply:
    """JSON for the model, or a reply for the owner, which ends the inquiry."""
    try:
        if call.name not in TOOLS:
            raise IrisError(f"The tools are {', '.join(TOOLS)}.")
        result = TOOLS[call.name].model_validate_json(call.arguments or "{}").run(bench)
    except ValidationError as error:
        result = {"error": faults(error)}
    except (IrisError, UnsettledError) as error:
        result = {"error": str(error) or "That item cannot be used."}
    return result if isinstance(result, Reply) else json.dumps(result, ensure_ascii=False)


def proposal(action: Literal["finish", "move"], item: Item, day: date | None, turn: Turn) -> Reply:
    """Raises for a change that could not be made, so that none such is offered."""
    what = describe(item, turn.words)
    if action == "finish":
        steps.as_task(item, "ticked off")
        return confirm(f"Tick off {what}?", yes=Choice("Yes", FinishTask(Pick.of(item))))
    if day is None:
        raise IrisError("A move needs a day.")
    steps.moved(item, Destination(day), turn)
    yes = Choice("Yes", MoveTask(Pick.of(item), Destination(day)))
    return confirm(f"Move {what} to {turn.words.short_date(day)}?", yes=yes)
