"""Requests that finish, reopen or drop a task, or undo a change."""

import re
from dataclasses import replace

from iris.commands import Command, ItemSelector
from iris.commands.tasks import (
    Destination,
    DropTask,
    FinishTask,
    MoveTask,
    ReopenTask,
    Undo,
)
from iris.understanding.grammar.groups import one_or_many
from iris.understanding.grammar.lengths import LENGTH
from iris.understanding.grammar.quick_add import read_task
from iris.understanding.grammar.references import is_out_of_scope, read_pick
from iris.understanding.lexicon import (
    END,
    IT,
    ME,
    NUMBERS,
    OFF_THE_LIST,
    OUT_OF_SCOPE_NOUNS,
    REMOVE,
    REMOVED,
    START,
    THE_LIST,
    WISH,
    WORD,
)
from iris.understanding.phrase import Phrase

_DONE = r"done|finished|completed?|complete"


def undo(phrase: Phrase) -> Command | None:
    what = (
        r"(?: (?:that|it|this|again|(?:the |my |that )?last(?: one| change| thing| action| step)?"
        r"|what (?:i|you) just did))?"
    )
    words = (
        rf"^(?:(?:oops|whoops|no|wait)(?: ,)? )?(?:/?undo|revert|reverse|roll back|rollback){what}"
        rf"|^(?:take|put|change) (?:that|it|it all|them"
        rf"|everything) back(?: (?:the way|how|as) it was)?|^(?:scratch|scrap) that"
    )
    return Undo() if phrase.has(f"(?:{words}){END}") else None


def stop_reminding(phrase: Phrase) -> Command | None:
    said = phrase.take(r"^(?:stop reminding|don't remind|do not remind) me (?:to|about|of)")
    phrase.take(f"anymore{END}")
    return DropTask(read_pick(phrase)) if said else None


def finish_task(phrase: Phrase) -> Command | None:
    crossed = phrase.take(
        rf"(?:cross|tick|check|mark|strike)(?:ed)?(?: (?:{IT}))? (?:off|(?<=cross )out)(?: of)?"
        rf"(?: (?:{THE_LIST}){END})?"
    )
    if crossed:
        phrase.take(OFF_THE_LIST)
    elif phrase.has(rf"^(?:cross|tick|check|mark) .* off(?: of)?(?: (?:{THE_LIST}))?{END}"):
        crossed = phrase.take(r"^\w+")
        if not phrase.take(OFF_THE_LIST):
            phrase.take("off")
    said = (
        phrase.take(
            rf"^(?:(?:i|i've|i have|i'm|i am|just|already|all) )*(?:/?{_DONE}|finish|close(?= \d)"
            rf"|ticked|tick"
            rf"|✓|✅)(?: with| :)?(?! an? )"
        )
        or phrase.take(
            rf"^(?:(?:i|i've|just|already) )*(?:did|knocked (?:out|off))"
            rf"(?= (?:{NUMBERS}|the .*|it|that){END})"
        )
        or phrase.take(
            rf"(?:(?:is|are|as|it's|that's)(?: all| now)? (?:{_DONE})|(?<=\d )(?:{_DONE})){END}"
        )
        or (phrase.has("^mark") and phrase.take(rf"(?:{_DONE}){END}"))
    )
    if not (crossed or said):
        return None
    if phrase.take(r"by (?:mistake|accident)|accidentally"):
        return ReopenTask(read_pick(phrase.with_text(re.sub("^I ", "", phrase.rest(), flags=re.I))))
    bare = not crossed and said and re.fullmatch("finish|complete", said[0])
    if bare and (task := read_task(phrase.with_text(phrase.original))).due:
        return replace(task, implied=True)  # "finish the report by Friday" is still to be done
    if not crossed and (
        phrase.has(rf"in (?:{LENGTH})") or (bare and phrase.has(OUT_OF_SCOPE_NOUNS))
    ):
        return None
    phrase.take_all(rf"{START}mark|(?:so|and) ¶|{OFF_THE_LIST}")
    return one_or_many(phrase, FinishTask(ItemSelector()))


def reopen_task(phrase: Phrase) -> Command | None:
    oops = r"(?:(?:oops|whoops|oh|no|wait|sorry)(?: [,.!])? )"
    said = (
        phrase.take(
            rf"^{oops}*(?:reopen|re[ -]open|untick|uncheck|undone|uncomplete"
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
    phrase.take_all(rf"{START}(?:oops|oh|no|wait|sorry|mark|[,.!])")
    return ReopenTask(read_pick(phrase)) if said and not is_out_of_scope(phrase) else None


def drop_task(phrase: Phrase) -> Command | None:
    phrase.take(rf"^(?:{WISH})")
    verb = phrase.take(rf"{START}(?:{REMOVE})(?: out| off| away)?")
    if verb and phrase.take(r"(?:the )?(?:due date|deadline|date) (?:from|of|on|for)"):
        return MoveTask(read_pick(phrase), Destination(someday=True))
    place = phrase.take(OFF_THE_LIST) or phrase.take(THE_LIST)
    if not (verb := verb or (place and _take_verb_of_removing(phrase, place))):
        return None
    phrase.take_all(
        rf"{START}(?:make|i (?:don't|no longer) (?:need|want|have)(?: to)?|i need|i want|i'd like"
        rf"|i|start)|(?:over )?from scratch|(?:anymore|any more){END}"
    )
    if place and re.fullmatch(OUT_OF_SCOPE_NOUNS, place["name"] or ""):
        return None
    if place:
        reminders = "reminder" in place[0]
        return one_or_many(
            phrase,
            DropTask(ItemSelector()),
            all_if_bare=not re.search(rf"\b(?:{IT})$", verb[0]),
            reminders=reminders,
        )
    named = phrase.has(rf"tasks?|reminders?|{START}(?:{NUMBERS}|{IT}){END}|overdue|#\w+")
    elaborate = phrase.has(
        rf"{ME}|from|by|this|last|an?|all|{OUT_OF_SCOPE_NOUNS}|{WORD}(?: {WORD}){{6}}"
    )
    plain = re.search(r"(?:drop|delete|remove|scrap|ditch)$", verb[0]) and not elaborate
    return one_or_many(phrase, DropTask(ItemSelector())) if named or plain else None


def _take_verb_of_removing(phrase: Phrase, place: re.Match[str]) -> re.Match[str] | None:
    """Where a list is named, vaguer verbs count, and anywhere in the sentence."""
    taking = rf"(?:{REMOVE}|take|get|knock|pull|(?:can|should) come)(?: off| out)?(?: (?:{IT}))?"
    state = rf"(?:(?:needs? to|can|should) be |to be )?(?:{REMOVED}|blank|empty|clear){END}"
    unwanted = rf"{REMOVE}|from scratch|(?:don't|no longer) (?:need|want)"
    return (
        (re.match("off|of |from|out", place[0]) and phrase.take(taking))
        or phrase.take(f"take off|take out|{state}")
        or phrase.take(unwanted, lambda match: match.start() > place.start() or " " in match[0])
    )
