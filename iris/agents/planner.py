"""The planner agent."""

from dataclasses import replace
from datetime import date

from iris.agents.turn import Handler, Turn
from iris.domain.intents import Intent
from iris.domain.intents.planner import PlanDay
from iris.domain.llm import LlmCall
from iris.domain.plan import DailyPlan
from iris.domain.reply import Choice, Reply
from iris.domain.times import DAY
from iris.llm.narration import narrate_plan
from iris.planning.daily import build_daily_plan, is_plannable
from iris.planning.schedule import LOOKAHEAD
from iris.render.wording import Wording


def build_planner_handler(*, llm_call: LlmCall | None = None) -> Handler:
    """The handler answers at once with the list; its `better` asks the model for a summary."""

    def handle(intent: Intent, turn: Turn) -> Reply:
        assert isinstance(intent, PlanDay)
        return present(plan_for(intent.day or turn.today, turn), llm_call)

    return handle


def plan_for(day: date, turn: Turn) -> DailyPlan:
    days = (turn.today, turn.today + LOOKAHEAD) if is_plannable(day, turn.now) else (day, day)
    snapshot = turn.snapshot(*days)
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
    reply = narrate_plan(plan)
    related = (
        Choice(
            f"Plan {Wording(plan.now, plan.locale).day(plan.day + DAY)}", PlanDay(plan.day + DAY)
        ),
    )
    choices = (*reply.choices, *related)

    def with_summary() -> Reply:
        return replace(narrate_plan(plan, llm_call=llm_call), choices=choices)

    return replace(reply, choices=choices, better=with_summary if llm_call and plan.items else None)
