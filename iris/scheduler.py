"""What is due now, sent once."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta

from filelock import FileLock, Timeout

from iris.agenda import Agenda
from iris.brief import compose_brief
from iris.domain.errors import SendRefusedError, SendUnknownError
from iris.domain.reply import Line, Reply
from iris.domain.times import DAY, at
from iris.render.wording import Wording
from iris.store.ledger import Delivery

Send = Callable[[Reply], int]
"""Delivers a reply and returns its message id. Raises SendRefusedError or SendUnknownError."""

LATE_AFTER = timedelta(minutes=5)
FIRST_RETRY = timedelta(seconds=15)
LONGEST_RETRY = timedelta(minutes=15)


class Scheduler:
    def __init__(self, agenda: Agenda, now: Callable[[], datetime]) -> None:
        self._agenda = agenda
        self._ledger = agenda.store.ledger
        self._now = now

    def tick(self, send: Send) -> list[Delivery]:
        """Send what is due, and return each attempt. Of racing processes, one does the work."""
        try:
            with FileLock(self._agenda.store.folder / "scheduler.lock", blocking=False):
                return [self._attempt(delivery, send) for delivery in self._owed()]
        except Timeout:
            return []

    def _owed(self) -> list[Delivery]:
        now, brief = self._now(), self._agenda.config.brief
        owed = []
        for day in (now.date() - DAY, now.date()):
            due = at(day, brief.time, now.tzinfo)
            delivery = self._ledger.get(f"brief:{day}") or Delivery(f"brief:{day}", "Brief", due)
            if delivery.state == "sending":  # under the lock, this means that its sender died
                delivery = _unanswered(delivery, "Iris stopped while sending.", now)
            on_time = 0 <= now.timestamp() - due.timestamp() <= brief.late_limit.total_seconds()
            waiting = delivery.next_try is not None and delivery.next_try > now
            if brief.slots and delivery.state == "due" and on_time and not waiting:
                owed.append(delivery)
        return owed

    def _attempt(self, delivery: Delivery, send: Send) -> Delivery:
        now, config = self._now(), self._agenda.config
        words = Wording(now, config.locale)
        snapshot = self._agenda.snapshot(now, now.date(), now.date())
        reply = compose_brief(config.brief.slots, snapshot, words, self._agenda.rules)
        if delivery.maybe_sent:
            reply = reply.under(Line("Possible repeat: the first try may have arrived.", "faint"))
        elif now - delivery.due > LATE_AFTER:
            due = words.clock(delivery.due.astimezone(now.tzinfo))
            reply = reply.under(Line(f"Late: this was due at {due}.", "faint"))
        delivery = replace(delivery, state="sending", attempts=delivery.attempts + 1)
        self._ledger.save(delivery)
        try:
            delivery = replace(delivery, state="sent", message_id=send(reply), sent_at=self._now())
        except SendRefusedError as error:
            wait = min(FIRST_RETRY * 2 ** min(delivery.attempts - 1, 10), LONGEST_RETRY)
            delivery = replace(
                delivery, state="due", why=str(error), next_try=now + max(wait, error.wait)
            )
        except SendUnknownError as error:
            delivery = _unanswered(delivery, str(error), now + FIRST_RETRY)
        self._ledger.save(delivery)
        return delivery


def _unanswered(delivery: Delivery, why: str, next_try: datetime) -> Delivery:
    """A send whose outcome is unknown is repeated once at most."""
    if delivery.maybe_sent:
        return replace(delivery, state="failed", why=why)
    return replace(delivery, state="due", why=why, maybe_sent=True, next_try=next_try)
