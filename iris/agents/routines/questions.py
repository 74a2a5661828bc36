"""Questions about briefs: what they hold, when they come, and what became of them."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from iris.agents.apply import scheduler_warning
from iris.agents.turn import Turn
from iris.brief import compose_brief
from iris.brief.slots import DEFAULT_SLOTS
from iris.commands.routines import (
    ExplainDelivery,
    ListRoutines,
    ShowBrief,
    ShowStatus,
)
from iris.domain.routines import Routine, Whereabouts
from iris.render.formatter import join_parts
from iris.render.json import Json
from iris.render.routines import moment_text, routine_json, routine_text
from iris.render.status import delivery_text, render_status
from iris.reply import Reply, say
from iris.services.routines import routines, whereabouts
from iris.services.status import latest_deliveries, status_of


def show_brief(command: ShowBrief, turn: Turn) -> Reply:
    return compose_brief(morning_slots(turn), turn.snapshot(), turn.format, turn.workspace.rules)


def morning_slots(turn: Turn) -> Sequence[str]:
    return routines(turn.workspace.config, turn.workspace.store)[0].slots or DEFAULT_SLOTS


def list_routines(command: ListRoutines, turn: Turn) -> Reply:
    lines = [
        join_parts(
            f"Routine {number}", routine_text(routine, turn.format), next_text(routine, turn)
        )
        for number, routine in enumerate(active_routines(turn), 1)
    ]
    return say(
        *lines or ['No routines. Try "send me a morning briefing".'],
        *scheduler_warning(turn),
    )


def routines_json(turn: Turn) -> Json:
    listed = [(each, next(next_sends(each, turn), None)) for each in active_routines(turn)]
    return {"routines": [routine_json(routine, turn.today, due) for routine, due in listed]}


def explain_delivery(command: ExplainDelivery, turn: Turn) -> Reply:
    past = [each for each in latest_deliveries(turn.workspace, turn.now) if each.due <= turn.now]
    briefs = [each for each in past if each.key.startswith("routine:")]
    reminders = [each for each in past if each.key.startswith("reminder:")]
    lines = [delivery_text(each, turn.format) for each in (*briefs[:3], *reminders[:2])]
    if turn.workspace.config.telegram.token is None:
        lines.insert(0, "Telegram is not set up, so nothing is sent.")
    return say(*lines or ["Nothing has been due yet."])


def show_status(command: ShowStatus, turn: Turn) -> Reply:
    return render_status(status_of(turn.workspace, turn.now), turn.format)


def active_routines(turn: Turn) -> list[Routine]:
    return [
        each for each in routines(turn.workspace.config, turn.workspace.store) if each.is_active
    ]


def next_sends(
    routine: Routine, turn: Turn, where: Whereabouts | None = None
) -> Iterator[datetime]:
    store = turn.workspace.store
    upcoming = routine.upcoming(turn.now, where or whereabouts(turn.workspace.config, store))
    return (due for day, due in upcoming if not store.deliveries.get(routine.key(day)))


def next_text(routine: Routine, turn: Turn) -> str:
    if due := next(next_sends(routine, turn), None):
        return f"Next: {moment_text(due, turn.format)} time"
    return 'Paused until you say "resume my brief"'
