"""The tasks agent."""

from iris.agents.tasks import adding, changes, listing, reversing
from iris.agents.turn import handler_of

handle = handler_of(
    listing.list_tasks,
    listing.show_more,
    adding.add,
    adding.add_several,
    changes.finish,
    changes.drop,
    changes.move,
    changes.change,
    changes.preview_group,
    reversing.reopen,
    reversing.undo,
)
