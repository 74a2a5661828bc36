"""Keeping the alarms of an event or task in step with its dates (RFC 5545 3.8.6.3)."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

from iris.domain.times import When, after, day_of, start_of
from iris.sources.ical.series_editor import SeriesEditor
from iris.sources.ical.syntax import Component, Property
from iris.sources.ical.tz import seen_from

_FROM_DUE = ";RELATED=END;X-IRIS-RELATED=START"


@contextmanager
def alarms_following(editor: SeriesEditor, item: Component) -> Iterator[None]:
    """Whatever the block does to the item's dates, its alarms ring at the same distance."""
    was, had_start = _moment(editor, item), bool(item.first("DTSTART"))
    yield
    now = _moment(editor, item)
    for alarm in item.children:
        if alarm.name != "VALARM" or not (trigger := alarm.first("TRIGGER")):
            continue
        if "P" in trigger.value.upper():
            alarm.put(_anchored(trigger, item, had_start))
        elif was and now and (by := _distance(was, now, editor)):
            with suppress(ValueError):  # an unreadable time stays as it is
                rings = start_of(seen_from(editor.stamp(trigger), editor.viewer), editor.viewer)
                moved = editor.time_line("TRIGGER", after(rings, by), trigger)
                alarm.put(trigger._replace(value=moved.value))


def _moment(editor: SeriesEditor, item: Component) -> When | None:
    line = item.first("DUE") or item.first("DTSTART")
    try:
        return seen_from(editor.stamp(line), editor.viewer) if line else None
    except ValueError:
        return None


def _distance(was: When, now: When, editor: SeriesEditor) -> timedelta:
    if isinstance(was, datetime) != isinstance(now, datetime):
        was, now = day_of(was), day_of(now)
    first, last = (start_of(when, editor.viewer).timestamp() for when in (was, now))
    return timedelta(seconds=last - first)


def _anchored(trigger: Property, item: Component, had_start: bool) -> Property:
    """An alarm that counts from the start counts from the due date while there is no start."""
    counts_from_start = trigger.parameter("RELATED").upper() != "END"
    others = re.sub(r";(?:X-IRIS-)?RELATED=\w+", "", trigger.parameters, flags=re.IGNORECASE)
    if item.first("DTSTART"):
        was_changed = trigger.parameter("X-IRIS-RELATED")
        return trigger._replace(parameters=others) if was_changed else trigger
    if had_start and counts_from_start and item.first("DUE"):
        return trigger._replace(parameters=others + _FROM_DUE)
    return trigger
