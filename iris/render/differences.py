"""What differs between two outlines of one day."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from iris.domain.plan_summary import PlanSummary, TimedItem
from iris.render.formatter import Formatter, join_words, truncate
from iris.reply import Line, at_most

MOST_LINES = 8


def risk_changes(before: PlanSummary, after: PlanSummary) -> list[Line]:
    """New clashes and deadlines at risk: the changes that matter."""
    lines = [
        Line(f"New clash: {truncate(one, 60)} and {truncate(other, 60)}.", "warning")
        for one, other in after.clashes
        if (one, other) not in before.clashes
    ]
    if risks := [title for key, title in after.at_risk.items() if key not in before.at_risk]:
        lines.append(Line(f"Now at risk: {_titles(risks)}.", "warning"))
    return at_most(MOST_LINES, lines)


def eased_deadlines(before: PlanSummary, after: PlanSummary) -> list[Line]:
    saved = [title for key, title in before.at_risk.items() if key not in after.at_risk]
    return [Line(f"No longer at risk: {_titles(saved)}.")] if saved else []


def event_changes(before: PlanSummary, after: PlanSummary, fmt: Formatter) -> list[Line]:
    return at_most(MOST_LINES, _changes(before.events, after.events, fmt, "Added", "Cancelled"))


def block_changes(before: PlanSummary, after: PlanSummary, fmt: Formatter) -> list[Line]:
    ahead = (
        slot for slot in before.blocks if isinstance(slot.end, datetime) and slot.end > fmt.now
    )
    return at_most(MOST_LINES, _changes(ahead, after.blocks, fmt, "Now planned", "Off the day"))


def _changes(
    before: Iterable[TimedItem], after: Iterable[TimedItem], fmt: Formatter, came: str, went: str
) -> Iterator[Line]:
    old, new = _times(before, fmt), _times(after, fmt)
    for key, (title, times) in (old | new).items():
        if key not in old:
            yield Line(f"{came}: {title} · {times}")
        elif key not in new:
            yield Line(f"{went}: {title} · was {times}")
        elif old[key][1] != times:
            yield Line(f"Moved: {title} · {old[key][1]} → {times}")


def _times(slots: Iterable[TimedItem], fmt: Formatter) -> dict[str, tuple[str, str]]:
    """The title and the times, by id. A split task has several slots."""
    found: dict[str, tuple[str, str]] = {}
    zone = fmt.now.tzinfo
    for slot in slots:
        times = "all day"
        if isinstance(slot.start, datetime) and isinstance(slot.end, datetime):
            times = fmt.span(slot.start.astimezone(zone), slot.end.astimezone(zone))
        if slot.id in found:
            times = f"{found[slot.id][1]}, {times}"
        found[slot.id] = truncate(slot.title, 60), times
    return found


def _titles(titles: list[str]) -> str:
    return join_words((truncate(title, 60) for title in sorted(titles)), most=5)
