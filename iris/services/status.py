"""Gathering Iris's status. It reads only the store, and asks no source."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from urllib.parse import urlsplit

from iris.domain.changes import RecordKind
from iris.domain.status import Delivery, ModelStatus, Status, Usage
from iris.services.deliveries import DOWN, SKIPPED, reminders_due, routines_due
from iris.services.heartbeat import read_heartbeat
from iris.services.journal import active_plan
from iris.services.published_blocks import last_publish
from iris.services.workspace import Workspace

MOST_DELIVERIES = 50


def status_of(workspace: Workspace, now: datetime) -> Status:
    revisions = workspace.store.journal.of(now.date())
    return Status(
        scheduler=read_heartbeat(workspace.store, now),
        sources=workspace.stored_statuses(now),
        active_plan=active_plan(revisions),
        last_trigger=revisions[-1] if revisions else None,
        last_publish=last_publish(workspace),
        model=model_status(workspace, now),
        deliveries=latest_deliveries(workspace, now),
    )


def model_status(workspace: Workspace, now: datetime) -> ModelStatus:
    llm = workspace.config.llm
    endpoint = llm.model and "its provider's own address"
    if llm.api_base:  # the host alone, as the rest of an address may hold a key
        endpoint = urlsplit(llm.api_base).netloc.rpartition("@")[2]
    usage = workspace.store.records.get(RecordKind.MODEL_USE, str(now.date()), Usage)
    return ModelStatus(llm.model, endpoint, llm.daily_tokens, usage or Usage())


def latest_deliveries(workspace: Workspace, now: datetime) -> list[Delivery]:
    """The ledger, and what a stopped scheduler has yet to write into it."""
    deliveries = workspace.store.deliveries
    expected = [*_unsent_briefs(workspace, now), *(row for row, _ in reminders_due(workspace, now))]
    rows = {row.key: row for row in deliveries.latest(MOST_DELIVERIES)}
    for row in expected:
        rows.setdefault(row.key, deliveries.get(row.key) or row)
    latest_first = sorted(rows.values(), key=lambda row: row.due.timestamp(), reverse=True)
    return latest_first[:MOST_DELIVERIES]


def _unsent_briefs(workspace: Workspace, now: datetime) -> Iterator[Delivery]:
    if workspace.config.telegram.token is None:
        return
    for row, routine, day in routines_due(workspace, now):
        if day in routine.skipped:
            yield replace(row, state="missed", why=SKIPPED)
        elif now - row.due > workspace.config.brief.late_limit:
            yield replace(row, state="missed", why=DOWN)
        else:
            yield replace(row, why=DOWN)
