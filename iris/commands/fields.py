"""The kinds of value that commands hold, each with its description and limits."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Annotated, Any

from iris.domain.errors import IrisError
from iris.domain.text import printable
from iris.domain.times import YEARS, day_of

LONGEST_TITLE = 500
MOST_MINUTES = 1000 * 60


@dataclass(frozen=True)
class Spec:
    """What a field means, and the range of its value or, for a text, of its length."""

    description: str
    least: Any = None
    most: Any = None
    limit: str = ""
    """The range in words, for the owner."""

    def check(self, value: object) -> None:
        """Raise IrisError for a value outside the range."""
        if isinstance(value, str) and printable(value).split() != value.split():
            raise IrisError("That holds control characters. Nothing was changed.")
        size: Any = len(value) if isinstance(value, str) else value
        size = day_of(size) if isinstance(size, date) else size
        too_small = self.least is not None and size < self.least
        if too_small or (self.most is not None and size > self.most):
            raise IrisError(f"{self.limit}. Nothing was changed.")


DAY_SPEC = Spec(
    "A day",
    date(YEARS[0], 1, 1),
    date(YEARS[-1], 12, 31),
    f"A day must lie in the years {YEARS[0]} to {YEARS[-1]}",
)
_TITLE = Spec(
    "The title", None, LONGEST_TITLE, f"A title may have {LONGEST_TITLE} characters at most"
)
_MINUTES = Spec("A length in minutes", 0, MOST_MINUTES, "A length may be 1,000 hours at most")
_AMOUNT = Spec("An amount of money", 0, 10**12, "An amount must be between nothing and a trillion")

Title = Annotated[str, _TITLE]
Day = Annotated[date, DAY_SPEC]
Minutes = Annotated[int, _MINUTES]
Amount = Annotated[Decimal, _AMOUNT]
