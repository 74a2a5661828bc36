"""One tick of the scheduler."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta

from iris.agenda import Agenda
from iris.domain.status import Delivery
from iris.domain.times import Clock
from iris.scheduler import replanning
from iris.scheduler.sending import Send, Sender
from iris.store.locks import try_lock

log = logging.getLogger(__name__)

REPLAN_EVERY = timedelta(seconds=20)


class Scheduler:
    def __init__(self, agenda: Agenda, now: Clock) -> None:
        self._agenda = agenda
        self._now = now
        self._sender = Sender(agenda, now)
        self._replanned: datetime | None = None

    def tick(self, send: Send | None) -> list[Delivery]:
        """Plan, send and publish what is due. Of racing processes, one does the work."""
        with try_lock(self._agenda.store.folder, "scheduler") as is_ours:
            if not is_ours:
                return []
            now = self._now()
            if replans := self._is_time_to_replan(now):
                self._replanned = now
                self._guarded(replanning.replan)
            attempts = self._sender.send_due(send) if send else []
            if replans:
                self._guarded(replanning.publish)
            return attempts

    def _is_time_to_replan(self, now: datetime) -> bool:
        last = self._replanned
        if last is None or abs(now - last) >= REPLAN_EVERY:
            return True
        return last < replanning.morning_of(self._agenda, now) <= now

    def _guarded(self, work: Callable[[Agenda, datetime], None]) -> None:
        try:
            work(self._agenda, self._now())
        except Exception:  # a fault in planning must not cost a brief or a reminder
            log.exception("Could not %s", work.__name__)
