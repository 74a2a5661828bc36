"""Whether anything is running that will send briefs and reminders."""

from datetime import datetime, timedelta

from iris.domain.changes import Shelf
from iris.domain.status import Pulse
from iris.store import Store
from iris.store.locks import try_lock

TICKS_APART = timedelta(minutes=16)
"""A timer that runs `iris tick` every quarter of an hour still counts as running."""
_LAST_TICK = "last timer tick"


def note_tick(store: Store, now: datetime) -> None:
    store.records.put(Shelf.STATE, _LAST_TICK, now)


def pulse(store: Store, now: datetime) -> Pulse:
    ticked = store.records.get(Shelf.STATE, _LAST_TICK, datetime)
    ticked = ticked and ticked.astimezone(now.tzinfo)
    with try_lock(store.folder, "serve") as is_free:
        if not is_free:
            return Pulse("iris serve is running", ticked)
    recent = ticked is not None and abs(now - ticked) < TICKS_APART
    return Pulse("on a timer" if recent else "not running", ticked)
