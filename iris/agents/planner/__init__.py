"""The planner agent."""

from iris.agents.turn import Handler, Turn, handler_of
from iris.commands.planner import PlanDay
from iris.domain.llm import LlmCall
from iris.reply import Reply


def build_planner_handler(*, llm_call: LlmCall | None = None) -> Handler:
    """The handler answers at once with the list; `final()` of that asks the model for a summary."""
    # Imported here, as `iris plan` needs only `showing`.
    from iris.agents.planner import (
        deadlines,
        explanations,
        lessons,
        plans,
        reviews,
        suggestions,
        what_if,
    )

    def plan_day(command: PlanDay, turn: Turn) -> Reply:
        return plans.present(plans.day_plan(command.day or turn.today, turn), turn, llm_call)

    return handler_of(
        plan_day,
        plans.plan_week,
        plans.show_picture,
        explanations.explain,
        suggestions.whats_next,
        suggestions.fill_time,
        suggestions.find_time,
        deadlines.can_finish,
        what_if.what_if,
        what_if.running_late,
        what_if.only_essentials,
        reviews.what_changed,
        reviews.wrap_up,
        reviews.put_off,
        reviews.scorecard,
        lessons.took_time,
        lessons.list_lessons,
        lessons.delete_lesson,
    )
