"""The terms of a bill, and the days on which they make it fall due."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import count
from typing import Literal

from dateutil.relativedelta import relativedelta

from iris.domain.items import Bill, Origin, digest
from iris.domain.times import YEARS

_NAMED = {
    "daily": "1 day",
    "weekly": "1 week",
    "fortnightly": "2 weeks",
    "biweekly": "2 weeks",
    "bi weekly": "2 weeks",
    "fortnight": "2 weeks",
    "monthly": "1 month",
    "quarterly": "3 months",
    "quarter": "3 months",
    "half yearly": "6 months",
    "semi annually": "6 months",
    "semiannually": "6 months",
    "twice a year": "6 months",
    "yearly": "1 year",
    "annual": "1 year",
    "annually": "1 year",
}
_COUNTS = {"other": 2, "one": 1, "two": 2, "three": 3, "four": 4, "six": 6, "twelve": 12}
_MONTH_END = re.compile(r",? ?(?:on |at )?(?:the )?(?:last day|end)(?: of(?: \w+)? month)?")


@dataclass(frozen=True)
class Every:
    count: int
    unit: Literal["day", "week", "month", "year"]
    month_end: bool = False

    def nth(self, first: date, n: int) -> date:
        """Counting from the first day, not the last, returns the 31st after a short month."""
        months = {"month": 1, "year": 12}.get(self.unit, 0) * self.count * n
        days = {"day": 1, "week": 7}.get(self.unit, 0) * self.count * n
        return first + relativedelta(months=months, days=days, day=31 if self.month_end else None)

    def __str__(self) -> str:
        words = f"every {self.unit}" if self.count == 1 else f"every {self.count} {self.unit}s"
        return words + " on the last day" * self.month_end


def parse_every(text: str) -> Every:
    """Read "monthly", "every 2 weeks" or "last day of the month"."""
    words, month_end = _MONTH_END.subn(" ", " ".join(re.split(r"[\s_-]+", text.casefold())))
    words = re.sub(r"^(?:every|each|per|once an?|an?) ", "", words.strip() or "month")
    words = _NAMED.get(words, words)
    match = re.fullmatch(r"(?:([1-9]\d?\d?|[a-z]+) ?)??(day|week|month|year)s?", words)
    number = match and (match[1] or "1")
    if not match or not number or not (number.isdigit() or number in _COUNTS):
        raise ValueError('is not a repeat; write "monthly", "yearly" or "every 2 weeks"')
    return Every(_COUNTS.get(number) or int(number), match[2], bool(month_end))  # type: ignore[arg-type]


@dataclass(frozen=True, kw_only=True)
class BillTerms:
    name: str
    amount: Decimal
    currency: str
    first_due: date
    every: Every | None = None
    approximate: bool = False
    autopay: bool = False
    until: date | None = None
    cancel_by: date | None = None
    new_prices: tuple[tuple[date, Decimal], ...] = ()

    def due_days(self, first: date, last: date) -> Iterator[date]:
        last = min(last, self.until or last, date(YEARS[-1], 12, 31))
        for n in count() if self.every else [0]:
            due = self.every.nth(self.first_due, n) if self.every else self.first_due
            if due > last:
                return
            if due >= first:
                yield due

    def amount_on(self, due: date) -> Decimal:
        begun = [price for price in self.new_prices if price[0] <= due]
        return max(begun)[1] if begun else self.amount


@dataclass(frozen=True)
class TrackedBill:
    id: str
    source: str
    terms: BillTerms
    first_seen: date

    def occurrence(self, due: date) -> Bill:
        return Bill(
            id=digest(self.id, due),
            title=self.terms.name,
            amount=self.terms.amount_on(due),
            currency=self.terms.currency,
            due=due,
            source=self.source,
            approximate=self.terms.approximate,
            autopay=self.terms.autopay,
            origin=Origin(uid=self.id, occurrence=due.isoformat()),
        )
