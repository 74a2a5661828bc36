"""What Iris answers, as data that each front end draws in its own way."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from iris.domain.intents import Intent
from iris.domain.items import Item

Style = Literal["plain", "title", "heading", "urgent", "warning", "faint", "summary"]

# Control characters and direction overrides in a title could forge lines or drive a terminal.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]+")


@dataclass(frozen=True)
class Line:
    text: str = ""
    style: Style = "plain"
    number: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "text", _UNPRINTABLE.sub(" ", self.text))

    def __str__(self) -> str:
        return self.text if self.number is None else f"{self.number:2}  {self.text}"


@dataclass(frozen=True)
class Choice:
    """A next step: a button in Telegram, a prompt in the terminal."""

    label: str
    intent: Intent


@dataclass(frozen=True)
class Reply:
    lines: tuple[Line, ...]
    numbered: Mapping[int, Item] = field(default_factory=dict)
    """What each number stands for."""
    choices: tuple[Choice, ...] = ()
    failed: bool = False
    better: Callable[[], "Reply"] | None = field(default=None, compare=False)
    """Slow work, such as asking a model, whose result replaces this reply."""

    def __str__(self) -> str:
        return "\n".join(map(str, self.lines))

    @property
    def summary(self) -> str | None:
        return next((line.text for line in self.lines if line.style == "summary"), None)

    def under(self, line: Line) -> "Reply":
        return replace(self, lines=(line, Line(), *self.lines))

    def final(self) -> "Reply":
        return self.better() if self.better else self


def say(*lines: str | Line, choices: tuple[Choice, ...] = (), failed: bool = False) -> Reply:
    written = tuple(Line(line) if isinstance(line, str) else line for line in lines)
    return Reply(written, choices=choices, failed=failed)


def paragraphs(*groups: list[Line]) -> tuple[Line, ...]:
    """The groups that have lines, with an empty line between them."""
    return tuple(line for group in groups if group for line in (Line(), *group))[1:]
