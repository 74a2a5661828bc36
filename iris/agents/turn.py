"""What an agent is given along with an intent."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from iris.agenda import Agenda
from iris.domain.intents import Intent
from iris.domain.reply import Reply
from iris.render.wording import Wording


@dataclass(frozen=True)
class Turn:
    agenda: Agenda
    now: datetime
    """In the zone that the owner is in."""

    @property
    def today(self) -> date:
        return self.now.date()

    @cached_property
    def words(self) -> Wording:
        return Wording(self.now, self.agenda.config.locale)


Handler = Callable[[Intent, Turn], Reply]
