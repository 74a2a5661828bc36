"""Changes to tasks and events that exist."""

import re
from dataclasses import replace

from iris.commands import Command, ItemSelector
from iris.commands.calendar import CancelEvent, ClearCalendar, IgnoreEvent, MoveEvent
from iris.commands.planner import DeleteLesson, OnlyEssentials
from iris.commands.tasks import (
    ChangeGroup,
    ChangeTask,
    Destination,
    DropTask,
    FinishTask,
    MoveTask,
    TaskFilter,
)
from iris.commands.work import PlanTask
from iris.domain.items import Priority
from iris.domain.times import DAY
from iris.understanding.fill import fields
from iris.understanding.grammar.days import WEEKDAY, take_days
from iris.understanding.grammar.numbers import COUNT, NTH, count_of, nth_of
from iris.understanding.grammar.periods import take_period
from iris.understanding.grammar.quick_add import take_priority, title_of
from iris.understanding.grammar.references import (
    names_a_group,
    read_pick,
    read_timed_pick,
    take_filter,
    take_series,
    words_of_group,
)
from iris.understanding.grammar.schedule import take_timing
from iris.understanding.phrase import Phrase
from iris.understanding.pieces import Role
from iris.understanding.request import Request

SNOOZE_MINUTES = 10
_MOVES = (
    r"(?:mov|push|postpon|defer|bump|shift|reschedul|snooz|delay|chang|remind|roll|make)\w*"
    r"|due|deadline|off|back"
)
_WILL_DO = r"i'?ll|will|gonna|going to|do|doing|work(?:ing)? on|put|slot|plan|pin|tackle|start"
_NOT_BEFORE = (
    r"(?:not|don'?t|can'?t|won'?t|no|hide|wait|park|leave)(?: \S+){0,8} (?:until|till|before)"
)
_NOT_MINE = r"ignore|ignoring|hide|(?:not|isn'?t|aren'?t) (?:mine|my|for me)"
_STAYING_AWAY = (
    r"skip\w*|declin\w*|miss\w*"
    r"|(?:not|won'?t|can'?t|cannot) (?:be )?(?:go|mak|attend|join|com|do)\w*"
)
_EVENTS = r"meetings|appointments|events|calendar|schedule|plans"


def one_or_many(target: Phrase, action: FinishTask | DropTask | MoveTask | ChangeTask) -> Command:
    if not names_a_group(target):
        is_timed = target.has("reminder|alert") and not isinstance(action, FinishTask)
        return replace(action, pick=read_timed_pick(target) if is_timed else read_pick(target))
    group, days = take_filter(target), take_days(target, plain_only=False)
    group = replace(group, due_on=days and days.first, words=words_of_group(target))
    return ChangeGroup(group, action)


def finish_task(request: Request) -> Command:
    fields.period(request)  # when it was done makes no difference
    return one_or_many(request.name, FinishTask(ItemSelector()))


def drop_task(request: Request) -> Command:
    command = one_or_many(_with_days(request), DropTask(ItemSelector()))
    means_all = request.says("list|all") and not request.says("it|that|this|off|from")
    if command == DropTask(ItemSelector()) and not request.title and means_all:
        return ChangeGroup(TaskFilter(reminders=request.says("reminders?")), command)
    return command


def move_task(request: Request) -> Command:
    to, target = _destination(request), request.name
    is_one_task = not (names_a_group(target) or target.has("reminders?|alerts?"))
    if to and is_one_task and not (to.someday or to.minutes_later or request.says(_MOVES)):
        if to.postpones or request.says(_NOT_BEFORE):
            return PlanTask(read_pick(target), to, not_before=True)
        is_bare = not (re.search(r"[\w>→]", request.words(Role.OTHER).text) or request.says("^to"))
        if request.says(_WILL_DO) or (is_bare and target.text and to.clock):
            return PlanTask(read_pick(target), to)
    return one_or_many(target, MoveTask(ItemSelector(), to or Destination()))


def _destination(request: Request) -> Destination | None:
    """Some verbs say how far, where nothing else does."""
    is_not_today = request.details.take(r"not(?: \w+)? today")
    if to := fields.destination(request):
        return to
    if request.says("snooze|again|in a bit"):
        return Destination(minutes_later=SNOOZE_MINUTES)
    puts_off = is_not_today or request.says("postpone|defer|put off|not today|push|bump")
    return Destination(request.message.now.date() + DAY, postpones=True) if puts_off else None


