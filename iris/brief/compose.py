"""Putting slots together into a brief."""

from collections.abc import Iterable

from iris.brief.slots import SLOTS, Slot, SlotContent
from iris.commands.planner import PlanDay
from iris.domain.hours import DayRules
from iris.domain.items import Item
from iris.domain.snapshot import Snapshot
from iris.render.caveats import caveats
from iris.render.choices import item_choices
from iris.render.formatter import Formatter
from iris.render.json import Json, iso, item_json, source_json
from iris.reply import Choice, Line, Reply, more_line, paragraphs, section


def compose_brief(
    names: Iterable[str], snapshot: Snapshot, fmt: Formatter, rules: DayRules
) -> Reply:
    """`snapshot` is today's. An item that suits two slots is in the one defined later."""
    fillings = _filled(names, snapshot, fmt, rules)
    in_order = [slot for slot in SLOTS.values() if slot in fillings]
    home = {row.item.id: slot for slot in in_order for row in fillings[slot].rows}
    numbered: dict[int, Item] = {}
    sections = []
    for slot, filling in fillings.items():
        rows = [row for row in filling.rows if home[row.item.id] is slot]
        shown = dict(enumerate(rows[: filling.most], len(numbered) + 1))
        numbered |= {number: row.item for number, row in shown.items()}
        lines = [Line(row.text, number=number) for number, row in shown.items()]
        lines += more_line(len(rows) - len(shown))
        if filling.footer:
            lines.append(Line(f"    {filling.footer}"))
        if not snapshot.is_complete(slot.kind):
            lines.append(
                Line(f"    Your {slot.heading.lower()} could not be fully read.", "warning")
            )
        elif not rows:
            lines.append(Line(f"    {slot.empty}", "faint"))
        sections.append(section(slot.heading, lines))
    title = Line(f"Your brief for {fmt.long_date(fmt.now.date())}", "title")
    warnings = caveats(snapshot.sources_of(*(slot.kind for slot in fillings)), fmt)
    choices = (*item_choices(numbered, fmt.now), Choice("Plan my day", PlanDay()))
    return Reply(paragraphs([title], *sections, warnings), numbered, choices)


def brief_json(names: Iterable[str], snapshot: Snapshot, fmt: Formatter, rules: DayRules) -> Json:
    return {
        "date": iso(fmt.now.date()),
        "slots": [
            {"name": slot.name, "items": [item_json(row.item, fmt.now) for row in filling.rows]}
            for slot, filling in _filled(names, snapshot, fmt, rules).items()
        ],
        "sources": [source_json(source) for source in snapshot.sources],
    }


def _filled(
    names: Iterable[str], snapshot: Snapshot, fmt: Formatter, rules: DayRules
) -> dict[Slot, SlotContent]:
    return {SLOTS[name]: SLOTS[name].fill(snapshot, fmt, rules) for name in names}
