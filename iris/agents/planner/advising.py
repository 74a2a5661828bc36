"""Questions that the plan can answer. None changes anything."""

from datetime import date, time
from operator import attrgetter

from iris.agents.picking import describe, pick_items, upcoming
from iris.agents.turn import Turn
from iris.domain.intents import Dismiss, Period
from iris.domain.intents.calendar import AddEvent
from iris.domain.intents.planner import CanFinish, ExplainItem, FillTime, FindTime
from iris.domain.items import Task
from iris.domain.matching import Match, best_matches
from iris.domain.plan import FOCUS
from iris.domain.reply import Choice, Line, Reply, ask, say
from iris.domain.times import DAY, WEEK, at, day_of, days_from, end_of, minute_of, moment_at
from iris.planning.free_time import NEVER, FreeTime, Span
from iris.planning.outlook import Outlook, is_plannable
from iris.planning.schedule import busy_time, working_time
from iris.render.items import caveats, task_text
from iris.render.lists import Row, numbered_list
from iris.render.wording import clipped, counted, dotted, length

MOST_SUGGESTED = 3


def explain(intent: ExplainItem, turn: Turn) -> Reply:
    item = pick_items(intent.pick, turn, ExplainItem, ["task", "event", "bill"])[0]
    outlook = turn.outlook()
    entry = next((e for e in outlook.plan(turn.today).items if e.item.id == item.id), None)
    place = f"is number {entry.number} today: {entry.reason}" if entry else "is not on today's plan"
    details = (
        _reasons(item, outlook, turn) if isinstance(item, Task) else [describe(item, turn.words)]
    )
    return say(f"{clipped(item.title)} {place}.", *details, *_caveats(outlook, turn))


def _reasons(task: Task, outlook: Outlook, turn: Turn) -> list[str]:
    words, deadline = turn.words, task.deadline(turn.now.tzinfo)
    needs = length(outlook.rules.minutes_for(task)) + " (a guess)" * (not task.minutes)
    priority = f"{task.priority or 'no'} priority"
    lines = [
        f"It needs {needs}, has {priority}, and "
        + (f"is due {words.when(task.due)}." if task.due else "has no deadline.")
    ]
    if (
        deadline
        and task.due
        and not task.is_overdue(turn.now)
        and is_plannable(day_of(task.due), turn.now)
    ):
        rivals = (
            t
            for t in outlook.snapshot.tasks
            if t.id != task.id and (t.deadline(turn.now.tzinfo) or NEVER) <= deadline
        )
        others = sum(map(outlook.rules.minutes_for, rivals))
        also = f", and other work due by then needs {length(others)}" * bool(others)
        lines.append(
            f"You have {length(outlook.free_before(deadline, task))} free before then{also}."
        )
    if task.not_before and day_of(task.not_before) > turn.today:
        lines.append(f"It is not to start before {words.when(task.not_before)}.")
    if shortfall := outlook.schedule.shortfalls.get(task.id):
        later = (
            f" It could be done by {words.day(shortfall.could_finish)}."
            if shortfall.could_finish
            else ""
        )
        lines.append(
            f"With the deadlines that I can meet, it is {length(shortfall.minutes)} short.{later}"
        )
    elif blocks := outlook.schedule.blocks.get(task.id):
        times = (
            f"{words.day(block.start.date())} {words.span(block.start, block.end)}"
            for block in blocks[:4]
        )
        lines.append(f"Planned: {', '.join(times)}{' and later' * (len(blocks) > 4)}.")
    elif not task.fixed:
        lines.append(
            "Deadlines come first, then priority and age, and no time is left for it in six weeks."
        )
    return lines


