"""The rules in order. The first that finds its cues decides."""

from collections.abc import Callable

from iris.commands import Command
from iris.understanding.phrase import Phrase
from iris.understanding.rules import (
    bill_changes,
    bill_questions,
    calendar_additions,
    calendar_changes,
    calendar_questions,
    task_additions,
    task_changes,
    task_edits,
    task_questions,
    trips,
)
from iris.understanding.rules import plan_requests as plans
from iris.understanding.rules import review_requests as reviews
from iris.understanding.rules import routine_requests as routines

Rule = Callable[[Phrase], Command | None]

WRITES: list[Rule] = [
    task_changes.undo,
    reviews.delete_lesson,
    reviews.wrap_up,
    reviews.took_time,
    trips.travel,
    routines.change_routine,
    routines.add_review,
    routines.add_routine,
    plans.running_late,
    plans.only_essentials,
    bill_changes.add_bill,
    bill_changes.pay_bill,
    bill_changes.skip_bill,
    bill_changes.remove_bill,
    task_additions.follow_up,
    task_additions.add_several,
    plans.set_time_aside,
    calendar_additions.add_event,
    task_edits.snooze,
    task_additions.remind,
    task_additions.add_task,
    bill_changes.change_terms,
    bill_changes.change_price,
    task_changes.reopen_task,
    task_changes.finish_task,
    calendar_changes.move_event,
    task_edits.move_task,
    calendar_changes.cancel_event,
    task_changes.drop_task,
    task_edits.rename_task,
    task_edits.change_task,
    task_additions.implied_task,
    calendar_additions.implied_event,
]
READS: list[Rule] = [
    routines.ask_about_routines,
    reviews.what_changed,
    reviews.put_off,
    reviews.list_lessons,
    reviews.wrap_up,
    reviews.scorecard,
    plans.what_if,
    plans.explain_item,
    plans.whats_next,
    task_questions.show_more,
    plans.can_finish,
    plans.find_time,
    plans.fill_time,
    plans.show_picture,
    plans.plan_day,
    calendar_questions.check_free,
    bill_questions.move_money,
    bill_questions.ask_paid,
    bill_questions.yearly_cost,
    bill_questions.list_bills,
    task_questions.list_tasks,
    calendar_questions.find_event,
    calendar_questions.show_agenda,
    bill_questions.mentioned_bill,
]
QUESTIONS: list[Rule] = [routines.add_review, routines.add_routine, *READS]
"""For what is worded as a question. Only "show me my bills every morning" changes anything."""
NEGATIONS: list[Rule] = [
    routines.change_routine,
    bill_changes.remove_bill,
    task_changes.stop_reminding,
    task_changes.reopen_task,
    calendar_changes.cancel_event,
    task_changes.drop_task,
]
"""The changes that can be asked for with "don't", as in "I don't need milk any more"."""
