"""The optional summary above the plan. The model chooses; code checks, and writes every fact."""

import logging

from iris.domain.errors import IrisError
from iris.domain.llm import LlmCall
from iris.domain.plan import DailyPlan
from iris.domain.secrets import redact
from iris.render.plan import render_plan, visible_items
from iris.reply import Line, Reply

log = logging.getLogger(__name__)


def narrate_plan(
    plan: DailyPlan,
    *,
    llm_call: LlmCall | None = None,
    small_model: bool = False,
    seconds: float = 20,
) -> Reply:
    """The factual list, under a short summary if the model gives one that code can vouch for."""
    reply, entries = render_plan(plan), visible_items(plan)
    if llm_call is None or not entries:
        return reply
    from iris.llm.summaries import summarise

    try:
        summary = summarise(plan, entries, llm_call, small_model, seconds)
    except Exception as error:  # whatever the model does, the list stands
        log.warning("The model gave no summary: %s", redacted_message(error))
        return reply
    return reply.with_header(Line(summary, "summary"))


def redacted_message(error: Exception) -> str:
    return redact(str(error) if isinstance(error, IrisError) else repr(error))[:200]
