"""Dating a file without parsing it. Most of a long calendar is past, and is never asked about."""

import re
from datetime import date, timedelta

from iris.domain.documents import DayRange

_RECENT = timedelta(days=31)
_SLACK = timedelta(days=3)
_DATE_LINES = re.compile(
    rb"\n(?:(DTSTART|DTEND)[;:](?:[^\n]*:)?(\d{8})|BEGIN:V(?!ALARM)|RRULE|RDATE|DURATION)"
)


def days_long_past(data: bytes, today: date) -> DayRange | None:
    """Bounds on the days of a file that plainly holds one single event, long over."""
    head, _, event = data.upper().partition(b"BEGIN:VEVENT")
    match _DATE_LINES.findall(event):
        case [(b"DTSTART", one), (b"DTEND", other)] | [(b"DTEND", one), (b"DTSTART", other)]:
            whole = b"BEGIN:VTODO" not in head and b"END:VCALENDAR" in event
            try:
                first, last = sorted(date.fromisoformat(day.decode()) for day in (one, other))
                return (first - _SLACK, last + _SLACK) if whole and last < today - _RECENT else None
            except (ValueError, OverflowError):
                return None
    return None
