"""One request: its politeness taken off, its mood read, and the rules tried in turn."""

import re
from collections.abc import Sequence

from iris.domain.errors import IrisError
from iris.domain.intents import Dismiss, Intent, Unclear, Unknown
from iris.domain.intents.finance import AskPaid, ChangeBill, ListBills, PayBill, SkipBill
from iris.domain.intents.planner import RunningLate, TookTime
from iris.domain.intents.routines import ChangeRoutine, ExplainDelivery, Travel
from iris.domain.intents.tasks import FinishTask, ListTasks, ReopenTask
from iris.intents.lexicon import (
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
from iris.intents.paraphrases import plainly
from iris.intents.phrase import Phrase
from iris.intents.rules import order, small_talk
from iris.intents.rules.routine_requests import BRIEF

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


def read_request(whole: Phrase) -> Intent:
    phrase = bare(whole)
    phrase = plainly(phrase) or phrase
    if social := small_talk.read(whole, phrase):
        return social
    asks = phrase.has(_ASKS) and not phrase.has(_ONLY_SEEMS_TO_ASK)
    rules = order.QUESTIONS if asks else [*order.WRITES, *order.READS]
    if is_negated(phrase):
        return _negated(phrase, rules)
    intent = _first(phrase, rules) or Unknown()
    if intent.writes and not hasattr(intent, "title") and phrase.has("except|apart from|but not"):
        return Unclear('I cannot leave some out yet. Name the ones you mean, as in "done 1 and 3".')
    return _as_a_question(intent) if whole.has(_DOUBTS) else intent


def bare(phrase: Phrase) -> Phrase:
    """Without the politeness around the request."""
    phrase = phrase.copy()
    phrase.take_all(rf"{START}(?:{POLITE_OPENING})|(?<!^)(?:{POLITE_CLOSING}){END}")
    return phrase.trimmed()


def is_negated(phrase: Phrase) -> bool:
    return bool(bare(phrase).has(_NEGATED))


def _negated(phrase: Phrase, rules: Sequence[order.Rule]) -> Intent:
    may_be_a_wish = phrase.has(rf"^not|^i|anymore|^stop (?:reminding|tracking)|{BRIEF}")
    if may_be_a_wish and (wish := _first(phrase, order.NEGATIONS)):
        return wish
    phrase.take(rf"{_NEGATED}(?: (?:want|need)(?: you)? to)?")
    return Dismiss() if _first(phrase.trimmed(), rules) else Unknown()


def _as_a_question(intent: Intent) -> Intent:
    """With a question mark, "rent paid" reports nothing. An order such as "add milk" stands."""
    match intent:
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
    return intent


def _first(phrase: Phrase, rules: Sequence[order.Rule]) -> Intent | None:
    try:
        return next(filter(None, (rule(phrase.copy()) for rule in rules)), None)
    except IrisError as error:
        return Unclear(str(error))
