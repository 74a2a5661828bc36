"""The tasks agent."""

from iris.agents.tasks import additions, changes, lists, undo
from iris.agents.turn import handler_of

handle = handler_of(
    lists.list_tasks,
    lists.show_more,
    additions.add,
    additions.add_several,
    changes.finish,
    changes.drop,
    changes.move,
    changes.change,
    changes.preview_group,
    undo.reopen,
    undo.undo,
)
