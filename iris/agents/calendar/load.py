"""How full the calendar is: clashes, the busiest day, and hours of meetings."""

from datetime import date

from iris.agents.calendar.periods import events_in
from iris.agents.registry import handler
from iris.agents.turn import Turn
from iris.commands import Period
from iris.commands.calendar import BusiestDay, ListClashes, MeetingHours
from iris.domain.items import Event
from iris.domain.times import DAY, WEEK, day_of
from iris.render.formatter import capitalised, join_parts, length, pluralise
from iris.render.items import describe
from iris.render.lists import ONE_SCREEN, ListRow, numbered_list
from iris.reply import Line, Reply, at_most, say


@handler
def list_clashes(command: ListClashes, turn: Turn) -> Reply:
    when, events, notes = _meetings(command.period, turn)
    runs = [run for run in _overlapping_runs(events) if len(run) > 1]
    rows = [
        ListRow(event, describe(event, turn.format), f"Clash {number}" if len(runs) > 1 else "")
        for number, run in enumerate(runs, 1)
        for event in run
    ]
    count = f"{len(runs)} clash{'es' * (len(runs) > 1)}" if runs else "I see no clash"
    return numbered_list(join_parts(when, count), rows, turn.format, notes=notes)


@handler
def busiest_day(command: BusiestDay, turn: Turn) -> Reply:
    when, events, notes = _meetings(command.period, turn)
    days = sorted(_by_day(events).items(), key=lambda pair: -_minutes(pair[1]))
    if not days:
        return say(join_parts(when, "I see no meetings"), *notes)
    heading = Line(join_parts(when, f"{turn.format.long_date(days[0][0])} is busiest"), "heading")
    return say(heading, *_day_lines(days, turn), *notes)


@handler
def meeting_hours(command: MeetingHours, turn: Turn) -> Reply:
    when, events, notes = _meetings(command.period, turn)
    total = _load_text(events) if events else "I see no meetings"
    days = list(_by_day(events).items())
    lines = _day_lines(days, turn) if len(days) > 1 else []
    return say(Line(join_parts(when, total), "heading"), *lines, *notes)


def _meetings(period: Period | None, turn: Turn) -> tuple[str, list[Event], list[Line]]:
    """The period in words, its timed events that take up time, and the caveats."""
    period = period or Period(turn.today, turn.today + WEEK - DAY)
    snapshot, events = events_in(period, turn)
    timed = [event for event in events if event.busy and not event.all_day]
    return capitalised(turn.format.period(period)), timed, turn.caveats(snapshot, "event")


def _overlapping_runs(events: list[Event]) -> list[list[Event]]:
    runs: list[list[Event]] = []
    for event in events:
        if runs and event.span(None)[0] < max(each.span(None)[1] for each in runs[-1]):
            runs[-1].append(event)
        else:
            runs.append([event])
    return runs


def _minutes(events: list[Event]) -> int:
    """Time that is booked twice counts once."""
    spans = ([event.span(None) for event in run] for run in _overlapping_runs(events))
    return sum(max(end for _, end in run) - run[0][0] for run in spans)


def _by_day(events: list[Event]) -> dict[date, list[Event]]:
    days: dict[date, list[Event]] = {}
    for event in events:
        days.setdefault(day_of(event.start), []).append(event)
    return days


def _day_lines(days: list[tuple[date, list[Event]]], turn: Turn) -> list[Line]:
    texts = (join_parts(turn.format.short_date(day), _load_text(events)) for day, events in days)
    return at_most(ONE_SCREEN, map(Line, texts))


def _load_text(events: list[Event]) -> str:
    return f"{length(_minutes(events))} in {pluralise(len(events), 'event')}"
