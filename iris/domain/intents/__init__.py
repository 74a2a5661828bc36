"""What the owner can ask for. Each agent's intents are in the module of its name."""

import re
from dataclasses import dataclass
from datetime import date, time
from typing import ClassVar, Literal

from iris.domain.items import Item, Seen

THING = "{thing}"
AgentName = Literal["planner", "calendar", "tasks", "finance", "routines", "ask", "help", "none"]


@dataclass(frozen=True)
class Intent:
    agent: ClassVar[AgentName]
    writes: ClassVar[bool] = False

    @classmethod
    def name(cls) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()


@dataclass(frozen=True)
class Pick:
    """Which items are meant. With nothing set, it is the one that was last changed or shown."""

    numbers: tuple[int, ...] = ()
    words: str = ""
    day: date | None = None
    clock: time | None = None
    items: tuple[Seen, ...] = ()
    """Already settled, as in a button."""

    @classmethod
    def of(cls, *items: Item) -> "Pick":
        return cls(items=tuple(map(Seen.of, items)))


@dataclass(frozen=True)
class Period:
    """Days, and optionally the hours of each."""

    first: date
    last: date
    start: time | None = None
    end: time | None = None

    def holds(self, day: date) -> bool:
        return self.first <= day <= self.last


class Dismiss(Intent):
    """A "no", a "never mind", or a request not to do something."""

    agent = "help"


class Thanks(Intent):
    agent = "help"


class Help(Intent):
    agent = "help"


class Unknown(Intent):
    agent = "none"


@dataclass(frozen=True)
class Unclear(Intent):
    """A request with a detail that cannot be, such as the 31st of February."""

    agent = "none"
    why: str


@dataclass(frozen=True)
class Guess(Intent):
    """A message that only resembles a request, which Iris then offers."""

    agent = "none"
    sentence: str
    """The plain way to say it. THING stands for the item."""
    thing: str
    meant: Intent
    otherwise: Intent | None = None
    """The next best reading, for when the owner has no such item."""
