"""Messages that ask for nothing, that need the last turn, or that ask for what Iris cannot do."""

from collections.abc import Callable

from iris.commands import Command, Dismiss, Fragment, Unclear, Unknown
from iris.commands.tasks import Undo
from iris.understanding.request import Request

_CANNOT = {
    "progress": 'I cannot record progress. Tell me what is left, as in "the report takes 30m".',
    "ordering": 'I cannot tie tasks together. Give one a day or a priority: "the report is p1".',
    "set_hours": 'Your hours are in the configuration. For one day, say "block 12-1 for lunch".',
}

BUILDERS: dict[str, Callable[[Request], Command]] = {
    "none": lambda request: Unknown(),
    "undo": lambda request: Undo(implied=not request.says("/?undo|revert|back")),
    "no": lambda request: Dismiss(),
    "yes": lambda request: Fragment("yes"),
    "choice": lambda request: Fragment("choice"),
    "detail": lambda request: Fragment("detail", request.details.original or request.title),
    "same_again": lambda request: Fragment("same_again", request.details.original),
    **{
        kind: lambda request, why=why: Unclear(f"{why} Nothing was changed.")
        for kind, why in _CANNOT.items()
    },
}
