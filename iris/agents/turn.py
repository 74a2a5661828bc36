"""What an agent is given along with an intent."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property, singledispatch
from typing import Any
from uuid import uuid4

from iris.commands import Command
from iris.domain.changes import RecordKind, RequestId
from iris.domain.items import ItemRef, Kind
from iris.domain.plan import DayOverrides
from iris.domain.snapshot import Snapshot
from iris.planning.forecast import Forecast, is_plannable
from iris.planning.schedule import LOOKAHEAD
from iris.render.caveats import caveats
from iris.render.formatter import Formatter
from iris.reply import Line, Reply
from iris.services import Workspace
from iris.services.scores import active_lessons


@dataclass(frozen=True)
class Turn:
    workspace: Workspace
    now: datetime
    """In the zone that the owner is in."""
    request_id: RequestId = field(default_factory=lambda: RequestId(uuid4().hex))
    numbers: Mapping[int, ItemRef] = field(default_factory=dict)
    """The list that the owner is looking at."""
    subject: tuple[ItemRef, ...] = ()
    shown: frozenset[int] = frozenset()
    """The numbers that had a line of their own in that list."""

    @property
    def today(self) -> date:
        return self.now.date()

    @cached_property
    def format(self) -> Formatter:
        return Formatter(self.now, self.workspace.config.locale)

    def snapshot(self, first: date | None = None, last: date | None = None) -> Snapshot:
        return self.workspace.snapshot(self.now, first or self.today, last or first or self.today)

    def caveats(self, snapshot: Snapshot, *kinds: Kind) -> list[Line]:
        """What must be said of the sources that hold these kinds."""
        return caveats(snapshot.sources_of(*kinds), self.format)

    def forecast(
        self, first: date | None = None, last: date | None = None, *, seen: Sequence[str] = ()
    ) -> Forecast:
        """It covers these days, and the weeks ahead if tasks can be planned on any of them."""
        first, last = first or self.today, last or self.today
        if is_plannable(first, self.now) or is_plannable(last, self.now):
            first, last = min(first, self.today), max(last, self.today + LOOKAHEAD)
        note = self.workspace.store.records.get(RecordKind.DAY_NOTES, str(self.today), DayOverrides)
        return Forecast(
            self.snapshot(first, last),
            self.workspace.rules,
            self.now,
            self.format.locale,
            note or DayOverrides(),
            seen or [each.id for each in self.numbers.values()],
            lessons=active_lessons(self.workspace.store),
            away=str(self.now.tzinfo) != self.workspace.config.timezone,
        )


class NeedsClarificationError(Exception):
    """The request cannot be acted on as it stands. The reply says why, or asks."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


Handler = Callable[[Command, Turn], Reply]


def handler_of(*functions: Callable[[Any, Turn], Reply]) -> Handler:
    """Each function takes the one kind of intent that its annotation names."""

    @singledispatch
    def handle(command: Command, turn: Turn) -> Reply:
        raise NotImplementedError(command.name())

    for function in functions:
        handle.register(function)
    return handle
