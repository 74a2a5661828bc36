"""What the owner can ask for. Each agent's intents are in the module of its name."""

import re
from dataclasses import dataclass
from datetime import date, time
from typing import ClassVar, Literal

from iris.domain.items import Item, ItemRef

THING = "{thing}"
AgentName = Literal["planner", "calendar", "tasks", "finance", "routines", "ask", "help", "none"]


@dataclass(frozen=True)
class Command:
    agent: ClassVar[AgentName]
    writes: ClassVar[bool] = False

    @classmethod
    def name(cls) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()


@dataclass(frozen=True)
class ItemSelector:
    """Which items are meant. With nothing set, it is the one that was last changed or shown."""

    numbers: tuple[int, ...] = ()
    words: str = ""
    day: date | None = None
    clock: time | None = None
    items: tuple[ItemRef, ...] = ()
    """Already settled, as in a button."""

    @classmethod
    def of(cls, *items: Item) -> "ItemSelector":
        return cls(items=tuple(map(ItemRef.of, items)))


@dataclass(frozen=True)
class Period:
    """Days, and optionally the hours of each."""

    first: date
    last: date
    start: time | None = None
    end: time | None = None

    def holds(self, day: date) -> bool:
        return self.first <= day <= self.last


class Dismiss(Command):
    """A "no", a "never mind", or a request not to do something."""

    agent = "help"


class Thanks(Command):
    agent = "help"


class Help(Command):
    agent = "help"


class Unknown(Command):
    agent = "none"


@dataclass(frozen=True)
class Unclear(Command):
    """A request with a detail that cannot be, such as the 31st of February."""

    agent = "none"
    why: str


@dataclass(frozen=True)
class Guess(Command):
    """A message that only resembles a request, which Iris then offers."""

    agent = "none"
    sentence: str
    """The plain way to say it. THING stands for the item."""
    thing: str
    meant: Command
    otherwise: Command | None = None
    """The next best reading, for when the owner has no such item."""
