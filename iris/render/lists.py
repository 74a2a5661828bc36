"""Numbered lists of items."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from iris.domain.items import Item, Seen
from iris.domain.reply import Choice, Line, Reply, paragraphs
from iris.render.choices import item_choices
from iris.render.items import more_line
from iris.render.wording import Wording

ONE_SCREEN = 20


class Row(NamedTuple):
    item: Item
    text: str
    heading: str = ""


def numbered_list(
    title: str,
    rows: Sequence[Row],
    words: Wording,
    *,
    notes: Iterable[Line] = (),
    related: Iterable[Choice] = (),
    most: int = ONE_SCREEN,
) -> Reply:
    groups: dict[str, list[Line]] = {}
    for number, row in enumerate(rows[:most], 1):
        opening = [Line(row.heading, "heading")] if row.heading else []
        groups.setdefault(row.heading, opening).append(Line(row.text, number=number))
    *leading, last = list(groups.values()) or [[]]
    lines = paragraphs(
        [Line(title, "title")], *leading, last + more_line(len(rows) - most), list(notes)
    )
    numbered = {number: row.item for number, row in enumerate(rows, 1)}
    choices = (*item_choices(dict(list(numbered.items())[:most]), words.now), *related)
    return Reply(
        lines, numbered, choices, subject=(Seen.of(rows[0].item),) if len(rows) == 1 else ()
    )
