"""The ask agent's tools. None writes, and none returns a description, note, place or guest."""

import json
from abc import abstractmethod
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from iris.agents import steps
from iris.agents.picking import SEARCHED, describe, option_for
from iris.agents.turn import Handler, Turn, UnsettledError
from iris.domain.errors import IrisError
from iris.domain.intents import Dismiss, Intent, Pick
from iris.domain.intents.ask import OpenQuestion
from iris.domain.intents.planner import ExplainItem, WhatIf
from iris.domain.intents.tasks import Destination, FinishTask, MoveTask
from iris.domain.items import Item, Seen, SourceStatus
from iris.domain.llm import ToolCall
from iris.domain.matching import match
from iris.domain.reply import Choice, Reply, ask
from iris.llm.facts import TITLE_LETTERS, Facts
from iris.render.choices import ask_which
from iris.render.plan import headline, visible_items
from iris.render.wording import clipped, length

MOST_ROWS = 20
MOST_FOUND = 5
Day = Annotated[date, Field(ge=date(1900, 1, 1), le=date(2199, 1, 1))]


class Workbench:
    """The facts that have been shown to the model so far."""

    def __init__(
        self, turn: Turn, read: Handler, question: str, most_rows: int = MOST_ROWS
    ) -> None:
        self.turn = turn
        self.question = question
        self.facts = Facts(turn.words)
        self.day = turn.today
        self.sources: tuple[SourceStatus, ...] = ()
        self._read = read
        self._most_rows = most_rows

    def renew(self, turn: Turn) -> None:
        """For a client that stays: ids last, and the time moves on."""
        self.turn, self.facts.words = turn, turn.words

    def use(self, call: ToolCall) -> str | Reply:
        """JSON for the model, or a reply for the owner, which ends the inquiry."""
        try:
            if call.name not in TOOLS:
                raise IrisError(f"The tools are {', '.join(TOOLS)}.")
            result = TOOLS[call.name].model_validate_json(call.arguments or "{}").run(self)
        except ValidationError as error:
            result = {"error": [f"{each['loc']} {each['msg']}" for each in error.errors()[:3]]}
        except (IrisError, UnsettledError) as error:
            result = {"error": str(error) or "That item cannot be used."}
        return result if isinstance(result, Reply) else json.dumps(result, ensure_ascii=False)

    def day_facts(self, day: date) -> dict[str, Any]:
        plan = self.turn.outlook(day, day).plan(day)
        self.day, self.sources = day, plan.sources
        entries = visible_items(plan)
        tasks = length(sum(block.minutes for block in plan.blocks))
        summary = self.note("d", f"{headline(plan, self.turn.words)} · {tasks} of tasks planned.")
        rows = [self.facts.row(self.facts.add(entry, plan)) for entry in entries[: self._most_rows]]
        return summary | {"items": rows, "not shown": len(plan.items) - len(rows)}

    def item(self, name: str) -> Item:
        if not (cited := self.facts.items.get(name.strip("{} "))):
            raise IrisError("No item has that id.")
        return cited.entry.item

    def computed(self, prefix: str, intent: Intent) -> dict[str, Any]:
        """The planner's own answer, as a fact that can be cited whole."""
        lines = (line.text for line in self._read(intent, self.turn).lines if line.style != "faint")
        texts = [
            text for text in lines if text and not text.startswith(('"', 'In "'))
        ]  # no source's paths
        return self.note(
            prefix, " ".join(text if text[-1] in ".:" else f"{text}." for text in texts[:5])
        )

    def note(self, prefix: str, sentence: str) -> dict[str, Any]:
        sentences = self.facts.sentences
        known = (name for name, text in sentences.items() if text == sentence)
        name = next(known, f"{prefix}{sum(each.startswith(prefix) for each in sentences) + 1}")
        sentences[name] = sentence
        return {"id": f"{{{{{name}}}}}", "text": sentence}


class Tool(BaseModel):
    """A tool's fields are its arguments, and its docstring is what the model is told."""

    @classmethod
    def specification(cls) -> dict[str, Any]:
        name = next(name for name, tool in TOOLS.items() if tool is cls)
        function = {"name": name, "description": cls.__doc__, "parameters": cls.model_json_schema()}
        return {"type": "function", "function": function}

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
        return bench.computed("i", ExplainItem(_pick(bench.item(self.id))))


class SearchItems(Tool):
    """Events, tasks and bills of the coming months, by words of their titles."""

    words: str

    def run(self, bench: Workbench) -> dict[str, Any]:
        turn = bench.turn
        snapshot = turn.snapshot(turn.today, turn.today + SEARCHED)
        items: list[Item] = [*snapshot.tasks, *snapshot.events, *snapshot.bills]
        found = sorted(
            (i for i in items if match(self.words, i.title)),
            key=lambda i: Seen.of(i).day or date.max,
        )
        outlook = turn.outlook(turn.today, turn.today + SEARCHED)
        rows: list[dict[str, str]] = []
        for item in found[:MOST_FOUND]:
            blocks = outlook.schedule.blocks.get(item.id)
            plan = outlook.plan(
                blocks[0].start.date()
                if blocks
                else max(Seen.of(item).day or turn.today, turn.today)
            )
            names = (
                bench.facts.add(entry, plan) for entry in plan.items if entry.item.id == item.id
            )
            rows += (bench.facts.row(name) | {"day": str(plan.day)} for name in names)
        return {"items": rows, "not shown": len(found) - len(rows)}


class TryScenario(Tool):
    """What skipping an item, or moving it to a day, would do. Changes nothing."""

    action: Literal["skip", "move"]
    id: str
    day: Day | None = None

    def run(self, bench: Workbench) -> dict[str, Any]:
        if self.action == "move" and self.day is None:
            raise IrisError("A move needs a day.")
        return bench.computed(
            "s", WhatIf(self.action, _pick(bench.item(self.id)), Destination(self.day))
        )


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


def proposal(action: Literal["finish", "move"], item: Item, day: date | None, turn: Turn) -> Reply:
    intent: Intent
    if action == "finish":
        steps.as_task(item, "ticked off")
        intent, question = FinishTask(_pick(item)), f"Tick off {describe(item, turn.words)}?"
    elif day and steps.moved(item, Destination(day), turn):
        intent = MoveTask(_pick(item), Destination(day))
        question = f"Move {describe(item, turn.words)} to {turn.words.short_date(day)}?"
    else:
        raise IrisError("A move needs a day.")
    return ask(question, choices=[Choice("Yes", intent), Choice("No", Dismiss())])


def _pick(item: Item) -> Pick:
    return Pick(items=(Seen.of(item),))
