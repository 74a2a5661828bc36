"""Lengths of time as they are written in settings and task lists: 20s, 15m, 1h30, 1.5h."""

import re
from datetime import timedelta

_NUMBER = r"(\d{1,6}(?:\.\d+)?)\s*"
_LENGTH = re.compile(
    rf"(?:{_NUMBER}d(?:ays?)?\s*)?(?:{_NUMBER}h(?:ours?|rs?)?\s*)?"
    rf"(?:{_NUMBER}(?:m(?:in(?:ute)?s?)?\s*|$))?(?:{_NUMBER}s(?:ec(?:ond)?s?)?)?",
    re.IGNORECASE,
)


def parse_duration(text: str) -> timedelta | None:
    """A number with no unit is minutes."""
    match = _LENGTH.fullmatch(text.strip())
    if not match or not any(match.groups()):
        return None
    days, hours, minutes, seconds = (float(part or 0) for part in match.groups())
    return timedelta(days=days, hours=hours, minutes=minutes, seconds=seconds)


def whole_minutes(length: timedelta) -> int:
    return -(-length // timedelta(minutes=1))
