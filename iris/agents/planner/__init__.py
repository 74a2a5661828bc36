"""The planner agent."""

from iris.agents.planner import showing
from iris.agents.turn import Handler, Turn
from iris.domain.intents import Intent
from iris.domain.intents import planner as asks
from iris.domain.llm import LlmCall
from iris.domain.reply import Reply


def build_planner_handler(*, llm_call: LlmCall | None = None) -> Handler:
    """The handler answers at once with the list; its `better` asks the model for a summary."""

    def handle(intent: Intent, turn: Turn) -> Reply:
        from iris.agents.planner import adjusting, advising, reviewing  # `iris plan` needs none

        match intent:
            case asks.PlanDay():
                return showing.present(
                    showing.day_plan(intent.day or turn.today, turn), turn, llm_call
                )
            case asks.PlanWeek():
                return showing.present_week(showing.week_plans(intent.first or turn.today, turn))
            case asks.ShowPicture():
                return showing.show_picture(intent, turn)
            case asks.ExplainItem():
                return advising.explain(intent, turn)
            case asks.WhatsNext():
                return advising.whats_next(turn)
            case asks.FillTime():
                return advising.fill_time(intent, turn)
            case asks.FindTime():
                return advising.find_time(intent, turn)
            case asks.CanFinish():
                return advising.can_finish(intent, turn)
            case asks.WhatIf():
                return adjusting.what_if(intent, turn)
            case asks.RunningLate():
                return adjusting.running_late(intent, turn)
            case asks.OnlyEssentials():
                return adjusting.only_essentials(intent, turn)
            case asks.WhatChanged():
                return reviewing.what_changed(turn)
            case asks.WrapUp():
                return reviewing.wrap_up(turn)
            case asks.PutOff():
                return reviewing.put_off(turn)
            case asks.TookTime():
                return reviewing.took_time(intent, turn)
            case asks.Scorecard():
                return reviewing.scorecard(intent, turn)
            case asks.ListLessons():
                return reviewing.list_lessons(turn)
            case asks.DeleteLesson():
                return reviewing.delete_lesson(intent, turn)
        raise NotImplementedError(intent.name())

    return handle
