"""What Iris says about itself, and to a message that it does not handle."""

from iris.agents.turn import Turn
from iris.domain.intents import Help, Intent
from iris.domain.reply import Reply, say


def handle(intent: Intent, turn: Turn) -> Reply:
    opening = "I plan your day." if isinstance(intent, Help) else "I can't help with that."
    return say(f'{opening} Try "plan my day" or "plan tomorrow".')
