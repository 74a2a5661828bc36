"""How things stand once a change is taken back."""

from iris.domain.changes import RecordChange, RecordKind, Step, TaskChange
from iris.domain.items import Task
from iris.render.formatter import Formatter, truncate
from iris.render.items import describe

_RECORDS = {
    RecordKind.LOCAL_COMPLETIONS: ("is done again", "is open again"),
    RecordKind.PAYMENTS: ("is paid again", "is open again"),
    RecordKind.BILLS: ("is tracked again", "is no longer tracked"),
    RecordKind.SKIPPED_EVENTS: ("is skipped again", "is back in the plan"),
    RecordKind.TASK_NOTES: ("is as it was before", "is as it was before"),
    RecordKind.TRIPS: ("is on again", "is forgotten"),
}
"""What to say where the change had removed the record, and where it had set it."""


def undone_text(step: Step, fmt: Formatter) -> str:
    title = truncate(step.title)
    match step.change:
        case RecordChange(shelf=kind, body=body):
            removed, was_set = _RECORDS.get(kind, ("is back", "is as it was before"))
            return f"{title} {removed if body is None else was_set}."
        case TaskChange(before=Task(done=was_done), after=Task(done=done)) if done != was_done:
            return f"{title} is {'done' if was_done else 'open'} again."
    if step.change.before is None:
        return f"Removed: {title}"
    return f"Restored: {describe(step.change.before, fmt)}"
