"""A plan on one screen."""

from iris.domain.items import Bill, Event, Task
from iris.domain.plan import DailyPlan, PlanItem, Section
from iris.domain.reply import Line, Reply, paragraphs
from iris.domain.routines import city
from iris.render.choices import item_choices
from iris.render.items import bill_text, caveats, due_text, event_text, more_line, notice_text
from iris.render.wording import Wording, clipped, counted, dotted, length, listed

# Only tasks are cut short: an event that is still ahead, or an unpaid bill, always shows.
_MOST_TASKS = {Section.OVERDUE: 3, Section.ALL_DAY: 5, Section.TIMED: 10, Section.WONT_FIT: 3}


def render_plan(plan: DailyPlan) -> Reply:
    words = Wording(plan.now, plan.locale)
    is_today = plan.day == plan.now.date()
    visible = visible_items(plan)

    def part(heading: str, *sections: Section) -> list[Line]:
        entries = [e for e in plan.items if e.section in sections and not _is_folded(e, plan)]
        shown = [entry for entry in visible if entry.section in sections]
        lines = [entry_line(entry, plan, words) for entry in shown] + more_line(
            len(entries) - len(shown)
        )
        if Section.TIMED in sections:
            lines = _folded_line(plan) + lines
        return [Line(heading, "heading"), *lines] if lines else []

    lines = paragraphs(
        [Line(headline(plan, words), "title")],
        part("Overdue", Section.OVERDUE),
        part("Today" if is_today else "The day", Section.ALL_DAY, Section.TIMED),
        part("Bills coming up", Section.BILLS_AHEAD),
        part("Won't fit", Section.WONT_FIT),
        _closing_lines(plan, words),
        caveats(plan.sources, words),
    )
    numbered = {entry.number: entry.item for entry in plan.items}
    return Reply(
        lines, numbered, item_choices({entry.number: entry.item for entry in visible}, plan.now)
    )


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


def headline(plan: DailyPlan, words: Wording) -> str:
    events = sum(isinstance(entry.item, Event) for entry in plan.items)
    unsure = [s for s in plan.sources if s.state != "fresh" and "event" in s.holds]
    time = plan.closed if plan.day >= plan.now.date() else ""
    if not plan.closed and not any(source.state == "failed" for source in unsure):
        time = f"{length(plan.free_minutes)} free" if plan.free_minutes else "no free time"
    return dotted(
        words.long_date(plan.day),
        counted(events, "event") if events else not unsure and "no events",
        time,
        plan.away and f"{city(plan.now.tzinfo)} time",
        unsure and "may be incomplete",
    )


def _is_folded(entry: PlanItem, plan: DailyPlan) -> bool:
    return entry.over and plan.day == plan.now.date()


def _folded_line(plan: DailyPlan) -> list[Line]:
    titles = [clipped(entry.item.title, 30) for entry in plan.items if _is_folded(entry, plan)]
    if len(titles) > 3:
        titles[2:] = [f"{len(titles) - 2} more"]
    return [Line(f"    Over: {listed(titles)}", "faint")] if titles else []


def entry_line(entry: PlanItem, plan: DailyPlan, words: Wording) -> Line:
    match entry.item:
        case Event() as event:
            text = event_text(event, words, plan.day)
        case Bill() as bill:
            text = bill_text(bill, words, entry.pay_by)
        case Task() as task:
            text = _task_text(task, entry, words)
    # The later of two names the clash, which is then said once.
    earlier = tuple(number for number in entry.clashes if number < entry.number)
    return Line(text, "urgent" if entry.overdue else "plain", entry.number, earlier)


def _task_text(task: Task, entry: PlanItem, words: Wording) -> str:
    title, due, minutes = clipped(task.title), due_text(task, words), entry.minutes or 0
    times = ", ".join(words.span(block.start, block.end) for block in entry.blocks)
    placed = sum(block.minutes for block in entry.blocks)
    guess = "" if task.minutes else f"{length(minutes)} is a guess"
    share = 0 < placed < minutes and f"{length(placed)} of {length(minutes)}"
    if entry.section is Section.WONT_FIT and entry.shortfall:
        short, later = entry.shortfall.minutes, entry.shortfall.could_finish
        return dotted(
            title,
            due,
            f"needs {length(minutes)}" + " (a guess)" * bool(guess),
            short < minutes and f"{length(short)} short",
            later and f"put off to {words.day(later)}",
        )
    if entry.section is Section.TIMED and times:
        return dotted(f"{times}  {title}", not task.fixed and due, share, guess)
    return dotted(title, due, times, share, times and guess)


def _closing_lines(plan: DailyPlan, words: Wording) -> list[Line]:
    lines = [Line(notice_text(notice, words)) for notice in plan.notices]
    lines += (Line(f"Learned: {lesson}.", "faint") for lesson in plan.lessons)
    if plan.note.essentials:
        lines.append(Line('Essentials only. For the rest, say "full plan".', "faint"))
    if plan.note.held_until and plan.note.held_until > plan.now:
        until = words.clock(plan.note.held_until.astimezone(plan.now.tzinfo))
        lines.append(Line(f"Running late: no task before {until}.", "faint"))
    if earlier := sum(entry.section is Section.EARLIER for entry in plan.items):
        lines.append(Line(f"Not listed: {counted(earlier, 'task')} for the days before.", "faint"))
    if not plan.items and all(source.state == "fresh" for source in plan.sources):
        lines.append(Line("Nothing is scheduled or due."))
    if plan.next_up:
        titles = listed(clipped(block.task.title, 40) for block in plan.next_up)
        lines.append(Line(f"Next up, from {words.when(plan.next_up[0].start)}: {titles}."))
    return lines
