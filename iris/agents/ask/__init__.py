"""The ask agent: a model chooses what to look at and to say, and code vouches for all of it."""

import logging
from dataclasses import replace
from functools import partial

from iris.agenda.status import model_status
from iris.agents.turn import Handler, Turn, UnsettledError
from iris.domain.intents import Intent, Unknown
from iris.domain.intents.ask import OpenQuestion
from iris.domain.llm import LlmCall
from iris.domain.reply import Line, Reply, say
from iris.llm.narration import explained
from iris.render.status import model_lines

log = logging.getLogger(__name__)


def build_ask_handler(read: Handler, *, llm_call: LlmCall | None = None) -> Handler:
    """`read` answers an intent that changes nothing, as the other agents would."""

    def handle(intent: Intent, turn: Turn) -> Reply:
        if not isinstance(intent, OpenQuestion):
            return say(*model_lines(model_status(turn.agenda, turn.now)))
        if llm_call is None:
            return read(Unknown(), turn)
        thinking = say(Line("Thinking…", "faint"))
        return replace(thinking, better=partial(answer, intent.text, turn, llm_call))

    def answer(question: str, turn: Turn, call: LlmCall) -> Reply:
        from iris.agents.ask.inquiry import inquire

        try:
            return inquire(question, turn, call, read)
        except UnsettledError as unsettled:
            return unsettled.reply
        except Exception as error:  # whatever the model does, the owner gets an answer
            log.warning("The model gave no answer: %s", explained(error))
            note = Line("The model gave no answer that I can use.", "faint")
            return read(Unknown(), turn).under(note)

    return handle
