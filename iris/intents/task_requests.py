"""Requests about tasks and reminders."""

import re
from dataclasses import replace

from iris.domain.intents import Intent, Pick
from iris.domain.intents.planner import PlanDay
from iris.domain.intents.tasks import (
    ChangeGroup,
    ChangeTask,
    Destination,
    DropTask,
    FinishTask,
    Group,
    ListTasks,
    MoveTask,
    ReopenTask,
    Undo,
)
from iris.domain.items import WAITING
from iris.domain.times import DAY, day_of
from iris.intents.clock import LENGTH, minutes_of
from iris.intents.days import take_days
from iris.intents.lexicon import (
    ADD,
    CALENDAR,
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
    TASK_LIST,
    WISH,
    WORD,
)
from iris.intents.phrase import Phrase
from iris.intents.quick_add import read_task, take_priority
from iris.intents.references import read_pick, search_words, take_destination, take_period

CHASE_AFTER = 3 * DAY
_THE_LIST = (
    rf"(?:(?:my|the|our) )?(?:(?!(?:to|on|off|of|from|in|my)\b){WORD} ){{0,2}}?(?:{TASK_LIST})"
    rf"|(?:my|the) (?:(?P<name>{WORD}) )?list(?! of)"
    rf"|(?:my|the) (?:tasks|reminders|chores|things to do)"
)
_ONTO = rf"(?:down )?(?:to|on|onto|in|into|on to|under) (?:{_THE_LIST})"
_OFF = rf"(?:off of|off from|off|of|from|out of|on|in) (?:{_THE_LIST})"
_SEARCHING = (
    r"^(?:is|are|does|did|do (?:i|my)|will|have i|when|at what)|search|find|if|whether|about"
    r"|called|(?:check|look) .*for"
)
_DONE = r"done|finished|completed?|complete"
_CHORE_VERBS = (
    r"buy|call|take|bring|send|email|mail|return|pick|drop|go|get|write|reply|talk|move|give|book|pay|fix|clean"
    r"|add|upload|submit|drive|walk|post|print|check|ask|read|put|copy|show|invite|forward|listen|transfer"
)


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


def add_task(phrase: Phrase) -> Intent | None:
    """Begins with "add", or says to put something on a list."""
    phrase.take(rf"^(?:{WISH})(?= (?:{ADD})\b)")
    opening = phrase.take(
        rf"{START}(?:(?:add|create|make|new)(?: me)?(?: an?| another)?(?: new)? "
        rf"(?:task|todo|to do|chore)(?! list)"
        r"(?: :| to| for| called)?|(?:todo|task|to do) :|todo(?! list)|/?add|note to self)(?: :)?"
    )
    place = phrase.take(
        _ONTO, lambda match: not opening or "list" in match[0] or match.end() == len(match.string)
    )
    if (
        not place
        and not opening
        and phrase.take(rf"^(?:update )?(?:{_THE_LIST}) (?:with|needs(?= .* added))")
    ):
        phrase.take(f"added{END}")
        return read_task(phrase)
    if place:
        phrase.take_all("please")
        opening = opening or phrase.take(r"(?:and |so )?(?:add|put) (?:it|that|this)(?= ¶)")
    if not opening:
        verb = place and (
            phrase.take(
                rf"(?:(?:{WISH}) )?(?:{ADD})(?: down)?",
                lambda m: not m.string[: m.start()].strip("¶ ,"),
            )
            or phrase.take(
                r"(?:(?:needs?|has|ought) to|should|must) (?:be|go|get)"
                r"(?: added| put| placed| included)?(?= ¶)"
            )
            or phrase.take(r"added|put|placed|included|listed|add|include")
            or phrase.has(r"^i (?:need|want)")
        )
        if not verb:
            return None
        phrase.take_all(
            rf"{START}(?:, )?(?:i need|i want|i'd like|sure(?: that)?|that)|(?:is|gets?)(?= ¶)"
        )
    elif not place and _is_for_something_else(phrase):
        return None
    task = read_task(phrase)
    task = replace(task, remind=bool(place and "reminder" in place[0]))
    name = place and place["name"]
    return replace(task, tags=(*task.tags, name)) if name else task


def _is_for_something_else(phrase: Phrase) -> bool:
    """Adding Mary to my phone plan is no task, but "add take books to the library" is one."""
    if phrase.has(rf"{START}(?:up |together )?(?:all )?(?:of )?my bills"):
        return True
    if phrase.has(rf"{START}(?:{_CHORE_VERBS})") or take_days(phrase.copy(), in_title=True):
        return False
    return bool(
        phrase.has(rf"{START}(?:up|together)|\d+ (?:and|plus) \d+")
        or phrase.has(
            rf"(?:to|into|onto) (?:my|this|our)|(?:to|into) the(?: {WORD})? (?:{NOT_OURS})"
        )
        or phrase.has(rf"{START}(?:an?|some|more|another)(?: {WORD})* (?:{NOT_OURS})")
    )


