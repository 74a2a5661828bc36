"""Requests that move, rename or change a task."""

import re
from dataclasses import replace

from iris.commands import Command, ItemSelector
from iris.commands.tasks import (
    ChangeTask,
    Destination,
    MoveTask,
)
from iris.domain.items import Priority
from iris.domain.times import DAY
from iris.understanding.grammar.destinations import take_destination
from iris.understanding.grammar.groups import one_or_many
from iris.understanding.grammar.lengths import LENGTH, minutes_of
from iris.understanding.grammar.quick_add import LEVELS, take_priority
from iris.understanding.grammar.references import is_out_of_scope, read_pick
from iris.understanding.lexicon import (
    END,
    IT,
    MOVE,
    NUMBERS,
    OFF_THE_LIST,
    OUT_OF_SCOPE_NOUNS,
    START,
    WISH,
    WORD,
)
from iris.understanding.phrase import Phrase

_TAKES = (
    r"(?:(?:will|should|only|actually|really) )*(?:takes?|needs?|is|to|as|at|=)(?: me)?"
    r"(?: about| around| only)? "
)


def snooze(phrase: Phrase) -> Command | None:
    if bare := phrase.has(rf"^snooze(?: for)? (\d+0|15|45){END}"):  # no list has a number 60
        return MoveTask(ItemSelector(), Destination(minutes_later=int(bare[1])))
    again = phrase.take(
        r"^(?:(?:remind|ask|ping|nudge|tell) me(?: about (?:it|this|that))? )?again"
    )
    to = again and take_destination(phrase)
    return MoveTask(ItemSelector(), to) if to and not phrase.rest() else None


def move_task(phrase: Phrase) -> Command | None:
    verb = phrase.take(
        rf"^(?:(?:{WISH}) )?(?:{MOVE}|do(?= \d)|make(?= (?:it|that|\d+) )|make(?= .* due )"
        rf"|set(?= .* (?:due|deadline)))"
        rf"(?: back| out)?"
    )
    deadline = phrase.take(r"(?:the )?(?:due date|deadline)(?: of| for| on)?|(?:is )?(?:now )?due")
    if not verb and not (deadline and phrase.has(rf"^(?:{NUMBERS}) ¶")):
        return None
    to = take_destination(phrase)
    if verb and not to:
        to = _usual_delay(verb[0], phrase)
    if to is None or is_out_of_scope(phrase) or (to.minutes_later and verb and verb[0] == "make"):
        return None
    phrase.take(OFF_THE_LIST)
    return one_or_many(phrase, MoveTask(ItemSelector(), replace(to, deadline_only=bool(deadline))))


def _usual_delay(verb: str, phrase: Phrase) -> Destination | None:
    is_plain = not phrase.rest() or phrase.has(rf"{START}(?:{NUMBERS}|{IT}){END}")
    if "snooze" in verb and is_plain:
        return Destination(minutes_later=10)
    if re.search("postpone|defer", verb) or (re.search("put off|push", verb) and is_plain):
        return Destination(phrase.now.date() + DAY, postpones=True)
    return None


def rename_task(phrase: Phrase) -> Command | None:
    match = phrase.has(r"^(?:rename|retitle) (?P<old>.+?) (?:to|as) (?P<new>.+)")
    if not match or phrase.has(rf"^{WORD} my (?:{OUT_OF_SCOPE_NOUNS})"):
        return None
    pick = read_pick(phrase.with_text(phrase.typed(match, "old")))
    return ChangeTask(pick, title=phrase.typed(match, "new").strip('"“”'))


def change_task(phrase: Phrase) -> Command | None:
    """A new estimate, a new priority, or both."""
    if phrase.has(rf"^{WORD} my (?:{OUT_OF_SCOPE_NOUNS})"):
        return None
    opening = phrase.take(
        r"^(?:set|make|change|mark|give|bump|raise|lower|update|estimate"
        r"|prioriti[sz]e(?! my (?:day|tasks))|deprioriti[sz]e)"
    )
    verb = opening[0] if opening else ""
    field = phrase.take(r"(?:the )?(?:estimate|duration|priority(?= of| for| on))(?: of| for| on)?")
    length = phrase.take(rf"(?P<verb>{_TAKES})?~?(?P<length>{LENGTH})(?: long)?{END}")
    priority = _take_new_priority(phrase, verb, field_named=bool(field))
    stated = phrase.take(rf"(?:is|are|to){END}") or "is " in phrase.original
    numbered = phrase.has(rf"{START}(?:{NUMBERS}){END}")
    sets_length = length and (field or numbered or _is_an_estimate(length, verb, phrase))
    if not (sets_length or (priority and (verb or numbered or stated))):
        return None
    change = ChangeTask(ItemSelector(), minutes_of(length["length"]) if length else None, priority)
    return one_or_many(phrase, change)


def _is_an_estimate(length: re.Match[str], verb: str, phrase: Phrase) -> bool:
    if verb == "estimate" or re.search("take|need", length["verb"] or ""):
        return True
    return bool(verb and (length["verb"] or "long" in length[0])) and not phrase.has("timer|alarm")


def _take_new_priority(phrase: Phrase, verb: str, *, field_named: bool) -> Priority | None:
    if "prioriti" in verb:
        return "low" if verb.startswith("de") else "high"
    if (priority := take_priority(phrase)) or not (verb or field_named):
        return priority
    level = phrase.take(rf"(?:(?:to|as|is) )?(high|medium|low|important){END}")
    # "Set the fan to low" is no priority.
    if level and (field_named or level[1] == "important" or phrase.has(NUMBERS)):
        return LEVELS[level[1]]
    return None
