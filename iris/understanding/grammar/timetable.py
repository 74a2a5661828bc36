"""The weekdays and times of a routine."""

import re
from datetime import time

from iris.commands.routines import (
    EVERY_DAY,
)
from iris.understanding.grammar.clock import CLOCK, PARTS_OF_DAY, RUN_TOGETHER, is_hour, read_clock
from iris.understanding.grammar.repeats import DAY_LIST, weekdays_in
from iris.understanding.phrase import Phrase

Times = tuple[tuple[int, time], ...]
DAY_GROUP = (
    rf"(?:(?:on|every|each|at) )?(?:the )?(?P<days>weekdays?|(?<=during the )week|workdays?"
    rf"|(?:work|week|working) days?|weekends?|daily|everyday|(?<=every )day|(?<=each )day"
    rf"|{DAY_LIST})"
)
_TIME = rf"(?:(?:at|@|to|for|by) )?(?<!routine )(?<!brief )(?P<clock>{CLOCK}|{RUN_TOGETHER})"


def take_times(phrase: Phrase, *, guess: bool = True, evening: bool = False) -> Times:
    """Groups of days pair up with times in the order given. Briefs are for mornings unless told."""
    named = phrase.take("(morning|afternoon|evening|night)s?")
    part = named[1] if named else ""
    groups, clocks = [], []
    while group := phrase.take(DAY_GROUP):
        groups.append(weekdays_of(group["days"]))

    def is_a_time(match: re.Match[str]) -> bool:
        is_bare = match[0] == match["clock"] and match[0].isalnum() and not match[0].endswith("m")
        return is_hour(match["clock"]) and bool(groups or not is_bare or not phrase.has_title)

    while match := phrase.take(_TIME, is_a_time):
        early = part == "morning" if part else not re.match(r"(?:[1-4]|12)\b", match["clock"])
        clocks.append(read_clock(match["clock"], "am" if early and not evening else "pm").time)
    if not clocks and guess and part not in ("", "morning"):
        clocks = [PARTS_OF_DAY[part][1]]
    elif not clocks and guess and groups:
        clocks = [time(7)]
    if not clocks:
        return ()
    pairs = enumerate(groups or [[EVERY_DAY]])
    return tuple((day, clocks[min(n, len(clocks) - 1)]) for n, days in pairs for day in days)


def weekdays_of(text: str) -> list[int]:
    if text.startswith("weekend"):
        return [5, 6]
    if text.startswith(("week", "work")):
        return list(range(5))
    return weekdays_in(text) or list(range(7))
