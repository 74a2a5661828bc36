"""The week with its load, and the day as a strip of text."""

from collections.abc import Sequence
from datetime import time

from iris.domain.items import Bill, Event, Item, Seen, Task
from iris.domain.plan import DailyPlan, Section
from iris.domain.reply import Line, Reply, paragraphs
from iris.domain.times import at, minute_of
from iris.render.items import bill_text, caveats, due_text, more_line, notice_text
from iris.render.wording import Wording, clipped, counted, dotted, length, weekday

EVENT, TASK, FREE = "█", "▒", "░"
KEY = f"{EVENT} events  {TASK} tasks  {FREE} free"
_BAR_WIDTH = 10
_CELL = 15
_MOST_AT_RISK = 5


def bar(*parts: tuple[str, int]) -> str:
    """Rounds the running total, so that the bar always has its full width."""
    total, text, done = sum(size for _, size in parts) or 1, "", 0
    for mark, size in parts:
        done += size
        text += mark * (round(_BAR_WIDTH * done / total) - len(text))
    return text.ljust(_BAR_WIDTH, "·")


def render_week(plans: Sequence[DailyPlan]) -> Reply:
    first = plans[0]
    words = Wording(first.now, first.locale)
    entries = {e.item.id: e for plan in plans for e in plan.items}.values()
    risks = [e for e in entries if e.shortfall and e.section is not Section.OVERDUE]
    bills = [
        e for e in entries if isinstance(e.item, Bill) and (e.pay_by or e.item.due) <= plans[-1].day
    ]
    bills.sort(key=lambda entry: Seen.of(entry.item).day or first.day)
    numbered: dict[int, Item] = dict(
        enumerate((e.item for e in [*risks[:_MOST_AT_RISK], *bills]), 1)
    )
    numbers = {item.id: number for number, item in numbered.items()}
    risk_lines = [
        Line(
            dotted(
                clipped(e.item.title),
                due_text(e.item, words),
                f"{length(e.shortfall.minutes)} short",
            ),
            number=numbers[e.item.id],
        )
        for e in risks[:_MOST_AT_RISK]
        if e.shortfall and isinstance(e.item, Task)
    ]
    bill_lines = [
        Line(
            dotted(bill_text(e.item, words, e.pay_by), e.item.is_overdue(first.now) and "overdue"),
            number=numbers[e.item.id],
        )
        for e in bills
        if isinstance(e.item, Bill)
    ]
    lines = paragraphs(
        [Line(f"{words.short_date(first.day)} to {words.short_date(plans[-1].day)}", "title")],
        [*(_load_line(plan) for plan in plans), Line(KEY, "faint")],
        risk_lines
        and [Line("Won't fit", "heading"), *risk_lines, *more_line(len(risks) - _MOST_AT_RISK)],
        bill_lines and [Line("Bills", "heading"), *bill_lines],
        [Line(notice_text(notice, words)) for notice in first.notices],
        caveats(first.sources, words),
    )
    return Reply(lines, numbered)


def _load_line(plan: DailyPlan) -> Line:
    tasks, busy = sum(block.minutes for block in plan.blocks), plan.work_minutes - plan.free_minutes
    events = sum(isinstance(entry.item, Event) for entry in plan.items)
    load = bar((EVENT, busy), (TASK, tasks), (FREE, max(plan.free_minutes - tasks, 0)))
    facts = dotted(
        plan.closed, events and counted(events, "event"), tasks and f"{length(tasks)} of tasks"
    )
    unsure = any(source.state != "fresh" for source in plan.sources)
    return Line(
        f"{load}  {weekday(plan.day)} {plan.day.day} · "
        f"{facts or ('unknown' if unsure else 'clear')}"
    )


def timeline(plan: DailyPlan) -> list[Line]:
    """One cell for each quarter of an hour, under a scale of hours."""
    zone = plan.now.tzinfo
    marks = [(TASK, minute_of(block.start), minute_of(block.end)) for block in plan.blocks]
    events = (entry.item for entry in plan.items if isinstance(entry.item, Event))
    marks += [(EVENT, *event.span(zone)) for event in events if event.busy and not event.all_day]
    starts = {hour: minute_of(at(plan.day, time(hour), zone)) for hour in range(24)}
    used = [
        h
        for h, low in starts.items()
        if any(start < low + 60 and end > low for _, start, end in marks)
    ]
    if not used:
        return []
    hours = range(min(used[0], 9), max(used[-1], 16) + 1)[-19:]  # 19 hours fill a terminal's width
    cells = (starts[hour] + offset for hour in hours for offset in range(0, 60, _CELL))
    strip = "".join(
        next(
            (mark for mark, start, end in reversed(marks) if start < low + _CELL and end > low),
            FREE,
        )
        for low in cells
    )
    return [Line("".join(f"{hour:<4}" for hour in hours), "faint"), Line(strip), Line(KEY, "faint")]
