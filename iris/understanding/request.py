"""One request: its politeness taken off, its mood read, and the rules tried in turn."""

import re
from collections.abc import Sequence

from iris.commands import Command, Dismiss, Unclear, Unknown
from iris.commands.finance import AskPaid, ChangeBill, ListBills, PayBill, SkipBill
from iris.commands.planner import RunningLate, TookTime
from iris.commands.routines import ChangeRoutine, ExplainDelivery, Travel
from iris.commands.tasks import FinishTask, ListTasks, ReopenTask
from iris.domain.errors import IrisError
from iris.understanding.lexicon import (
    END,
    FORGOTTEN,
    NUMBERS,
    POLITE_CLOSING,
    POLITE_OPENING,
    QUESTION,
    SHOW,
    START,
    WISH,
)
from iris.understanding.paraphrases import rewrite
from iris.understanding.phrase import Phrase
from iris.understanding.rules import order, small_talk
from iris.understanding.rules.routine_requests import BRIEF

_NEGATED = (
    r"^(?:(?:i|you) )?(?:don't|do not|never|no need (?:to|for)|stop|won't|shouldn't|not)"
    r"(?! (?:let me )?forget)"
)
_ASKS = rf"^(?:(?:{WISH}) )?(?:{SHOW})|^(?:{QUESTION})|{FORGOTTEN}|what (?:was|is) it{END}"
_ONLY_SEEMS_TO_ASK = (
    rf"^check .* off|^when it.* remind me|^did (?:{NUMBERS}|the \w+){END}"
    rf"|^have my .* (?:come|arrive)"
)
_DOUBTS = (
    r"^(?!.*(?:can|could|would|will) (?:you|we)|.*please|.*mark ).*(?:\?\S*|or not|or what"
    r"|didn't i|haven't i)$|(?:see|check) (?:if|whether)"
)


def read_request(whole: Phrase) -> Command:
    phrase = strip_politeness(whole)
    phrase = rewrite(phrase) or phrase
    if social := small_talk.read(whole, phrase):
        return social
    asks = phrase.has(_ASKS) and not phrase.has(_ONLY_SEEMS_TO_ASK)
    rules = order.QUESTIONS if asks else [*order.WRITES, *order.READS]
    if is_negated(phrase):
        return _negated(phrase, rules)
    command = _first(phrase, rules) or Unknown()
    if command.writes and not hasattr(command, "title") and phrase.has("except|apart from|but not"):
        return Unclear('I cannot leave some out yet. Name the ones you mean, as in "done 1 and 3".')
    return _as_a_question(command) if whole.has(_DOUBTS) else command


def strip_politeness(phrase: Phrase) -> Phrase:
    """Without the politeness around the request."""
    phrase = phrase.copy()
    phrase.take_all(rf"{START}(?:{POLITE_OPENING})|(?<!^)(?:{POLITE_CLOSING}){END}")
    return phrase.trimmed()


def is_negated(phrase: Phrase) -> bool:
    return bool(strip_politeness(phrase).has(_NEGATED))


def _negated(phrase: Phrase, rules: Sequence[order.Rule]) -> Command:
    may_be_a_wish = phrase.has(rf"^not|^i|anymore|^stop (?:reminding|tracking)|{BRIEF}")
    if may_be_a_wish and (wish := _first(phrase, order.NEGATIONS)):
        return wish
    phrase.take(rf"{_NEGATED}(?: (?:want|need)(?: you)? to)?")
    return Dismiss() if _first(phrase.trimmed(), rules) else Unknown()


def _as_a_question(command: Command) -> Command:
    """With a question mark, "rent paid" reports nothing. An order such as "add milk" stands."""
    match command:
        case PayBill(pick=pick, period=period):
            return AskPaid(re.sub(r",? (?:right|or not|or what)$", "", pick.words), period)
        case ChangeBill(pick=pick) | SkipBill(pick=pick):
            return ListBills(words=pick.words)
        case FinishTask(pick=pick) | ReopenTask(pick=pick):
            return ListTasks(pick.words)
        case ChangeRoutine(action="skip" | "delete"):
            return ExplainDelivery()
        case Travel() | RunningLate() | TookTime():
            return Unknown()
    return command


def _first(phrase: Phrase, rules: Sequence[order.Rule]) -> Command | None:
    try:
        return next(filter(None, (rule(phrase.copy()) for rule in rules)), None)
    except IrisError as error:
        return Unclear(str(error))
