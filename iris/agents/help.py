"""What Iris says about itself, and to a message that it does not handle."""

from iris.agents.turn import Turn
from iris.domain.intents import Dismiss, Help, Intent, Thanks, Unclear
from iris.domain.intents.planner import PlanDay
from iris.domain.reply import Choice, Line, Reply, say

EXAMPLES = {
    "Plan": ["plan my day", "plan my week", "what's next", "got 20 min"],
    "Tasks": ["add call mum tomorrow at 5", "done 2", "move 3 to friday", "undo"],
    "Calendar": ["what's on tomorrow", "am I free at 3pm", "when is the dentist"],
    "Bills": ["what bills this week", "paid rent"],
    "Briefs": ["send me calendar and bills at 7 on weekdays", "remind me at 5 to leave"],
}


def handle(intent: Intent, turn: Turn) -> Reply:
    plan = (Choice("Plan my day", PlanDay()),)
    match intent:
        case Help():
            lines = (f"{topic}: " + " · ".join(examples) for topic, examples in EXAMPLES.items())
            heading = Line("I plan your day from your calendar, tasks and bills.", "heading")
            return say(heading, *lines, choices=plan)
        case Dismiss():
            return say("OK. Nothing was changed.")
        case Thanks():
            return say("Any time.")
        case Unclear(why=why):
            return say(why, failed=True)
    tries = 'Try "plan my day", "add call mum tomorrow" or "help".'
    return say(f"I can't help with that, and changed nothing. {tries}", choices=plan, failed=True)
