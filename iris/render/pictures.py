"""The day or the week as a picture in a phone's proportions."""

import textwrap
import warnings
from collections.abc import Iterator, Sequence
from datetime import datetime, time
from io import BytesIO
from itertools import accumulate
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
from iris.render.risks import warnings_of
from iris.render.week import week_notes, week_title
from iris.reply import Line, at_most

INK, FAINT, RULE = "#1f2933", "#616e7c", "#e4e7eb"
EVENT, TASK, URGENT, PAUSE = "#c5dcf5", "#cdeccf", "#f9d0c8", "#f1f3f5"
WIDTH, WEEK_WIDTH, HOUR, ROW = 4.8, 7.0, 0.8, 0.25
"""In inches. A row is one line of text."""
THINNEST = 0.24
"""The hours that a box needs for its label."""
LETTERS, WEEK_LETTERS = 56, 116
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


class _Style(NamedTuple):
    """A size of text, with the letters that fit across a column and the lines in an hour."""

    size: float
    letters: int
    lines: int


_DAY = _Style(10, 46, 4)


def draw_day(plan: DailyPlan) -> bytes:
    fmt = Formatter(plan.now, plan.locale)
    boxes = _with_short_tasks_joined(sorted(_boxes(plan)))
    unlabelled = (box for box in boxes if box.end - box.start < THINNEST and box.colour != PAUSE)
    notes = [*(Line(_with_time(box, fmt)) for box in unlabelled), *_untimed(plan, fmt)]
    notes = [*at_most(MOST_NOTES, notes), *warnings_of(plan, fmt), *caveats(plan.sources, fmt)]
    title, _, facts = headline(plan, fmt).partition(" · ")
    figure, axes = _page(title, facts, _hours_of(boxes), notes, fmt)
    axes.set(xlim=(0, 1), xticks=[])
    for box, lane, lanes in _lanes(boxes):
        _draw_box(axes, box._replace(text=_with_time(box, fmt)), lane / lanes, 1 / lanes, _DAY)
    return _png(figure)


def draw_week(plans: Sequence[DailyPlan]) -> bytes:
    """A column for each day. One with nothing in it is narrow, to leave room for the others."""
    fmt = Formatter(plans[0].now, plans[0].locale)
    days = [_with_short_tasks_joined(sorted(_boxes(plan))) for plan in plans]
    all_day = [
        Line(f"{weekday(plan.day)}: {truncate(event.title, 60)}")
        for plan in plans
        for event in plan.events
        if event.all_day
    ]
    notes = [*at_most(MOST_NOTES, all_day), *week_notes(plans)[0]]
    facts = f"{length(sum(plan.task_minutes for plan in plans))} of tasks"
    hours = _hours_of([box for boxes in days for box in boxes])
    figure, axes = _page(week_title(plans, fmt), facts, hours, notes, fmt, WEEK_WIDTH)
    widths = [1 if boxes else 0.4 for boxes in days]
    lefts = list(accumulate(widths, initial=0.0))
    axes.set(xlim=(0, lefts[-1]))
    axes.xaxis.tick_top()
    names = [f"{weekday(plan.day)} {plan.day.day}" for plan in plans]
    axes.set_xticks([left + width / 2 for left, width in zip(lefts, widths, strict=False)], names)
    axes.tick_params(axis="x", length=0, labelsize=8, labelcolor=INK)
    axes.vlines(lefts, hours[0], hours[-1], RULE, linewidth=0.8)
    style = _Style(6.5, round(WEEK_LETTERS / lefts[-1]), 6)
    for left, boxes in zip(lefts, days, strict=False):
        for box, lane, lanes in _lanes(boxes):
            text = "" if box.colour == PAUSE and box.text != "Lunch" else box.text
            _draw_box(axes, box._replace(text=text), left + lane / lanes, 1 / lanes, style)
    return _png(figure)


def _untimed(plan: DailyPlan, fmt: Formatter) -> Iterator[Line]:
    for entry in plan.items:
        if entry.section not in (Section.TIMED, Section.EARLIER) and not entry.blocks:
            yield Line(_LABELS.get(entry.section, "") + entry_line(entry, fmt, plan.day).text)


def _with_time(box: _Box, fmt: Formatter) -> str:
    return f"{fmt.clock(time(*divmod(round(box.start * 60) % 1440, 60)))} {box.text}"


