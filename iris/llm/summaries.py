"""Asking for a summary: as prose, or from a small model as a form of item numbers."""

from collections.abc import Sequence

from pydantic import BaseModel

from iris.domain.llm import LlmCall
from iris.domain.plan import DailyPlan, PlanItem
from iris.llm import claims
from iris.llm.exchange import RETRIES, Budget, Exchange, ModelError, initial_messages
from iris.llm.facts import Facts, placeholder
from iris.llm.verifier import verify

MOST_SENTENCES = 2
MOST_ITEMS = 30
TOKENS = 16_000

# For each field of the form, the first wording that holds is used.
_FOCUS = ("Start with {}.", "Pay {}.", "Make time for {}.", "Keep an eye on {}.")
_WATCH = ("{} will not fit.", "Keep an eye on {}.")


class Prose(BaseModel):
    """A summary as the model's own sentences."""

    sentences: list[str]


class ItemChoice(BaseModel):
    """A summary as the items that a small model chose."""

    focus: int
    watch: int | None = None


def summarise(
    plan: DailyPlan, entries: Sequence[PlanItem], llm_call: LlmCall, small: bool, seconds: float
) -> str:
    budget = Budget(RETRIES + 1, TOKENS, seconds)
    facts = Facts.of_plan(plan, entries[: MOST_ITEMS // 2 if small else MOST_ITEMS])
    session = Exchange(llm_call, budget.halved() if small else budget)
    sentences = _by_form(facts, session) if small else _by_prose(facts, session)
    kept = [facts.filled(each) for each in dict.fromkeys(sentences[:20]) if verify(each, facts)]
    if not kept:
        raise ModelError("no sentence passed the checks")
    return " ".join(kept[:MOST_SENTENCES])


def _by_prose(facts: Facts, session: Exchange) -> list[str]:
    data = {
        "items": list(map(facts.row, facts.items)),
        "day": [placeholder(name) for name in facts.amounts],
    }
    return session.ask(initial_messages("summary-2", data), Prose).sentences


def _by_form(facts: Facts, session: Exchange) -> list[str]:
    """The schema offers only sensible numbers, and the answer is checked all the same."""
    live = {name: cited for name, cited in facts.items.items() if claims.is_live(cited)}
    pressing = [name for name, c in live.items() if claims.is_urgent(c) and claims.is_work(c)]
    today = [name for name, cited in live.items() if cited.span]
    focus = pressing or today or list(live)
    offered = {"focus": focus, "watch": [name for name in live if name not in focus[:1]] or focus}
    schema = {
        "type": "object",
        "properties": {field: {"enum": list(map(int, names))} for field, names in offered.items()},
        "required": list(offered),
        "additionalProperties": False,
    }
    rows = [facts.row(name) | {"id": int(name)} for name in live]
    form = session.ask(initial_messages("summary-form-1", rows), ItemChoice, schema=schema)
    sentences = [_worded(form.focus, _FOCUS, facts)]
    if form.watch != form.focus:
        sentences.append(_worded(form.watch, _WATCH, facts))
    return sentences


def _worded(number: int | None, wordings: Sequence[str], facts: Facts) -> str:
    sentences = (wording.format(placeholder(number)) for wording in wordings)
    return next((sentence for sentence in sentences if verify(sentence, facts)), "")
