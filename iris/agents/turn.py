"""What an agent is given along with an intent."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property, singledispatch
from typing import Any
from uuid import uuid4

from iris.agenda import Agenda
from iris.agenda.scoring import active_lessons
from iris.domain.changes import Shelf, Trigger
from iris.domain.intents import Intent
from iris.domain.items import Kind, Seen
from iris.domain.plan import DayNote
from iris.domain.reply import Line, Reply
from iris.domain.snapshot import Snapshot
from iris.planning.outlook import Outlook, is_plannable
from iris.planning.schedule import LOOKAHEAD
from iris.render.caveats import caveats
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
    shown: frozenset[int] = frozenset()
    """The numbers that had a line of their own in that list."""

    @property
    def today(self) -> date:
        return self.now.date()

    @cached_property
    def words(self) -> Wording:
        return Wording(self.now, self.agenda.config.locale)

    def snapshot(self, first: date | None = None, last: date | None = None) -> Snapshot:
        return self.agenda.snapshot(self.now, first or self.today, last or first or self.today)

    def caveats(self, snapshot: Snapshot, *kinds: Kind) -> list[Line]:
        """What must be said of the sources that hold these kinds."""
        return caveats(snapshot.sources_of(*kinds), self.words)

    def outlook(
        self, first: date | None = None, last: date | None = None, *, seen: Sequence[str] = ()
    ) -> Outlook:
        """It covers these days, and the weeks ahead if tasks can be planned on any of them."""
        first, last = first or self.today, last or self.today
        if is_plannable(first, self.now) or is_plannable(last, self.now):
            first, last = min(first, self.today), max(last, self.today + LOOKAHEAD)
        note = self.agenda.store.records.get(Shelf.DAY_NOTES, str(self.today), DayNote)
        return Outlook(
            self.snapshot(first, last),
            self.agenda.rules,
            self.now,
            self.words.locale,
            note or DayNote(),
            seen or [each.id for each in self.numbers.values()],
            lessons=active_lessons(self.agenda.store),
            away=str(self.now.tzinfo) != self.agenda.config.timezone,
        )


class UnsettledError(Exception):
    """The request cannot be acted on as it stands. The reply says why, or asks."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


Handler = Callable[[Intent, Turn], Reply]


def handler_of(*functions: Callable[[Any, Turn], Reply]) -> Handler:
    """Each function takes the one kind of intent that its annotation names."""

    @singledispatch
    def handle(intent: Intent, turn: Turn) -> Reply:
        raise NotImplementedError(intent.name())

    for function in functions:
        handle.register(function)
    return handle
