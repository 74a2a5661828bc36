"""Changes to a VTODO."""

from dataclasses import replace
from datetime import datetime, time
from itertools import takewhile

from iris.domain.changes import TaskChange
from iris.domain.errors import ConflictError
from iris.domain.items import Task
from iris.domain.repeats import moved_on, with_count_lowered, with_day_named, with_short_months
from iris.domain.times import day_of, start_of
from iris.sources.base import View
from iris.sources.ical.alarms import alarms_following
from iris.sources.ical.draft import Draft, local_line
from iris.sources.ical.expanding import open_task
from iris.sources.ical.moved_tasks import keep_series_dates, restore_series_dates, series_dates
from iris.sources.ical.reading import FIXED, FROM_COMPLETION, REMIND, STARTS_WHEN_DUE, is_done
from iris.sources.ical.recurrence import Pattern
from iris.sources.ical.rules import occurrences
from iris.sources.ical.syntax import Component, Property, text_line

_PRIORITIES = {"high": "1", "medium": "5", "low": "9"}


def fill_task(draft: Draft, todo: Component, change: TaskChange) -> None:
    task = change.item
    todo.put(Property("STATUS", "NEEDS-ACTION"))
    _set_details(todo, change)
    if task.repeat and task.due:
        day = day_of(task.due)
        if isinstance(task.due, datetime):
            # A floating time keeps its hour across clock changes and trips, but todoman cannot
            # tick one whose rule has an end.
            has_zone = "UNTIL" in task.repeat and not task.remind
            local = task.due.astimezone(draft.viewer)
            todo.put(local_line("DUE", local, str(draft.viewer) if has_zone else ""))
        _set_dates(draft, todo, replace(task, not_before=day))
        rule = task.repeat if task.from_completion else with_short_months(task.repeat, day)
        draft.put_rule(todo, rule)
    else:
        _set_dates(draft, todo, task)
    for name, wanted in ((FROM_COMPLETION, task.from_completion), (REMIND, task.remind)):
        if wanted:
            todo.put(Property(name, "TRUE"))


def edit_task(draft: Draft, change: TaskChange) -> None:
    before, after, today = change.before, change.after, draft.now.date()
    assert before is not None
    current = next(
        open_task(draft.series, View(today, today, draft.viewer), before.source, ""), None
    )
    if current is None:
        raise ConflictError
    change.check_against(current)
    if after is None:
        draft.remove(*draft.components)
    elif after.done:
        _finish(draft, current)
    else:
        if before.done:
            todo = draft.instance(before.origin.occurrence)
            todo.drop("COMPLETED", "PERCENT-COMPLETE")
            todo.put(Property("STATUS", "NEEDS-ACTION"))
        elif change.changes_dates:
            _move(draft, after)
        for todo in draft.components:
            if not is_done(todo):  # a finished occurrence is a record
                _set_details(todo, change)


def _set_details(todo: Component, change: TaskChange) -> None:
    task = change.item
    if change.changed("title"):
        todo.put_text("SUMMARY", task.title)
    if change.changed("tags"):
        todo.put(text_line("CATEGORIES", *task.tags))
    if change.changed("priority"):
        todo.put(Property("PRIORITY", _PRIORITIES.get(task.priority or "", "0")))
    if change.changed("minutes") and task.minutes:
        todo.put(Property("ESTIMATED-DURATION", f"PT{task.minutes}M"))


def _set_dates(draft: Draft, todo: Component, task: Task) -> None:
    """RFC 5545 3.8.2.3: a start comes before the due date, and both are days or both are times."""
    like = todo.first("DUE") or todo.first("DTSTART")
    start, lines = None if task.fixed else task.not_before, []
    if start and task.due:
        start = start_of(start, draft.viewer) if isinstance(task.due, datetime) else day_of(start)
        first, last = (start_of(when, draft.viewer).timestamp() for when in (start, task.due))
        if first >= last:
            start, lines = None, [Property(STARTS_WHEN_DUE, "TRUE")]
    if start:
        lines.append(draft.time_line("DTSTART", start, todo.first("DTSTART") or like))
    if task.due:
        lines.append(draft.time_line("DUE", task.due, like))
    if task.fixed:
        lines.append(Property(FIXED, "TRUE"))
    todo.put_only(lines, of=("DTSTART", "DUE", "DURATION", FIXED, STARTS_WHEN_DUE))


def _move(draft: Draft, task: Task) -> None:
    """Of a repeating task, only the open occurrence moves."""
    master, series = draft.master, draft.series
    is_plain_series = series.rules and not series.rdates and len(draft.components) == 1
    if not (master and is_plain_series):
        todo = draft.instance(task.origin.occurrence)
        with alarms_following(draft, todo):
            _set_dates(draft, todo, task)
        return
    slot = datetime.fromisoformat(task.origin.occurrence)
    with alarms_following(draft, master):
        _start_series_at(draft, master, slot, task)
        dates, rule = series_dates(master), master.text("RRULE")
        _set_dates(draft, master, task)
        # With its day named, the series keeps that day in other apps too.
        draft.put_rule(master, rule if task.from_completion else with_day_named(rule, slot))
        keep_series_dates(master, dates)


def _finish(draft: Draft, task: Task) -> None:
    """Completing the master would end the series, so a repeating task is moved on."""
    master, series = draft.master, draft.series
    if master and series.rules and not series.rdates and (wall := _next_slot(draft, task)):
        passed = (each for each in draft.components if (draft.slot_of(each) or wall) < wall)
        draft.remove(*(each for each in passed if not is_done(each)))
        with alarms_following(draft, master):
            _start_series_at(draft, master, wall, task)
        master.drop("PERCENT-COMPLETE")
        return
    todo = master if master and not series.rdates else draft.instance(task.origin.occurrence)
    todo.put(Property("STATUS", "COMPLETED"))
    todo.put(Property("PERCENT-COMPLETE", "100"))
    todo.put(draft.now_line("COMPLETED"))


def _start_series_at(draft: Draft, master: Component, wall: datetime, task: Task) -> None:
    restore_series_dates(master)
    start, rule = draft.stamp(draft.anchor(master)).wall, master.text("RRULE")
    if wall == start:
        return
    if task.from_completion:
        later = with_count_lowered(rule, 1)
    else:
        walls = occurrences(draft.series.rules[0].pattern, start, start)
        later = with_count_lowered(rule, len({start, *takewhile(wall.__gt__, walls)}))
        later = later if wall.day == start.day else with_short_months(later, start)
    if later != rule:
        master.put(Property("RRULE", later))
    draft.shift(master, wall - start, "DTSTART", "DUE")


def _next_slot(draft: Draft, task: Task) -> datetime | None:
    """The first later occurrence that is not overdue already, so that none pile up."""
    entry, slot = draft.series.master, datetime.fromisoformat(task.origin.occurrence)
    assert entry is not None
    assert entry.anchor is not None
    lead = entry.rough_length
    if task.from_completion:
        following = moved_on(task, draft.now)
        if not following or not (day := following.due or following.not_before):
            return None
        return datetime.combine(day_of(day), (slot + lead).time()) - lead
    earliest_due = datetime.combine(draft.now.date(), draft.now.time() if task.remind else time.min)
    since = max(slot + slot.resolution, earliest_due - lead)
    following_slot = next(Pattern(draft.series, entry.anchor, draft.viewer).slots(since), None)
    return following_slot.wall if following_slot else None
