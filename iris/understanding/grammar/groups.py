"""Groups of tasks, such as "everything overdue"."""

from dataclasses import replace

from iris.commands import Command
from iris.commands.tasks import (
    ChangeGroup,
    ChangeTask,
    DropTask,
    FinishTask,
    MoveTask,
    TaskFilter,
)
from iris.domain.items import WAITING
from iris.understanding.grammar.days import take_days
from iris.understanding.grammar.quick_add import take_priority
from iris.understanding.grammar.references import read_pick, search_words
from iris.understanding.lexicon import EVERYTHING, THE_LIST
from iris.understanding.phrase import Phrase


def take_group(phrase: Phrase, *, reminders: bool = False) -> TaskFilter:
    not_urgent = phrase.take(
        r"(?:(?:that's|that is|that are|that) )?(?:not|non|isn't|aren't)[ -]?"
        r"(?:urgent|important|essential)|that can wait"
    )
    tag = phrase.take(r"[#+]([^\W\d][\w-]*)")
    waiting = WAITING if phrase.take(r"waiting (?:on|for)|follow-?ups|follow ups") else ""
    priority = phrase.take(r"(high|medium|low)[ -]priority|p[1-3]|urgent")
    return TaskFilter(
        overdue=bool(phrase.take(r"(?:(?:that's|that is|that are) )?(?:overdue|late)")),
        not_urgent=bool(not_urgent),
        tag=tag[1] if tag else waiting,
        priority=take_priority(phrase.with_text(priority[0])) if priority else None,
        reminders=reminders,
    )


_OF_A_GROUP = "tasks|reminders|ones|rest|else|due|remaining|other|every|whatever|task"


def one_or_many(
    phrase: Phrase,
    action: FinishTask | DropTask | MoveTask | ChangeTask,
    *,
    all_if_bare: bool = False,
    reminders: bool = False,
) -> Command:
    many = phrase.copy()
    group = take_group(many, reminders=reminders or bool(many.has("reminders")))
    days = take_days(many)
    plural = many.has(rf"{EVERYTHING}|tasks|reminders|the rest|{THE_LIST}") or group != TaskFilter()
    title = search_words(many, THE_LIST, rf"{EVERYTHING}|{_OF_A_GROUP}")
    if (plural or (all_if_bare and not many.rest())) and not title:
        return ChangeGroup(replace(group, due_on=days and days.first), action)
    return replace(action, pick=read_pick(phrase))