def whats_next(turn: Turn) -> Reply:
    outlook, words = turn.outlook(), turn.words
    events = [event for event in upcoming(outlook.snapshot.events, turn.now) if not event.all_day]
    ahead = [(event.span(None)[0], Row(event, describe(event, words))) for event in events[:2]]
    for block in sorted(
        (blocks[0] for blocks in outlook.schedule.blocks.values()), key=attrgetter("start")
    )[:2]:
        when = f"{words.day(block.start.date())} {words.span(block.start, block.end)}"
        ahead.append(
            (minute_of(block.start), Row(block.task, dotted(clipped(block.task.title), when)))
        )
    ahead.sort(key=lambda pair: pair[0])
    rows = [
        row._replace(heading="Now" if start <= minute_of(turn.now) else "Next")
        for start, row in ahead[:3]
    ]
    title = f"It is {words.clock(turn.now)}" + " · I see nothing ahead" * (not rows)
    return numbered_list(title, rows, words, notes=_caveats(outlook, turn))


def fill_time(intent: FillTime, turn: Turn) -> Reply:
    outlook, now = turn.outlook(), minute_of(turn.now)
    coming = (
        e
        for e in upcoming(outlook.snapshot.events, turn.now)
        if e.busy and e.span(turn.now.tzinfo)[0] >= now
    )
    minutes, title = intent.minutes, f"For {length(intent.minutes)}"
    if (event := next(coming, None)) and (left := event.span(turn.now.tzinfo)[0] - now) < minutes:
        minutes, title = left, f"For the {length(left)} until {clipped(event.title, 40)}"
    fitting = [
        task
        for task in outlook.snapshot.tasks
        if outlook.rules.minutes_for(task) <= minutes
        and not (task.fixed and not task.is_overdue(turn.now))
        and not (task.not_before and day_of(task.not_before) > turn.today)
    ]
    fitting.sort(
        key=lambda t: (
            t.deadline(turn.now.tzinfo) is None,
            not t.is_overdue(turn.now),
            t.rank,
            t.deadline(turn.now.tzinfo),
            t.title,
        )
    )
    rows = [
        Row(t, dotted(task_text(t, turn.words), not t.minutes and "length is a guess"))
        for t in fitting[:MOST_SUGGESTED]
    ]
    return numbered_list(
        title + " · no task is that short" * (not rows),
        rows,
        turn.words,
        notes=_caveats(outlook, turn),
    )


