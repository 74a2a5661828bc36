"""The cells of a bills table. A cell that could mean two things is never guessed at."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple, TypeVar

from iris.domain.bills import BillTerms, Every, parse_every
from iris.domain.locales import month_comes_first, month_numbers
from iris.domain.money import parse_currency, parse_price
from iris.domain.times import YEARS

_T = TypeVar("_T")
_DATE_COLUMNS = ("due", "until", "cancelby")
_CLOCK = re.compile(r"[T ,]+\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[AP]M|Z|UTC|[+-][\d:]+)?$", re.I)
_YEAR_LAST = re.compile(r"(\d\d?)([./ -]) ?(\d\d?)\2 ?(\d{4}|\d\d)\.?")
_YEAR_FIRST = re.compile(r"(\d{4})[./ -] ?(\d\d?)[./ -] ?(\d\d?)\.?|(\d{4})(\d\d)(\d\d)")
_YES = {"yes", "y", "true", "t", "1", "x", "on", "auto", "autopay", "✓", "ja", "wahr", "oui"}
_NO = {"no", "n", "false", "f", "0", "-", "off", "manual", "nein", "falsch", "non"}
_NOTHING = {"", "-", "–", "—", "n/a", "na", "none", "null"}
_ONCE = {"no", "never", "once", "one-off", "one off", "one-time", "one time"}


class Row(NamedTuple):
    number: int
    cells: Mapping[str, str]


def read_rows(rows: Sequence[Row], locale: str, currency: str) -> tuple[list[BillTerms], list[str]]:
    """The bills, and why each other row was skipped."""
    orders = {
        order
        for row in rows
        for column in _DATE_COLUMNS
        if (order := _proven_order(row.cells.get(column, "")))
    }
    read_date = partial(_date, locale=locale, orders=orders)
    bills, refused = [], []
    for row in rows:
        try:
            bills.append(_bill(row.cells, locale, currency, read_date))
        except ValueError as error:
            name = f" ({row.cells['name'][:40]})" if row.cells.get("name") else ""
            refused.append(f"skipped row {row.number}{name}: {error}.")
    return bills, refused


def _bill(
    cells: Mapping[str, str], locale: str, currency: str, read_date: Callable[[str], date]
) -> BillTerms:
    def optional(column: str, read: Callable[[str], _T]) -> _T | None:
        text = " ".join(cells.get(column, "").split())
        try:
            return None if text.casefold() in _NOTHING else read(text)
        except ValueError as error:
            raise ValueError(f'{column} "{text[:40]}" {error}') from None

    def required(column: str, read: Callable[[str], _T]) -> _T:
        if (value := optional(column, read)) is None:
            raise ValueError(f"{column} is empty")
        return value

    stated = optional("currency", lambda text: parse_currency(text, locale, currency))
    name = required("name", lambda text: re.sub("^'(?=[=+@-])", "", text))
    price = required("amount", lambda text: parse_price(text, locale, stated or currency))
    if stated and price.currency != stated:
        raise ValueError(f"amount is in {price.currency}, but currency says {stated}")
    return BillTerms(
        name=name,
        amount=price.amount,
        currency=price.currency,
        approximate=price.approximate,
        first_due=required("due", read_date),
        every=optional("repeat", _repeat),
        autopay=optional("autopay", _yes_or_no) or False,
        until=optional("until", read_date),
        cancel_by=optional("cancelby", read_date),
    )


def _repeat(text: str) -> Every | None:
    return None if text.casefold() in _ONCE else parse_every(text)


def _yes_or_no(text: str) -> bool:
    if text.casefold() not in _YES | _NO:
        raise ValueError("is neither yes nor no")
    return text.casefold() in _YES


def _proven_order(text: str) -> str | None:
    """13/1/2027 shows how the file's other dates are meant."""
    if match := _YEAR_LAST.fullmatch(_CLOCK.sub("", text)):
        first, second = int(match[1]), int(match[3])
        return (
            "day" if second <= 12 < first <= 31 else "month" if first <= 12 < second <= 31 else None
        )
    return None


def _date(text: str, locale: str, orders: set[str]) -> date:
    text = _CLOCK.sub("", text)
    if match := _YEAR_FIRST.fullmatch(text):
        year, month, day = map(int, filter(None, match.groups()))
    elif match := _YEAR_LAST.fullmatch(text):
        day, month, year = int(match[1]), int(match[3]), int(match[4])
        if own := _proven_order(text):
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
