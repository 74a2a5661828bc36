"""The calendar agent."""

from iris.agents.calendar import availability, changes, questions
from iris.agents.turn import handler_of

handle = handler_of(
    questions.show,
    questions.find,
    availability.check_free,
    changes.add,
    changes.move,
    changes.cancel,
    changes.clear,
)
