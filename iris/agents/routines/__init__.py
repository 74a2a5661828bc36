"""The routines agent: briefs, and the trips that move them."""

from iris.agents.routines import changes, questions, trips
from iris.agents.turn import handler_of

handle = handler_of(
    questions.show_brief,
    questions.list_routines,
    questions.explain_delivery,
    questions.show_status,
    changes.add,
    changes.change,
    trips.travel,
)
