"""Putting slots together into a brief."""

from collections.abc import Iterable

from iris.brief.slots import SLOTS
from iris.domain.hours import DayRules
from iris.domain.intents.planner import PlanDay
from iris.domain.items import Item, Snapshot
from iris.domain.reply import Choice, Line, Reply, paragraphs
from iris.render.choices import item_choices
from iris.render.items import caveats, more_line
from iris.render.json import Json, iso, item_json, source_json
from iris.render.wording import Wording


def compose_brief(
    names: Iterable[str], snapshot: Snapshot, words: Wording, rules: DayRules
) -> Reply:
    """`snapshot` is today's."""
    slots = [SLOTS[name] for name in names]
    numbered: dict[int, Item] = {}
    sections = []
    followed_up = [
        item
        for slot in slots
        if slot.name == "follow_ups"
        for item, _ in slot.fill(snapshot, words, rules).rows
    ]
    for slot in slots:
        filling = slot.fill(snapshot, words, rules)
        rows = [row for row in filling.rows if slot.name != "tasks" or row[0] not in followed_up]
        shown = rows[: filling.most]
        lines = [Line(slot.heading, "heading")]
        for number, (item, text) in enumerate(shown, len(numbered) + 1):
            numbered[number] = item
            lines.append(Line(text, number=number))
        lines += more_line(len(rows) - len(shown))
        if filling.footer:
            lines.append(Line(f"    {filling.footer}"))
        if not snapshot.is_complete(slot.kind):
            lines.append(Line(f"    {slot.failed}", "warning"))
        elif not shown:
            lines.append(Line(f"    {slot.empty}", "faint"))
        sections.append(lines)
    title = Line(f"Your brief for {words.long_date(words.now.date())}", "title")
    warnings = caveats(snapshot.sources_of(*(slot.kind for slot in slots)), words)
    choices = (*item_choices(numbered, words.now), Choice("Plan my day", PlanDay()))
    return Reply(paragraphs([title], *sections, warnings), numbered, choices)


def brief_json(names: Iterable[str], snapshot: Snapshot, words: Wording, rules: DayRules) -> Json:
    rows = {name: SLOTS[name].fill(snapshot, words, rules).rows for name in names}
    return {
        "date": iso(words.now.date()),
        "slots": [
            {"name": name, "items": [item_json(item, words.now) for item, _ in filled]}
            for name, filled in rows.items()
        ],
        "sources": [source_json(source) for source in snapshot.sources],
    }
