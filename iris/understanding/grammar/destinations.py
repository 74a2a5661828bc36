"""Where a request moves something to."""

from dataclasses import replace

from iris.commands.tasks import Destination
from iris.domain.durations import whole_minutes
from iris.understanding.grammar.clock import (
    CLOCK,
    PARTS_OF_DAY,
    RUN_TOGETHER,
    read_clock,
    take_clock,
    take_part_of_day,
)
from iris.understanding.grammar.days import take_days
from iris.understanding.grammar.lengths import LENGTH, minutes_of, take_delay
from iris.understanding.grammar.numbers import COUNT, span_of
from iris.understanding.lexicon import END
from iris.understanding.phrase import TAKEN, Phrase


def take_destination(phrase: Phrase) -> Destination | None:
    """The end of a request to move something: "to friday 3pm", "by an hour", "tomorrow"."""
    if (delay := take_delay(phrase)) is not None:
        return Destination(minutes_later=delay)
    back = phrase.has("earlier|forward|sooner")
    amount = rf"(?P<length>{LENGTH})|(?P<count>{COUNT}) ?(?P<unit>d|days?|w|weeks?)"
    if match := phrase.take(
        rf"(?:(?:back|forward|up|out) )?(?:by |for )?(?<!in )(?:{amount})"
        rf"(?: later| earlier| sooner)?{END}"
    ):
        minutes = minutes_of(match["length"]) if match["length"] else whole_minutes(span_of(match))
        return Destination(minutes_later=-minutes if back else minutes)
    if phrase.take(rf"(?:to |until )?(?:someday|some day|no date|the backlog){END}"):
        return Destination(someday=True)
    # The longest ending that is nothing but a time.
    for size in range(8, 0, -1):
        match = phrase.has(rf"(?:[^\s{TAKEN}]+ ){{{size - 1}}}[^\s{TAKEN}]+{END}")
        if match and (destination := _destination(phrase.with_text(phrase.typed(match)))):
            phrase.remove(match)
            return destination
    return None


def _destination(ending: Phrase) -> Destination | None:
    led = ending.take(r"^(?:back |over |out |off )?(?:to|until|till)")
    days = take_days(ending, lead="|on|for|by|due.*")
    part = take_part_of_day(ending)
    clock = take_clock(ending, part)
    if not clock and (led or days) and (match := ending.take(rf"{CLOCK}|{RUN_TOGETHER}")):
        clock = read_clock(match[0], "pm" if part and part != "morning" else "")
    if ending.rest() or not (days or clock or part):
        return None
    to = Destination(ending.now.date(), PARTS_OF_DAY[part][1]) if part else Destination()
    if clock:
        to = replace(to, clock=clock.time, guessed=clock.guessed)
    return replace(to, day=days.first) if days else to
