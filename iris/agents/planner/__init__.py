"""The planner agent."""

from iris.agents.turn import Handler, Turn, handler_of
from iris.domain.intents.planner import PlanDay
from iris.domain.llm import LlmCall
from iris.domain.reply import Reply


def build_planner_handler(*, llm_call: LlmCall | None = None) -> Handler:
    """The handler answers at once with the list; `final()` of that asks the model for a summary."""
    # Imported here, as `iris plan` needs only `showing`.
    from iris.agents.planner import (
        adjusting,
        deadlines,
        explaining,
        lessons,
        reviewing,
        showing,
        suggesting,
    )

    def plan_day(intent: PlanDay, turn: Turn) -> Reply:
        return showing.present(showing.day_plan(intent.day or turn.today, turn), turn, llm_call)

    return handler_of(
        plan_day,
        showing.plan_week,
        showing.show_picture,
        explaining.explain,
        suggesting.whats_next,
        suggesting.fill_time,
        suggesting.find_time,
        deadlines.can_finish,
        adjusting.what_if,
        adjusting.running_late,
        adjusting.only_essentials,
        reviewing.what_changed,
        reviewing.wrap_up,
        reviewing.put_off,
        reviewing.scorecard,
        lessons.took_time,
        lessons.list_lessons,
        lessons.delete_lesson,
    )
