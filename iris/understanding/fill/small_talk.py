"""Messages that ask for nothing, or that need the last turn."""

from collections.abc import Callable

from iris.commands import Command, Dismiss, Fragment, Unknown
from iris.commands.tasks import Undo
from iris.understanding.request import Request

BUILDERS: dict[str, Callable[[Request], Command]] = {
    "none": lambda request: Unknown(),
    "undo": lambda request: Undo(implied=not request.says("/?undo|revert|back")),
    "no": lambda request: Dismiss(),
    "yes": lambda request: Fragment("yes"),
    "choice": lambda request: Fragment("choice"),
    "detail": lambda request: Fragment("detail", request.details.original or request.title),
    "same_again": lambda request: Fragment("same_again", request.details.original),
    "same_for": lambda request: Fragment("same_for", target=request.name.original),
    "meant_other": lambda request: Fragment("meant_other", target=request.name.original),
}
