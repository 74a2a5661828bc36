"""What an agent is given along with an intent."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from uuid import uuid4

from iris.agenda import Agenda
from iris.domain.changes import Trigger
from iris.domain.intents import Intent
from iris.domain.items import Seen, Snapshot
from iris.domain.reply import Reply
from iris.render.wording import Wording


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


class UnsettledError(Exception):
    """The request cannot be acted on as it stands. The reply says why, or asks."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


Handler = Callable[[Intent, Turn], Reply]
