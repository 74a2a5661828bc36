"""Whether anything is running that will send briefs and reminders."""

from datetime import datetime, timedelta

from iris.domain.changes import RecordKind
from iris.domain.status import SchedulerHeartbeat
from iris.store import Store
from iris.store.locks import try_lock

TICKS_APART = timedelta(minutes=16)
"""A timer that runs `iris tick` every quarter of an hour still counts as running."""
_LAST_TICK = "last timer tick"


def record_heartbeat(store: Store, now: datetime) -> None:
    store.records.put(RecordKind.STATE, _LAST_TICK, now)


def read_heartbeat(store: Store, now: datetime) -> SchedulerHeartbeat:
    ticked = store.records.get(RecordKind.STATE, _LAST_TICK, datetime)
    ticked = ticked and ticked.astimezone(now.tzinfo)
    with try_lock(store.folder, "serve") as is_free:
        if not is_free:
            return SchedulerHeartbeat("iris serve is running", ticked)
    recent = ticked is not None and abs(now - ticked) < TICKS_APART
    return SchedulerHeartbeat("on a timer" if recent else "not running", ticked)
