"""The day or the week as a picture in a phone's proportions."""

import textwrap
import warnings
from collections.abc import Iterator, Sequence
from datetime import datetime
from io import BytesIO
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from iris.domain.items import Event
from iris.domain.plan import DailyPlan, Section
from iris.domain.reply import Line
from iris.render.items import caveats
from iris.render.plan import entry_line, headline
from iris.render.wording import Wording, clipped, length, weekday

INK, FAINT, RULE = "#1f2933", "#616e7c", "#e4e7eb"
EVENT, TASK, URGENT, FREE = "#c5dcf5", "#cdeccf", "#f9d0c8", "#f5f7fa"
WIDTH = 4.8
ROW = 0.25
"""Inches for one line of text."""
LETTERS = 50
"""About as many fit across."""


class _Box(NamedTuple):
    start: float
    end: float
    text: str
    colour: str


def draw_day(plan: DailyPlan) -> bytes:
    words = Wording(plan.now, plan.locale)
    boxes = sorted(_boxes(plan, words))
    first = int(min([9, *(box.start for box in boxes)]))
    last = -int(-max([17, *(box.end for box in boxes)]))
    untimed = [
        e for e in plan.items if e.section not in (Section.TIMED, Section.EARLIER) and not e.blocks
    ]
    notes = [f"{_LABELS.get(e.section, '')}{entry_line(e, plan, words).text}" for e in untimed[:8]]
    notes += [f"and {len(untimed) - 8} more"] * (len(untimed) > 8)
    title, _, facts = headline(plan, words).partition(" · ")
    figure, axes = _page(title, facts, 0.8 * (last - first), notes, caveats(plan.sources, words))
    axes.set(ylim=(last, first), xticks=[])
    hours = range(first, last + 1)
    axes.set_yticks(hours, [words.clock(datetime.min.replace(hour=hour % 24)) for hour in hours])
    axes.grid(axis="y", color=RULE)
    for box, lane, lanes in _lanes(boxes):
        height = box.end - box.start
        patch = axes.add_patch(
            Rectangle(
                (lane / lanes, box.start), 1 / lanes, height, fc=box.colour, ec="white", zorder=2
            )
        )
        rows = textwrap.wrap(
            box.text, max(42 // lanes, 4), max_lines=max(int(height * 4), 1), placeholder="…"
        )
        label = axes.text(
            lane / lanes + 0.015,
            box.start + 0.035,
            "\n".join(rows),
            va="top",
            size=10,
            color=INK,
            parse_math=False,
        )
        label.set_clip_path(patch)
    return _png(figure)


def draw_week(plans: Sequence[DailyPlan], notes: Sequence[str]) -> bytes:
    words = Wording(plans[0].now, plans[0].locale)
    title = f"{words.short_date(plans[0].day)} to {words.short_date(plans[-1].day)}"
    figure, axes = _page(title, "Working hours, and what fills them", 4.4, notes, [])
    rows = range(len(plans))
    lefts = [0.0] * len(plans)
    busy = [plan.work_minutes - plan.free_minutes for plan in plans]
    tasks = [sum(block.minutes for block in plan.blocks) for plan in plans]
    free = [max(plan.free_minutes - placed, 0) for plan, placed in zip(plans, tasks, strict=True)]
    longest = max(60, *map(sum, zip(busy, tasks, free, strict=True)))
    for name, colour, minutes in (
        ("events", EVENT, busy),
        ("tasks", TASK, tasks),
        ("free", FREE, free),
    ):
        bars = axes.barh(rows, minutes, 0.72, lefts, color=colour, label=name)
        axes.bar_label(
            bars,
            [length(m) * (m > longest / 7) for m in minutes],
            label_type="center",
            size=10,
            color=INK,
        )
        lefts = [left + size for left, size in zip(lefts, minutes, strict=True)]
    for row, plan in zip(rows, plans, strict=True):
        if plan.closed and not lefts[row]:
            axes.text(
                longest / 60, row, clipped(plan.closed, 36), va="center", size=10, color=FAINT
            )
    axes.set(xlim=(0, longest), ylim=(len(plans) + 0.1, -0.5), xticks=[])
    axes.set_yticks(rows, [f"{weekday(plan.day)} {plan.day.day}" for plan in plans])
    axes.legend(loc="lower left", ncols=3, frameon=False, borderaxespad=0)
    return _png(figure)


_LABELS = {Section.OVERDUE: "Overdue: ", Section.WONT_FIT: "Won't fit: "}


def _boxes(plan: DailyPlan, words: Wording) -> Iterator[_Box]:
    def box(start: datetime, end: datetime, title: str, colour: str) -> _Box:
        low, high = (
            min(max((m.date() - plan.day).days * 24 + m.hour + m.minute / 60, 0), 24)
            for m in (start, end)
        )
        low = min(low, 23.75)
        return _Box(low, max(high, low + 0.25), f"{words.clock(start)} {Line(title).text}", colour)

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


def _page(
    title: str, facts: str, height: float, notes: Sequence[str], cautions: Sequence[Line]
) -> tuple[Figure, Axes]:
    texts = [*notes, *(line.text for line in cautions)]
    rows = [
        row
        for text in texts
        for row in textwrap.wrap(
            text, LETTERS + 6, max_lines=3, placeholder="…", subsequent_indent="   "
        )
    ]
    below = 0.3 + ROW * len(rows)
    total = 0.95 + height + below
    figure = Figure((WIDTH, total), dpi=200)
    figure.text(0.04, 1 - 0.38 / total, title, size=16, weight="bold", color=INK)
    figure.text(0.04, 1 - 0.66 / total, facts, size=11, color=FAINT)
    for number, row in enumerate(rows):
        figure.text(
            0.04, (below - 0.4 - ROW * number) / total, row, size=10, color=INK, parse_math=False
        )
    axes = figure.add_axes((0.17, below / total, 0.8, height / total), frameon=False)
    axes.tick_params(length=0, labelsize=10, labelcolor=FAINT)
    return figure, axes


def _png(figure: Figure) -> bytes:
    buffer = BytesIO()
    with warnings.catch_warnings(action="ignore"):  # a letter that the font lacks is drawn as a box
        figure.savefig(buffer, format="png")
    return buffer.getvalue()