def set_deadline(request: Request) -> Command:
    to = replace(fields.destination(request) or Destination(), deadline_only=True)
    target = request.name
    target.take("^all$")  # those that were just added
    return one_or_many(target, MoveTask(ItemSelector(), to))


def change_item(request: Request) -> Command:
    details = request.details
    if details.has(rf"^(?:on )?(?:{WEEKDAY}),? (?:and |to )?(?:{WEEKDAY})"):
        details.keep_only(f"every {details.text.removeprefix('on ')}")
    repeat, priority = (
        take_timing(details).repeat
        if details.has(r"every|each|once|after|\w+ly|\w+days")
        else None,
        _priority(request),
    )
    minutes = fields.minutes(request)
    change = ChangeTask(ItemSelector(), minutes, priority, repeat=repeat and repeat.rule)
    return one_or_many(request.name, change)


def _priority(request: Request) -> Priority | None:
    if priority := take_priority(request.details):
        return priority
    if request.says("deprioriti[sz]e|lower|can wait"):
        return "low"
    return "high" if request.says("prioriti[sz]e|raise") else None


def rename(request: Request) -> Command:
    name = request.words(Role.TITLE)
    target = re.escape(request.words(Role.TARGET).original)
    if exact := re.fullmatch(rf"(?i)rename (?:the |my )?{target} (?:to|as) (.+)", request.text):
        name = name.with_text(exact[1])  # the manual's form, where all the rest is the title
        request.details.keep_only("")
    title = title_of(name)
    return ChangeTask(read_pick(request.words(Role.TARGET)), title=title)


def move_event(request: Request) -> Command:
    target = request.name
    whole = take_series(target) or request.says("from now on|going forward|permanently|for good")
    return MoveEvent(read_timed_pick(target), _destination(request), whole)


def cancel_event(request: Request) -> Command:
    target = _with_days(request)
    rest = target.copy()
    days = take_days(rest, plain_only=False)
    if days and (days.first < days.last or rest.has(f"{_EVENTS}|everything")):
        rest.take_all(_EVENTS)
        if not (words := words_of_group(rest)) or days.first < days.last or rest.has("all"):
            return ClearCalendar(take_period(request.as_details(target.original)), words)
    whole = take_series(target) or request.says("for good|permanently|series|no more")
    if request.says(_NOT_MINE):
        pick = read_timed_pick(target)
        return IgnoreEvent(pick, whole or not pick.day)
    return CancelEvent(read_timed_pick(target), whole, request.says(_STAYING_AWAY))


def clear_calendar(request: Request) -> Command:
    period = take_period(request.as_details(_with_days(request).original))
    series = not period and re.search(rf"(?i)\ball (?!my|the|of)(.+) (?:{_EVENTS})", request.text)
    return CancelEvent(ItemSelector(words=series[1]), True) if series else ClearCalendar(period)


def delete_lesson(request: Request) -> Command:
    text = request.as_details(request.text)
    if nth := text.has(NTH):
        return DeleteLesson(str(nth_of(nth[0])))
    number = text.has(rf"(?!an? ){COUNT}")
    return DeleteLesson(str(count_of(number[0])) if number else request.title)


def essentials(request: Request, *, on: bool) -> Command:
    request.details.take("today")
    return OnlyEssentials(on)


def _with_days(request: Request) -> Phrase:
    """The target of a request that moves nothing, where any day or time says which."""
    request.details.keep_only("")
    return request.words(Role.TITLE, Role.TARGET, Role.DETAIL)


BUILDERS = {
    "finish_task": finish_task,
    "drop_task": drop_task,
    "move_task": move_task,
    "set_deadline": set_deadline,
    "change_item": change_item,
    "rename": rename,
    "move_event": move_event,
    "cancel_event": cancel_event,
    "clear_calendar": clear_calendar,
    "delete_lesson": delete_lesson,
    "only_essentials": lambda request: essentials(request, on=True),
    "full_plan": lambda request: essentials(request, on=False),
}
