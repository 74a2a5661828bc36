"""The details of something new: when, how long, how important, which list, how often."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from iris.domain.intents.tasks import AddTask
from iris.domain.items import Priority
from iris.domain.repeats import next_after
from iris.domain.times import DAY, WEEK, When, after, at
from iris.intents.clock import (
    PARTS_OF_DAY,
    Clock,
    take_clock,
    take_clock_range,
    take_delay,
    take_length,
    take_part_of_day,
)
from iris.intents.days import COUNT, Days, count_of, stands_alone, take_days
from iris.intents.lexicon import END, START
from iris.intents.phrase import Phrase
from iris.intents.places import take_zone
from iris.intents.repeating import Repeat, take_repeat

_LEVELS: dict[str, Priority] = {
    **dict.fromkeys(("p1", "high", "top", "urgent", "important", "asap"), "high"),
    **dict.fromkeys(("p2", "medium", "med", "normal"), "medium"),
    **dict.fromkeys(("p3", "p4", "low", "not urgent"), "low"),
}
_LEVEL = "high|top|medium|med|normal|low"


@dataclass(frozen=True)
class Timing:
    day: date | None
    clock: Clock | None
    minutes: int | None
    repeat: Repeat | None
    start: date | None


def read_task(phrase: Phrase, *, remind: bool = False) -> AddTask:
    tags = []
    while tag := phrase.take(r"[#+][^\W\d][\w-]*"):
        tags.append(phrase.typed(tag)[1:])
    priority = take_priority(phrase)
    timing = take_timing(phrase)
    due: When | None = timing.day
    if timing.day and timing.clock:
        due = at(timing.day, timing.clock.time, phrase.now.tzinfo)
    return AddTask(
        title=title_of(phrase),
        due=due,
        minutes=timing.minutes,
        priority=priority or take_priority(phrase),
        repeat=timing.repeat.rule if timing.repeat else None,
        from_completion=bool(timing.repeat and timing.repeat.from_completion),
        fixed=timing.clock is not None and timing.clock.lead not in ("by", "before"),
        not_before=timing.start,
        tags=tuple(tags),
        remind=remind,
    )


def title_of(phrase: Phrase) -> str:
    title = " ".join(phrase.rest().split())
    return re.sub(r'^["“]([^"“”]*)["”]$', r"\1", title)


def take_priority(phrase: Phrase) -> Priority | None:
    match = (
        phrase.take(r"!?(p[1-4])", stands_alone)
        or phrase.take(
            rf"(?:with |as |at |to )?(?:a )?({_LEVEL})[ -](?:priority|prio)", stands_alone
        )
        or phrase.take(rf"(?:(?:with )?(?:priority|prio)(?: :|:| to| is| of)? ?|!)({_LEVEL})")
        or phrase.take(rf"(?:it's |as |is )?(not urgent|urgent|asap){END}")
        or phrase.take(rf"{START}(urgent|important) :")
    )
    return _LEVELS[match[1]] if match else None


def take_timing(phrase: Phrase) -> Timing:
    now = phrase.now
    repeat, delay = take_repeat(phrase), take_delay(phrase)
    start = take_days(
        phrase, in_title=True, lead="not before|starting.*|after" + "|from" * bool(repeat)
    )
    until = take_days(phrase, in_title=True, lead="until|till") if repeat else None
    earlier = phrase.take(
        rf"(?:the )?(?:(?P<count>{COUNT}) )?(?P<unit>day|week)s?(?= before)",
        lambda _: take_days(phrase.copy(), in_title=True, lead="before"),
    )
    days = take_days(phrase, in_title=True)
    if earlier and days:
        day = days.first - count_of(earlier["count"] or "1") * (
            WEEK if earlier["unit"] == "week" else DAY
        )
        days = Days(day, day)
    part = take_part_of_day(phrase, in_title=True)
    hours = take_clock_range(phrase)
    clock = Clock(hours[0]) if hours else take_clock(phrase, part)
    minutes = _minutes_between(*hours) if hours else take_length(phrase)
    days = days or take_days(phrase, in_title=True)
    if (
        clock
        and (abroad := phrase.has(r"(?<=¶ )(?:[ecmp][sd]t|utc|gmt|ces?t|\w+(?: \w+)? time)"))
        and (zone := take_zone(phrase.about(abroad[0])))
    ):
        phrase.remove(abroad)
        moment = at(days.first if days else now.date(), clock.time, ZoneInfo(zone)).astimezone(
            now.tzinfo
        )
        days, clock = Days(moment.date(), moment.date()), Clock(moment.time(), clock.lead)
    if part and not clock:
        clock = Clock(PARTS_OF_DAY[part][1])
    if delay is not None:
        moment = after(now, timedelta(minutes=delay))
        days, clock = Days(moment.date(), moment.date()), Clock(time(moment.hour, moment.minute))
    first = start.first + DAY * (start.lead == "after") if start else None
    if repeat:
        day = _first_occurrence(
            repeat.rule, first or (days and days.first) or now.date(), clock, now
        )
        ending = f";UNTIL={until.last:%Y%m%d}" + "T235959" * bool(clock) if until else ""
        return Timing(day, clock, minutes, repeat._replace(rule=repeat.rule + ending), None)
    if days:
        return Timing(
            _day_meant(days, clock, phrase),
            _later_today(clock, days.first, now),
            minutes,
            None,
            first,
        )
    clock = _later_today(clock, now.date(), now)
    return Timing(
        clock and now.date() + DAY * (clock.time < now.time().replace(second=0, microsecond=0)),
        clock,
        minutes,
        None,
        first,
    )


def _day_meant(days: Days, clock: Clock | None, phrase: Phrase) -> date:
    """A span such as "next week" stands for its start, and "this week" or "by …" for its end."""
    today = phrase.now.date()
    if days.first != days.last:
        weekend = (days.last - days.first).days == 1 and days.last.weekday() == 6
        return (
            days.last if (days.first == today and not weekend) or days.lead == "by" else days.first
        )
    passed = clock and not clock.guessed and clock.time < phrase.now.time()
    named_by_weekday = not re.search(
        r"\d\d?(?:st|nd|rd|th|[/-])|to?day|now", phrase.original.lower()
    )
    same_weekday = f"{today:%a}".lower() in phrase.original.lower()
    return (
        days.first + WEEK
        if days.first == today and passed and named_by_weekday and same_weekday
        else days.first
    )


def _later_today(clock: Clock | None, day: date, now: datetime) -> Clock | None:
    """At ten in the morning, "at 8" is this evening."""
    if clock and clock.guessed and day == now.date() and clock.time.hour < 12:
        evening = clock.time.replace(hour=clock.time.hour + 12)
        if clock.time < now.time().replace(second=0, microsecond=0) < evening:
            return clock._replace(time=evening)
    return clock


def _first_occurrence(rule: str, since: date, clock: Clock | None, now: datetime) -> date:
    if clock and since == now.date() and clock.time < now.time():
        since += DAY
    # The interval counts from the first occurrence, so it must not delay that one.
    midnight = datetime.combine(since, time.min)
    first = next_after(re.sub(r";INTERVAL=\d+", "", rule), midnight, midnight - midnight.resolution)
    return first.date() if first else since


def _minutes_between(start: time, end: time) -> int:
    return (end.hour * 60 + end.minute - start.hour * 60 - start.minute) % (24 * 60)
