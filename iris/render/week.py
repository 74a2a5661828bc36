"""A week on one screen."""

from collections.abc import Sequence

from iris.domain.items import Bill, Item, ItemRef, Task
from iris.domain.plan import DailyPlan, Section
from iris.domain.snapshot import all_fresh
from iris.render.caveats import caveats
from iris.render.charts import EVENT, FREE, KEY, TASK, bar
from iris.render.formatter import Formatter, join_parts, length, pluralise, truncate, weekday
from iris.render.items import due_text, notice_text, owed_text
from iris.render.lists import ListRow
from iris.render.risks import titles
from iris.reply import Line, Reply, more_line, paragraphs, section

_MOST_AT_RISK = 5


def render_week(plans: Sequence[DailyPlan]) -> Reply:
    fmt = Formatter(plans[0].now, plans[0].locale)
    notes, numbered = week_notes(plans)
    title = Line(week_title(plans, fmt), "title")
    loads = [*map(_load_line, plans), Line(KEY, "faint")]
    return Reply(paragraphs([title], loads, list(notes)), numbered)


def week_title(plans: Sequence[DailyPlan], fmt: Formatter) -> str:
    return f"{fmt.short_date(plans[0].day)} to {fmt.short_date(plans[-1].day)}"


def week_notes(plans: Sequence[DailyPlan]) -> tuple[tuple[Line, ...], dict[int, Item]]:
    """What will not fit, the bills and the caveats, with the item behind each number."""
    first, last = plans[0], plans[-1]
    fmt = Formatter(first.now, first.locale)
    risks, bills = [], []
    for entry in {e.item.id: e for plan in plans for e in plan.items}.values():
        match entry.item:
            case Task() as task if entry.shortfall and entry.section is not Section.OVERDUE:
                short = f"{length(entry.shortfall.minutes)} short"
                risks.append(
                    ListRow(task, join_parts(truncate(task.title), due_text(task, fmt), short))
                )
            case Bill() as bill if (entry.pay_by or bill.due) <= last.day:
                bills.append(ListRow(bill, owed_text(bill, fmt, entry.pay_by)))
    tight = {e.item.id: e.item for p in plans for e in p.items if e.no_slack}.values()
    bills.sort(key=lambda row: ItemRef.of(row.item).day or first.day)
    shown = risks[:_MOST_AT_RISK]
    rows = dict(enumerate([*shown, *bills], 1))
    lines = [Line(row.text, number=number) for number, row in rows.items()]
    notes = paragraphs(
        section("Won't fit", lines[: len(shown)] + more_line(len(risks) - len(shown))),
        [Line(f"No slack for {titles(tight)}.", "warning")] if tight else [],
        section("Bills", lines[len(shown) :]),
        [Line(notice_text(notice, fmt)) for notice in first.notices],
        caveats(first.sources, fmt),
    )
    return notes, {number: row.item for number, row in rows.items()}


def _load_line(plan: DailyPlan) -> Line:
    tasks, events = plan.task_minutes, len(plan.events)
    busy = plan.work_minutes - plan.free_minutes
    load = bar((EVENT, busy), (TASK, tasks), (FREE, plan.spare_minutes))
    facts = join_parts(
        plan.closed, events and pluralise(events, "event"), tasks and f"{length(tasks)} of tasks"
    )
    otherwise = "clear" if all_fresh(plan.sources) else "unknown"
    return Line(f"{load}  {weekday(plan.day)} {plan.day.day} · {facts or otherwise}")
