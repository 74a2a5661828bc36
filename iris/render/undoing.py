"""How things stand once a change is taken back."""

from iris.domain.changes import RecordChange, Shelf, Step, TaskChange
from iris.domain.items import Task
from iris.render.items import describe
from iris.render.wording import Wording, clipped

_RECORDS = {
    Shelf.TICKS: ("is done again", "is open again"),
    Shelf.PAYMENTS: ("is paid again", "is open again"),
    Shelf.BILLS: ("is tracked again", "is no longer tracked"),
    Shelf.TRIPS: ("is on again", "is forgotten"),
}
"""What to say where the change had removed the record, and where it had set it."""


def undone_text(step: Step, words: Wording) -> str:
    title = clipped(step.title)
    match step.change:
        case RecordChange(shelf=shelf, body=body):
            removed, was_set = _RECORDS.get(shelf, ("is back", "is as it was before"))
            return f"{title} {removed if body is None else was_set}."
        case TaskChange(before=Task(done=was_done), after=Task(done=done)) if done != was_done:
            return f"{title} is {'done' if was_done else 'open'} again."
    if step.change.before is None:
        return f"Removed: {title}"
    return f"Restored: {describe(step.change.before, words)}"
