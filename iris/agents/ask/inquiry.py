"""One open question: sorting it, the loop of tools, and checking the answer."""

import logging
from datetime import date
from typing import Literal

from pydantic import BaseModel

from iris.agents.ask.tools import MOST_ROWS, TOOLS, Workbench, proposal
from iris.agents.picking import describe, pick_items
from iris.agents.turn import Handler, Turn
from iris.domain.intents import Dismiss, Intent, Period, Pick, Unknown
from iris.domain.intents.calendar import ShowAgenda
from iris.domain.intents.finance import ListBills
from iris.domain.intents.planner import ExplainItem, PlanDay
from iris.domain.intents.tasks import AddTask, ListTasks
from iris.domain.items import Task
from iris.domain.llm import LlmCall
from iris.domain.reply import Choice, Reply, ask, say
from iris.domain.times import YEARS
from iris.llm.narration import explained
from iris.llm.session import Budget, Message, Session, opening
from iris.llm.verifier import verify
from iris.render.items import caveats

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


def inquire(question: str, turn: Turn, llm_call: LlmCall, read: Handler) -> Reply:
    settings = turn.agenda.config.llm
    budget = Budget(CALLS, TOKENS, settings.timeout.total_seconds())
    session = Session(llm_call, budget.halved() if settings.small_model else budget)
    asked = {"today": f"{turn.today:%A %Y-%m-%d}", "message": question}
    triage = session.ask(opening("triage-1", asked), Triage)
    day = triage.day if triage.day and triage.day.year in YEARS else None
    period = Period(day, day) if day else None
    reads: dict[str, Intent] = {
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
    bench = Workbench(turn, read, question, MOST_ROWS // 2 if settings.small_model else MOST_ROWS)
    messages = opening("ask-1", asked | {"facts": bench.day_facts(day or turn.today)})
    try:
        return _investigate(messages, bench, session)
    except Exception as error:  # what code has computed by then still stands
        log.warning("The model gave no answer: %s", explained(error))
        return _checked(Conclusion(statements=[]), bench)


def _offer(triage: Triage, day: date | None, question: str, turn: Turn, read: Handler) -> Reply:
    """The words must be the owner's own, and only the owner's yes makes the change."""
    start = question.lower().find(triage.words.strip().lower())
    words = question[start : start + len(triage.words.strip())]
    if start < 0 or not words:
        return read(Unknown(), turn)
    if triage.intent == "add_task":
        choices = Choice("Yes", AddTask(words, day)), Choice("No", Dismiss())
        return ask(
            f"Add this task? {describe(Task(id='', title=words, due=day), turn.words)}",
            choices=choices,
        )
    action: Literal["finish", "move"] = "finish" if triage.intent == "finish_task" else "move"
    [item] = pick_items(Pick(words=words), turn, ExplainItem, ["task"])
    return proposal(action, item, day, turn)


def _investigate(messages: list[Message], bench: Workbench, session: Session) -> Reply:
    text = None
    while session.calls_left > 1 and text is None:  # the last call is kept for the conclusion
        answer = session.send(messages, tools=[tool.specification() for tool in TOOLS.values()])
        calls = {
            call.id or f"call-{len(messages)}-{n}": call
            for n, call in enumerate(answer.tool_calls[:MOST_TOOL_CALLS])
        }
        if not calls:
            text = answer.text
            continue
        made = [
            {
                "id": key,
                "type": "function",
                "function": {"name": c.name[:64], "arguments": c.arguments[:500]},
            }
            for key, c in calls.items()
        ]
        messages.append({"role": "assistant", "content": "", "tool_calls": made})
        for key, call in calls.items():
            result = bench.use(call)
            if isinstance(result, Reply):
                return result
            messages.append({"role": "tool", "tool_call_id": key, "content": result})
    return _checked(session.ask(messages, Conclusion, text=text), bench)


def _checked(conclusion: Conclusion, bench: Workbench) -> Reply:
    """Code's grade counts where it is the more careful one."""
    facts, lines = bench.facts, []
    for statement in conclusion.statements[:20]:
        if grade := verify(statement.text, facts, moves_allowed=True):
            advice = "suggestion" in (grade, statement.grade)
            lines.append("Suggestion: " * advice + facts.filled(statement.text))
    lines = list(dict.fromkeys(lines))[:MOST_STATEMENTS]
    if not lines:
        lines = [
            "I have no answer that I can vouch for. These are the facts:",
            *list(facts.sentences.values())[:MOST_STATEMENTS],
        ]
    tried = (
        name
        for each in dict.fromkeys(conclusion.rejected)
        if (name := each.strip("{} ")).startswith("s")
    )
    lines += [f"Set aside: {facts.sentences[name]}" for name in tried if name in facts.sentences]
    choices = (Choice(f"Plan {facts.words.day(bench.day)}", PlanDay(bench.day)),)
    return say(*lines, *caveats(bench.sources, facts.words), choices=choices)
