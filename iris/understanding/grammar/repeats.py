"""Repeats in a message, as RRULE values."""

import re
from typing import NamedTuple

from iris.domain.errors import IrisError
from iris.domain.repeats import DAY_CODES, UNITS, WORKING_DAYS, rule_every
from iris.understanding.grammar.days import MONTH, WEEKDAY, weekday_of
from iris.understanding.grammar.lengths import LENGTH, minutes_of
from iris.understanding.grammar.numbers import COUNT, NTH, count_of, nth_of
from iris.understanding.phrase import Phrase

_FREQUENCIES: dict[str, str] = {unit: name for name, unit in UNITS.items()}
LONGEST_INTERVAL_YEARS = 50
_DAYS_IN = {"day": 1, "week": 7, "month": 30, "year": 365}
_EVERY = r"(?:repeat(?:s|ing)? )?(?:every!?(?: !)?|each)"
_NAMED = {
    "d": ("day", 1),
    "w": ("week", 1),
    "daily": ("day", 1),
    "everyday": ("day", 1),
    "weekly": ("week", 1),
    "monthly": ("month", 1),
    "fortnightly": ("week", 2),
    "biweekly": ("week", 2),
    "quarterly": ("month", 3),
    "yearly": ("year", 1),
    "annually": ("year", 1),
    "fortnight": ("week", 2),
    "quarter": ("month", 3),
}
_DAY = rf"(?:{WEEKDAY})s?"
DAY_LIST = rf"{_DAY}(?:(?: ?[,/&] ?| and | , and | | ?- ?| to | through ){_DAY})*"
_OF_EVERY_MONTH = r"(?:day )?(?:of (?:every|each) month|every month|each month|monthly)"
_NTHS = rf"(?:{NTH}|last)"
_WHICH_DAYS = (
    rf"(?P<nth>{_NTHS}(?: (?:and|,|&) (?:the )?{_NTHS})*)"
    rf"(?: (?P<weekday>{WEEKDAY}|(?:work|working|business|week) ?day)s?)?"
)
_AFTER_DOING = (
    r"(?:after|from) (?:completion|completing(?: it)?"
    r"|(?:it's |it is |being |last )?(?:done|completed|finished)"
    r"|(?:when )?i(?:'ve| have| last)? (?:do|did|done|finish|finished|complete|completed)"
    r"(?: it| them| so)?|(?:the )?last time|each time i (?:do|finish)(?: it)?)"
)


class Repeat(NamedTuple):
    """A recurrence rule, and whether it counts from completion."""

    rule: str
    from_completion: bool


def weekdays_in(text: str) -> list[int]:
    numbers = [weekday_of(word) for word in re.findall(rf"\b{_DAY}\b", text)]
    if len(numbers) == 2 and re.search(r"-| to | through ", text):
        numbers = [(numbers[0] + n) % 7 for n in range((numbers[1] - numbers[0]) % 7 + 1)]
    return sorted(set(numbers))


def take_repeat(phrase: Phrase) -> Repeat | None:
    if often := phrase.has(r"(?:twice|\w+ times) (?:a|per) \w+"):
        raise IrisError(f'I cannot repeat "{often[0]}". Name the days or the times.')
    bang = bool(phrase.has("every !"))
    if unspoken := phrase.take(
        rf"(?<!every )(?:repeat(?:s|ing)? )?(?P<it>(?:{COUNT}) (?:day|week|month)s?) "
        rf"(?:{_AFTER_DOING})",
        lambda m: not phrase.has("every|each"),
    ):
        return take_repeat(phrase.with_text(f"every {unspoken['it']} after completion"))
    rule = (
        _take_hourly(phrase)
        or _take_day_of_month(phrase)
        or _take_weekdays(phrase)
        or _take_interval(phrase)
    )
    phrase.take("weekly|every week", lambda _: rule and not phrase.has_title)
    return Repeat(rule, bool(phrase.take(_AFTER_DOING)) or bang) if rule else None


def _take_hourly(phrase: Phrase) -> str | None:
    match = phrase.take(rf"(?:{_EVERY}|once) (?P<length>{LENGTH}|hour)|hourly", phrase.stands_alone)
    if not match:
        return None
    hours, odd = divmod(minutes_of(match["length"] or "hour"), 60)
    if odd or not 1 <= hours <= 24:
        raise IrisError("A repeat within a day takes whole hours, from 1 to 24.")
    days = _take_weekdays(phrase) or ""
    return rule_every(hours, "HOURLY") + days.removeprefix("FREQ=WEEKLY")


