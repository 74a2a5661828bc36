"""From a series to what one viewer sees: its events on some days, or its open task."""

import heapq
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import groupby, takewhile
from typing import NamedTuple

from iris.domain.items import Event, Origin, Task, digest
from iris.domain.times import DAY, When, after, day_of, in_zone, start_of
from iris.sources.base import View
from iris.sources.ical.clocks import aware, day_meant, seen_from
from iris.sources.ical.rules import occurrences
from iris.sources.ical.series import ALL_DAY, FLOATING, Entry, Rule, Series, Stamp

_Key = date | float


class Occurrence(NamedTuple):
    """An entry with the times of one occurrence, and that occurrence's place in the pattern."""

    entry: Entry
    slot: Stamp | None
    exact_seconds: float | None = None

    @property
    def name(self) -> str:
        return self.slot.wall.isoformat() if self.slot else ""


class Pattern:
    """The recurrence set of a series (RFC 5545 3.8.5), in the wall clock of its start."""

    def __init__(self, series: Series, anchor: Stamp, viewer: tzinfo) -> None:
        self._series = series
        self._anchor = anchor
        self._viewer = viewer
        self._zone = aware(anchor, viewer).tzinfo or viewer
        self._excluded = {key for stamp in series.exdates for key in self._keys_meant(stamp)}
        self._periods = {self.slot(stamp): seconds for stamp, seconds in series.rdates}
        self._replaced = {
            key for entry in series.overrides for key in self._keys_meant(entry.replaces or anchor)
        }

    def slot(self, stamp: Stamp) -> Stamp:
        """The stamp as the series itself would write it, whatever form it came in."""
        if self._anchor.all_day:
            wall = datetime.combine(day_meant(stamp, self._viewer), time.min)
        elif stamp.all_day:
            wall = datetime.combine(stamp.wall, self._anchor.wall.time())
        elif stamp.zone in (FLOATING, self._anchor.zone):
            wall = stamp.wall
        else:
            wall = aware(stamp, self._zone).astimezone(self._zone).replace(tzinfo=None)
        return Stamp(wall, self._anchor.zone)

    def is_excluded(self, slot: Stamp) -> bool:
        return self._is_among(slot, self._excluded)

    def slots(self, since: datetime, before: datetime = datetime.max) -> Iterator[Stamp]:
        """In order, without excluded ones, and with those that an override replaces."""
        listed = sorted(stamp.wall for stamp in (self._anchor, *self._periods))
        ruled = (self._ruled(rule, since) for rule in self._series.rules)
        merged = heapq.merge((wall for wall in listed if wall >= since), *ruled)
        for wall, _ in groupby(takewhile(lambda wall: wall < before, merged)):
            slot = Stamp(wall, self._anchor.zone)
            barred = any(next(self._ruled(r, wall), None) == wall for r in self._series.exrules)
            if not barred and not self.is_excluded(slot):
                yield slot

    def unreplaced(self, since: datetime, before: datetime = datetime.max) -> Iterator[Occurrence]:
        master = self._series.master
        assert master is not None
        onward = [
            (self.slot(e.replaces), e) for e in self._series.overrides if e.onward and e.replaces
        ]
        onward.sort(key=lambda pair: pair[0])
        for slot in self.slots(since, before):
            if not self._is_among(slot, self._replaced):
                base, entry = [(self._anchor, master), *(p for p in onward if p[0] < slot)][-1]
                seconds = self._periods.get(slot) or self._exact_seconds(entry)
                yield Occurrence(_shifted(entry, slot.wall - base.wall), slot, seconds)

    def overridden(self) -> Iterator[Occurrence]:
        latest = {self.slot(e.replaces): e for e in self._series.overrides if e.replaces}
        for slot, entry in latest.items():
            if not self.is_excluded(slot):
                yield Occurrence(entry, slot)

    def _ruled(self, rule: Rule, since: datetime) -> Iterator[datetime]:
        walls = occurrences(rule.pattern, self._anchor.wall, since)
        if rule.until is None:
            return walls
        last = self.slot(rule.until).wall if rule.until.wall.year < 9999 else datetime.max
        if rule.until.all_day:
            last = datetime.combine(last, time.max)
        return takewhile(lambda wall: wall <= last, walls)

    def _keys_meant(self, stamp: Stamp) -> list[_Key]:
        """A date names every occurrence of its day; a time names one instant."""
        if stamp.all_day or self._anchor.all_day:
            return [self.slot(stamp).wall.date()]
        keys: list[_Key] = [aware(stamp, self._zone).timestamp()]
        if self._anchor.zone == FLOATING:  # a zone added to a floating series' own wall clock
            keys.append(stamp.wall.replace(tzinfo=self._zone).timestamp())
        return keys

    def _is_among(self, slot: Stamp, keys: set[_Key]) -> bool:
        if not keys:
            return False
        return slot.wall.date() in keys or aware(slot, self._viewer).timestamp() in keys

    def _exact_seconds(self, entry: Entry) -> float | None:
        """RFC 5545 3.8.5.3: with DTEND, every occurrence lasts exactly as long as the first."""
        if not entry.start or not entry.end or entry.start.all_day or entry.end.all_day:
            return None
        start = aware(entry.start, self._viewer)
        return aware(entry.end, start.tzinfo or self._viewer).timestamp() - start.timestamp()


