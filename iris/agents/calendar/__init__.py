"""The calendar agent."""

from iris.agents.calendar import changes, questions
from iris.agents.turn import Turn
from iris.domain.intents import Intent
from iris.domain.reply import Reply


def handle(intent: Intent, turn: Turn) -> Reply:
    return changes.handle(intent, turn) if intent.writes else questions.handle(intent, turn)
