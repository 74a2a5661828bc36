"""Dates as people and spreadsheets write them in files."""

import re
from collections.abc import Set
from datetime import date

from iris.domain.locales import month_comes_first, month_numbers
from iris.domain.times import YEARS

_CLOCK = re.compile(r"[T ,]+\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[AP]M|Z|UTC|[+-][\d:]+)?$", re.I)
_YEAR_LAST = re.compile(r"(\d\d?)([./ -]) ?(\d\d?)\2 ?(\d{4}|\d\d)\.?")
_YEAR_FIRST = re.compile(r"(\d{4})[./ -] ?(\d\d?)[./ -] ?(\d\d?)\.?|(\d{4})(\d\d)(\d\d)")


def proven_order(text: str) -> str | None:
    """13/1/2027 shows how the file's other dates are meant."""
    if match := _YEAR_LAST.fullmatch(_CLOCK.sub("", text)):
        first, second = int(match[1]), int(match[3])
        if second <= 12 < first <= 31:
            return "day"
        if first <= 12 < second <= 31:
            return "month"
    return None


def parse_date(text: str, locale: str, orders: Set[str] = frozenset()) -> date:
    """`orders` are those that other dates of the file prove. Raises ValueError with the cause."""
    text = _CLOCK.sub("", text)
    if match := _YEAR_FIRST.fullmatch(text):
        year, month, day = map(int, filter(None, match.groups()))
    elif match := _YEAR_LAST.fullmatch(text):
        day, month, year = int(match[1]), int(match[3]), int(match[4])
        if own := proven_order(text):
            orders = {own}
        if len(orders) > 1 and day != month:
            raise ValueError("is ambiguous, as the file has both orders of day and month")
        by_locale = match[2] != "." and month_comes_first(locale)
        if orders == {"month"} or (not orders and by_locale):
            day, month = month, day
    else:
        year, month, day = _with_month_name(text, locale)
    try:
        found = date(year + 2000 if year < 100 else year, month, day)
    except ValueError:
        raise ValueError("is not a day in the calendar") from None
    if found.year not in YEARS:
        raise ValueError(f"is outside the years {YEARS[0]} to {YEARS[-1]}")
    return found


def _with_month_name(text: str, locale: str) -> tuple[int, int, int]:
    names = month_numbers(locale)
    months = [names[word] for word in re.findall(r"[^\W\d]+", text.casefold()) if word in names]
    numbers = sorted(re.findall(r"\d{1,4}", text), key=lambda number: len(number) == 4)
    if not months or len(numbers) != 2:
        raise ValueError("is not a date with a year; write it like 2027-01-31")
    return int(numbers[1]), months[-1], int(numbers[0])
