"""The plan of a day or a week, as a list or a picture."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from importlib.util import find_spec

from iris.agents.turn import Turn
from iris.commands.planner import PlanDay, PlanWeek, ShowPicture
from iris.domain.errors import MissingExtraError
from iris.domain.llm import LlmCall
from iris.domain.plan import DailyPlan
from iris.domain.times import DAY, days_from
from iris.llm.narration import narrate_plan
from iris.render.week import render_week
from iris.reply import Choice, Reply, say
from iris.services.journal import record_plan
from iris.services.scores import close_past_days


def day_plan(day: date, turn: Turn) -> DailyPlan:
    """Today's plan goes into the journal, so that the loop also closes with no scheduler."""
    if day != turn.today:
        return turn.forecast(day, day).plan(day)
    close_past_days(turn.workspace, turn.now)
    forecast = turn.forecast()
    record_plan(turn.workspace.store, forecast, turn.request_id.id, "asked")
    return forecast.plan(day)


def week_plans(first: date, turn: Turn) -> list[DailyPlan]:
    forecast = turn.forecast(first, first + 6 * DAY)
    return [forecast.plan(day) for day in days_from(first, first + 6 * DAY)]


def present(plan: DailyPlan, turn: Turn, llm_call: LlmCall | None = None) -> Reply:
    reply, following = narrate_plan(plan), plan.day + DAY
    choices = (
        *reply.choices,
        Choice(f"Plan {turn.format.day(following)}", PlanDay(following)),
        Choice("My week", PlanWeek()),
        Choice("Picture", ShowPicture(plan.day)),
    )

    def with_summary() -> Reply:
        llm = turn.workspace.config.llm
        small, seconds = llm.small_model, llm.timeout.total_seconds()
        narrated = narrate_plan(plan, llm_call=llm_call, small_model=small, seconds=seconds)
        return replace(narrated, choices=choices)

    return replace(
        reply, choices=choices, deferred=with_summary if llm_call and plan.items else None
    )


def plan_week(command: PlanWeek, turn: Turn) -> Reply:
    first = command.first or turn.today
    choices = Choice("Plan my day", PlanDay()), Choice("Picture", ShowPicture(first, week=True))
    return replace(render_week(week_plans(first, turn)), choices=choices)


def picture_of(plans: Sequence[DailyPlan]) -> bytes:
    if not find_spec("matplotlib"):
        raise MissingExtraError("A picture", "pictures")
    from iris.render.pictures import draw_day, draw_week

    return draw_day(plans[0]) if len(plans) == 1 else draw_week(plans)


def show_picture(command: ShowPicture, turn: Turn) -> Reply:
    day = command.day or turn.today
    if command.week:
        plans, caption = week_plans(day, turn), f"The week from {turn.format.day(day)}."
    else:
        plans, caption = [day_plan(day, turn)], f"{turn.format.long_date(day)}."
    return replace(say(caption), picture=picture_of(plans))
