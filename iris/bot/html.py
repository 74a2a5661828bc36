"""A reply as Telegram HTML, in as many messages as its limits call for."""

import html
import textwrap
from collections.abc import Iterator

from iris.reply import Line, Reply

MOST_UNITS = 4096
MOST_ENTITIES = 100
_TAGS = {"title": "b", "heading": "b", "summary": "i", "faint": "i"}


def to_messages(reply: Reply) -> list[str]:
    messages: list[list[str]] = [[]]
    units = entities = 0
    for line in reply.lines:
        tag = _TAGS.get(line.style)
        for text in _pieces(line):
            size = len(text.encode("utf-16-le")) // 2 + 1
            if units + size > MOST_UNITS or entities + bool(tag) > MOST_ENTITIES:
                messages.append([])
                units = entities = 0
            units, entities = units + size, entities + bool(tag)
            escaped = html.escape(text, quote=False)
            messages[-1].append(f"<{tag}>{escaped}</{tag}>" if tag and text else escaped)
    return [text for lines in messages if (text := "\n".join(lines).strip("\n"))]


def _pieces(line: Line) -> Iterator[str]:
    text = f"⚠ {str(line).strip()}" if line.style == "warning" else str(line).strip()
    width = MOST_UNITS // 2 - 1  # a character takes at most two UTF-16 units
    yield from textwrap.wrap(text, width) if len(text) > width else [text]