def _hours_of(boxes: Sequence[_Box]) -> range:
    first = floor(min([9, *(box.start for box in boxes)]))
    return range(first, ceil(max([17, *(box.end for box in boxes)])) + 1)


def _draw_box(axes: Axes, box: _Box, left: float, width: float, style: _Style) -> None:
    height = box.end - box.start
    shape = Rectangle((left, box.start), width, height, fc=box.colour, ec="white", zorder=2)
    axes.add_patch(shape)
    if height >= THINNEST:
        letters, lines = max(int(style.letters * width), 4), max(int(height * style.lines), 1)
        text = textwrap.fill(box.text, letters, max_lines=lines, placeholder="…")
        look: dict[str, Any] = _TEXT | {
            "size": style.size,
            "color": FAINT if box.colour == PAUSE else INK,
        }
        axes.text(left + 0.025, box.start + 0.035, text, va="top", **look).set_clip_path(shape)


def _boxes(plan: DailyPlan) -> Iterator[_Box]:
    def hour_of(moment: datetime) -> float:
        hours = (moment.date() - plan.day).days * 24 + moment.hour + moment.minute / 60
        return min(max(hours, 0), 24)

    def box(start: datetime, end: datetime, title: str, colour: str) -> _Box:
        return _Box(hour_of(start), hour_of(end), Line(title).text, colour)

    for entry in plan.items:
        match entry.item:
            case Event(start=datetime() as start, end=datetime() as end) as event:
                if not (
                    event.is_focus_time
                    and any(start < b.end and b.start < end for b in plan.blocks)
                ):
                    yield box(start, end, event.title, EVENT)
        for block in entry.blocks:
            yield box(block.start, block.end, entry.item.title, URGENT if entry.overdue else TASK)
    yield from (box(each.start, each.end, each.title, PAUSE) for each in plan.breaks)


def _with_short_tasks_joined(boxes: Sequence[_Box]) -> list[_Box]:
    """A task that is too short for a line of text shares the box of the task beside it."""
    joined = list(boxes[:1])
    for box in boxes[1:]:
        last = joined[-1]
        is_a_run = last.end == box.start and {last.colour, box.colour} <= {TASK, URGENT}
        if is_a_run and min(last.end - last.start, box.end - box.start) < THINNEST:
            joined[-1] = last._replace(end=box.end, text=f"{last.text}, then {box.text}")
        else:
            joined.append(box)
    return joined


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
    title: str,
    facts: str,
    hours: range,
    notes: Sequence[Line],
    fmt: Formatter,
    width: float = WIDTH,
) -> tuple[Figure, Axes]:
    letters = round(LETTERS * width / WIDTH)
    wrapper = textwrap.TextWrapper(letters, subsequent_indent="   ", max_lines=3, placeholder="…")
    texts = (f"{line.text}:" if line.style == "heading" else line.text.strip() for line in notes)
    rows = [row for text in texts for row in wrapper.wrap(text)]
    below, height = 0.3 + ROW * len(rows), HOUR * (len(hours) - 1)
    total = 1.05 + height + below
    figure = Figure((width, total), dpi=200)
    figure.text(0.2 / width, 1 - 0.38 / total, title, size=16, weight="bold", color=INK)
    figure.text(0.2 / width, 1 - 0.66 / total, facts, size=11, color=FAINT)
    for number, row in enumerate(rows):
        figure.text(0.2 / width, (below - 0.4 - ROW * number) / total, row, **_TEXT)
    place = 0.82 / width, below / total, 1 - 0.96 / width, height / total
    axes = figure.add_axes(place, frameon=False)
    axes.tick_params(length=0, labelsize=10, labelcolor=FAINT)
    axes.set(ylim=(hours[-1], hours[0]))
    axes.set_yticks(hours, [fmt.clock(time(hour % 24)) for hour in hours])
    axes.grid(axis="y", color=RULE)
    axes.set_axisbelow(True)
    return figure, axes


def _png(figure: Figure) -> bytes:
    buffer = BytesIO()
    with warnings.catch_warnings(action="ignore"):  # a letter that the font lacks is drawn as a box
        figure.savefig(buffer, format="png")
    return buffer.getvalue()
