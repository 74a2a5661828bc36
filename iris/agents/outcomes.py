"""Taking steps through the door, and telling the owner what came of each."""

from collections.abc import Sequence
from dataclasses import replace

from iris.agenda.pulse import pulse
from iris.agents.event_warnings import event_warnings
from iris.agents.turn import Turn
from iris.domain.changes import EventChange, LoggedStep, RecordChange, Step
from iris.domain.intents.tasks import Undo
from iris.domain.items import Seen
from iris.domain.reply import Choice, Line, Reply, at_most, say, section
from iris.render.undoing import undone_text
from iris.render.wording import clipped, counted

MOST_LINES = 12
_NOT_RUNNING = (
    "No scheduler is running, so this will not fire. Start iris serve, or run iris tick on a timer."
)


def apply(steps: Sequence[Step], turn: Turn, *notes: str | Line) -> Reply:
    """`notes` are said only if something was changed."""
    logged = turn.agenda.door.apply(steps, turn.trigger, turn.now)
    made = [each.step for each in logged if each.state != "failed"]
    failures = [_warning("Not changed", each) for each in logged if each.state == "failed"]
    lines = at_most(MOST_LINES, (Line(step.echo) for step in made)) + at_most(MOST_LINES, failures)
    if len(logged) > 2:
        changes = counted(len(logged), "change")
        count = f"{len(made)} of {changes}" if failures else changes
        lines.insert(0, Line(f"{count} made.", "heading"))
    if not made:
        return say(*lines, failed=True)
    lines += event_warnings(_event_changes(made), turn)
    reply = say(*lines, *notes, choices=(Choice("Undo", Undo(turn.trigger.id)),))
    return replace(reply, subject=tuple(filter(None, map(_subject, made))))


def undo(steps: Sequence[LoggedStep], turn: Turn) -> Reply:
    logged = turn.agenda.door.undo(steps, turn.trigger, turn.now)
    if not logged:
        return say("There is nothing to undo.", failed=True)
    taken_back = [each.step for each in logged if each.state == "undone"]
    undone = [undone_text(step, turn.words) for step in taken_back]
    lines = [Line(f"Undone. {text}") for text in undone]
    if len(undone) > 1:
        lines = section(f"Undid {len(undone)} changes.", at_most(MOST_LINES, map(Line, undone)))
    lines += event_warnings(
        (EventChange(c.after, c.before) for c in _event_changes(taken_back)), turn
    )
    kept = [_warning("Not undone", each) for each in logged if each.state != "undone"]
    return say(*lines, *at_most(MOST_LINES, kept), failed=not undone)


def resumed(turn: Turn) -> Reply | None:
    """The reply to a turn that a kill cut short after its changes were logged."""
    log = turn.agenda.store.changes
    if log.made_by(turn.trigger):
        return apply((), turn)
    return undo((), turn) if log.undone_by(turn.trigger) else None


def scheduler_warning(turn: Turn) -> list[Line]:
    """For the reply to a change that only a running scheduler can carry out."""
    is_running = pulse(turn.agenda.store, turn.now).is_running
    return [] if is_running else [Line(_NOT_RUNNING, "warning")]


def _warning(verdict: str, logged: LoggedStep) -> Line:
    why = "It was changed elsewhere since." if logged.state == "overtaken" else logged.error
    return Line(f"{verdict}: {clipped(logged.step.title, 60)}. {why}", "warning")


def _event_changes(steps: Sequence[Step]) -> list[EventChange]:
    return [step.change for step in steps if isinstance(step.change, EventChange)]


def _subject(step: Step) -> Seen | None:
    return None if isinstance(step.change, RecordChange) else Seen.of(step.change.item)
