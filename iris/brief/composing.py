"""Putting slots together into a brief."""

from collections.abc import Iterable

from iris.brief.slots import SLOTS, Filling, Slot
from iris.domain.hours import DayRules
from iris.domain.intents.planner import PlanDay
from iris.domain.items import Item
from iris.domain.reply import Choice, Line, Reply, more_line, paragraphs, section
from iris.domain.snapshot import Snapshot
from iris.render.caveats import caveats
from iris.render.choices import item_choices
from iris.render.json import Json, iso, item_json, source_json
from iris.render.wording import Wording


def compose_brief(
    names: Iterable[str], snapshot: Snapshot, words: Wording, rules: DayRules
) -> Reply:
    """`snapshot` is today's. An item that suits two slots is in the one defined later."""
    fillings = _filled(names, snapshot, words, rules)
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
    title = Line(f"Your brief for {words.long_date(words.now.date())}", "title")
    warnings = caveats(snapshot.sources_of(*(slot.kind for slot in fillings)), words)
    choices = (*item_choices(numbered, words.now), Choice("Plan my day", PlanDay()))
    return Reply(paragraphs([title], *sections, warnings), numbered, choices)


def brief_json(names: Iterable[str], snapshot: Snapshot, words: Wording, rules: DayRules) -> Json:
    return {
        "date": iso(words.now.date()),
        "slots": [
            {"name": slot.name, "items": [item_json(row.item, words.now) for row in filling.rows]}
            for slot, filling in _filled(names, snapshot, words, rules).items()
        ],
        "sources": [source_json(source) for source in snapshot.sources],
    }


def _filled(
    names: Iterable[str], snapshot: Snapshot, words: Wording, rules: DayRules
) -> dict[Slot, Filling]:
    return {SLOTS[name]: SLOTS[name].fill(snapshot, words, rules) for name in names}