def events_in(series: Series, view: View, source: str, document: str) -> Iterator[Event]:
    since = datetime.combine(view.first, time.min)
    before = datetime.combine(view.last, time.max)
    if _repeats(series) and series.master and series.master.start:
        if series.master.closed and not series.overrides:
            return
        pattern = Pattern(series, series.master.start, view.zone)
        reach = min(series.reach, since - datetime.min)
        found = [*pattern.unreplaced(since - reach, before + reach), *pattern.overridden()]
    else:
        found = [Occurrence(entry, entry.replaces) for entry in series.entries]
    for occurrence in found:
        entry = occurrence.entry
        if entry.closed:
            continue
        start, end = _times(occurrence, view.zone)
        event = Event(
            id=digest(source, series.uid, series.twin, occurrence.name),
            title=entry.title,
            start=start,
            end=end,
            source=source,
            busy=entry.busy,
            location=entry.location,
            attendees=entry.attendees,
            link=entry.link,
            mark=entry.mark,
            repeats=occurrence.slot is not None,
            origin=Origin(document, series.uid, occurrence.name),
        )
        if event.overlaps(view.first, view.last, view.zone):
            yield event


def open_task(series: Series, view: View, source: str, document: str) -> Iterator[Task]:
    """The first occurrence that is still open, or else the task as a finished one."""
    task = None
    for occurrence in task_occurrences(series, view.zone):
        entry = occurrence.entry
        task_id = digest(source, series.uid, series.twin, occurrence.name)
        start = entry.start and seen_from(entry.start, view.zone)
        due = entry.end and seen_from(entry.end, view.zone)
        if not due and entry.start and (entry.duration or occurrence.slot):
            due = _times(occurrence, view.zone)[1] if entry.duration else start
        task = Task(
            id=task_id,
            title=entry.title,
            source=source,
            due=due,
            fixed=entry.fixed,
            not_before=None if entry.fixed else start,
            minutes=entry.minutes,
            priority=entry.priority,
            tags=entry.tags,
            repeat=series.rules[0].text if series.rules else None,
            from_completion=entry.from_completion,
            remind=entry.remind,
            created=entry.created,
            done=entry.closed or task_id in view.ticked,
            origin=Origin(document, series.uid, occurrence.name),
        )
        if not task.done:
            break
    if task:
        yield task


def task_occurrences(series: Series, viewer: tzinfo) -> Iterator[Occurrence]:
    master = series.master
    if master is None:
        in_order = sorted(series.overrides, key=lambda entry: entry.replaces or ())
        return (Occurrence(entry, entry.replaces) for entry in in_order)
    if master.closed or master.anchor is None or not _repeats(series):
        return iter([Occurrence(master, None)])
    pattern = Pattern(series, master.anchor, viewer)
    overridden = sorted(pattern.overridden(), key=lambda occurrence: occurrence.name)
    # The bound ends the search in a series whose every occurrence is excluded.
    plain = pattern.unreplaced(datetime.min, master.anchor.wall + 40_000 * DAY)
    return heapq.merge(overridden, plain, key=lambda occurrence: occurrence.name)


def _repeats(series: Series) -> bool:
    return bool(series.rules or series.rdates or series.exdates or series.overrides)


def _shifted(entry: Entry, by: timedelta) -> Entry:
    start, end = (s and Stamp(s.wall + by, s.zone) for s in (entry.start, entry.end))
    return replace(entry, start=start, end=end)


def _times(occurrence: Occurrence, viewer: tzinfo) -> tuple[When, When]:
    entry = occurrence.entry
    assert entry.start is not None
    days, seconds = entry.duration or (0, 0)
    if entry.start.zone == ALL_DAY:
        first = entry.start.wall.date()
        last = first + timedelta(days - (-seconds // 86_400))
        if entry.end:
            last = day_of(entry.end.wall + (DAY if entry.end.wall.time() > time(12) else 0 * DAY))
        first, last = sorted((first, last))
        return first, max(last, first + DAY)
    start = aware(entry.start, viewer)
    if occurrence.exact_seconds is not None:
        end = after(start, timedelta(seconds=occurrence.exact_seconds))
    elif entry.end and entry.end.all_day:
        end = max(start, start_of(entry.end.wall.date(), start.tzinfo))
    elif entry.end:
        end = aware(entry.end, start.tzinfo or viewer)
    else:
        end = after(start + timedelta(days), timedelta(seconds=seconds))
    start, end = sorted((start, end), key=datetime.timestamp)
    return in_zone(start, viewer), in_zone(end, viewer)
