"""Requests that finish, reopen, move, change or drop tasks."""

import re
from dataclasses import replace

from iris.domain.intents import Intent, Pick
from iris.domain.intents.tasks import (
    ChangeGroup,
    ChangeTask,
    Destination,
    DropTask,
    FinishTask,
    MoveTask,
    ReopenTask,
    Undo,
)
from iris.intents.clock import LENGTH, minutes_of
from iris.intents.days import take_days
from iris.intents.lexicon import (
    END,
    EVERYTHING,
    IT,
    ME,
    MOVE,
    NOT_OURS,
    NUMBERS,
    REMOVE,
    REMOVED,
    START,
    WISH,
    WORD,
)
from iris.intents.phrase import Phrase
from iris.intents.quick_add import read_task, take_priority
from iris.intents.references import read_pick, search_words, take_destination
from iris.intents.task_questions import THE_LIST, take_group

_OFF = rf"(?:off of|off from|off|of|from|out of|on|in) (?:{THE_LIST})"
_DONE = r"done|finished|completed?|complete"


def undo(phrase: Phrase) -> Intent | None:
    what = (
        r"(?: (?:that|it|this|again|(?:the |my )?last(?: one| change| thing| action| step)?"
        r"|what i just did))?"
    )
    words = (
        rf"^(?:(?:oops|whoops|no|wait)(?: ,)? )?(?:/?undo|revert|roll back|rollback){what}"
        rf"|^(?:take|put|change) (?:that|it) back|^scratch that"
    )
    return Undo() if phrase.has(f"(?:{words}){END}") else None


def stop_reminding(phrase: Phrase) -> Intent | None:
    said = phrase.take(r"^(?:stop reminding|don't remind|do not remind) me (?:to|about|of)")
    phrase.take(f"anymore{END}")
    return DropTask(read_pick(phrase)) if said else None


def finish_task(phrase: Phrase) -> Intent | None:
    crossed = phrase.take(
        rf"(?:cross|tick|check|mark|strike)(?:ed)?(?: (?:{IT}))? off(?: of)?"
        rf"(?: (?:{THE_LIST}){END})?"
    )
    if crossed:
        phrase.take(_OFF)
    elif phrase.has(rf"^(?:cross|tick|check|mark) .* off(?: of)?(?: (?:{THE_LIST}))?{END}"):
        crossed = phrase.take(r"^\w+")
        phrase.take(_OFF) or phrase.take("off")
    said = (
        phrase.take(
            rf"^(?:(?:i|i've|i have|i'm|i am|just|already|all) )*(?:/?{_DONE}|finish|ticked|tick"
            rf"|✓|✅)(?: with| :)?(?! an? )"
        )
        or phrase.take(rf"^(?:i )?(?:just )?did(?= (?:{NUMBERS}|the .*|it|that){END})")
        or phrase.take(
            rf"(?:(?:is|are|as|it's|that's)(?: all| now)? (?:{_DONE})|(?<=\d )(?:{_DONE})){END}"
        )
        or (phrase.has("^mark") and phrase.take(rf"(?:{_DONE}){END}"))
    )
    if not (crossed or said):
        return None
    bare = not crossed and said and re.fullmatch("finish|complete", said[0])
    if bare and (task := read_task(phrase.about(phrase.original))).due:
        return replace(task, implied=True)  # "finish the report by Friday" is still to be done
    if not crossed and (phrase.has(rf"in (?:{LENGTH})") or (bare and phrase.has(NOT_OURS))):
        return None
    phrase.take_all(rf"{START}mark|(?:so|and) ¶|{_OFF}")
    return _one_or_many(phrase, FinishTask(Pick()))


def reopen_task(phrase: Phrase) -> Intent | None:
    oops = r"(?:(?:oops|whoops|oh|no|wait|sorry)(?: [,.!])? )"
    said = (
        phrase.take(
            rf"^{oops}*(?:reopen|re-open|untick|uncheck|undone|uncomplete"
            rf"|(?:undo|not|restore)(?= (?:{NUMBERS}){END}))"
        )
        or phrase.take(rf"^{oops}+not")
        or phrase.take(
            rf"^{oops}*i (?:didn't|did not|haven't|have not)(?: actually)? "
            rf"(?:do|done|finish|finished)"
        )
        or phrase.take(
            rf"(?:isn't|is not|aren't|are not|wasn't|as not|(?<=\d )not)(?: actually)? "
            rf"(?:{_DONE})(?: yet| after all)?{END}"
        )
    )
    phrase.take(rf"^{oops}*(?:mark)?(?<=\w)")
    return ReopenTask(read_pick(phrase)) if said and not _is_foreign(phrase) else None


