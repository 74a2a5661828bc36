"""Questions about tasks, and the words for lists and groups of them."""

from dataclasses import replace

from iris.domain.intents import Intent
from iris.domain.intents.planner import PlanDay
from iris.domain.intents.tasks import (
    Group,
    ListTasks,
)
from iris.domain.items import WAITING
from iris.domain.times import DAY
from iris.intents.lexicon import (
    END,
    ME,
    TASK_LIST,
    WORD,
)
from iris.intents.phrase import Phrase
from iris.intents.quick_add import take_priority
from iris.intents.references import search_words, take_period

THE_LIST = (
    rf"(?:(?:my|the|our) )?(?:(?!(?:to|on|off|of|from|in|my)\b){WORD} ){{0,2}}?(?:{TASK_LIST})"
    rf"|(?:my|the) (?:(?P<name>{WORD}) )?list(?! of)"
    rf"|(?:my|the) (?:tasks|reminders|chores|things to do)"
)
_SEARCHING = (
    r"^(?:is|are|does|did|do (?:i|my)|will|have i|when|at what)|search|find|if|whether|about"
    r"|called|(?:check|look) .*for"
)


def list_tasks(phrase: Phrase) -> Intent | None:
    owing = (
        r"(?:have|need|got|left|yet|still|ought|supposed|there)(?: left| got)? to "
        r"(?:do|get done|be done|complete|finish|accomplish)"
    )
    memory = (
        r"(?:to|me) (?:remember|recall|(?:keep|bear) in mind|not forget|be reminded|remind me)"
        r"|reminded|to remind me|wanted to do|(?:not to|to not) forget"
    )
    listed = phrase.has(
        rf"{TASK_LIST}|my (?:{WORD} )?list|(?:my|any|what|which|the|open|overdue|all|many|show"
        rf"|list|see|read|me|^/?)"
        rf"(?: {WORD})? ?(?:tasks?|chores|errands|reminders?|follow-?ups|follow ups)"
    )
    bare = phrase.has(
        rf"^(?:overdue|reminders|search(?! for \w+ \w+) .*|find .* task){END}"
        rf"|(?:what's|what is|anything|what am i) (?:overdue|due|left|outstanding"
        rf"|waiting (?:on|for))(?! (?:on|for|in|of|to) (?:my|the))"
    )
    owed = phrase.has(
        rf"(?:{owing})(?! (?:to|if|when|in order|for (?:a|an|my)|with|about)\b)"
    ) and phrase.has(rf"{ME}|left|what's")
    recalled = (
        phrase.has(memory)
        and phrase.has(
            r"were you|have you|i'm being|(?:did|was|had|have|do|am|must|should) i"
            r"|i (?:\w+ )?(?:wanted|asked|told|was|had|needed|meant|want|need|said)"
        )
        and not phrase.has("how|why")
    )
    if not (
        listed or bare or owed or recalled or phrase.has(r"(?:a|any) (?:reminders?|tasks?)")
    ) or phrase.has(
        r"^search .*(?:web|internet|online|google)|^how (?:do|can|to)|calendar|playlist"
    ):
        return None
    group = take_group(phrase, reminders=bool(recalled or phrase.has("reminders?")))
    phrase.take("(?:right )?now")
    period = take_period(phrase)
    if owed and not listed and period and period.last == period.first > phrase.now.date() + DAY:
        return PlanDay(period.first)  # that far ahead, "to do" means the whole day
    words = search_words(
        phrase,
        TASK_LIST,
        owing,
        memory,
        r"/?tasks?|chores|errands|reminders?|lists?|due|outstanding|asked|ask|told|trying|remind|according|contents?|rundown|complete|loud",
    )
    return ListTasks(
        words if phrase.has(_SEARCHING) else "",
        period and replace(period, start=None, end=None),
        group,
    )


def take_group(phrase: Phrase, *, reminders: bool = False) -> Group:
    not_urgent = phrase.take(
        r"(?:(?:that's|that is|that are|that) )?(?:not|non|isn't|aren't)[ -](?:urgent|important"
        r"|essential)"
    )
    tag = phrase.take(r"[#+]([^\W\d][\w-]*)")
    waiting = phrase.take(r"waiting (?:on|for)|follow-?ups|follow ups")
    priority = phrase.take(r"(high|medium|low)[ -]priority|p[1-3]|urgent")
    return Group(
        overdue=bool(phrase.take(r"(?:(?:that's|that is|that are) )?(?:overdue|late)")),
        not_urgent=bool(not_urgent),
        tag=tag[1] if tag else WAITING if waiting else "",
        priority=take_priority(phrase.about(priority[0])) if priority else None,
        reminders=reminders,
    )
