"""When something new happens, for how long, and how often."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from iris.domain.repeats import first_day_from
from iris.domain.times import DAY, WEEK, after, at
from iris.understanding.grammar.clock import (
    PARTS_OF_DAY,
    TypedTime,
    take_clock,
    take_clock_range,
    take_part_of_day,
)
from iris.understanding.grammar.days import TypedDays, take_days
from iris.understanding.grammar.lengths import take_delay, take_length
from iris.understanding.grammar.numbers import COUNT, span_of
from iris.understanding.grammar.places import take_zone
from iris.understanding.grammar.repeats import Repeat, take_repeat
from iris.understanding.phrase import Phrase

_STARTS = "not before|starting.*|after"


@dataclass(frozen=True)
class Timing:
    """The day, time, length and repeat that a request gives."""

    day: date | None
    clock: TypedTime | None
    minutes: int | None
    repeat: Repeat | None
    start: date | None


def take_timing(phrase: Phrase) -> Timing:
    now = phrase.now
    repeat, delay = take_repeat(phrase), take_delay(phrase)
    starts = take_days(phrase, in_title=True, lead=f"{_STARTS}|from" if repeat else _STARTS)
    start = starts and (starts.first + DAY if starts.lead == "after" else starts.first)
    until = take_days(phrase, in_title=True, lead="until|till") if repeat else None
    days = _take_days_before(phrase) or take_days(phrase, in_title=True)
    part, hours = take_part_of_day(phrase, in_title=True), take_clock_range(phrase)
    clock = TypedTime(hours[0]) if hours else take_clock(phrase, part)
    minutes = _minutes_between(*hours) if hours else take_length(phrase)
    days = days or take_days(phrase, in_title=True)  # with the time gone, it may stand alone
    moment = None if delay is None else after(now, timedelta(minutes=delay))
    if clock and (zone := _take_zone_after_time(phrase)):
        moment = at(days.first if days else now.date(), clock.time, zone).astimezone(now.tzinfo)
    if moment:
        days = TypedDays(moment.date(), moment.date())
        clock = TypedTime(
            moment.time().replace(second=0, microsecond=0), clock.lead if clock else ""
        )
    elif part and not clock:
        clock = TypedTime(PARTS_OF_DAY[part][1])
    if repeat:
        since = start or (days and days.first) or now.date()
        day = _first_occurrence(repeat.rule, since, clock, now)
        if until:
            ending = f"{until.last:%Y%m%d}T235959" if clock else f"{until.last:%Y%m%d}"
            repeat = repeat._replace(rule=f"{repeat.rule};UNTIL={ending}")
        return Timing(day, clock, minutes, repeat, None)
    if days:
        day = _day_meant(days, clock, phrase)
        return Timing(day, _later_today(clock, days.first, now), minutes, None, start)
    clock = _later_today(clock, now.date(), now)
    return Timing(clock and _next_day_at(clock, now), clock, minutes, None, start)


def _take_days_before(phrase: Phrase) -> TypedDays | None:
    """As in "two days before Friday"."""
    earlier = phrase.take(
        rf"(?:the )?(?:(?P<count>{COUNT}) )?(?P<unit>day|week)s?(?= before)",
        lambda _: take_days(phrase.copy(), in_title=True, lead="before"),
    )
    if not earlier or not (days := take_days(phrase, in_title=True)):
        return None
    day = days.first - span_of(earlier)
    return TypedDays(day, day)


def _take_zone_after_time(phrase: Phrase) -> ZoneInfo | None:
    words = phrase.has(r"(?<=¶ )(?:[ecmp][sd]t|utc|gmt|ces?t|\w+(?: \w+)? time)")
    if not words or not (zone := take_zone(phrase.with_text(words[0]))):
        return None
    phrase.remove(words)
    return ZoneInfo(zone)


def _day_meant(days: TypedDays, clock: TypedTime | None, phrase: Phrase) -> date:
    """A span such as "next week" stands for its start, and "this week" or "by …" for its end."""
    today, typed = phrase.now.date(), phrase.original.lower()
    if days.first != days.last:
        is_weekend = days.last - days.first == DAY and days.last.weekday() == 6
        has_begun = days.first == today and not is_weekend
        return days.last if has_begun or days.lead == "by" else days.first
    passed = clock and not clock.guessed and clock.time < phrase.now.time()
    by_date = re.search(r"\d\d?(?:st|nd|rd|th|[/-])|to?day|now", typed)
    if days.first == today and passed and f"{today:%a}".lower() in typed and not by_date:
        return today + WEEK  # on a Monday afternoon, "Monday at 9am" is next week's
    return days.first


def _next_day_at(clock: TypedTime, now: datetime) -> date:
    passed = clock.time < now.time().replace(second=0, microsecond=0)
    return now.date() + DAY if passed else now.date()


def _later_today(clock: TypedTime | None, day: date, now: datetime) -> TypedTime | None:
    """At ten in the morning, "at 8" is this evening."""
    if clock and clock.guessed and day == now.date() and clock.time.hour < 12:
        evening = clock.time.replace(hour=clock.time.hour + 12)
        if clock.time < now.time().replace(second=0, microsecond=0) < evening:
            return clock._replace(time=evening)
    return clock


def _first_occurrence(rule: str, since: date, clock: TypedTime | None, now: datetime) -> date:
    if clock and since == now.date() and clock.time < now.time():
        since += DAY
    # The interval counts from the first occurrence, so it must not delay that one.
    return first_day_from(re.sub(r";INTERVAL=\d+", "", rule), since) or since


def _minutes_between(start: time, end: time) -> int:
    return (end.hour * 60 + end.minute - start.hour * 60 - start.minute) % (24 * 60)
