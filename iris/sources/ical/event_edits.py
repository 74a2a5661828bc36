"""Changes to a VEVENT."""

from datetime import datetime

from iris.domain.changes import EventChange
from iris.domain.errors import SourceError
from iris.domain.items import Event
from iris.domain.repeats import DAY_CODES, parts_of, text_of, with_short_months
from iris.domain.times import day_of, start_of
from iris.sources.base import View
from iris.sources.ical.alarms import alarms_following
from iris.sources.ical.clocks import aware
from iris.sources.ical.draft import Draft, local_line
from iris.sources.ical.expanding import events_in
from iris.sources.ical.reading import BLOCK, says_cancelled
from iris.sources.ical.syntax import Component, Property

_ALL_DAY_MARK = "X-MICROSOFT-CDO-ALLDAYEVENT"


def fill_event(draft: Draft, component: Component, change: EventChange) -> None:
    event = change.item
    _set_title(component, event)
    for name, when in (("DTSTART", event.start), ("DTEND", event.end)):
        # A series in UTC would move by an hour at each clock change.
        if change.repeat and isinstance(when, datetime):
            component.put(local_line(name, when.astimezone(draft.viewer), str(draft.viewer)))
        else:
            component.put(draft.time_line(name, when))
    _set_mark(component, event)
    if change.repeat:
        draft.put_rule(component, with_short_months(change.repeat, day_of(event.start)))


def edit_event(draft: Draft, change: EventChange) -> None:
    before, after = change.before, change.after
    assert before is not None
    view = View(day_of(before.start), day_of(before.start), draft.viewer)
    current = {event.id: event for event in events_in(draft.series, view, before.source, "")}
    change.check_against(current.get(before.id))
    whole = change.whole_series or not before.repeats
    if after is None and whole:
        draft.remove(*draft.components)
    elif after is None:
        _cancel_one(draft, datetime.fromisoformat(before.origin.occurrence))
    elif whole and before.repeats and draft.master:
        _move_series(draft, draft.master, before, after)
    else:
        component = draft.instance(before.origin.occurrence)
        if change.changes_times:
            _set_times(draft, component, after)
        if after.title != before.title:
            _set_title(component, after)


def _set_title(component: Component, event: Event) -> None:
    if says_cancelled(event.title) and not event.mark:
        raise SourceError("would take an event of that title for a cancelled one. Reword it.")
    component.put_text("SUMMARY", event.title)


def _set_times(draft: Draft, component: Component, event: Event) -> None:
    """Each end keeps its own zone, as a flight's ends have two."""
    start, end = component.first("DTSTART"), component.first("DTEND")
    with alarms_following(draft, component):
        component.drop("DURATION")
        if not event.all_day and component.text(_ALL_DAY_MARK).upper() == "TRUE":
            component.drop(_ALL_DAY_MARK)
        component.put(draft.time_line("DTSTART", event.start, start))
        component.put(draft.time_line("DTEND", event.end, end or start))
    _set_mark(component, event)


def _set_mark(component: Component, event: Event) -> None:
    if event.mark:
        component.put(Property(BLOCK, " ".join(map(str, event.mark))))


def _cancel_one(draft: Draft, slot: datetime) -> None:
    draft.remove(draft.override(slot))
    if master := draft.master:
        start = draft.anchor(master)
        excluded = draft.shifted(start, slot - draft.stamp(start).wall)
        master.properties.append(excluded._replace(name="EXDATE"))


def _move_series(draft: Draft, master: Component, before: Event, after: Event) -> None:
    """Exceptions name their occurrences by time, so they move along."""
    start, slot = draft.anchor(master), datetime.fromisoformat(before.origin.occurrence)
    zone = aware(draft.stamp(start), draft.viewer).tzinfo
    wall = start_of(after.start, zone).astimezone(zone).replace(tzinfo=None)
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
        with alarms_following(draft, component):
            draft.shift(component, by, "RECURRENCE-ID", "EXDATE", "RDATE", *times)
    if named:
        _set_times(draft, named, after)
