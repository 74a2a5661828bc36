"""The events of a period."""

from collections.abc import Iterable, Sequence
from datetime import date, time, timedelta, tzinfo

from iris.agents.turn import Turn
from iris.commands import Period
from iris.domain.errors import IrisError
from iris.domain.items import Event
from iris.domain.snapshot import Snapshot
from iris.domain.times import DAY, at, days_from, minute_of
from iris.planning.free_time import Span

YEAR = timedelta(days=366)


def events_in(period: Period, turn: Turn) -> tuple[Snapshot, list[Event]]:
    if period.last - period.first > YEAR:
        raise IrisError("I can show up to a year at a time.")
    snapshot, zone = turn.snapshot(period.first, period.last), turn.now.tzinfo
    if period.start is None:
        return snapshot, _by_time(snapshot.events, zone)
    spans = [span_on(period, day, zone) for day in days_from(period.first, period.last)]
    return snapshot, within(spans, snapshot.events, zone)


def within(spans: Sequence[Span], events: Iterable[Event], zone: tzinfo | None) -> list[Event]:
    return _by_time((e for e in events if any(e.meets(span, zone) for span in spans)), zone)


def span_on(period: Period, day: date, zone: tzinfo | None, minutes: int = 1) -> Span:
    """The period's hours on that day. With only a start, they last `minutes`."""
    start = period.start or time.min
    opens = minute_of(at(day, start, zone))
    if period.start is not None and period.end is None:
        return opens, opens + minutes
    end = time.min if period.end is None or period.end == time.max else period.end
    return opens, minute_of(at(day + DAY if end <= start else day, end, zone))


def _by_time(events: Iterable[Event], zone: tzinfo | None) -> list[Event]:
    return sorted(events, key=lambda event: (event.span(zone), event.title))
