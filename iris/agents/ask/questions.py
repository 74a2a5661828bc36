"""One open question: sorting it, the loop of tools, and checking the answer."""

import logging
from dataclasses import replace
from datetime import date
from typing import Literal

from pydantic import BaseModel

from iris.agents.ask.tool_context import MOST_ROWS, ToolContext
from iris.agents.ask.tools import SCENARIO, proposal, specifications, use_tool
from iris.agents.selection import select_items
from iris.agents.turn import Handler, Turn
from iris.commands import Command, ItemSelector, Period, Unknown
from iris.commands.calendar import ShowAgenda
from iris.commands.finance import ListBills
from iris.commands.planner import ExplainItem, PlanDay
from iris.commands.tasks import AddTask, ListTasks
from iris.domain.items import Task
from iris.domain.llm import LlmCall, ToolCall
from iris.domain.times import YEARS
from iris.llm.exchange import Budget, ChatMessage, Exchange, initial_messages
from iris.llm.narration import redacted_message
from iris.llm.verifier import verify
from iris.render.caveats import caveats
from iris.render.items import describe
from iris.reply import Choice, Reply, confirm, say

log = logging.getLogger(__name__)

CALLS, TOKENS = 8, 40_000
MOST_TOOL_CALLS = 4
"""In one answer of the model."""
MOST_STATEMENTS = 6


class Triage(BaseModel):
    intent: Literal[
        "plan_day",
        "show_agenda",
        "list_tasks",
        "list_bills",
        "add_task",
        "finish_task",
        "move_task",
        "ask",
        "none",
    ]
    day: date | None = None
    words: str = ""


class Statement(BaseModel):
    text: str
    grade: Literal["computed", "suggestion"]


class Conclusion(BaseModel):
    statements: list[Statement]
    rejected: list[str] = []


def answer_question(question: str, turn: Turn, llm_call: LlmCall, read: Handler) -> Reply:
    settings = turn.workspace.config.llm
    budget = Budget(CALLS, TOKENS, settings.timeout.total_seconds())
    session = Exchange(llm_call, budget.halved() if settings.small_model else budget)
    asked = {"today": f"{turn.today:%A %Y-%m-%d}", "message": question}
    triage = session.ask(initial_messages("triage-1", asked), Triage)
    day = triage.day if triage.day and triage.day.year in YEARS else None
    period = Period(day, day) if day else None
    reads: dict[str, Command] = {
        "plan_day": PlanDay(day),
        "show_agenda": ShowAgenda(period),
        "list_tasks": ListTasks(period=period),
        "list_bills": ListBills(period),
        "none": Unknown(),
    }
    if triage.intent in reads:
        return read(reads[triage.intent], turn)
    if triage.intent != "ask":
        return _offer(triage, day, question, turn, read)
    context = ToolContext(
        turn, read, question, MOST_ROWS // 2 if settings.small_model else MOST_ROWS
    )
    messages = initial_messages("ask-1", asked | {"facts": context.day_facts(day or turn.today)})
    try:
        return _investigate(messages, context, session)
    except Exception as error:  # what code has computed by then still stands
        log.warning("The model gave no answer: %s", redacted_message(error))
        return _verified_reply(Conclusion(statements=[]), context)


def _offer(triage: Triage, day: date | None, question: str, turn: Turn, read: Handler) -> Reply:
    """The words must be the owner's own, and only the owner's yes makes the change."""
    start = question.lower().find(triage.words.strip().lower())
    words = question[start : start + len(triage.words.strip())]
    if start < 0 or not words:
        return read(Unknown(), turn)
    if triage.intent == "add_task":
        task = describe(Task(id="", title=words, due=day), turn.format)
        return confirm(f"Add this task? {task}", yes=Choice("Yes", AddTask(words, day)))
    action: Literal["finish", "move"] = "finish" if triage.intent == "finish_task" else "move"
    [item] = select_items(ItemSelector(words=words), turn, ExplainItem, ["task"])
    return proposal(action, item, day, turn)


def _investigate(messages: list[ChatMessage], context: ToolContext, session: Exchange) -> Reply:
    while session.calls_left > 1:  # the last call is kept for the conclusion
        answer = session.send(messages, tools=specifications())
        if not answer.tool_calls:
            return _verified_reply(session.ask(messages, Conclusion, text=answer.text), context)
        calls = [
            replace(call, id=call.id or f"call-{len(messages)}-{number}")
            for number, call in enumerate(answer.tool_calls[:MOST_TOOL_CALLS])
        ]
        messages.append(
            {"role": "assistant", "content": "", "tool_calls": list(map(_tool_call_message, calls))}
        )
        for call in calls:
            result = use_tool(call, context)
            if isinstance(result, Reply):
                return result
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return _verified_reply(session.ask(messages, Conclusion), context)


def _tool_call_message(call: ToolCall) -> ChatMessage:
    function = {"name": call.name[:64], "arguments": call.arguments[:500]}
    return {"id": call.id, "type": "function", "function": function}


def _verified_reply(conclusion: Conclusion, context: ToolContext) -> Reply:
    """Code's grade counts where it is the more careful one."""
    facts, lines = context.facts, []
    for statement in conclusion.statements[:20]:
        if grade := verify(statement.text, facts, moves_allowed=True):
            text = facts.filled(statement.text)
            lines.append(
                f"Suggestion: {text}" if "suggestion" in (grade, statement.grade) else text
            )
    lines = list(dict.fromkeys(lines))[:MOST_STATEMENTS]
    if not lines:
        computed = list(facts.sentences.values())[:MOST_STATEMENTS]
        lines = ["I have no answer that I can vouch for. These are the facts:", *computed]
    for name in dict.fromkeys(each.strip("{} ") for each in conclusion.rejected):
        if name.startswith(SCENARIO) and name in facts.sentences:
            lines.append(f"Set aside: {facts.sentences[name]}")
    choices = (Choice(f"Plan {facts.format.day(context.day)}", PlanDay(context.day)),)
    return say(*lines, *caveats(context.sources, facts.format), choices=choices)
