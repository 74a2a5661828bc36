"""Changes to a VEVENT."""

from datetime import datetime

from iris.domain.changes import EventChange
from iris.domain.errors import ConflictError, SourceError
from iris.domain.items import Event
from iris.domain.repeats import DAY_CODES, parts_of, text_of
from iris.domain.times import day_of
from iris.sources.base import View
from iris.sources.ical.draft import Draft, local_line, text_line
from iris.sources.ical.expanding import events_in
from iris.sources.ical.reading import BLOCK
from iris.sources.ical.syntax import Component, Property


def fill_event(draft: Draft, component: Component, change: EventChange) -> None:
    event = change.item
    component.put(text_line("SUMMARY", event.title))
    for name, when in (("DTSTART", event.start), ("DTEND", event.end)):
        # A series in UTC would move by an hour at each clock change.
        if change.repeat and isinstance(when, datetime):
            component.put(local_line(name, when.astimezone(draft.viewer), str(draft.viewer)))
        else:
            component.put(draft.time_line(name, when))
    _set_mark(component, event)
    if change.repeat:
        component.put(Property("RRULE", change.repeat))


def edit_event(draft: Draft, change: EventChange) -> None:
    before, after = change.before, change.after
    assert before is not None
    view = View(day_of(before.start), day_of(before.start), draft.viewer)
    spans = {e.id: e.span(view.zone) for e in events_in(draft.series, view, before.source, "")}
    if spans.get(before.id) != before.span(view.zone):
        raise ConflictError
    whole = change.whole_series or not before.repeats
    if after is None and whole:
        draft.remove(*draft.components)
    elif after is None:
        _cancel_one(draft, datetime.fromisoformat(before.origin.occurrence))
    elif whole and before.repeats and draft.master:
        _move_series(draft, draft.master, before, after)
    else:
        component = draft.instance(before.origin.occurrence)
        _set_times(draft, component, after)
        if after.title != before.title:
            component.put(text_line("SUMMARY", after.title))


def _set_times(draft: Draft, component: Component, event: Event) -> None:
    like = component.first("DTSTART")
    component.drop("DURATION", "X-MICROSOFT-CDO-ALLDAYEVENT")
    component.put(draft.time_line("DTSTART", event.start, like))
    component.put(draft.time_line("DTEND", event.end, like))
    _set_mark(component, event)
    draft.touch(component)


def _set_mark(component: Component, event: Event) -> None:
    if event.mark:
        component.put(Property(BLOCK, " ".join(map(str, event.mark))))


def _cancel_one(draft: Draft, slot: datetime) -> None:
    draft.remove(draft.override(slot))
    if master := draft.master:
        start = draft.anchor(master)
        excluded = draft.shifted(start, slot - draft.stamp(start).wall)
        master.properties.append(excluded._replace(name="EXDATE"))
        draft.touch(master)


def _move_series(draft: Draft, master: Component, before: Event, after: Event) -> None:
    """Exceptions name their occurrences by time, so they move along."""
    start, slot = draft.anchor(master), datetime.fromisoformat(before.origin.occurrence)
    wall = draft.stamp(draft.time_line("DTSTART", after.start, start)).wall
    by, parts = wall - slot, parts_of(master.text("RRULE"))
    if wall.date() != slot.date() and parts.get("BYDAY") in DAY_CODES:
        parts["BYDAY"] = DAY_CODES[wall.weekday()]
    # Only an even rhythm lands on the new day everywhere; months differ in length.
    even = parts.get("FREQ", "DAILY") in ("DAILY", "WEEKLY") and all(
        parts[name] in DAY_CODES for name in parts if name.startswith("BY")
    )
    keeps_its_day = wall.date() == slot.date() and not parts.keys() & {"BYHOUR", "BYMINUTE"}
    if before.all_day != after.all_day or not (even or keeps_its_day):
        raise SourceError("repeats it by a rule that Iris cannot move so. Use your calendar app.")
    if "UNTIL" in parts:
        parts["UNTIL"] = draft.shifted(Property("UNTIL", parts["UNTIL"]), by).value
    if parts:
        master.put(Property("RRULE", text_of(parts)))
    named = draft.override(slot)
    for component in draft.components:
        replaces = component.first("RECURRENCE-ID")
        moved_before = replaces and draft.stamp(replaces) != draft.stamp(draft.anchor(component))
        times = () if moved_before else ("DTSTART", "DTEND")
        draft.shift(component, by, "RECURRENCE-ID", "EXDATE", "RDATE", *times)
        draft.touch(component)
    if named:
        _set_times(draft, named, after)
