"""Times of day and lengths of time in a message."""

import re
from datetime import time
from typing import NamedTuple

from iris.domain.errors import IrisError
from iris.intents.days import COUNT, count_of, stands_alone
from iris.intents.phrase import TAKEN, Phrase

PARTS_OF_DAY = {
    "morning": (time(0), time(9), time(12)),
    "lunchtime": (time(12), time(12), time(14)),
    "afternoon": (time(12), time(14), time(18)),
    "evening": (time(17), time(19), time.max),
    "night": (time(17), time(20), time.max),
    "tonight": (time(17), time(20), time.max),
}
"""Each part's start, the time that it stands for, and its end."""

_HOUR_WORDS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_HALF = r"(?:am|pm|a\.m(?: \.)?|p\.m(?: \.)?)"
_SURE = (
    rf"\d\d?(?:[:.]\d\d|\d\d)? ?{_HALF}|\d\d?:\d\d|noon|midday|midnight"
    rf"|(?:\d\d?|{_HOUR_WORDS}) o'?clock"
)
_BARE = rf"(?:(?:half past|half|quarter past|quarter to) )?(?:\d\d?(?:\.\d\d)?|{_HOUR_WORDS})"
CLOCK = f"{_SURE}|{_BARE}"
_EVENING_THINGS = r"dinner|supper|drinks|party|cinema|movie|concert|pub"

_AMOUNT = rf"\d{{1,4}}(?:[.,]\d+)?|{COUNT}"
_HOURS, _MINUTES = r"(?:hours?|hrs?|h)", r"(?:minutes?|mins?|m)"
LENGTH = (
    r"half an? hour|an? half hour|(?:a )?quarter of an hour|an hour and a half"
    rf"|(?:\d{{1,3}}(?:[.,]\d+)? ?{_HOURS}|(?:{COUNT}) hours?)"
    rf"(?:(?: and)? ?\d\d? ?{_MINUTES}|\d\d| and a half)?"
    rf"|\d{{1,4}}[ -]?{_MINUTES}|(?:{COUNT}) (?:minutes?|mins?)"
)


class Clock(NamedTuple):
    time: time
    lead: str = ""
    guessed: bool = False
    """Nothing said whether it is before or after noon."""


def read_clock(text: str, half: str = "") -> Clock:
    """With no `half` ("am" or "pm"), 1 to 6 is in the afternoon and 7 to 11 in the morning."""
    if text in ("noon", "midday", "midnight"):
        return Clock(time(23, 59) if text == "midnight" else time(12))
    match = re.search(rf"(\d\d??|{_HOUR_WORDS})[:.]?(\d\d)?(?!\d)(?: ?([ap])\.?m)?", text)
    assert match is not None
    hour, minute = count_of(match[1]), int(match[2] or 0)
    if hour > (12 if match[3] else 24) or minute > 59:
        raise IrisError(f'"{text}" is not a time of day.')
    half = match[3] or half[:1]
    open_to_guess = 1 <= hour <= 12 and not match[1].startswith("0")
    if match[3] or (open_to_guess and half):
        hour = hour % 12 + 12 * (half == "p")
    elif open_to_guess and hour < 7:
        hour += 12
    minutes = (
        hour * 60
        + minute
        + {"half": 30, "quarter past": 15, "quarter to": -15}.get(
            re.sub(r"half past|half", "half", text[: match.start()].strip()), 0
        )
    )
    return Clock(time(minutes // 60 % 24, minutes % 60), guessed=open_to_guess and not half)


def take_part_of_day(phrase: Phrase, *, in_title: bool = False) -> str | None:
    """In a title it needs a day or "this" before it, so that "morning run" stays whole."""
    parts = "|".join(PARTS_OF_DAY)
    before = (
        rf"(?:this|in the|at|(?<={TAKEN} )(?=\S))"
        if in_title
        else r"(?:this|in the|at|for this|(?=\S))"
    )
    match = phrase.take(
        rf"(?:{before} ?)(?P<part>{parts})|tonight",
        lambda m: not in_title or stands_alone(m) or m[0].startswith(("this", "tonight")),
    )
    return (match["part"] or "tonight") if match else None


def take_clock(
    phrase: Phrase, part: str | None = None, leads: str = "at|@|by|before|around"
) -> Clock | None:
    """A bare number is a time only after one of `leads`, and only where it ends its clause."""
    lead = rf"(?:due )?(?P<lead>{leads})(?: about| around)? ?"
    match = (
        phrase.take(rf"{lead}(?P<clock>{_SURE})")
        or phrase.take(
            rf"{lead}(?P<clock>{_BARE})", lambda m: stands_alone(m) and is_hour(m["clock"])
        )
        or phrase.take(
            rf"(?P<lead>)(?P<clock>{_SURE})",
            lambda m: is_hour(m["clock"]) and (m[0][-1] == "m" or stands_alone(m)),
        )
    )
    if not match:
        return None
    evening = part not in (None, "morning") or (not part and phrase.has(_EVENING_THINGS))
    half = "pm" if evening else "am" if part else ""
    return read_clock(match["clock"], half)._replace(lead=match["lead"])


def take_clock_range(phrase: Phrase) -> tuple[time, time] | None:
    def is_range(match: re.Match[str]) -> bool:
        sure = match["lead"] or any(re.fullmatch(_SURE, match[end]) for end in ("one", "two"))
        return (
            bool(sure) and is_hour(match["one"]) and is_hour(match["two"]) and stands_alone(match)
        )

    pattern = (
        rf"(?:(?P<lead>from|between|at) )?(?P<one>{CLOCK})(?: ?[-–] ?| (?:to|and|until|till) )"
        rf"(?P<two>{CLOCK})"
    )
    if not (match := phrase.take(pattern, is_range)):
        return None
    start, end = read_clock(match["one"]), read_clock(match["two"])
    if (
        start.guessed
        and not end.guessed
        and (same := read_clock(match["one"], f"{end.time:%p}".lower())).time < end.time
    ):
        start = same
    if end.guessed and end.time <= start.time:
        end = read_clock(match["two"], "pm")
    return start.time, end.time


def is_hour(text: str) -> bool:
    digits = re.match(r"\d\d?(?!\d)", text)
    return not digits or int(digits[0]) <= 24


def minutes_of(text: str) -> int:
    if text.startswith(("half", "a half", "a quarter", "quarter")):
        return 15 if "quarter" in text else 30
    match = re.match(rf"({_AMOUNT})[ -]?(h)?\D*(\d*)", text)
    assert match is not None
    amount = float(match[1].replace(",", ".")) if match[1][0].isdigit() else count_of(match[1])
    return round(
        amount * 60 + int(match[3] or 0) + 30 * text.endswith("half") if match[2] else amount
    )


def take_length(
    phrase: Phrase, lead: str = "for|takes|taking|takes about|about|est|estimate"
) -> int | None:
    """The "5m" in "buy 5m cable" is no length of time."""
    match = phrase.take(
        rf"(?:(?:{lead}) )?[~(]?(?:est:)?(?P<length>{LENGTH})\)?(?: long)?",
        lambda m: (
            stands_alone(m)
            and not m.string.startswith(" before", m.end())
            and not re.fullmatch(r"(?:[3-9]|\d\d)\d\dm", m["length"])
        ),
    )
    return minutes_of(match["length"]) or None if match else None


def take_delay(phrase: Phrase) -> int | None:
    match = phrase.take(rf"in (?P<one>{LENGTH})(?:'? time)?|(?P<two>{LENGTH}) from now")
    return minutes_of(match["one"] or match["two"]) if match else None
