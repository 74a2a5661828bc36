"""Which intents a message expresses. It reads no data and executes nothing."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime

from iris.domain.errors import IrisError
from iris.domain.intents import Dismiss, Help, Intent, Thanks, Unclear, Unknown
from iris.domain.intents.ask import ShowPrivacy
from iris.domain.intents.finance import AddBill
from iris.domain.intents.planner import FillTime
from iris.domain.intents.routines import AddRoutine, ChangeRoutine
from iris.domain.intents.tasks import AddTask, AddTasks
from iris.intents.details.quick_add import read_task
from iris.intents.lexicon import (
    END,
    FORGOTTEN,
    POLITE_CLOSING,
    POLITE_OPENING,
    QUESTION,
    SHOW,
    START,
    WISH,
)
from iris.intents.paraphrases import plainly
from iris.intents.phrase import Phrase
from iris.intents.rules import (
    bill_changes,
    bill_questions,
    calendar_additions,
    calendar_changes,
    calendar_questions,
    task_additions,
    task_changes,
    task_edits,
    task_questions,
    trips,
)
from iris.intents.rules import plan_requests as plans
from iris.intents.rules import review_requests as reviews
from iris.intents.rules import routine_requests as routines

LONGEST_LINE = 1000
MOST_LINES = 100
MOST_PARTS = 6

Rule = Callable[[Phrase], Intent | None]

# In order: the first rule that finds its cues decides.
WRITES: list[Rule] = [
    task_changes.undo,
    reviews.delete_lesson,
    reviews.wrap_up,
    reviews.took_time,
    trips.travel,
    routines.change_routine,
    routines.add_review,
    routines.add_routine,
    plans.running_late,
    plans.only_essentials,
    bill_changes.add_bill,
    bill_changes.pay_bill,
    bill_changes.skip_bill,
    bill_changes.remove_bill,
    task_additions.follow_up,
    calendar_additions.add_event,
    task_additions.remind,
    task_additions.add_task,
    bill_changes.change_terms,
    bill_changes.change_price,
    task_changes.reopen_task,
    task_changes.finish_task,
    calendar_changes.move_event,
    task_edits.move_task,
    calendar_changes.cancel_event,
    task_changes.drop_task,
    task_edits.rename_task,
    task_edits.change_task,
    task_additions.implied_task,
]
READS: list[Rule] = [
    routines.ask_about_routines,
    reviews.what_changed,
    reviews.put_off,
    reviews.list_lessons,
    reviews.wrap_up,
    reviews.scorecard,
    plans.what_if,
    plans.explain_item,
    plans.whats_next,
    plans.can_finish,
    plans.find_time,
    plans.fill_time,
    plans.show_picture,
    plans.plan_day,
    calendar_questions.check_free,
    bill_questions.move_money,
    bill_questions.ask_paid,
    bill_questions.yearly_cost,
    bill_questions.list_bills,
    task_questions.list_tasks,
    calendar_questions.find_event,
    calendar_questions.show_agenda,
    bill_questions.mentioned_bill,
]
MENTIONS: list[Rule] = [calendar_additions.implied_event]

_JOINT = re.compile(
    r"(?:[,;?.]\s+(?:and\s+)?|\s+and\s+|\s+&\s+|\s+(?=then\s))(?:(?:then|also)\s+)*", re.IGNORECASE
)
_BULLET = re.compile(r"^\s*(?:[-*•–]\s*|\d{1,3}[.)]\s+)?(?:\[ ?\]\s*)?")
_NEGATED = (
    r"^(?:(?:i|you) )?(?:don't|do not|never|no need to|stop|won't|shouldn't|not)"
    r"(?! (?:let me )?forget)"
)


def route(text: str, now: datetime, locale: str = "en_GB", currency: str = "EUR") -> list[Intent]:
    """One intent for each part of the message, in order."""
    text = re.sub(r"^\s*(/\w+)@\w+", r"\1", text)  # Telegram may add the bot's name
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) > MOST_LINES + 1 or any(len(line) > LONGEST_LINE for line in lines):
        return [
            Unclear(
                f"That is too long. I read up to {MOST_LINES} lines of {LONGEST_LINE} characters."
            )
        ]
    phrases = [Phrase(line, now, locale, currency) for line in lines]
    if len(phrases) > 1 and (pasted := _pasted_tasks(phrases)):
        return [pasted]
    parts = [intent for phrase in phrases for intent in _parts(phrase, MOST_PARTS)]
    return parts if any(not isinstance(part, Unknown) for part in parts) else [Unknown()]


def _pasted_tasks(phrases: Sequence[Phrase]) -> Intent | None:
    """The word "add", followed by one task a line."""
    heading = _bare(phrases[0]).has(
        rf"^(?:/?add|todo|todos|to do|new)(?: (?:these|the following|all|tasks|todos|to my list"
        rf"|:))*{END}"
    )
    first = None if heading else _one(phrases[0])
    if not heading and not isinstance(first, AddTask):
        return None
    try:
        lines = [phrase.about(_BULLET.sub("", phrase.original)) for phrase in phrases[1:]]
        for line in lines:
            line.take("^add")
        found = [*([first] if isinstance(first, AddTask) else []), *map(read_task, lines)]
    except IrisError as error:
        return Unclear(f"{error} Nothing was added.")
    return AddTasks(tuple(task for task in found if task.title))


def _parts(phrase: Phrase, most: int) -> list[Intent]:
    """A message splits only where what follows is plainly a request of its own."""
    whole = _one(phrase)
    if isinstance(whole, AddRoutine | AddBill) or (
        isinstance(whole, ChangeRoutine) and whole.action != "skip"
    ):
        return [whole]  # their details are lists: "calendar and bills"
    if whole.writes and plainly(_bare(phrase)):
        return [whole]
    joints = [
        j
        for j in _JOINT.finditer(phrase.original)
        if phrase.original.count('"', 0, j.start()) % 2 == 0
    ]
    for joint in joints[: 3 * MOST_PARTS] if most > 1 else ():
        head = _one(phrase.about(phrase.original[: joint.start()]))
        if isinstance(head, FillTime):  # "got 20 min, what can I do?" is one question
            break
        if isinstance(head, Unknown | Help | Thanks | Dismiss | Unclear):
            continue
        tail = phrase.about(phrase.original[joint.end() :])
        if _opens_a_request(tail, after_title=getattr(head, "title", None) is not None):
            rest = _parts(tail, most - 1)
            # "Check my list and tell me what is on it" is one request.
            if not isinstance(rest[0], Unknown) or (
                _bare(tail).has(f"^(?:{QUESTION})")
                and not tail.has("it|them|much")
                and not head.writes
            ):
                return [head, *rest]
    return [whole]


def _opens_a_request(tail: Phrase, *, after_title: bool) -> bool:
    """After a title, "and cancel the paper" is more of the title."""
    sure = (
        rf"{QUESTION}|add|todo|remind me|done|undo|paid|plan (?:my|today|tomorrow)|show (?:me|my)"
        rf"|list|\w+ \d+|move it|tell me"
    )
    other = (
        rf"{SHOW}|move|push|drop|delete|remove|cancel|mark|finish|finished|reopen|skip|plan|set"
        rf"|make|schedule|put|snooze|bills|tasks|my|i"
    )
    return bool(_bare(tail).has(rf"^(?:{sure})" if after_title else rf"^(?:{sure}|{other})"))


def _bare(phrase: Phrase) -> Phrase:
    """Without the politeness around the request."""
    phrase = phrase.copy()
    phrase.take_all(rf"{START}(?:{POLITE_OPENING})|(?<!^)(?:{POLITE_CLOSING}){END}")
    return phrase.trimmed()


def _one(whole: Phrase) -> Intent:
    phrase = _bare(whole)
    phrase = plainly(phrase) or phrase
    if social := _social(whole, phrase):
        return social
    asks = phrase.has(
        rf"^(?:(?:{WISH}) )?(?:{SHOW})|^(?:{QUESTION})|{FORGOTTEN}|what (?:was|is) it{END}"
    ) and not phrase.has(r"^check .* off|^when it.* remind me")
    rules = (
        [routines.add_review, routines.add_routine, *READS]
        if asks
        else [*WRITES, *READS, *MENTIONS]
    )
    if phrase.has(_NEGATED):
        phrase.take(rf"{_NEGATED}(?: (?:want|need)(?: you)? to)?")
        wanted = (
            _first(
                whole,
                [
                    routines.change_routine,
                    task_changes.stop_reminding,
                    task_changes.reopen_task,
                    calendar_changes.cancel_event,
                    task_changes.drop_task,
                ],
            )
            if whole.has(rf"^not|^i|anymore|stop reminding|{routines.BRIEF}")
            else None
        )
        return wanted or (Dismiss() if _first(phrase.trimmed(), rules) else Unknown())
    intent = _first(phrase, rules) or Unknown()
    if intent.writes and not hasattr(intent, "title") and phrase.has("except|apart from|but not"):
        return Unclear(
            'I cannot leave some out yet. Name the ones that you mean, as in "done 1 and 3".'
        )
    return intent


def _first(phrase: Phrase, rules: Sequence[Rule]) -> Intent | None:
    try:
        return next(filter(None, (rule(phrase.copy()) for rule in rules)), None)
    except IrisError as error:
        return Unclear(str(error))


def _social(whole: Phrase, bare: Phrase) -> Intent | None:
    if bare.has(
        rf"^(?:/?help|/start|what can (?:you do|i (?:say|ask))|commands"
        rf"|how (?:do you|does this) work){END}"
    ):
        return Help()
    if (
        bare.has(r"^(?:what|which|do you|does iris|how many|is)")
        and bare.has("ai|llm|model|chatgpt|openai|tokens")
        and bare.has("you|iris|my|i")
        and bare.has(r"send|sent|share|shared|sees?|gets?|goes|used?")
    ):
        return ShowPrivacy()
    if bare.has(
        rf"^(?:no|nope|n|never ?mind|cancel|stop|forget it|leave it|no thanks|not now){END}"
    ):
        return Dismiss()
    if whole.has(
        rf"^(?:thanks|thank you|thx|cheers|great|ok|okay|cool|nice|perfect|👍)(?: iris)?{END}"
    ):
        return Thanks()
    return Help() if whole.text and not bare.text else None
