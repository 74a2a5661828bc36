"""Which column of a bills table holds what."""

import re
from collections.abc import Sequence

from iris.domain.errors import SourceError

REQUIRED = ("name", "amount", "due")
NOTES = "notes"
# The headings of each column: its own name, those that plainly mean it, and those that mean it
# only where the table has none of the others.
_HEADINGS = {
    "name": ("bill billname", "payee description expense item vendor company"),
    "amount": ("amountdue", "price cost"),
    "due": ("duedate datedue nextdue nextduedate dueon nextpayment nextpaymentdate", "date"),
    "currency": ("ccy", ""),
    "repeat": (
        "repeats frequency recurrence howoften interval cycle billingcycle every",
        "recurring recurs repeating schedule period",
    ),
    "autopay": ("autopayment automatic directdebit", "auto"),
    "until": ("end ends enddate", ""),
    "cancelby": ("cancelbefore", ""),
}
# These say nothing about what is due when.
_DESCRIPTIVE = re.compile(
    r"(?:note|comment|memo|remark)\w*|date|(?:bill|invoice|issue)date|payee|vendor|company"
    r"|description|category|type|account|accountnumber|reference|website|url|id|no"
    r"|paidfrom|method|paymentmethod"
)


def columns_of(headings: Sequence[str]) -> list[str]:
    """For each heading its column's name, NOTES if it only describes, or "" if it is unknown."""
    names = [re.sub(r"[\W_]", "", heading.casefold()) for heading in headings]
    columns = [NOTES if _DESCRIPTIVE.fullmatch(name) else "" for name in names]
    for column, groups in _HEADINGS.items():
        plain, possible = (group.split() for group in groups)
        for group in ([column], plain, *([each] for each in possible)):
            if found := [index for index, name in enumerate(names) if name in group]:
                for index in found:
                    columns[index] = column
                break
    return columns


def check_each_once(headings: Sequence[str], columns: Sequence[str]) -> None:
    for column in _HEADINGS:
        found = [
            f'"{each[:30]}"' for each, name in zip(headings, columns, strict=True) if name == column
        ]
        if len(found) > 1:
            raise SourceError(f'has two "{column}" columns, {found[0]} and {found[1]}. Rename one.')
