"""What to do next, what fits a spare moment, and where there is time."""

from datetime import time
from operator import attrgetter

from iris.agents.picking import upcoming
from iris.agents.turn import Turn
from iris.domain.hours import Hours
from iris.domain.intents import Dismiss, Period
from iris.domain.intents.calendar import AddEvent
from iris.domain.intents.planner import FillTime, FindTime, WhatsNext
from iris.domain.items import Task
from iris.domain.matching import Match, best_matches
from iris.domain.plan import FOCUS
from iris.domain.reply import Choice, Reply, ask, say
from iris.domain.times import WEEK, minute_of, moment_at, start_of
from iris.planning.free_time import NEVER, FreeTime
from iris.planning.schedule import busy_time, next_start, working_time
from iris.render.items import describe, task_text
from iris.render.lists import Row, numbered_list
from iris.render.wording import clipped, dotted, length

MOST_SUGGESTED = 3
EARLIEST = time(7)


def whats_next(intent: WhatsNext, turn: Turn) -> Reply:
    outlook, words = turn.outlook(), turn.words
    events = [event for event in upcoming(outlook.snapshot.events, turn.now) if not event.all_day]
    ahead = [(event.span(None)[0], Row(event, describe(event, words))) for event in events[:2]]
    first_blocks = (blocks[0] for blocks in outlook.schedule.blocks.values())
    for block in sorted(first_blocks, key=attrgetter("start"))[:2]:
        text = dotted(clipped(block.task.title), words.day_and_span(block.start, block.end))
        ahead.append((minute_of(block.start), Row(block.task, text)))
    ahead.sort(key=lambda pair: pair[0])
    rows = [
        row._replace(heading="Now" if start <= minute_of(turn.now) else "Next")
        for start, row in ahead[:MOST_SUGGESTED]
    ]
    title = dotted(f"It is {words.clock(turn.now)}", not rows and "I see nothing ahead")
    return numbered_list(title, rows, words, notes=turn.caveats(outlook.snapshot, "event", "task"))


def fill_time(intent: FillTime, turn: Turn) -> Reply:
    snapshot, now = turn.outlook().snapshot, turn.now
    minutes, title = intent.minutes, f"For {length(intent.minutes)}"
    for event in upcoming(snapshot.events, now):
        left = event.span(now.tzinfo)[0] - minute_of(now)
        if event.busy and 0 <= left < minutes:
            minutes, title = left, f"For the {length(left)} until {clipped(event.title, 40)}"

    def fits(task: Task) -> bool:
        waits = task.starts_after(turn.today) or (task.fixed and not task.is_overdue(now))
        return turn.agenda.rules.minutes_for(task) <= minutes and not waits

    def urgency(task: Task) -> tuple[object, ...]:
        deadline = task.deadline(now.tzinfo)
        return deadline is None, not task.is_overdue(now), task.rank, deadline, task.title

    rows = [
        Row(task, dotted(task_text(task, turn.words), not task.minutes and "length guessed"))
        for task in sorted(filter(fits, snapshot.tasks), key=urgency)[:MOST_SUGGESTED]
    ]
    title = dotted(title, not rows and "no task is that short")
    return numbered_list(title, rows, turn.words, notes=turn.caveats(snapshot, "event", "task"))


def find_time(intent: FindTime, turn: Turn) -> Reply:
    period, words = intent.period or Period(turn.today, turn.today + WEEK), turn.words
    snapshot, rules = turn.snapshot(period.first, period.last), turn.agenda.rules
    score, tasks = best_matches(intent.words, snapshot.tasks, attrgetter("title"))
    task = tasks[0] if len(tasks) == 1 and score > Match.LOOSE else None
    minutes = intent.minutes or (rules.minutes_for(task) if task else rules.default_estimate)
    free = _searched_time(period, turn)
    free.take([(-NEVER, next_start(turn.now)), *busy_time(snapshot.events, turn.now, rules.buffer)])
    name = task.title if task else intent.words
    choices = []
    for letter, minute in zip("abc", _starts(free, minutes), strict=False):
        start, end = (moment_at(each, turn.now.tzinfo) for each in (minute, minute + minutes))
        booking = AddEvent(
            FOCUS + name if name else "Focus time", start.date(), start.time(), minutes
        )
        choices.append(Choice(f"{letter}) {words.day_and_span(start, end)}", booking))
    notes = turn.caveats(snapshot, "event")
    if not choices:
        return say(f"I found no free {length(minutes)} for {words.period(period)}.", *notes)
    lines = [f"Pick one, and I will book {length(minutes)}:", *(each.label for each in choices)]
    return ask(*lines, *notes, choices=[*choices, Choice("None", Dismiss())])


def _starts(free: FreeTime, minutes: int) -> list[int]:
    """The start of each gap first. Later starts within a gap only make up the number."""
    gaps = (range(low, high - minutes + 1, max(minutes, 60)) for low, high in free.spans)
    ranked = sorted(pair for starts in gaps for pair in enumerate(starts))
    return sorted(start for _, start in ranked[:MOST_SUGGESTED])


def _searched_time(period: Period, turn: Turn) -> FreeTime:
    """A request for a day off, or for certain hours, also searches outside working time."""
    rules, usual = turn.agenda.rules, turn.agenda.config.day
    opens = start_of(period.first, turn.now.tzinfo)
    free = working_time([rules.hours], rules, opens, period.last)
    if period.start is None and free.spans:
        return free
    asked = max(period.start or usual.start, EARLIEST), period.end or usual.end
    every_day = Hours(dict.fromkeys(range(7), asked), on_holidays=True)
    return working_time([every_day], rules, opens, period.last)
