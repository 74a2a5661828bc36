"""The day or the week as a picture in a phone's proportions."""

import textwrap
import warnings
from collections.abc import Iterator, Sequence
from datetime import datetime, time
from io import BytesIO
from math import ceil, floor
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from iris.domain.items import Event
from iris.domain.plan import DailyPlan, Section
from iris.render.caveats import caveats
from iris.render.formatter import Formatter, length, truncate, weekday
from iris.render.plan import entry_line, headline
from iris.render.week import week_notes, week_title
from iris.reply import Line, at_most

INK, FAINT, RULE = "#1f2933", "#616e7c", "#e4e7eb"
EVENT, TASK, URGENT, FREE = "#c5dcf5", "#cdeccf", "#f9d0c8", "#f5f7fa"
WIDTH = 4.8
ROW = 0.25
"""Inches for one line of text."""
LETTERS = 56
"""About as many fit across."""
MOST_NOTES = 8
_LABELS = {Section.OVERDUE: "Overdue: ", Section.WONT_FIT: "Won't fit: "}
_TEXT: dict[str, Any] = {"size": 10, "color": INK, "parse_math": False}  # "$" in a title is text


class _Box(NamedTuple):
    """A span of time as it is drawn."""

    start: float
    end: float
    text: str
    colour: str


def draw_day(plan: DailyPlan) -> bytes:
    fmt = Formatter(plan.now, plan.locale)
    boxes = sorted(_boxes(plan, fmt))
    first = floor(min([9, *(box.start for box in boxes)]))
    last = ceil(max([17, *(box.end for box in boxes)]))
    title, _, facts = headline(plan, fmt).partition(" · ")
    notes = [*at_most(MOST_NOTES, _untimed(plan, fmt)), *caveats(plan.sources, fmt)]
    figure, axes = _page(title, facts, 0.8 * (last - first), notes)
    axes.set(ylim=(last, first), xticks=[])
    hours = range(first, last + 1)
    axes.set_yticks(hours, [fmt.clock(time(hour % 24)) for hour in hours])
    axes.grid(axis="y", color=RULE)
    for box, lane, lanes in _lanes(boxes):
        _draw_box(axes, box, left=lane / lanes, width=1 / lanes)
    return _png(figure)


def _untimed(plan: DailyPlan, fmt: Formatter) -> Iterator[Line]:
    for entry in plan.items:
        if entry.section not in (Section.TIMED, Section.EARLIER) and not entry.blocks:
            yield Line(_LABELS.get(entry.section, "") + entry_line(entry, fmt, plan.day).text)


def _draw_box(axes: Axes, box: _Box, left: float, width: float) -> None:
    height = box.end - box.start
    shape = Rectangle((left, box.start), width, height, fc=box.colour, ec="white", zorder=2)
    letters, lines = max(int(42 * width), 4), max(int(height * 4), 1)
    text = textwrap.fill(box.text, letters, max_lines=lines, placeholder="…")
    label = axes.text(left + 0.015, box.start + 0.035, text, va="top", **_TEXT)
    label.set_clip_path(axes.add_patch(shape))


def draw_week(plans: Sequence[DailyPlan]) -> bytes:
    title = week_title(plans, Formatter(plans[0].now, plans[0].locale))
    notes, _ = week_notes(plans)
    figure, axes = _page(title, "Working hours, and what fills them", 4.4, notes)
    loads = {
        "events": (EVENT, [plan.work_minutes - plan.free_minutes for plan in plans]),
        "tasks": (TASK, [plan.task_minutes for plan in plans]),
        "free": (FREE, [max(plan.free_minutes - plan.task_minutes, 0) for plan in plans]),
    }
    longest = max(60, *map(sum, zip(*(minutes for _, minutes in loads.values()), strict=True)))
    rows, lefts = range(len(plans)), [0] * len(plans)
    for name, (colour, minutes) in loads.items():
        bars = axes.barh(rows, minutes, 0.72, lefts, color=colour, label=name)
        labels = [length(each) if each > longest / 7 else "" for each in minutes]
        axes.bar_label(bars, labels, label_type="center", **_TEXT)
        lefts = [left + size for left, size in zip(lefts, minutes, strict=True)]
    for row, plan in enumerate(plans):
        if plan.closed and not lefts[row]:
            why = truncate(plan.closed, 36)
            axes.text(longest / 60, row, why, va="center", size=10, color=FAINT)
    axes.set(xlim=(0, longest), ylim=(len(plans) + 0.1, -0.5), xticks=[])
    axes.set_yticks(rows, [f"{weekday(plan.day)} {plan.day.day}" for plan in plans])
    axes.legend(loc="lower left", ncols=3, frameon=False, borderaxespad=0)
    return _png(figure)


def _boxes(plan: DailyPlan, fmt: Formatter) -> Iterator[_Box]:
    def hour_of(moment: datetime) -> float:
        hours = (moment.date() - plan.day).days * 24 + moment.hour + moment.minute / 60
        return min(max(hours, 0), 24)

    def box(start: datetime, end: datetime, title: str, colour: str) -> _Box:
        low = min(hour_of(start), 23.75)
        high = max(hour_of(end), low + 0.25)
        return _Box(low, high, f"{fmt.clock(start)} {Line(title).text}", colour)

    for entry in plan.items:
        match entry.item:
            case Event(start=datetime() as start, end=datetime() as end):
                yield box(start, end, entry.item.title, EVENT)
        for block in entry.blocks:
            yield box(block.start, block.end, entry.item.title, URGENT if entry.overdue else TASK)


def _lanes(boxes: Sequence[_Box]) -> Iterator[tuple[_Box, int, int]]:
    """Boxes that overlap stand side by side: each with its lane, and the number of lanes."""
    cluster: list[tuple[_Box, int]] = []
    ends: list[float] = []
    for box in [*boxes, None]:
        if box is None or box.start >= max(ends, default=0):
            yield from ((each, lane, len(ends)) for each, lane in cluster)
            cluster, ends = [], []
        if box is not None:
            lane = next((n for n, end in enumerate(ends) if end <= box.start), len(ends))
            ends[lane : lane + 1] = [box.end]
            cluster.append((box, lane))


def _page(title: str, facts: str, height: float, notes: Sequence[Line]) -> tuple[Figure, Axes]:
    wrapper = textwrap.TextWrapper(LETTERS, subsequent_indent="   ", max_lines=3, placeholder="…")
    texts = (f"{line.text}:" if line.style == "heading" else line.text.strip() for line in notes)
    rows = [row for text in texts for row in wrapper.wrap(text)]
    below = 0.3 + ROW * len(rows)
    total = 0.95 + height + below
    figure = Figure((WIDTH, total), dpi=200)
    figure.text(0.04, 1 - 0.38 / total, title, size=16, weight="bold", color=INK)
    figure.text(0.04, 1 - 0.66 / total, facts, size=11, color=FAINT)
    for number, row in enumerate(rows):
        figure.text(0.04, (below - 0.4 - ROW * number) / total, row, **_TEXT)
    axes = figure.add_axes((0.17, below / total, 0.8, height / total), frameon=False)
    axes.tick_params(length=0, labelsize=10, labelcolor=FAINT)
    return figure, axes


def _png(figure: Figure) -> bytes:
    buffer = BytesIO()
    with warnings.catch_warnings(action="ignore"):  # a letter that the font lacks is drawn as a box
        figure.savefig(buffer, format="png")
    return buffer.getvalue()
