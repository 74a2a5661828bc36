"""What an agent is given along with an intent."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from uuid import uuid4

from iris.agenda import Agenda
from iris.agenda.journal import active_lessons
from iris.domain.changes import Trigger
from iris.domain.intents import Intent
from iris.domain.items import Seen, Snapshot
from iris.domain.plan import DayNote
from iris.domain.reply import Reply
from iris.planning.outlook import Outlook, is_plannable
from iris.planning.schedule import LOOKAHEAD
from iris.render.wording import Wording
from iris.store import codec

DAY_NOTES = "day notes"


@dataclass(frozen=True)
class Turn:
    agenda: Agenda
    now: datetime
    """In the zone that the owner is in."""
    trigger: Trigger = field(default_factory=lambda: Trigger(uuid4().hex))
    numbers: Mapping[int, Seen] = field(default_factory=dict)
    """The list that the owner is looking at."""
    subject: tuple[Seen, ...] = ()

    @property
    def today(self) -> date:
        return self.now.date()

    @cached_property
    def words(self) -> Wording:
        return Wording(self.now, self.agenda.config.locale)

    def snapshot(self, first: date | None = None, last: date | None = None) -> Snapshot:
        return self.agenda.snapshot(self.now, first or self.today, last or first or self.today)

    def outlook(
        self, first: date | None = None, last: date | None = None, *, seen: Sequence[str] = ()
    ) -> Outlook:
        """It covers these days, and the weeks ahead if tasks can be planned on any of them."""
        first, last = first or self.today, last or self.today
        if is_plannable(first, self.now) or is_plannable(last, self.now):
            first, last = min(first, self.today), max(last, self.today + LOOKAHEAD)
        note = self.agenda.store.records.get(DAY_NOTES, str(self.today))
        return Outlook(
            self.snapshot(first, last),
            self.agenda.rules,
            self.now,
            self.words.locale,
            codec.load(DayNote, note) if note else DayNote(),
            seen or [each.id for each in self.numbers.values()],
            lessons=active_lessons(self.agenda.store),
            away=str(self.now.tzinfo) != self.agenda.config.timezone,
        )


class UnsettledError(Exception):
    """The request cannot be acted on as it stands. The reply says why, or asks."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


Handler = Callable[[Intent, Turn], Reply]
