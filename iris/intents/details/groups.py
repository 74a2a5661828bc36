"""Groups of tasks, such as "everything overdue"."""

from dataclasses import replace

from iris.domain.intents import Intent
from iris.domain.intents.tasks import (
    ChangeGroup,
    ChangeTask,
    DropTask,
    FinishTask,
    Group,
    MoveTask,
)
from iris.domain.items import WAITING
from iris.intents.details.days import take_days
from iris.intents.details.quick_add import take_priority
from iris.intents.details.references import read_pick, search_words
from iris.intents.lexicon import EVERYTHING, THE_LIST
from iris.intents.phrase import Phrase


def take_group(phrase: Phrase, *, reminders: bool = False) -> Group:
    not_urgent = phrase.take(
        r"(?:(?:that's|that is|that are|that) )?(?:not|non|isn't|aren't)[ -]?"
        r"(?:urgent|important|essential)|that can wait"
    )
    tag = phrase.take(r"[#+]([^\W\d][\w-]*)")
    waiting = WAITING if phrase.take(r"waiting (?:on|for)|follow-?ups|follow ups") else ""
    priority = phrase.take(r"(high|medium|low)[ -]priority|p[1-3]|urgent")
    return Group(
        overdue=bool(phrase.take(r"(?:(?:that's|that is|that are) )?(?:overdue|late)")),
        not_urgent=bool(not_urgent),
        tag=tag[1] if tag else waiting,
        priority=take_priority(phrase.about(priority[0])) if priority else None,
        reminders=reminders,
    )


_OF_A_GROUP = "tasks|reminders|ones|rest|else|due|remaining|other|every|whatever|task"


def one_or_many(
    phrase: Phrase,
    action: FinishTask | DropTask | MoveTask | ChangeTask,
    *,
    all_if_bare: bool = False,
    reminders: bool = False,
) -> Intent:
    many = phrase.copy()
    group = take_group(many, reminders=reminders or bool(many.has("reminders")))
    days = take_days(many)
    plural = many.has(rf"{EVERYTHING}|tasks|reminders|the rest|{THE_LIST}") or group != Group()
    title = search_words(many, THE_LIST, rf"{EVERYTHING}|{_OF_A_GROUP}")
    if (plural or (all_if_bare and not many.rest())) and not title:
        return ChangeGroup(replace(group, due_on=days and days.first), action)
    return replace(action, pick=read_pick(phrase))
