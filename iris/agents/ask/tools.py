"""Commands as tools for a model or an MCP client. No result holds a note, a place or a guest."""

from collections.abc import Mapping
from dataclasses import MISSING, fields
from datetime import date
from typing import Any

from pydantic import BaseModel, Field, create_model

from iris.agents.ask.tool_context import ToolContext
from iris.agents.selection import SEARCHED
from iris.commands import Command, ItemSelector
from iris.commands.calendar import FindEvent
from iris.commands.fields import Day
from iris.commands.planner import PlanDay, WhatIf
from iris.commands.registry import all_commands, check_limits, spec_of
from iris.commands.tasks import Destination
from iris.domain.errors import IrisError
from iris.domain.items import ItemRef
from iris.domain.matching import match

MOST_FOUND = 5
SCENARIO = "s"
"""Starts the name of a scenario's result among the facts."""


def command_tools(*, writes: bool) -> dict[str, type[Command]]:
    """The commands that are offered as tools, by the names of those tools."""
    kinds = all_commands().values()
    return {kind.tool.name: kind for kind in kinds if kind.tool and kind.writes == writes}


def arguments_of(kind: type[Command]) -> type[BaseModel]:
    """The tool's arguments, with the types, descriptions and limits of the command's fields."""
    assert kind.tool is not None
    own = {field.name: field for field in fields(kind)}
    arguments: dict[str, Any] = {}
    for name in kind.tool.arguments:
        if name == "id":
            arguments[name] = str, Field(description="The id of an item in an earlier result")
            continue
        field = own.get(name) or own["to"]
        is_required = field.default is MISSING or kind.tool.narrowed.get(name) is str
        day = Day if is_required else Day | None
        annotation = kind.tool.narrowed.get(name, field.type if name in own else day)
        arguments[name] = annotation, Field(... if is_required else None, **_bounds(annotation))
    return create_model(kind.tool.name, **arguments)


def build_command(
    kind: type[Command], arguments: Mapping[str, Any], context: ToolContext
) -> Command:
    """Raises IrisError for an unknown id, or a value outside its limits."""
    values, names = dict(arguments), {field.name for field in fields(kind)}
    if "id" in values:
        values["pick"] = ItemSelector.of(context.item(values.pop("id")))
    if "to" in names:
        if not values.get("day") and values.get("action", "move") == "move":
            raise IrisError("A move needs a day.")
        values["to"] = Destination(values["day"])
    command = kind(**{name: value for name, value in values.items() if name in names})
    check_limits(command)
    return command


def result_of(command: Command, context: ToolContext) -> dict[str, Any]:
    """What a command that only reads gives a model: facts that it can cite."""
    match command:
        case PlanDay(day=day):
            return context.day_facts(day or context.turn.today)
        case FindEvent(words=words):
            return _search(words, context)
    return context.computed(SCENARIO if isinstance(command, WhatIf) else "i", command)


def _bounds(annotation: Any) -> dict[str, Any]:
    if not (spec := spec_of(annotation)):
        return {}
    is_text = spec.least is None
    limits = {"max_length": spec.most} if is_text else {"ge": spec.least, "le": spec.most}
    return {"description": spec.description, **limits}


def _search(words: str, context: ToolContext) -> dict[str, Any]:
    today, facts = context.turn.today, context.facts
    forecast = context.turn.forecast(today, today + SEARCHED)
    items = forecast.snapshot.items_of("task", "event", "bill")
    found = [item for item in items if match(words, item.title)]
    found.sort(key=lambda item: ItemRef.of(item).day or date.max)
    rows = []
    for item in found[:MOST_FOUND]:
        blocks = forecast.schedule.blocks.get(item.id)
        day = blocks[0].start.date() if blocks else max(ItemRef.of(item).day or today, today)
        plan = forecast.plan(day)
        for entry in plan.items:
            if entry.item.id == item.id:
                rows.append(facts.row(facts.add(entry, plan)) | {"day": str(day)})
    return {"items": rows, "not shown": len(found) - len(rows)}
