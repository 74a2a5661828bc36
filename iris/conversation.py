"""One turn of chat, the same for Telegram and the terminal."""

import logging
from collections.abc import Callable, Mapping
from datetime import datetime

from iris.agenda import Agenda
from iris.agents.turn import Handler, Turn
from iris.domain.errors import IrisError
from iris.domain.intents import AgentName, Intent
from iris.domain.reply import Reply, say
from iris.intents import route

log = logging.getLogger(__name__)


class Conversation:
    def __init__(
        self, agenda: Agenda, handlers: Mapping[AgentName, Handler], now: Callable[[], datetime]
    ) -> None:
        self._agenda = agenda
        self._handlers = handlers
        self._now = now

    def understand(self, text: str) -> Intent:
        return route(text, self._now())

    def act(self, intent: Intent) -> Reply:
        try:
            return self._handlers[intent.agent](intent, Turn(self._agenda, self._now()))
        except IrisError as error:
            return say(str(error), failed=True)
        except Exception:  # the owner gets an answer whatever happens
            log.exception("Could not handle %s", intent.name())
            return say("Something went wrong on my side. The log has the details.", failed=True)
