"""The triggers that keep the day's plan current, with no model."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime

from iris.agenda import Agenda
from iris.agenda.journal import active_plan, revise
from iris.agenda.publishing import dispatch
from iris.agenda.routines import routines
from iris.agenda.scoring import close_past_days
from iris.agents.turn import Turn
from iris.domain.changes import AUTOMATIC
from iris.domain.journal import Revision
from iris.domain.reply import Line
from iris.domain.times import DAY, after, at, days_from
from iris.render.differences import risk_changes
from iris.store import Store

MISSED_SHOWN = 30 * DAY


def morning_of(agenda: Agenda, now: datetime) -> datetime:
    times = routines(agenda.config, agenda.store)[0].times
    return at(now.date(), times.get(now.weekday(), agenda.config.brief.time), now.tzinfo)


def replan(agenda: Agenda, now: datetime) -> None:
    store, today = agenda.store, now.date()
    close_past_days(agenda, now)
    revisions = store.journal.of(today)
    if not revisions and (last := store.journal.last_day_before(today)):
        for day in days_from(max(last + DAY, today - MISSED_SHOWN), today - DAY):
            store.journal.add(_missed_morning(day, now))
    morning = morning_of(agenda, now)
    if now < morning:
        agenda.refresher.refresh(agenda.sources.values(), now)
        return
    active = active_plan(revisions)
    seen = [slot.id for slot in active.outline.blocks] if active and active.outline else []
    outlook = Turn(agenda, now).outlook(seen=seen)
    if not any(each.cause == "morning" for each in revisions):
        if now <= after(morning, agenda.config.brief.late_limit):
            revise(store, outlook, f"morning:{today}", "morning")
            store.cache.forget_all_but(list(agenda.sources))
            return
        store.journal.add(_missed_morning(today, now))
    if said := _last_said(store, revisions):
        revise(store, outlook, said, "owner")
    else:
        revise(store, outlook, f"source:{today}:{len(revisions) + 1}", "source")


def _missed_morning(day: date, now: datetime) -> Revision:
    return Revision(f"morning:{day}", day, "morning", now, "missed")


def _last_said(store: Store, revisions: Sequence[Revision]) -> str | None:
    """The trigger of the owner's latest change, if they made one since the last revision."""
    taken = {revision.trigger for revision in revisions}
    changes = store.changes.since(revisions[-1].at) if revisions else []
    triggers = (change.trigger for change in reversed(changes))
    return next((t for t in triggers if t not in taken and not t.startswith(AUTOMATIC)), None)


def publish(agenda: Agenda, now: datetime) -> None:
    if not agenda.config.day.publish_to or now < morning_of(agenda, now):
        return
    active = active_plan(agenda.store.journal.of(now.date()))
    if active and active.outline:
        dispatch(agenda, active.outline, active.trigger, now)


def news(agenda: Agenda, now: datetime) -> Iterator[tuple[Revision, list[Line]]]:
    """What matters in the active plan, against the last one that the owner was shown or told of."""
    plans = [each for each in agenda.store.journal.of(now.date()) if each.outline]
    for known in reversed(plans[:-1] if plans and plans[-1].cause == "source" else []):
        told = agenda.store.ledger.get(f"news:{known.trigger}")
        if known.cause != "source" or known is plans[0] or (told and told.state == "sent"):
            assert known.outline is not None
            assert plans[-1].outline is not None
            if lines := risk_changes(known.outline, plans[-1].outline):
                yield plans[-1], lines
            return
