"""Changes as patches to iCalendar text. Every line that a change does not touch stays as it is."""

from datetime import datetime, timedelta

from icalendar import Timezone

from iris.domain.changes import EventChange, TaskChange
from iris.domain.errors import ConflictError, SourceError
from iris.sources.ical.draft import Draft
from iris.sources.ical.event_edits import edit_event, fill_event
from iris.sources.ical.syntax import Component, Property, parse, unfold
from iris.sources.ical.task_edits import edit_task, fill_task

_ZONE_YEARS = timedelta(days=20 * 365)


def created(change: TaskChange | EventChange, now: datetime) -> str:
    uid = change.item.origin.uid
    item = Component("VTODO" if change.kind == "task" else "VEVENT", [Property("UID", uid)])
    head = [Property("VERSION", "2.0"), Property("PRODID", "-//Iris//Iris//EN")]
    draft = Draft(Component("VCALENDAR", head, [item]), uid, now)
    item.put(draft.now_line("CREATED"))
    if isinstance(change, TaskChange):
        fill_task(draft, item, change)
    else:
        fill_event(draft, item, change)
    if tzid := next((line.parameter("TZID") for line in item.all("DTSTART")), ""):
        zone = Timezone.from_tzid(tzid, first_date=now.date(), last_date=now.date() + _ZONE_YEARS)
        draft.calendar.children.insert(0, parse(unfold(zone.to_ical())))
    draft.touch(item)
    return str(draft.calendar)


def edited(text: str, change: TaskChange | EventChange, now: datetime) -> str | None:
    """None when nothing of the document is left."""
    assert change.before is not None
    if text.upper().count("BEGIN:VCALENDAR") != 1:
        raise SourceError("keeps it in a file of several calendars, which Iris does not rewrite.")
    draft = Draft(parse(unfold(text.encode())), change.before.origin.uid, now)
    if not draft.components:
        raise ConflictError
    if isinstance(change, TaskChange):
        edit_task(draft, change)
    else:
        edit_event(draft, change)
    left = any(child.name != "VTIMEZONE" for child in draft.calendar.children)
    return str(draft.calendar) if left else None


def meaning(text: str | None) -> object:
    """Equal for texts that differ only as a server's rewriting makes them differ."""

    def of(component: Component) -> tuple[str, list[object], list[object]]:
        lines = [
            (
                line.name,
                sorted(line.value.split(";")) if line.name == "RRULE" else line.texts,
                sorted(line.parameters.replace('"', "").split(";")),
            )
            for line in component.properties
            if line.name not in ("DTSTAMP", "LAST-MODIFIED", "PRODID")
        ]
        children = [of(child) for child in component.children if child.name != "VTIMEZONE"]
        return component.name, sorted(lines, key=repr), sorted(children, key=repr)

    return text and of(parse(unfold(text.encode())))[2]