def remind(phrase: Phrase) -> Intent | None:
    request = phrase.take(
        r"(?:(?:an? )?(?:new |quick )?(?:alarm|reminder)(?: set)? to )?remind (?:me|myself)"
        r"(?: again)?"
        r"|(?:don't|do not|never) (?:let me )?forget"
        r"|(?:make sure|help me|so) i (?:don't forget|remember)"
        r"|(?:i (?:need|want|have|would like) to |i'd like to )?(?:be|get) reminded"
        r"|(?:tell|ping|nudge|alert|notify) me(?= to (?!know)| in \w+ (?:hours?|minutes?)| in \d"
        r"| at \d"
        r"| (?:tomorrow|on \w+) to)|give me a nudge"
        rf"|(?:{ADD}|schedule|need|want|like|have|give|get|send|new|open|start)"
        rf"(?: up| in| me| myself| for me)*"
        r"(?: an?| another| the)?(?: new| quick)? reminder(?! lists?)"
        r"(?: set up| set| made| created)?(?: for me| for myself)?"
        rf"|^(?:an? )?reminder(?= (?:to|for|about|that|:))|^(?:{WISH}|help me) remember(?= to)"
        rf"|^remember(?= to)"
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


def stop_reminding(phrase: Phrase) -> Intent | None:
    said = phrase.take(r"^(?:stop reminding|don't remind|do not remind) me (?:to|about|of)")
    phrase.take(f"anymore{END}")
    return DropTask(read_pick(phrase)) if said else None


def follow_up(phrase: Phrase) -> Intent | None:
    if not (opening := phrase.take(r"^(?:(?:i'm|i am|add|still) )*waiting (?P<on>on|for)")):
        return None
    phrase.take(
        r"(?:and )?(?:chase|follow up|nudge|ping|check back|remind me|ask again)"
        r"(?: (?:up|him|her|them|it))*"
    )
    task = read_task(phrase)
    due = task.due or phrase.now.date() + CHASE_AFTER
    title = task.title and f"Waiting {opening['on']} {task.title}"
    return replace(task, title=title, due=due, not_before=day_of(due), tags=(*task.tags, WAITING))


def implied_task(phrase: Phrase) -> Intent | None:
    """ "I need to do laundry today" is offered as a task."""
    if not phrase.take(
        r"^i(?! must not) (?:need|have|must|gotta|have got)(?: to)?(?= \w)"
        r"(?! (?:know|see|hear|find|check|an?|the|some|my|what|to (?:know|see|hear|find|check))\b)"
    ):
        return None
    if phrase.has(rf"{START}(?:{LENGTH})"):  # "I have 20 minutes"
        return None
    phrase.take("later")
    task = read_task(phrase)
    return replace(task, implied=True) if task.due and task.title else None


def finish_task(phrase: Phrase) -> Intent | None:
    crossed = phrase.take(
        rf"(?:cross|tick|check|mark|strike)(?:ed)?(?: (?:{IT}))? off(?: of)?"
        rf"(?: (?:{_THE_LIST}){END})?"
    )
    if crossed:
        phrase.take(_OFF)
    elif phrase.has(rf"^(?:cross|tick|check|mark) .* off(?: of)?(?: (?:{_THE_LIST}))?{END}"):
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
    place = phrase.take(_OFF) or phrase.take(_THE_LIST)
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
    group = _take_group(phrase, reminders=bool(recalled or phrase.has("reminders?")))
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


def _take_group(phrase: Phrase, *, reminders: bool = False) -> Group:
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


def _one_or_many(
    phrase: Phrase,
    action: FinishTask | DropTask | MoveTask | ChangeTask,
    *,
    all_if_bare: bool = False,
    reminders: bool = False,
) -> Intent:
    many = phrase.copy()
    group = _take_group(many, reminders=reminders or bool(many.has("reminders")))
    days = take_days(many)
    plural = (
        many.has(rf"{EVERYTHING}|tasks|reminders|the rest|{_THE_LIST}")
        or group.overdue
        or (all_if_bare and not many.rest())
    )
    if plural and not search_words(
        many, _THE_LIST, rf"{EVERYTHING}|tasks|reminders|ones|rest|else|due|remaining|other|every"
    ):
        return ChangeGroup(replace(group, due_on=days and days.first), action)
    return replace(action, pick=read_pick(phrase))