def _take_day_of_month(phrase: Phrase) -> str | None:
    which = _WHICH_DAYS
    match = (
        phrase.take(rf"(?:on |at )?(?:the )?{which} {_OF_EVERY_MONTH}")
        or phrase.take(rf"{_EVERY} {which}(?: day)? of (?:the|a) month")
        or phrase.take(rf"{_EVERY} (?P<nth>\d\d?(?:st|nd|rd|th))(?P<weekday>)", phrase.stands_alone)
        or phrase.take(
            rf"{_EVERY} (?P<nth>first|1st|last|{_NTHS} and {_NTHS}) (?P<weekday>{WEEKDAY})"
        )
        or (
            not phrase.has_title
            and phrase.take(
                rf"(?:on )?(?:the )?{which} of the month",
                lambda m: m["weekday"] and not phrase.has("every"),
            )
        )
    )
    if match:
        return _monthly("FREQ=MONTHLY", match)
    month_end = phrase.take(r"(?:at )?(?:the )?end of (?:every|each) month")
    return "FREQ=MONTHLY;BYMONTHDAY=-1" if month_end else None


def _monthly(rule: str, match: re.Match[str]) -> str | None:
    numbers = [-1 if each == "last" else nth_of(each) for each in re.findall(_NTHS, match["nth"])]
    if not (weekday := match["weekday"]):
        return f"{rule};BYMONTHDAY=" + ",".join(str(n if 0 < n < 31 else -1) for n in numbers)
    if re.fullmatch(WEEKDAY, weekday):
        code = DAY_CODES[weekday_of(weekday)]
        return f"{rule};BYDAY=" + ",".join(f"{min(n, 4)}{code}" for n in numbers)
    positions = ",".join(str(min(max(n, -1), 20) or 1) for n in numbers)
    return f"{rule};BYDAY={','.join(DAY_CODES[:5])};BYSETPOS={positions}"


def _take_weekdays(phrase: Phrase) -> str | None:
    if phrase.take(
        rf"{_EVERY} (?:weekday|workday|(?:work|working|business|week) day)|(?:on )?weekdays"
    ):
        return WORKING_DAYS
    if phrase.take(rf"{_EVERY} weekend|(?:on |at )weekends") or (
        not phrase.has_title and phrase.take("weekends")
    ):
        return "FREQ=WEEKLY;BYDAY=SA,SU"
    match = phrase.take(
        rf"{_EVERY} (?P<other>other |second |2nd )?(?P<days>{DAY_LIST})"
    ) or phrase.take(rf"(?:on )?(?P<other>)(?=\w+days)(?P<days>{DAY_LIST})", phrase.stands_alone)
    return match and _weekly(rule_every(2 if match["other"] else 1, "WEEKLY"), match["days"])


def _weekly(rule: str, days: str) -> str:
    return f"{rule};BYDAY=" + ",".join(DAY_CODES[number] for number in weekdays_in(days))


def _take_interval(phrase: Phrase) -> str | None:
    if phrase.take(rf"{_EVERY}(?= (?:morning|afternoon|evening|night))"):
        return "FREQ=DAILY"
    units = "day|week|month|year|fortnight|quarter"
    match = phrase.take(
        rf"(?:{_EVERY}|once an?|once every|once per) (?:(?P<count>{COUNT}) ?)?"
        rf"(?P<unit>{units}|(?<=\d)[dw])s?"
    ) or phrase.take(
        rf"(?:repeat(?:s|ing)? )?(?P<count>)(?P<unit>{'|'.join(list(_NAMED)[2:-2])})",
        lambda match: (
            phrase.stands_alone(match)
            and not re.search(r"\b(?:the|a|my) $", match.string[: match.start()])
        ),
    )
    if not match:
        return None
    unit, count = _NAMED.get(match["unit"], (match["unit"], 1))
    count *= max(count_of(match["count"] or "1"), 1)
    if count * _DAYS_IN[unit] > LONGEST_INTERVAL_YEARS * _DAYS_IN["year"]:
        raise IrisError(f"A repeat may be up to {LONGEST_INTERVAL_YEARS} years apart.")
    rule = rule_every(count, _FREQUENCIES[unit])
    if unit == "week" and (
        days := phrase.take(rf"{'on ' if phrase.has_title else '(?:on )?'}({DAY_LIST})")
    ):
        return _weekly(rule, days[1])
    on_the = rf"on (?:the )?{_WHICH_DAYS}(?: day)?(?: of the month)?(?! (?:of )?(?:{MONTH}))"
    if unit == "month" and (day := phrase.take(on_the, phrase.stands_alone)):
        return _monthly(rule, day)
    return rule