def drop_task(phrase: Phrase) -> Intent | None:
    phrase.take(rf"^(?:{WISH})")
    verb = phrase.take(rf"{START}(?:{REMOVE})(?: out| off| away)?")
    if verb and phrase.take(r"(?:the )?(?:due date|deadline|date) (?:from|of|on|for)"):
        return MoveTask(read_pick(phrase), Destination(someday=True))
    place = phrase.take(_OFF) or phrase.take(THE_LIST)
    if place and not verb:
        off = re.match("off|of |from|out", place[0])
        verb = (
            (
                off
                and phrase.take(
                    rf"(?:{REMOVE}|take|get|knock|pull|(?:can|should) come)(?: off| out)?"
                    rf"(?: (?:{IT}))?"
                )
            )
            or phrase.take(
                rf"(?:take off|take out)|(?:(?:needs? to|can|should) be |to be )?"
                rf"(?:{REMOVED}|blank|empty|clear){END}"
            )
            or phrase.take(
                rf"{REMOVE}|from scratch|(?:don't|no longer) (?:need|want)",
                lambda m: m.start() > place.start() or " " in m[0],
            )
        )
    if not verb:
        return None
    phrase.take_all(
        rf"{START}(?:make|i (?:don't|no longer) (?:need|want|have)(?: to)?|i need|i want|i'd like"
        rf"|i|start)|(?:over )?from scratch|(?:anymore|any more){END}"
    )
    if place and place["name"] and re.fullmatch(NOT_OURS, place["name"]):
        return None
    if place:
        return _one_or_many(
            phrase, DropTask(Pick()), all_if_bare=True, reminders="reminder" in place[0]
        )
    named = phrase.has(rf"tasks?|reminders?|{START}(?:{NUMBERS}|{IT}){END}|overdue|#\w+")
    plain = re.search(r"(?:drop|delete|remove|scrap|ditch)$", verb[0]) and not phrase.has(
        rf"{ME}|from|by|this|last|an?|all|{NOT_OURS}|{WORD}(?: {WORD}){{6}}"
    )
    return _one_or_many(phrase, DropTask(Pick())) if named or plain else None


def move_task(phrase: Phrase) -> Intent | None:
    verb = phrase.take(
        rf"^(?:(?:{WISH}) )?(?:{MOVE}|do(?= \d)|make(?= (?:it|that|\d+) )|make(?= .* due )"
        rf"|set(?= .* (?:due|deadline)))"
        rf"(?: back| out)?"
    )
    deadline = phrase.take(r"(?:the )?(?:due date|deadline)(?: of| for| on)?|(?:is )?(?:now )?due")
    if not verb and not (deadline and phrase.has(rf"^(?:{NUMBERS}) ¶")):
        return None
    to = take_destination(phrase)
    if (
        to is None
        and verb
        and re.search("postpone|defer|put off|snooze|push", verb[0])
        and (
            phrase.has(rf"{START}(?:{NUMBERS}|{IT}){END}")
            or not phrase.rest()
            or re.search("postpone|defer", verb[0])
        )
    ):
        to = take_destination(phrase.about("10 min" if "snooze" in verb[0] else "tomorrow"))
    if to is None or _is_foreign(phrase) or (to.minutes_later and verb and verb[0] == "make"):
        return None
    phrase.take(_OFF)
    return _one_or_many(phrase, MoveTask(Pick(), replace(to, deadline_only=bool(deadline))))


def _is_foreign(phrase: Phrase) -> bool:
    """The thing itself is named, as in "my flight", and not a task about it."""
    return bool(
        phrase.has(rf"{START}(?:my|the|this)(?: last)? (?:{NOT_OURS})")
        and not phrase.has("task|reminder")
    )


def change_task(phrase: Phrase) -> Intent | None:
    if phrase.has(rf"^{WORD} my (?:{NOT_OURS})"):
        return None
    if match := phrase.has(r"^(?:rename|retitle) (?P<old>.+?) (?:to|as) (?P<new>.+)"):
        return ChangeTask(
            read_pick(phrase.about(phrase.typed(match, "old"))),
            title=phrase.typed(match, "new").strip('"“”'),
        )
    verb = phrase.take(
        r"^(?:set|make|change|mark|give|bump|raise|lower|update|estimate"
        r"|prioriti[sz]e(?! my (?:day|tasks))|deprioriti[sz]e)"
    )
    field = phrase.take(r"(?:the )?(?:estimate|duration|priority(?= of| for| on))(?: of| for| on)?")
    takes = (
        r"(?:(?:will|should|only|actually|really) )*(?:takes?|needs?|is|to|as|at|=)(?: me)?"
        r"(?: about| around| only)? "
    )
    length = phrase.take(rf"(?P<verb>{takes})?~?(?P<length>{LENGTH})(?: long)?{END}")
    priority = take_priority(phrase)
    if not priority and (
        level := phrase.take(
            rf"(?:(?:to|as|is) )?(high|medium|low|important){END}", lambda _: field or verb
        )
    ):
        priority = (
            take_priority(phrase.about(f"{level[1].replace('important', 'high')} priority"))
            if field or level[1] == "important" or phrase.has(NUMBERS)
            else None
        )
    if verb and "prioriti" in verb[0]:
        priority = "low" if verb[0].startswith("de") else "high"
    stated = phrase.take(rf"(?:is|are|to){END}")
    numbered = phrase.has(rf"{START}(?:{NUMBERS}){END}")
    timed = length and (
        field
        or numbered
        or re.search("take|need", length["verb"] or "")
        or (verb and verb[0] == "estimate")
        or (verb and (length["verb"] or "long" in length[0]) and not phrase.has("timer|alarm"))
    )
    if not (timed or (priority and (verb or numbered or stated or "is " in phrase.original))):
        return None
    change = ChangeTask(Pick(), minutes_of(length["length"]) if length else None, priority)
    return _one_or_many(phrase, change)


def _one_or_many(
    phrase: Phrase,
    action: FinishTask | DropTask | MoveTask | ChangeTask,
    *,
    all_if_bare: bool = False,
    reminders: bool = False,
) -> Intent:
    many = phrase.copy()
    group = take_group(many, reminders=reminders or bool(many.has("reminders")))
    days = take_days(many)
    plural = (
        many.has(rf"{EVERYTHING}|tasks|reminders|the rest|{THE_LIST}")
        or group.overdue
        or (all_if_bare and not many.rest())
    )
    if plural and not search_words(
        many, THE_LIST, rf"{EVERYTHING}|tasks|reminders|ones|rest|else|due|remaining|other|every"
    ):
        return ChangeGroup(replace(group, due_on=days and days.first), action)
    return replace(action, pick=read_pick(phrase))
