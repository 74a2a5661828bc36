"""What differs between two outlines of one day."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from iris.domain.outline import Outline, Slot
from iris.domain.reply import Line, at_most
from iris.render.wording import Wording, clipped, listed

MOST_LINES = 8


def risk_changes(before: Outline, after: Outline) -> list[Line]:
    """New clashes and deadlines at risk: the changes that matter."""
    lines = [
        Line(f"New clash: {clipped(one, 60)} and {clipped(other, 60)}.", "warning")
        for one, other in after.clashes
        if (one, other) not in before.clashes
    ]
    if risks := [title for key, title in after.at_risk.items() if key not in before.at_risk]:
        lines.append(Line(f"Now at risk: {_titles(risks)}.", "warning"))
    return at_most(MOST_LINES, lines)


def relief(before: Outline, after: Outline) -> list[Line]:
    saved = [title for key, title in before.at_risk.items() if key not in after.at_risk]
    return [Line(f"No longer at risk: {_titles(saved)}.")] if saved else []


def event_changes(before: Outline, after: Outline, words: Wording) -> list[Line]:
    return at_most(MOST_LINES, _changes(before.events, after.events, words, "Added", "Cancelled"))


def block_changes(before: Outline, after: Outline, words: Wording) -> list[Line]:
    ahead = (
        slot for slot in before.blocks if isinstance(slot.end, datetime) and slot.end > words.now
    )
    return at_most(MOST_LINES, _changes(ahead, after.blocks, words, "Now planned", "Off the day"))


def _changes(
    before: Iterable[Slot], after: Iterable[Slot], words: Wording, came: str, went: str
) -> Iterator[Line]:
    old, new = _times(before, words), _times(after, words)
    for key, (title, times) in (old | new).items():
        if key not in old:
            yield Line(f"{came}: {title} · {times}")
        elif key not in new:
            yield Line(f"{went}: {title} · was {times}")
        elif old[key][1] != times:
            yield Line(f"Moved: {title} · {old[key][1]} → {times}")


def _times(slots: Iterable[Slot], words: Wording) -> dict[str, tuple[str, str]]:
    """The title and the times, by id. A split task has several slots."""
    found: dict[str, tuple[str, str]] = {}
    zone = words.now.tzinfo
    for slot in slots:
        times = "all day"
        if isinstance(slot.start, datetime) and isinstance(slot.end, datetime):
            times = words.span(slot.start.astimezone(zone), slot.end.astimezone(zone))
        if slot.id in found:
            times = f"{found[slot.id][1]}, {times}"
        found[slot.id] = clipped(slot.title, 60), times
    return found


def _titles(titles: list[str]) -> str:
    return listed((clipped(title, 60) for title in sorted(titles)), most=5)
