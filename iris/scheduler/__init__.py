"""What is due now, sent once."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from filelock import FileLock, Timeout

from iris.agenda import Agenda
from iris.agenda.deliveries import DOWN, LOOK_BACK
from iris.domain.errors import SendRefusedError, SendUnknownError
from iris.domain.reply import Line, Reply
from iris.domain.times import after
from iris.render.wording import Wording
from iris.scheduler import replanning
from iris.scheduler.owed import Owed, Timetable, message_for
from iris.store.ledger import Delivery

log = logging.getLogger(__name__)

Send = Callable[[Reply], int]
"""Delivers a reply and returns its message id. Raises SendRefusedError or SendUnknownError."""

LATE_AFTER = timedelta(minutes=5)
FIRST_RETRY = timedelta(seconds=15)
LONGEST_RETRY = timedelta(minutes=15)
_HELD = "It was held for quiet hours."


class Scheduler:
    def __init__(self, agenda: Agenda, now: Callable[[], datetime]) -> None:
        self._agenda = agenda
        self._ledger = agenda.store.ledger
        self._timetable = Timetable(agenda)
        self._now = now
        self._checked: datetime | None = None

    def tick(self, send: Send | None) -> list[Delivery]:
        """Plan, send and publish what is due. Of racing processes, one does the work."""
        try:
            with FileLock(self._agenda.store.folder / "scheduler.lock", blocking=False):
                now = self._now()
                morning = replanning.morning_of(self._agenda, now)
                checks = (
                    self._checked is None
                    or abs(now - self._checked) >= replanning.CHECK_EVERY
                    or self._checked < morning <= now
                )
                if checks:
                    self._checked = now
                    self._guarded(replanning.replan)
                attempts = (
                    [
                        row
                        for group in self._ready(self._now())
                        for row in self._attempt(group, send)
                    ]
                    if send
                    else []
                )
                if checks:
                    self._guarded(replanning.publish)
                return attempts
        except Timeout:
            return []

    def _guarded(self, work: Callable[[Agenda, datetime], None]) -> None:
        try:
            work(self._agenda, self._now())
        except Exception:  # a fault in planning must not cost a brief or a reminder
            log.exception("Could not %s", work.__name__)

    def _ready(self, now: datetime) -> list[list[Owed]]:
        """What to send now. Late ones of a kind share a message, so there is never a burst."""
        owed = {each.delivery.key: each for each in self._timetable.owed(now)}
        for row in self._ledger.unsettled():
            if row.key not in owed:
                self._ledger.save(
                    replace(row, state="missed", why=row.why or "It was changed or done first.")
                )
        groups: dict[str, list[Owed]] = {}
        for key, each in owed.items():
            stored = self._ledger.get(key)
            row = self._judged(stored or each.delivery, each, now)
            if row != stored:
                self._ledger.save(row)
            if (
                row.state == "due"
                and row.why != _HELD
                and not (row.next_try and row.next_try > now)
            ):
                late = _lateness(row, now) > LATE_AFTER
                groups.setdefault(each.kind if late else key, []).append(
                    replace(each, delivery=row)
                )
        return list(groups.values())

    def _judged(self, row: Delivery, owed: Owed, now: datetime) -> Delivery:
        if row.state == "sending":  # under the lock, this means that its sender died
            row = _unanswered(row, "Iris stopped while sending.", now)
        if row.state != "due":
            return row
        if owed.skipped:
            return replace(row, state="missed", why="You skipped it.")
        if owed.expires and now.timestamp() > owed.expires.timestamp():
            return replace(row, state="failed" if row.attempts else "missed", why=row.why or DOWN)
        late, quiet = _lateness(row, now), self._agenda.config.alerts.is_quiet
        wanted_now = owed.asked_for and (
            late <= LATE_AFTER or (quiet(owed.delivery.due.time()) and late < timedelta(hours=6))
        )
        if quiet(now.time()) and not wanted_now:
            return replace(row, why=_HELD)
        if row.why == _HELD:
            return replace(row, why="It waited for the end of quiet hours.")
        return replace(row, why=row.why or DOWN * (late > LATE_AFTER))

    def _attempt(self, group: Sequence[Owed], send: Send) -> list[Delivery]:
        now, rows = self._now(), [each.delivery for each in group]
        try:
            reply = message_for(group, self._agenda, now)
        except Exception:  # one message's fault must not hold back the others
            log.exception("Could not compose %s", rows[0].key)
            why, again = "Iris could not compose it.", after(now, 4 * FIRST_RETRY)
            return self._saved([replace(row, why=why, next_try=again) for row in rows])
        words = Wording(now, self._agenda.config.locale)
        if any(row.maybe_sent for row in rows):
            reply = reply.under(Line("Possible repeat: the first try may have arrived.", "faint"))
        elif group[0].asked_for and _lateness(rows[0], now) > LATE_AFTER:
            due = words.when(group[0].delivery.due.astimezone(now.tzinfo)).replace("today", "at")
            reply = reply.under(Line(f"Late: this was due {due}.", "faint"))
        rows = self._saved(
            [replace(row, state="sending", attempts=row.attempts + 1) for row in rows]
        )
        try:
            message_id = send(reply)
        except SendRefusedError as error:
            wait = max(
                min(FIRST_RETRY * 2 ** min(rows[0].attempts - 1, 10), LONGEST_RETRY), error.wait
            )
            return self._saved(
                [
                    replace(row, state="due", why=str(error), next_try=after(now, wait))
                    for row in rows
                ]
            )
        except SendUnknownError as error:
            return self._saved(
                [_unanswered(row, str(error), after(now, FIRST_RETRY)) for row in rows]
            )
        self._ledger.prune(now - LOOK_BACK - LOOK_BACK)
        return self._saved(
            [replace(row, state="sent", message_id=message_id, sent_at=self._now()) for row in rows]
        )

    def _saved(self, rows: list[Delivery]) -> list[Delivery]:
        for row in rows:
            self._ledger.save(row)
        return rows


def _lateness(row: Delivery, now: datetime) -> timedelta:
    return timedelta(seconds=now.timestamp() - row.due.timestamp())


def _unanswered(delivery: Delivery, why: str, next_try: datetime) -> Delivery:
    """A send whose outcome is unknown is repeated once at most."""
    if delivery.maybe_sent:
        return replace(delivery, state="failed", why=why)
    return replace(delivery, state="due", why=why, maybe_sent=True, next_try=next_try)
