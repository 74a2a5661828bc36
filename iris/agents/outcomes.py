"""Taking steps through the door, and telling the owner what came of each."""

from collections.abc import Sequence
from dataclasses import replace

from iris.agents.turn import Turn
from iris.domain.changes import OWN, LoggedStep, RecordChange, Step
from iris.domain.intents.tasks import Undo
from iris.domain.items import Seen
from iris.domain.reply import Choice, Line, Reply, say
from iris.render.items import at_most
from iris.render.wording import clipped, counted

MOST_LINES = 12


def apply(steps: Sequence[Step], turn: Turn, *notes: str | Line) -> Reply:
    logged = turn.agenda.door.apply(steps, turn.trigger, turn.now)
    made = [each.step for each in logged if each.state != "failed"]
    failures = [
        Line(f"Not changed: {clipped(each.step.title, 60)}. {each.error}", "warning")
        for each in logged
        if each.state == "failed"
    ]
    lines = at_most(MOST_LINES, [Line(step.echo) for step in made]) + at_most(MOST_LINES, failures)
    if len(logged) > 2:
        count = f"{len(made)} of " * bool(failures) + counted(len(logged), "change")
        lines.insert(0, Line(f"{count} made.", "heading"))
    if not made:
        return say(*lines, failed=True)
    reply = say(*lines, *notes, choices=(Choice("Undo", Undo(turn.trigger.id)),))
    return replace(reply, subject=tuple(filter(None, map(_subject, made))))


def undo(steps: Sequence[LoggedStep], turn: Turn) -> Reply:
    logged = turn.agenda.door.undo(steps, turn.trigger)
    undone = [Line(f"Undone. {each.step.echo}") for each in logged if each.state == "undone"]
    if len(undone) > 1:
        echoes = [Line(each.step.echo) for each in logged if each.state == "undone"]
        undone = [
            Line(f"Undid these {len(echoes)} changes:", "heading"),
            *at_most(MOST_LINES, echoes),
        ]
    kept = [
        Line(
            f"Not undone: {clipped(each.step.title, 60)}. "
            + ("It was changed elsewhere since." if each.state == "overtaken" else each.error),
            "warning",
        )
        for each in logged
        if each.state != "undone"
    ]
    return (
        say(*undone, *at_most(MOST_LINES, kept), failed=not undone)
        if logged
        else say("There is nothing to undo.", failed=True)
    )


def resumed(turn: Turn) -> Reply | None:
    """The reply to a turn that a kill cut short after its changes were logged."""
    log = turn.agenda.store.changes
    if log.made_by(turn.trigger):
        return apply((), turn)
    return undo((), turn) if log.undone_by(turn.trigger) else None


def source_name(name: str) -> str:
    return "Iris" if name == OWN else f'"{name}"'


def _subject(step: Step) -> Seen | None:
    return None if isinstance(step.change, RecordChange) else Seen.of(step.change.item)
