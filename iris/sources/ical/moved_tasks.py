"""Moving the open occurrence of a repeating task within its one VTODO.

RFC 5545 would use a second VTODO with a RECURRENCE-ID, but todoman will not change a file that
has two. So the task takes its new dates, and one line keeps those of the series.
"""

from copy import deepcopy

from iris.domain.items import digest
from iris.domain.repeats import parts_of
from iris.sources.ical.reader import FIXED, STARTS_WHEN_DUE
from iris.sources.ical.syntax import Component, Property, parse, text_line

_SERIES = "X-IRIS-SERIES-DATES"
_MOVED_TO = "X-MOVED-TO"
_DATE_LINES = ("DTSTART", "DUE", "DURATION", "RRULE", FIXED, STARTS_WHEN_DUE)


def series_dates(todo: Component) -> list[Property]:
    return [line for line in todo.properties if line.name in _DATE_LINES]


def keep_series_dates(todo: Component, dates: list[Property]) -> None:
    """Note the dates that the series had, in a task that now has other ones."""
    line = text_line(_SERIES, "\n".join(map(str, dates)))
    todo.put(line._replace(parameters=f";{_MOVED_TO}={_fingerprint(todo)}"))


def restore_series_dates(todo: Component) -> None:
    if dates := _kept_dates(todo):
        todo.put_only(dates, of=_DATE_LINES)
    todo.drop(_SERIES)


def as_series(item: Component) -> list[Component]:
    """The item as RFC 5545 would write it: a moved task becomes its series and an override."""
    if not _kept_dates(item):
        return [item]
    series = deepcopy(item)
    restore_series_dates(series)
    if not (slot := series.first("DTSTART") or series.first("DUE")):
        return [item]
    item.put(slot._replace(name="RECURRENCE-ID"))
    return [series, item]


def _kept_dates(todo: Component) -> list[Property]:
    """Empty once another app has changed the dates, as it leaves this line behind."""
    line = todo.first(_SERIES)
    if not line or line.parameter(_MOVED_TO) != _fingerprint(todo):
        return []
    return series_dates(parse(line.text))


def _fingerprint(todo: Component) -> str:
    rule = sorted(parts_of(todo.text("RRULE")).items())
    return digest(todo.text("DTSTART"), todo.text("DUE"), rule)
