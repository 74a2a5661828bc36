"""Requests that add a task, a reminder or a follow-up."""

import re
from dataclasses import replace

from iris.commands import Command
from iris.commands.tasks import AddTask, AddTasks
from iris.domain.items import WAITING
from iris.domain.times import DAY, day_of
from iris.understanding.grammar.days import take_days
from iris.understanding.grammar.lengths import LENGTH
from iris.understanding.grammar.quick_add import read_task
from iris.understanding.lexicon import (
    ADD,
    CALENDAR,
    END,
    OUT_OF_SCOPE_NOUNS,
    START,
    THE_LIST,
    WISH,
    WORD,
)
from iris.understanding.phrase import Phrase

CHASE_AFTER = 3 * DAY
_OPENING = (
    rf"{START}(?:(?:add|create|make|new)(?: me)?(?: an?| another)?(?: new)? "
    r"(?:task|todo|to do|chore)(?! list)(?: :| to| for| called)?"
    r"|(?:todo|task|to do) :|todo(?! list)|/?add|ad|note to self)(?: :)?"
)
_ONTO = rf"(?:down )?(?:to|on|onto|in|into|on to|under) (?:{THE_LIST})"
_CHORE_VERBS = (
    r"buy|call|take|bring|send|email|mail|return|pick|drop|go|get|write|reply|talk|move|give|book|pay|fix|clean"
    r"|add|upload|submit|drive|walk|post|print|check|ask|read|put|copy|show|invite|forward|listen|transfer"
)


def add_task(phrase: Phrase) -> Command | None:
    """Begins with "add", or says to put something on a list."""
    phrase.take(rf"^(?:{WISH})(?= (?:{ADD})\b)")
    opening = phrase.take(_OPENING)
    # After "add", a list's name is only the place if it says "list" or comes last.
    place = phrase.take(_ONTO, lambda m: not opening or _is_plainly_a_list(m))
    if place:
        phrase.take_all("please")
        if not (opening or _take_verb_of_adding(phrase)):
            return None
    elif not opening:
        if not phrase.take(rf"^(?:update )?(?:{THE_LIST}) (?:with|needs(?= .* added))"):
            return None
        phrase.take(f"added{END}")
    elif _is_for_something_else(phrase):
        return None
    return _in_list(phrase, place)


def read_listed_task(phrase: Phrase) -> AddTask:
    """A task's details, with no verb before them. They may name its list."""
    return _in_list(phrase, phrase.take(_ONTO, _is_plainly_a_list))


def _is_plainly_a_list(place: re.Match[str]) -> bool:
    return "list" in place[0] or place.end() == len(place.string)


def _in_list(phrase: Phrase, place: re.Match[str] | None) -> AddTask:
    task = read_task(phrase, remind=bool(place and "reminder" in place[0]))
    return replace(task, tags=(*task.tags, place["name"])) if place and place["name"] else task


def _take_verb_of_adding(phrase: Phrase) -> bool:
    """Where a list is named, the verb may stand anywhere."""
    if phrase.take(r"(?:and |so )?(?:add|put) (?:it|that|this)(?= ¶)"):
        return True
    must_go = r"(?:(?:needs?|has|ought) to|should|must) (?:be|go|get)"
    verb = (
        phrase.take(rf"^(?:[¶,] )*(?:(?:{WISH}) )?(?:{ADD})(?: down)?")
        or phrase.take(rf"{must_go}(?: added| put| placed| included)?(?= ¶)")
        or phrase.take(r"added|put|placed|included|listed|add|include")
        or phrase.has(r"^i (?:need|want)")
    )
    phrase.take_all(
        rf"{START}(?:, )?(?:i need|i want|i'd like|sure(?: that)?|that)|(?:is|gets?)(?= ¶)"
    )
    return bool(verb)


def _is_for_something_else(phrase: Phrase) -> bool:
    """Adding Mary to my phone plan is no task, but "add take books to the library" is one."""
    if phrase.has(rf"{START}(?:up |together )?(?:all )?(?:of )?my bills"):
        return True
    if phrase.has(rf"{START}(?:{_CHORE_VERBS})") or take_days(phrase.copy(), in_title=True):
        return False
    return bool(
        phrase.has(
            rf"{START}(?:up|together|me|us|myself|\d+ (?:{OUT_OF_SCOPE_NOUNS}))"
            rf"|\d+ (?:and|plus) \d+"
        )
        or phrase.has(
            rf"(?:to|into|onto) (?:my|this|our)"
            rf"|(?:to|into) the(?: {WORD})? (?:{OUT_OF_SCOPE_NOUNS})"
        )
        or phrase.has(rf"{START}(?:an?|some|more|another)(?: {WORD})* (?:{OUT_OF_SCOPE_NOUNS})")
    )


