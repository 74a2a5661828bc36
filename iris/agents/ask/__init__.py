"""The ask agent: a model chooses what to look at and to say, and code vouches for all of it."""

import logging
from dataclasses import replace
from functools import partial

from iris.agents.turn import Handler, NeedsClarificationError, Turn
from iris.commands import Command, Unknown
from iris.commands.ask import OpenQuestion
from iris.domain.llm import LlmCall
from iris.llm.narration import redacted_message
from iris.render.status import model_lines
from iris.reply import Line, Reply, say
from iris.services.status import model_status

log = logging.getLogger(__name__)


def build_ask_handler(read: Handler, *, llm_call: LlmCall | None = None) -> Handler:
    """`read` answers an intent that changes nothing, as the other agents would."""

    def handle(command: Command, turn: Turn) -> Reply:
        if not isinstance(command, OpenQuestion):
            return say(*model_lines(model_status(turn.workspace, turn.now)))
        if llm_call is None:
            return read(Unknown(), turn)
        thinking = say(Line("Thinking…", "faint"))
        return replace(thinking, deferred=partial(answer, command.text, turn, llm_call))

    def answer(question: str, turn: Turn, call: LlmCall) -> Reply:
        from iris.agents.ask.questions import answer_question

        try:
            return answer_question(question, turn, call, read)
        except NeedsClarificationError as unsettled:
            return unsettled.reply
        except Exception as error:  # whatever the model does, the owner gets an answer
            log.warning("The model gave no answer: %s", redacted_message(error))
            note = Line("The model gave no answer that I can use.", "faint")
            return read(Unknown(), turn).with_header(note)

    return handle
