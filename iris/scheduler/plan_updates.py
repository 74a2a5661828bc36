"""The triggers that keep the day's plan current, with no model."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime

from iris.agents.turn import Turn
from iris.domain.changes import AUTOMATIC
from iris.domain.journal import Revision
from iris.domain.times import DAY, after, at, days_from
from iris.render.differences import risk_changes
from iris.reply import Line
from iris.services import Workspace
from iris.services.journal import active_plan
from iris.services.published_blocks import publish_blocks
from iris.store import Store

MISSED_SHOWN = 30 * DAY


def morning_of(workspace: Workspace, now: datetime) -> datetime:
    times = workspace.routines.all()[0].times
    return at(now.date(), times.get(now.weekday(), workspace.config.brief.time), now.tzinfo)


def replan(workspace: Workspace, now: datetime) -> None:
    store, today = workspace.store, now.date()
    workspace.scores.close_past_days(now)
    revisions = store.journal.of(today)
    if not revisions and (last := store.journal.last_day_before(today)):
        for day in days_from(max(last + DAY, today - MISSED_SHOWN), today - DAY):
            store.journal.add(_missed_morning(day, now))
    morning = morning_of(workspace, now)
    if now < morning:
        workspace.sync.refresh(workspace.sources.values(), now)
        return
    forecast = Turn.of(workspace, now).forecast()
    if not any(each.cause == "morning" for each in revisions):
        if now <= after(morning, workspace.config.brief.late_limit):
            workspace.journal.record_plan(forecast, f"morning:{today}", "morning")
            store.cache.forget_all_but(list(workspace.sources))
            return
        store.journal.add(_missed_morning(today, now))
    if said := _last_said(store, revisions):
        workspace.journal.record_plan(forecast, said, "owner")
    else:
        workspace.journal.record_plan(forecast, f"source:{today}:{len(revisions) + 1}", "source")


def _missed_morning(day: date, now: datetime) -> Revision:
    return Revision(f"morning:{day}", day, "morning", now, "missed")


def _last_said(store: Store, revisions: Sequence[Revision]) -> str | None:
    """The trigger of the owner's latest change, if they made one since the last revision."""
    taken = {revision.trigger for revision in revisions}
    changes = store.changes.since(revisions[-1].at) if revisions else []
    triggers = (change.trigger for change in reversed(changes))
    return next((t for t in triggers if t not in taken and not t.startswith(AUTOMATIC)), None)


def publish(workspace: Workspace, now: datetime) -> None:
    if not workspace.config.day.publish_to or now < morning_of(workspace, now):
        return
    active = active_plan(workspace.store.journal.of(now.date()))
    if active and active.outline:
        publish_blocks(workspace, active.outline, active.trigger, now)


def plan_change_alerts(
    workspace: Workspace, now: datetime
) -> Iterator[tuple[Revision, list[Line]]]:
    """What matters in the active plan, against the last one that the owner was shown or told of."""
    plans = [each for each in workspace.store.journal.of(now.date()) if each.outline]
    for known in reversed(plans[:-1] if plans and plans[-1].cause == "source" else []):
        told = workspace.store.deliveries.get(f"news:{known.trigger}")
        if known.cause != "source" or known is plans[0] or (told and told.state == "sent"):
            assert known.outline is not None
            assert plans[-1].outline is not None
            if lines := risk_changes(known.outline, plans[-1].outline):
                yield plans[-1], lines
            return
