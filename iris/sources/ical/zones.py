"""What a TZID means within one calendar (RFC 5545 3.2.19)."""

import re
from datetime import datetime, timedelta, timezone
from functools import cache, cached_property, lru_cache
from zoneinfo import ZoneInfo, available_timezones

from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

from iris.domain.items import digest
from iris.domain.times import DAY
from iris.sources.ical.syntax import Component, Property, parse
from iris.sources.ical.tz import zone_from

_OFFSET = re.compile(r"\(?(?:UTC|GMT) ?(?:([+-])(\d\d?)[:.]?(\d\d)?)?\)?", re.IGNORECASE)
_OBSERVED = ("DTSTART", "TZOFFSETFROM", "TZOFFSETTO", "RRULE", "RDATE")
_WINDOWS = {name.casefold(): zone for name, zone in WINDOWS_TO_OLSON.items()}


class Zones:
    """The time zones that a calendar's names stand for."""

    def __init__(self) -> None:
        self.default = ""
        """X-WR-TIMEZONE: the zone of times that name none."""
        self._texts: list[str] = []

    def define(self, text: str) -> None:
        self._texts.append(text)

    @cached_property
    def version(self) -> str:
        return digest(self.default, *sorted(self._texts))

    def resolve(self, tzid: str) -> str | None:
        """An IANA name, an offset or a VTIMEZONE's text, or None for an unknown zone."""
        tzid = tzid.strip('" ')
        # The zone database is kept up to date; the copy in a file often is not.
        if "/" in tzid and (name := _iana_name(tzid)):
            return name
        own = (rules for text in self._texts if (rules := _definitions(text).get(tzid)))
        return next(own, None) or _by_name(tzid)


@lru_cache(maxsize=256)
def _definitions(text: str) -> dict[str, str]:
    """A VTIMEZONE cut down to the lines that dateutil takes, if it is usable."""
    zone = parse(text)
    parts = [
        Component(part.name, [_plain(line) for line in part.properties if line.name in _OBSERVED])
        for part in zone.children
        if part.name in ("STANDARD", "DAYLIGHT")
    ]
    rules = "\n".join(Component("VTIMEZONE", [Property("TZID", "custom")], parts).lines())
    # Anything but a yearly rule is no clock change, and could take hours to evaluate.
    if rules.count("RRULE:") != rules.count("FREQ=YEARLY") or "BYSECOND" in rules:
        return {}
    try:
        datetime(2000, 1, 1, tzinfo=zone_from(rules)).utcoffset()
    except (ValueError, TypeError, IndexError):
        return {}
    return {zone.text("TZID").strip('"'): rules}


def _plain(line: Property) -> Property:
    # Outlook starts its rules in 1601, which makes every look-up walk four centuries.
    value = re.sub("^160[01]", "1970", line.value) if line.name == "DTSTART" else line.value
    return Property(line.name, value.strip().upper().replace("Z", ""))


@lru_cache(maxsize=256)
def _iana_name(tzid: str) -> str | None:
    """Also behind a vendor's prefix, as in /mozilla.org/20050126_1/Europe/Berlin."""
    steps = tzid.strip("/").split("/")
    names = ["/".join(steps[start:]) for start in range(len(steps))]
    for name in names:
        try:
            return ZoneInfo(name).key
        except (KeyError, ValueError, OSError):
            if known := _known_zones().get(name.casefold().replace(" ", "_")):
                return known
    return None


@cache
def _known_zones() -> dict[str, str]:
    return {name.casefold(): name for name in sorted(available_timezones())}


@lru_cache(maxsize=256)
def _by_name(tzid: str) -> str | None:
    """An IANA or Windows name, or a display name such as "(UTC+01:00) Amsterdam, Berlin"."""
    if name := _WINDOWS.get(tzid.casefold()) or (not _OFFSET.match(tzid) and _iana_name(tzid)):
        return name
    label = _OFFSET.match(tzid)
    places = tzid[label.end() if label else 0 :].casefold().strip()
    offset = timedelta()
    if label and label[1]:
        offset = int(f"{label[1]}1") * timedelta(hours=int(label[2]), minutes=int(label[3] or 0))
    if label and places in ("", "coordinated universal time"):
        return f"{datetime(2000, 1, 1, tzinfo=timezone(offset)):%z}" if abs(offset) < DAY else None
    for place in re.split(r"\s*[,/;]\s*", re.sub(r"\s*\(.*\)", "", places)):
        for name in _zones_called(place):
            if not label or offset in _offsets(name):
                return name
    return None


def _zones_called(place: str) -> list[str]:
    region = re.sub(r"( standard| daylight| summer)?( time)?$", "", place, count=1)
    city = "/" + place.replace(" ", "_")
    by_city = [name for key, name in _known_zones().items() if key.endswith(city)]
    return [*filter(None, [_WINDOWS.get(f"{region} standard time")]), *by_city]


def _offsets(name: str) -> set[timedelta | None]:
    return {datetime(2025, month, 1, tzinfo=ZoneInfo(name)).utcoffset() for month in (1, 7)}