def find_time(intent: FindTime, turn: Turn) -> Reply:
    period, words = intent.period or Period(turn.today, turn.today + WEEK), turn.words
    snapshot, rules = turn.snapshot(period.first, period.last), turn.agenda.rules
    score, tasks = best_matches(intent.words, snapshot.tasks, attrgetter("title"))
    task = tasks[0] if len(tasks) == 1 and score > Match.LOOSE else None
    minutes = intent.minutes or (rules.minutes_for(task) if task else rules.default_estimate)
    free = _searched_time(period, turn)
    free.take(
        [
            (-NEVER, -(-minute_of(turn.now) // 5) * 5),
            *busy_time(snapshot.events, turn.now, rules.buffer),
        ]
    )
    # The start of each gap first; later starts within a gap only make up the number.
    starts = [
        (n, start)
        for low, high in free.spans
        for n, start in enumerate(range(low, high - minutes + 1, max(minutes, 60)))
    ]
    moments = sorted(
        moment_at(start, turn.now.tzinfo) for _, start in sorted(starts)[:MOST_SUGGESTED]
    )
    notes = caveats(snapshot.sources_of("event"), words)
    if not moments:
        return say(f"I found no free {length(minutes)} for {words.period(period)}.", *notes)
    title = FOCUS + (task.title if task else intent.words) if intent.words else "Focus time"
    labels = [
        f"{letter}) {words.day(start.date())} "
        f"{words.span(start, moment_at(minute_of(start) + minutes, start.tzinfo))}"
        for letter, start in zip("abc", moments, strict=False)
    ]
    choices = [
        Choice(label, AddEvent(title, m.date(), m.time(), minutes))
        for label, m in zip(labels, moments, strict=True)
    ]
    return ask(
        f"Pick one, and I will book {length(minutes)}:",
        *labels,
        *notes,
        choices=[*choices, Choice("None", Dismiss())],
    )


def _searched_time(period: Period, turn: Turn) -> FreeTime:
    """A request for one day, or for certain hours, also searches outside working time."""
    rules, zone = turn.agenda.rules, turn.now.tzinfo
    free = working_time([rules.hours], rules, at(period.first, time.min, zone), period.last)
    if period.start is None and free.spans:
        return free
    day = turn.agenda.config.day
    start, end = period.start or day.start, period.end or day.end
    spans: list[Span] = [
        (minute_of(at(each, start, zone)), minute_of(at(each + DAY * (end == time.min), end, zone)))
        for each in days_from(period.first, period.last)
    ]
    return FreeTime(
        [
            (max(low, minute_of(at(moment_at(low, zone).date(), time(7), zone))), high)
            for low, high in spans
        ],
        1,
    )


def can_finish(intent: CanFinish, turn: Turn) -> Reply:
    day, outlook, words = intent.day or turn.today + 6 * DAY, turn.outlook(), turn.words
    if not is_plannable(day, turn.now):
        return say("I plan from today up to six weeks ahead.", failed=True)
    tasks = [task for task in outlook.snapshot.tasks if task.due and day_of(task.due) <= day]
    if intent.words:
        tasks = best_matches(intent.words, outlook.snapshot.tasks, attrgetter("title"))[1]
        if not tasks:
            return say(f'I found no open task "{clipped(intent.words, 60)}".', failed=True)
    late = [
        task
        for task in tasks
        if _finished_on(task, outlook) > day or task.id in outlook.schedule.shortfalls
    ]
    needed = sum(map(outlook.rules.minutes_for, tasks))
    free = outlook.free_before(minute_of(end_of(day, turn.now.tzinfo)))
    guesses = sum(not task.minutes for task in tasks)
    facts = (
        f"{counted(len(tasks), 'task')} need{'s' * (len(tasks) == 1)} {length(needed)}"
        + f" ({guesses} guessed)" * bool(guesses)
    )
    if intent.words and late:
        facts = f"Other work comes first: {facts}"
    notes = [
        Line(f"{facts}, and you have {length(free)} free by {words.day(day)}."),
        *_caveats(outlook, turn),
    ]
    if not late:
        return say(
            Line(
                "Yes."
                if outlook.snapshot.is_complete("event", "task")
                else "As far as I can see, yes.",
                "heading",
            ),
            *notes,
        )
    shortfalls = outlook.schedule.shortfalls
    unplaced = sum(
        shortfalls[t.id].minutes if t.id in shortfalls else _minutes_after(t, day, outlook)
        for t in late
    )
    rows = [
        Row(
            task,
            dotted(
                task_text(task, words),
                (done := _finished_on(task, outlook)) < date.max
                and f"could be done {words.day(done)}",
            ),
            "Put off",
        )
        for task in sorted(late, key=lambda task: (-task.rank, task.title))
    ]
    return numbered_list(
        f"No: you are {length(needed - free if needed > free else unplaced)} short.",
        rows,
        words,
        notes=notes,
        most=8,
    )


def _finished_on(task: Task, outlook: Outlook) -> date:
    if blocks := outlook.schedule.blocks.get(task.id):
        return blocks[-1].start.date()
    if shortfall := outlook.schedule.shortfalls.get(task.id):
        return shortfall.could_finish or date.max
    # With neither, it has a time of its own, or finds none at all.
    booked = task.fixed or any(
        event.title == FOCUS + task.title for event in outlook.snapshot.events
    )
    return day_of(task.due) if task.due and booked else date.max


def _minutes_after(task: Task, day: date, outlook: Outlook) -> int:
    placed = sum(
        b.minutes for b in outlook.schedule.blocks.get(task.id, ()) if b.start.date() <= day
    )
    return outlook.rules.minutes_for(task) - placed


def _caveats(outlook: Outlook, turn: Turn) -> list[Line]:
    return caveats(outlook.snapshot.sources_of("event", "task"), turn.words)
