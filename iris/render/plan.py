"""A plan on one screen."""

from datetime import date

from iris.domain.items import Bill, Event, Task
from iris.domain.plan import DailyPlan, PlanItem, Section
from iris.domain.routines import city
from iris.domain.snapshot import all_fresh
from iris.render.caveats import caveats
from iris.render.choices import item_choices
from iris.render.formatter import Formatter, join_parts, join_words, length, pluralise, truncate
from iris.render.items import bill_text, due_text, estimate_text, event_text, notice_text
from iris.reply import Line, Reply, more_line, paragraphs, section

# Only tasks are cut short: an event that is still ahead, or an unpaid bill, always shows.
_MOST_TASKS = {Section.OVERDUE: 3, Section.ALL_DAY: 5, Section.TIMED: 10, Section.WONT_FIT: 3}


def render_plan(plan: DailyPlan) -> Reply:
    fmt = Formatter(plan.now, plan.locale)
    visible = visible_items(plan)

    def rows(*sections: Section) -> list[Line]:
        entries = [e for e in plan.items if e.section in sections and not _is_folded(e, plan)]
        shown = [entry_line(entry, fmt, plan.day) for entry in visible if entry.section in sections]
        return shown + more_line(len(entries) - len(shown))

    the_day = "Today" if plan.day == plan.now.date() else "The day"
    lines = paragraphs(
        [Line(headline(plan, fmt), "title")],
        section("Overdue", rows(Section.OVERDUE)),
        section(the_day, _folded_line(plan) + rows(Section.ALL_DAY, Section.TIMED)),
        section("Bills coming up", rows(Section.BILLS_AHEAD)),
        section("Won't fit", rows(Section.WONT_FIT)),
        _closing_lines(plan, fmt),
        caveats(plan.sources, fmt),
    )
    choices = item_choices({entry.number: entry.item for entry in visible}, plan.now)
    return Reply(lines, {entry.number: entry.item for entry in plan.items}, choices)


def visible_items(plan: DailyPlan) -> list[PlanItem]:
    room = dict.fromkeys(Section, 0) | _MOST_TASKS
    visible = []
    for entry in plan.items:
        if isinstance(entry.item, Task):
            room[entry.section] -= 1
            # Overdue work that has time on this day is part of the day, up to the same limit.
            if room[entry.section] < (-3 if entry.overdue and entry.blocks else 0):
                continue
        if not _is_folded(entry, plan):
            visible.append(entry)
    return visible


def headline(plan: DailyPlan, fmt: Formatter) -> str:
    events = len(plan.events)
    unsure = [s for s in plan.sources if s.state != "fresh" and "event" in s.item_kinds]
    time = plan.closed if plan.day >= plan.now.date() else ""
    if not plan.closed and not any(source.state == "failed" for source in unsure):
        time = f"{length(plan.free_minutes)} free" if plan.free_minutes else "no free time"
    return join_parts(
        fmt.long_date(plan.day),
        pluralise(events, "event") if events else not unsure and "no events",
        time,
        plan.away and f"{city(plan.now.tzinfo)} time",
        unsure and "may be incomplete",
    )


def _is_folded(entry: PlanItem, plan: DailyPlan) -> bool:
    return entry.over and plan.day == plan.now.date()


def _folded_line(plan: DailyPlan) -> list[Line]:
    titles = [truncate(entry.item.title, 30) for entry in plan.items if _is_folded(entry, plan)]
    return [Line(f"    Over: {join_words(titles, most=3)}", "faint")] if titles else []


def entry_line(entry: PlanItem, fmt: Formatter, day: date) -> Line:
    match entry.item:
        case Event() as event:
            text = event_text(event, fmt, day)
        case Bill() as bill:
            text = bill_text(bill, fmt, entry.pay_by)
        case Task() as task:
            text = _task_text(task, entry, fmt)
    # The later of two names the clash, which is then said once.
    earlier = tuple(number for number in entry.clashes if number < entry.number)
    return Line(text, "urgent" if entry.overdue else "plain", entry.number, earlier)


def _task_text(task: Task, entry: PlanItem, fmt: Formatter) -> str:
    title, due = truncate(task.title), due_text(task, fmt)
    minutes = entry.minutes or 0
    if entry.section is Section.WONT_FIT and entry.shortfall:
        short, later = entry.shortfall.minutes, entry.shortfall.could_finish
        return join_parts(
            title,
            due,
            f"needs {estimate_text(task, minutes)}",
            short < minutes and f"{length(short)} short",
            later and f"could be done {fmt.day(later)}",
        )
    times = ", ".join(fmt.span(block.start, block.end) for block in entry.blocks)
    size = "length guessed" if times and not task.minutes else ""
    if entry.is_partial:
        size = f"{length(entry.placed_minutes)} of {estimate_text(task, minutes)}"
    if entry.section is Section.TIMED and times:
        return join_parts(f"{times}  {title}", not task.fixed and due, size)
    return join_parts(title, due, times, size)


def _closing_lines(plan: DailyPlan, fmt: Formatter) -> list[Line]:
    lines = [Line(notice_text(notice, fmt)) for notice in plan.notices]
    lines += (Line(f"Learned: {lesson}.", "faint") for lesson in plan.lessons)
    if plan.note.essentials:
        lines.append(Line('Essentials only. For the rest, say "full plan".', "faint"))
    if plan.note.held_until and plan.note.held_until > plan.now:
        until = fmt.clock(plan.note.held_until)
        lines.append(Line(f"Running late: no task before {until}.", "faint"))
    if earlier := sum(entry.section is Section.EARLIER for entry in plan.items):
        lines.append(
            Line(f"Not listed: {pluralise(earlier, 'task')} for the days before.", "faint")
        )
    if not plan.items and all_fresh(plan.sources):
        lines.append(Line("Nothing is scheduled or due."))
    if plan.next_up:
        titles = join_words(truncate(block.task.title, 40) for block in plan.next_up)
        lines.append(Line(f"Next up, from {fmt.when(plan.next_up[0].start)}: {titles}."))
    return lines
