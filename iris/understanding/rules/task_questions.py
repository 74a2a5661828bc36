"""Questions about tasks."""

from iris.commands import Command, Period
from iris.commands.planner import PlanDay
from iris.commands.tasks import (
    ListTasks,
    ShowMore,
)
from iris.domain.times import DAY
from iris.understanding.grammar.groups import take_group
from iris.understanding.grammar.periods import take_period
from iris.understanding.grammar.references import search_words
from iris.understanding.lexicon import (
    END,
    ME,
    TASK_LIST,
    WORD,
)
from iris.understanding.phrase import Phrase

_SEARCHING = (
    r"^(?:is|are|does|did|do (?:i|my)|will|have i|when|at what)|search|find|if|whether|about"
    r"|called|(?:check|look) .*for"
)


_TO_DO = (
    r"(?:have|need|got|left|yet|still|ought|supposed|there)(?: left| got)? to "
    r"(?:do|get done|be done|complete|finish|accomplish)"
)
_TO_REMEMBER = (
    r"(?:to|me) (?:remember|recall|(?:keep|bear) in mind|not forget|be reminded|remind me)"
    r"|reminded|to remind me|wanted to do|(?:not to|to not) forget"
)
_A_LIST = (
    rf"{TASK_LIST}|my (?:{WORD} )?list"
    r"|(?:my|any|what|which|the|open|overdue|all|many|show|list|see|read|me|^/?)"
    rf"(?: {WORD})? ?(?:tasks?|chores|errands|reminders?|follow-?ups|follow ups)"
)
_SHORT_FORMS = (
    rf"^(?:overdue|reminders|search(?! for \w+ \w+) .*|find .* task){END}"
    r"|(?:what's|what is|anything|what am i) (?:overdue|due|left|outstanding|waiting (?:on|for))"
    r"(?! (?:on|for|in|of|to) (?:my|the))|(?:a|any) (?:reminders?|tasks?)"
)
_ELSEWHERE = r"^search .*(?:web|internet|online|google)|^how (?:do|can|to)|calendar|playlist"
_TASK_WORDS = (
    r"/?tasks?|chores|errands|reminders?|lists?|due|outstanding|asked|ask|told|trying|remind"
    r"|according|contents?|rundown|complete|loud"
)


def list_tasks(phrase: Phrase) -> Command | None:
    listed = phrase.has(_A_LIST)
    owed, recalled = _asks_what_to_do(phrase), _asks_what_was_noted(phrase)
    if not (listed or owed or recalled or phrase.has(_SHORT_FORMS)) or phrase.has(_ELSEWHERE):
        return None
    group = take_group(phrase, reminders=bool(recalled or phrase.has("reminders?")))
    phrase.take("(?:right )?now")
    period = take_period(phrase)
    if owed and not listed and period and period.last == period.first > phrase.now.date() + DAY:
        return PlanDay(period.first)  # that far ahead, "to do" means the whole day
    words = search_words(phrase, TASK_LIST, _TO_DO, _TO_REMEMBER, _TASK_WORDS)
    days = period and Period(period.first, period.last)
    return ListTasks(words if phrase.has(_SEARCHING) else "", days, group)


def _asks_what_to_do(phrase: Phrase) -> bool:
    to_do = phrase.has(rf"(?:{_TO_DO})(?! (?:to|if|when|in order|for (?:a|an|my)|with|about)\b)")
    return bool(to_do and phrase.has(rf"{ME}|left|what's"))


def _asks_what_was_noted(phrase: Phrase) -> bool:
    earlier = phrase.has(
        r"were you|have you|i'm being|(?:did|was|had|have|do|am|must|should) i"
        r"|i (?:\w+ )?(?:wanted|asked|told|was|had|needed|meant|want|need|said)"
    )
    return bool(earlier and phrase.has(_TO_REMEMBER) and not phrase.has("how|why"))


def show_more(phrase: Phrase) -> Command | None:
    rest = r"more|the rest|the others|the other \d+|(?<=show )all|them all|all of them"
    asked = phrase.has(rf"^(?:(?:show|list|see|what are|what's)(?: me)? )?(?:{rest}){END}")
    return ShowMore() if asked else None