def remind(phrase: Phrase) -> Command | None:
    request = phrase.take(
        r"(?:(?:an? )?(?:new |quick )?(?:alarm|reminder)(?: set)? to )?remind (?:me|myself)"
        r"(?: again)?"
        r"|(?:don't|do not|never) (?:let me )?forget"
        r"|(?:make sure|help me|so) i (?:don't forget|remember)"
        r"|(?:i (?:need|want|have|would like) to |i'd like to )?(?:be|get) reminded"
        r"|(?:tell|ping|nudge|alert|notify) me(?= to (?!know)| in \w+ (?:hours?|minutes?)| in \d"
        r"| at \d"
        r"| (?:tomorrow|on \w+) to)|give me a (?:nudge|shout)"
        rf"|(?:{ADD}|schedule|need|want|like|have|give|get|send|new|open|start)"
        rf"(?: up| in| me| myself| for me)*"
        r"(?: an?| another| the)?(?: new| quick)? reminder(?! lists?)"
        r"(?: set up| set| made| created)?(?: for me| for myself)?"
        rf"|^(?:an? )?reminder(?= (?:to|for|about|that|:))|^(?:{WISH}|help me) remember(?= to)"
        rf"|^remember(?: me)?(?= to)"
    )
    if not request or phrase.has(rf"(?:on|to|in) (?:my|the) (?:{CALENDAR})"):
        return None
    phrase.take(rf"^(?:i|i'd|we|set|create|make|set up)(?: {WORD}){{0,4}}?(?= ¶)")
    phrase.take(rf"(?:, )?(?:and )?(?:put|add)(?: it)? {_ONTO}")
    phrase.take_all(
        rf"^(?:i keep forgetting|when it's|when it is)|so(?= ¶)|would be (?:great|nice|good){END}"
        rf"|(?<=¶ )(?:to tell me|that says|saying|later(?= to))"
        rf"|(?:can|could|will|would) you(?: please)?(?= ¶)"
    )
    task = read_task(phrase, remind=True)
    title = re.sub(
        r"(?i)^(?:(?:to remind me|for me|to|that|about|of|for|i need to|i have to)\b\s*)+",
        "",
        task.title,
    )
    vague = re.fullmatch(
        r"(?i)(?:do )?(?:something|this|that|it)?(?: ?later| done)?|at a later time", title
    )
    return replace(task, title="" if vague else title)


def follow_up(phrase: Phrase) -> Command | None:
    waiting = phrase.take(
        r"^(?:(?:i'm|i am|add|still|note that|track that) )*"
        r"(?:waiting (?:on|(?P<for>for)|to hear(?: back)? from|:)|blocked on)"
    )
    chase = (
        r"(?:and |i'll )?(?:(?:remind|nudge) me to )?"
        r"(?:chase|follow up|nudge|ping|check back|remind me|ask again)"
        r"(?: (?:up|him|her|them|it|me))*"
    )
    if waiting:
        phrase.take(chase)
        opening = "Waiting for" if waiting["for"] else "Waiting on"
    elif phrase.take(r"^(?:chase(?: up)?|follow[ -]up (?:with|on))") and take_days(phrase.copy()):
        opening = "Chase"
    else:
        return None
    task = read_task(phrase)
    due = task.due or phrase.now.date() + CHASE_AFTER
    title = task.title and f"{opening} {task.title}"
    return replace(task, title=title, due=due, not_before=day_of(due), tags=(*task.tags, WAITING))


def add_several(phrase: Phrase) -> Command | None:
    """As in "add tasks: a, b, c". In "add milk, eggs" the comma is a part of the title."""
    heading = rf"^(?:add|new)(?: {WORD})? (?:tasks|todos|things|these)(?: to (?:{THE_LIST}))? [:-]"
    if not (match := phrase.has(rf"{heading} (?P<all>.+)")):
        return None
    text = phrase.typed(match, "all")
    titles = text.split(";") if ";" in text else re.split(r",(?: and)? | / ", text)
    tasks = (read_task(phrase.with_text(title)) for title in titles)
    return AddTasks(tuple(task for task in tasks if task.title))


def implied_task(phrase: Phrase) -> Command | None:
    """A mere mention, such as "I need to do laundry today", is offered as a task."""
    if not phrase.take(
        r"^(?:i(?! must not) (?:need|have|must|gotta|have got)(?: to)?|(?:i've got|need) to)(?= \w)"
        r"(?! (?:know|see|hear|find|check|an?|the|some|my|what|to (?:know|see|hear|find|check))\b)"
    ):
        return None
    if phrase.has(rf"{START}(?:{LENGTH})"):  # "I have 20 minutes"
        return None
    phrase.take("later")
    task = read_task(phrase)
    return replace(task, implied=True) if task.due and task.title else None
