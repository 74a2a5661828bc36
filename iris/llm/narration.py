"""The optional summary above the plan. The model places items; code writes them out."""

import json
import logging
import re
from importlib.resources import files

from iris.domain.errors import IrisError
from iris.domain.items import Bill, Event, Task
from iris.domain.llm import LlmCall, LlmRequest
from iris.domain.plan import DailyPlan, PlanItem
from iris.domain.reply import Line, Reply
from iris.domain.secrets import redact
from iris.render.items import due_text
from iris.render.plan import render_plan, visible_items
from iris.render.wording import Wording, clipped

log = logging.getLogger(__name__)

MOST_SENTENCES = 2
MOST_ITEMS = 20
_LONGEST_SENTENCE = 200
_PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_SCHEMA = {
    "type": "object",
    "properties": {"sentences": {"type": "array", "items": {"type": "string"}, "maxItems": 2}},
    "required": ["sentences"],
    "additionalProperties": False,
}


def narrate_plan(plan: DailyPlan, *, llm_call: LlmCall | None = None) -> Reply:
    """The factual list, under a short summary if the model gives a usable one."""
    reply = render_plan(plan)
    entries = visible_items(plan)[:MOST_ITEMS]
    if llm_call is None or not entries:
        return reply
    words = Wording(plan.now, plan.locale)
    facts = {str(entry.number): _fact(entry, words) for entry in entries}
    try:
        sentences = _sentences(llm_call(_request(entries)).text)
    except Exception as error:  # whatever the model does, the list stands
        cause = error if isinstance(error, IrisError) else repr(error)[:200]
        log.warning("The model gave no summary: %s", redact(str(cause)))
        return reply
    kept = [_filled(s, facts) for s in dict.fromkeys(sentences) if _is_grounded(s, facts)]
    if not kept:
        log.warning("The model's summary was dropped: no sentence passed the checks.")
    return reply.under(Line(" ".join(kept[:MOST_SENTENCES]), "summary")) if kept else reply


def _request(entries: list[PlanItem]) -> LlmRequest:
    items = [
        {"item": f"{{{{{e.number}}}}}", "title": clipped(e.item.title, 60), "why": e.reason}
        for e in entries
    ]
    prompt = (files("iris.llm") / "prompts/summary-1.txt").read_text(encoding="utf-8")
    messages = [
        {"role": "system", "content": prompt},
        {"role": "user", "content": json.dumps(items, ensure_ascii=False)},
    ]
    return LlmRequest(messages, _SCHEMA)


def _sentences(answer: str) -> list[str]:
    match json.loads(answer.strip().removeprefix("```json").strip("`")):
        case {"sentences": [*sentences]}:
            return [sentence.strip() for sentence in sentences if isinstance(sentence, str)]
    raise ValueError("the answer has no sentences")


def _is_grounded(sentence: str, facts: dict[str, str]) -> bool:
    names, own_words = _PLACEHOLDER.findall(sentence), _PLACEHOLDER.sub("", sentence)
    return (
        bool(names)
        and facts.keys() >= set(names)
        and len(sentence) <= _LONGEST_SENTENCE
        and not any(char.isnumeric() or char in "{}" for char in own_words)
    )


def _filled(sentence: str, facts: dict[str, str]) -> str:
    return _PLACEHOLDER.sub(lambda match: facts[match[1]], sentence)


def _fact(entry: PlanItem, words: Wording) -> str:
    """The item together with its own time, date or amount."""
    match entry.item:
        case Event() as event:
            detail = "all day" if event.all_day else words.when(event.start).removeprefix("today ")
        case Bill() as bill:
            money = words.money(bill.amount, bill.currency, bill.approximate)
            detail = f"{money}, {entry.reason if entry.overdue else f'due {words.day(bill.due)}'}"
        case Task() as task:
            detail = entry.reason if entry.overdue else due_text(task, words) or "no deadline"
    return f"{clipped(entry.item.title, 60)} ({detail})"
