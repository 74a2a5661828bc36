"""The finance agent. It tracks what is due and what was paid, and never moves money."""

from iris.agents.finance import changes, questions
from iris.agents.turn import handler_of

handle = handler_of(
    questions.list_bills,
    questions.ask_paid,
    questions.yearly_cost,
    questions.refuse_to_pay,
    changes.add,
    changes.pay,
    changes.skip,
    changes.change,
    changes.remove,
)
