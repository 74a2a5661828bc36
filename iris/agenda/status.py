"""Gathering Iris's status. It reads only the store, and asks no source."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from urllib.parse import urlsplit

from iris.agenda.deliveries import DOWN, SKIPPED, reminders_due, routines_due
from iris.agenda.gathering import Agenda
from iris.agenda.journal import active_plan
from iris.agenda.publishing import last_dispatch
from iris.agenda.pulse import pulse
from iris.domain.changes import Shelf
from iris.domain.status import Delivery, ModelStatus, Status, Usage

MOST_DELIVERIES = 50


def status_of(agenda: Agenda, now: datetime) -> Status:
    revisions = agenda.store.journal.of(now.date())
    return Status(
        scheduler=pulse(agenda.store, now),
        sources=agenda.stored_statuses(now),
        active_plan=active_plan(revisions),
        last_trigger=revisions[-1] if revisions else None,
        last_dispatch=last_dispatch(agenda),
        model=model_status(agenda, now),
        deliveries=latest_deliveries(agenda, now),
    )


def model_status(agenda: Agenda, now: datetime) -> ModelStatus:
    llm = agenda.config.llm
    endpoint = llm.model and "its provider's own address"
    if llm.api_base:  # the host alone, as the rest of an address may hold a key
        endpoint = urlsplit(llm.api_base).netloc.rpartition("@")[2]
    usage = agenda.store.records.get(Shelf.MODEL_USE, str(now.date()), Usage)
    return ModelStatus(llm.model, endpoint, llm.daily_tokens, usage or Usage())


def latest_deliveries(agenda: Agenda, now: datetime) -> list[Delivery]:
    """The ledger, and what a stopped scheduler has yet to write into it."""
    ledger = agenda.store.ledger
    expected = [*_unsent_briefs(agenda, now), *(row for row, _ in reminders_due(agenda, now))]
    rows = {row.key: row for row in ledger.latest(MOST_DELIVERIES)}
    for row in expected:
        rows.setdefault(row.key, ledger.get(row.key) or row)
    latest_first = sorted(rows.values(), key=lambda row: row.due.timestamp(), reverse=True)
    return latest_first[:MOST_DELIVERIES]


def _unsent_briefs(agenda: Agenda, now: datetime) -> Iterator[Delivery]:
    if agenda.config.telegram.token is None:
        return
    for row, routine, day in routines_due(agenda, now):
        if day in routine.skipped:
            yield replace(row, state="missed", why=SKIPPED)
        elif now - row.due > agenda.config.brief.late_limit:
            yield replace(row, state="missed", why=DOWN)
        else:
            yield replace(row, why=DOWN)
