"""The planner agent."""

from dataclasses import replace
from datetime import date
from functools import partial

from iris.agents.turn import Handler, Turn
from iris.domain.intents import Intent
from iris.domain.intents.planner import PlanDay
from iris.domain.llm import LlmCall
from iris.domain.plan import DailyPlan
from iris.domain.reply import Reply
from iris.llm.narration import narrate_plan
from iris.planning.daily import build_daily_plan, is_plannable
from iris.planning.schedule import LOOKAHEAD


def build_planner_handler(*, llm_call: LlmCall | None = None) -> Handler:
    """The handler answers at once with the list; its `better` asks the model for a summary."""

    def handle(intent: Intent, turn: Turn) -> Reply:
        assert isinstance(intent, PlanDay)
        return present(plan_for(intent.day or turn.today, turn), llm_call)

    return handle


def plan_for(day: date, turn: Turn) -> DailyPlan:
    days = (turn.today, turn.today + LOOKAHEAD) if is_plannable(day, turn.now) else (day, day)
    snapshot = turn.agenda.snapshot(turn.now, *days)
    return build_daily_plan(
        snapshot.events,
        snapshot.tasks,
        snapshot.bills,
        now=turn.now,
        day=day,
        rules=turn.agenda.rules,
        sources=snapshot.sources,
        locale=turn.words.locale,
    )


def present(plan: DailyPlan, llm_call: LlmCall | None) -> Reply:
    better = partial(narrate_plan, plan, llm_call=llm_call) if llm_call and plan.items else None
    return replace(narrate_plan(plan), better=better)
