"""Changes to a VTODO."""

from datetime import datetime, time
from itertools import takewhile

from iris.domain.changes import TaskChange
from iris.domain.errors import ConflictError
from iris.domain.items import Task
from iris.domain.repeats import moved_on, parts_of, text_of
from iris.domain.times import day_of, start_of
from iris.sources.base import View
from iris.sources.ical.draft import Draft, local_line, text_line
from iris.sources.ical.expanding import open_task
from iris.sources.ical.reading import FIXED, FROM_COMPLETION, REMIND, is_done
from iris.sources.ical.recurrence import Pattern
from iris.sources.ical.rules import occurrences
from iris.sources.ical.syntax import Component, Property

_PRIORITIES = {"high": "1", "medium": "5", "low": "9"}


def fill_task(draft: Draft, todo: Component, change: TaskChange) -> None:
    task = change.item
    todo.put(Property("STATUS", "NEEDS-ACTION"))
    _set_details(todo, change)
    _set_dates(draft, todo, task)
    if task.repeat and task.due:
        # RFC 5545 requires a start for a rule. A floating one keeps its hour across clock changes.
        start = draft.time_line("DTSTART", task.due)
        if isinstance(task.due, datetime):
            todo.put(local_line("DUE", task.due))
            begins = task.due if task.fixed else start_of(task.due.date(), None)
            start = local_line("DTSTART", begins)
        todo.put(start)
        todo.put(Property("RRULE", task.repeat))
    for name, wanted in ((FROM_COMPLETION, task.from_completion), (REMIND, task.remind)):
        if wanted:
            todo.put(Property(name, "TRUE"))


def edit_task(draft: Draft, change: TaskChange) -> None:
    before, today = change.before, draft.now.date()
    assert before is not None
    view = View(today, today, draft.viewer)
    current = next(open_task(draft.series, view, before.source, ""), None)
    if current is None or (current.id, current.done) != (before.id, before.done):
        raise ConflictError
    if change.after is None:
        draft.remove(*draft.components)
    elif change.after.done:
        _finish(draft, current)
    else:
        if change.changed("due", "not_before", "fixed", "done"):
            todo = draft.instance(before.origin.occurrence)
            if before.done:
                todo.drop("COMPLETED", "PERCENT-COMPLETE")
                todo.put(Property("STATUS", "NEEDS-ACTION"))
            else:
                _set_dates(draft, todo, change.after)
        for todo in draft.components:
            _set_details(todo, change)
            draft.touch(todo)


def _set_details(todo: Component, change: TaskChange) -> None:
    task = change.item
    if change.changed("title"):
        todo.put(text_line("SUMMARY", task.title))
    if change.changed("tags"):
        todo.put(text_line("CATEGORIES", *task.tags))
    if change.changed("priority"):
        todo.put(Property("PRIORITY", _PRIORITIES.get(task.priority or "", "0")))
    if change.changed("minutes") and task.minutes:
        todo.put(Property("ESTIMATED-DURATION", f"PT{task.minutes}M"))


def _set_dates(draft: Draft, todo: Component, task: Task) -> None:
    like = todo.first("DUE") or todo.first("DTSTART")
    todo.drop("DUE", "DTSTART", "DURATION", FIXED)
    start = None if task.fixed else task.not_before
    if task.due:
        todo.put(draft.time_line("DUE", task.due, like))
        # RFC 5545 3.8.2.3: the start and the due date are both days or both times.
        is_timed = isinstance(task.due, datetime)
        start = start and (start_of(start, draft.viewer) if is_timed else day_of(start))
    if start:
        todo.put(draft.time_line("DTSTART", start, like))
    if task.fixed:
        todo.put(Property(FIXED, "TRUE"))


def _finish(draft: Draft, task: Task) -> None:
    """Completing the master would end the series, so a repeating task is moved on."""
    master, series = draft.master, draft.series
    if master and series.rules and not series.rdates and (wall := _next_slot(draft, task)):
        start = draft.stamp(draft.anchor(master)).wall
        passed = (each for each in draft.components if (draft.slot_of(each) or wall) < wall)
        draft.remove(*(each for each in passed if not is_done(each)))
        parts = parts_of(master.text("RRULE"))
        if parts.get("COUNT", "").isdecimal():
            walls = occurrences(series.rules[0].pattern, start, start)
            earlier = takewhile(lambda each: each < wall, walls)
            parts["COUNT"] = str(max(int(parts["COUNT"]) - len({start, *earlier}), 1))
            master.put(Property("RRULE", text_of(parts)))
        draft.shift(master, wall - start, "DTSTART", "DUE")
        master.drop("PERCENT-COMPLETE")
        draft.touch(master)
        return
    todo = master if master and not series.rdates else draft.instance(task.origin.occurrence)
    todo.put(Property("STATUS", "COMPLETED"))
    todo.put(Property("PERCENT-COMPLETE", "100"))
    todo.put(draft.now_line("COMPLETED"))
    draft.touch(todo)


def _next_slot(draft: Draft, task: Task) -> datetime | None:
    """The first later occurrence that is not overdue already, so that none pile up."""
    entry, slot = draft.series.master, datetime.fromisoformat(task.origin.occurrence)
    assert entry is not None
    assert entry.anchor is not None
    lead = entry.rough_length
    if task.from_completion:
        following = moved_on(task, draft.now)
        if not following or not following.due:
            return None
        return datetime.combine(day_of(following.due), (slot + lead).time()) - lead
    earliest_due = datetime.combine(draft.now.date(), draft.now.time() if task.remind else time.min)
    since = max(slot + slot.resolution, earliest_due - lead)
    following_slot = next(Pattern(draft.series, entry.anchor, draft.viewer).slots(since), None)
    return following_slot.wall if following_slot else None
