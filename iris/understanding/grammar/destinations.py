"""Where a request moves something to."""

from dataclasses import replace

from iris.commands.tasks import Destination
from iris.domain.durations import whole_minutes
from iris.understanding.grammar.clock import (
    CLOCK,
    PARTS_OF_DAY,
    take_clock,
    take_clock_range,
    take_part_of_day,
)
from iris.understanding.grammar.days import take_days
from iris.understanding.grammar.lengths import LENGTH, minutes_of, take_delay
from iris.understanding.grammar.numbers import COUNT, span_of
from iris.understanding.phrase import Phrase

_SOMEDAY = (
    r"some ?day|some other time|no (?:due )?date|no deadline|(?:the )?backlog|back ?burner"
    r"|whenever|indefinitely|for now"
)


def take_destination(details: Phrase, *, earlier: bool = False) -> Destination | None:
    """As in "to friday 3pm", "by an hour" or "someday". `earlier` turns a delay around."""
    if details.take(_SOMEDAY):
        return Destination(someday=True)
    if (delay := take_delay(details)) is not None:
        return Destination(minutes_later=delay)
    details.take(rf"from (?:{CLOCK})(?= to )")
    if details.has(rf"(?:{CLOCK}) this week"):  # it says which occurrence, and not the day
        details.take("this week")
    days = take_days(details)
    if days and not details.has("and|or"):
        take_days(details)  # an earlier day is the one that it moves from
    amount = (
        rf"(?P<length>{LENGTH})|(?P<count>{COUNT}) ?(?P<unit>d|days?|w|weeks?|fortnight|months?)"
    )
    if not days and (match := details.take(amount)):
        minutes = minutes_of(match["length"]) if match["length"] else whole_minutes(span_of(match))
        return Destination(minutes_later=-minutes if earlier else minutes)
    if not days and (match := details.take(r"(?:by|for) (\d[05])|(?<!to )(?<!at )([2-9][05])")):
        minutes = int(match[1] or match[2])
        return Destination(minutes_later=-minutes if earlier else minutes)
    part = take_part_of_day(details)
    hours = take_clock_range(details, part)
    to = Destination(clock=hours[0] if hours else PARTS_OF_DAY[part][1] if part else None)
    if not hours and (clock := take_clock(details, part, "at|@|by|before|around|to|until|for")):
        to = Destination(clock=clock.time, guessed=clock.guessed)
    if days:
        is_a_deadline = days.lead == "by" or days.first == details.now.date()
        return replace(
            to, day=days.last if is_a_deadline and "weekend" not in details.original else days.first
        )
    if part and ("this" in details.original or "tonight" in details.original):
        return replace(to, day=details.now.date())
    return to if to.clock else None
