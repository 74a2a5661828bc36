"""Reading the fields that many commands share."""

from collections.abc import Callable
from datetime import date

from iris.commands import ItemSelector, Period
from iris.commands.tasks import Destination
from iris.understanding.grammar.destinations import take_destination
from iris.understanding.grammar.lengths import LENGTH, minutes_of
from iris.understanding.grammar.periods import take_period
from iris.understanding.grammar.references import read_pick, search_words
from iris.understanding.request import Request


def minutes(request: Request) -> int | None:
    match = request.details.take(rf"(?P<length>{LENGTH}|hour)|\d{{1,3}}")
    return (match and (minutes_of(match[0]) if match["length"] else int(match[0]))) or None


def period(request: Request) -> Period | None:
    """Where no detail was marked, a question may still hold a day among its other words."""
    unmarked = request.as_details(request.text)
    return take_period(request.details) or (
        None if request.details.text else take_period(unmarked, hours=False)
    )


def day(request: Request) -> date | None:
    days = period(request)
    return days.first if days else None


def destination(request: Request) -> Destination | None:
    earlier = request.says("earlier|sooner|forward|up") and not request.says("later|back")
    return take_destination(request.details, earlier=earlier)


def pick(request: Request) -> ItemSelector:
    return read_pick(request.name)


def words(request: Request) -> str:
    return search_words(request.name)


FIELD_READERS: dict[str, Callable[[Request], object]] = {
    "minutes": minutes,
    "to": destination,
    "period": period,
    "day": day,
    "pick": pick,
    "words": words,
}
"""In the order of reading, as a number that is a length can be no time of day."""
