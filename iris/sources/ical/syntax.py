"""Components and content lines (RFC 5545 3.1), kept as written so that edits lose nothing."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from icalendar import Parameters
from icalendar.parser import Contentline, unescape_backslash

_FOLD = re.compile(r"\n[ \t]")
_LINE = re.compile(r'([A-Za-z0-9_.-]+)((?:;(?:"[^"]*"|[^":])*+)?):(.*)', re.DOTALL)
_TEXT_ITEM = re.compile(r"(?:\\.|[^,\\])+")
_ESCAPES = str.maketrans({"\\": "\\\\", ";": "\\;", ",": "\\,", "\n": "\\n"})


class Property(NamedTuple):
    """A line that cannot be parsed has no name, and all of its text as its value."""

    name: str
    value: str
    parameters: str = ""

    @property
    def text(self) -> str:
        return unescape_backslash(self.value).strip() if "\\" in self.value else self.value.strip()

    @property
    def texts(self) -> list[str]:
        return [unescape_backslash(part).strip() for part in _TEXT_ITEM.findall(self.value)]

    def parameter(self, name: str) -> str:
        return _parameters(self.parameters).get(name, "") if self.parameters else ""

    def __str__(self) -> str:
        return f"{self.name}{self.parameters}:{self.value}" if self.name else self.value


@dataclass
class Component:
    """An iCalendar component with its properties and children."""

    name: str
    properties: list[Property] = field(default_factory=list)
    children: list["Component"] = field(default_factory=list)
    ended: bool = False
    """Whether its END line was there."""

    @property
    def items(self) -> list["Component"]:
        """The events and tasks of a calendar."""
        return [child for child in self.children if child.name in ("VEVENT", "VTODO")]

    def all(self, name: str) -> list[Property]:
        return [line for line in self.properties if line.name == name]

    def first(self, name: str) -> Property | None:
        for line in self.properties:
            if line.name == name:
                return line
        return None

    def text(self, name: str) -> str:
        line = self.first(name)
        return line.text if line else ""

    def put(self, line: Property) -> None:
        """In the place of the lines of that name, or else at the end."""
        names = [each.name for each in self.properties]
        position = names.index(line.name) if line.name in names else len(names)
        self.drop(line.name)
        self.properties.insert(position, line)

    def put_text(self, name: str, text: str) -> None:
        """Set a line's text, and keep its parameters, such as its language."""
        old = self.first(name)
        kept = old.parameters if old and not old.parameter("ENCODING") else ""
        self.put(text_line(name, text)._replace(parameters=kept))

    def put_only(self, lines: Sequence[Property], of: Iterable[str]) -> None:
        """Set these lines, and remove those of the other names in `of`."""
        self.drop(*set(of) - {line.name for line in lines})
        for line in lines:
            self.put(line)

    def drop(self, *names: str) -> None:
        self.properties = [line for line in self.properties if line.name not in names]

    def lines(self) -> Iterator[str]:
        yield f"BEGIN:{self.name}"
        yield from map(str, self.properties)
        for child in self.children:
            yield from child.lines()
        yield f"END:{self.name}"

    def __str__(self) -> str:
        return "".join(Contentline(line).to_ical().decode() + "\r\n" for line in self.lines())


def text_line(name: str, *texts: str) -> Property:
    # icalendar's own escaping turns the \N of a text such as C:\Notes into a line break.
    return Property(name, ",".join(text.translate(_ESCAPES) for text in texts))


def parse_text(text: str) -> Component:
    """The first component of a text as it is stored."""
    return parse(unfold(text.removeprefix("\ufeff")))


def unfold(text: str) -> str:
    lines = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return _FOLD.sub("", lines)


def parse(text: str) -> Component:
    """The first component of unfolded text. One left open ends where its parent does."""
    root = Component("")
    stack = [root]
    for line in text.split("\n"):
        if not (match := _LINE.match(line)):
            if line.strip():
                stack[-1].properties.append(Property("", line))
            continue
        name, parameters, value = match.groups()
        name = name.upper()
        if "TZID=" in parameters and ":" in value and not value[:4].isdigit():
            # A zone such as (UTC+01:00) that should have been in quotes.
            rest, _, value = value.rpartition(":")
            parameters += f":{rest}"
        if name == "BEGIN":
            child = Component(value.strip().upper())
            stack[-1].children.append(child)
            stack.append(child)
        elif name == "END":
            names = [component.name for component in stack]
            if (ended := value.strip().upper()) and ended in names:
                stack[names.index(ended)].ended = True
                del stack[names.index(ended) :]
        else:
            stack[-1].properties.append(Property(name, value, parameters))
    return root.children[0] if root.children else root


@lru_cache(maxsize=4096)
def _parameters(text: str) -> dict[str, str]:
    try:
        parsed = Parameters.from_ical(text.strip("; "))
    except ValueError:
        pairs = (pair.partition("=") for pair in text.split(";"))
        return {name.upper(): value.strip('"') for name, _, value in pairs}
    # An unquoted comma, as in "Amsterdam, Berlin", makes a list of what is one value.
    return {k: ",".join(v) if isinstance(v, list) else str(v) for k, v in parsed.items()}
