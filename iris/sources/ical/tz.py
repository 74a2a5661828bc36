"""Turning stamps into moments."""

from datetime import date, datetime, time, tzinfo
from functools import lru_cache
from io import StringIO
from typing import cast
from zoneinfo import ZoneInfo

from iris.domain.times import When, in_zone
from iris.sources.ical.series import ALL_DAY, FLOATING, WallTime


@lru_cache(maxsize=256)
def zone_from(zone: str) -> tzinfo:
    """Cached by a zone's rules and never by its TZID, which two files may use differently."""
    if zone[0] in "+-":
        return cast(tzinfo, datetime.strptime(zone, "%z").tzinfo)
    if not zone.startswith("BEGIN:"):
        return ZoneInfo(zone)
    from dateutil.tz import tzical

    return cast(tzinfo, tzical(StringIO(zone)).get())


def aware(stamp: WallTime, default: tzinfo) -> datetime:
    """The stamp in its own zone, or in `default` if it has none."""
    zone = default if stamp.zone in (FLOATING, ALL_DAY) else zone_from(stamp.zone)
    return stamp.wall.replace(tzinfo=zone)


def seen_from(stamp: WallTime, viewer: tzinfo) -> When:
    return stamp.wall.date() if stamp.all_day else in_zone(aware(stamp, viewer), viewer)


def day_meant(stamp: WallTime, viewer: tzinfo) -> date:
    """The day that a time stands for in an all-day series: Exchange writes midnight in UTC."""
    if (
        stamp.zone == "UTC"
        and (local := aware(stamp, viewer).astimezone(viewer)).time() == time.min
    ):
        return local.date()
    return stamp.wall.date()
