"""What Iris says about itself, and to a message that it does not handle."""

from dataclasses import replace
from typing import Any

from iris.agents.selection import SEARCHED
from iris.agents.turn import Turn
from iris.commands import THING, Command, Dismiss, Guess, Help, ItemSelector, Thanks, Unclear
from iris.commands.planner import PlanDay
from iris.commands.tasks import AddTask, ReopenTask
from iris.domain.matching import best_matches
from iris.render.formatter import truncate
from iris.reply import Choice, Line, Reply, confirm, say

_NOT_UNDERSTOOD = "I didn't understand that, or can't help with it. Nothing was changed."
EXAMPLES = {
    "Plan": ["plan my day", "plan my week", "what's next", "got 20 min"],
    "Tasks": ["add call mum tomorrow at 5", "done 2", "move 3 to friday", "undo"],
    "Calendar": ["what's on tomorrow", "am I free at 3pm", "when is the dentist"],
    "Bills": ["what bills this week", "paid rent"],
    "Briefs": ["send me calendar and bills at 7 on weekdays", "remind me at 5 to leave"],
}


def handle(command: Command, turn: Turn) -> Reply:
    plan = (Choice("Plan my day", PlanDay()),)
    match command:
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
        case Guess() if offer := _offer(command, turn):
            return offer
        case Guess(otherwise=Command() as otherwise):
            return handle(otherwise, turn)
    tries = 'Try "plan my day", "add call mum tomorrow" or "help".'
    return say(f"{_NOT_UNDERSTOOD} {tries}", choices=plan, failed=True)


def _offer(guess: Guess, turn: Turn) -> Reply | None:
    """A guess about an item is offered only if the owner has such an item."""
    meant: Any = guess.meant
    thing = guess.thing
    if THING in guess.sentence and not isinstance(meant, AddTask) and not thing[0].isdigit():
        if not (title := _title_like(thing, meant, turn)):
            return None
        thing = truncate(title, 60)
        named = {"pick": ItemSelector(words=title)} if hasattr(meant, "pick") else {"words": title}
        meant = replace(meant, **named)
    question = f'Did you mean "{guess.sentence.replace(THING, thing)}"?'
    return confirm(question, yes=Choice("Yes", meant))


def _title_like(words: str, meant: Command, turn: Turn) -> str | None:
    if meant.agent == "finance":
        titles = [bill.terms.name for bill in turn.workspace.bills(turn.now)[0]]
    else:
        snapshot = turn.snapshot(turn.today, turn.today + SEARCHED)
        finished = turn.workspace.finished_tasks(turn.now) if isinstance(meant, ReopenTask) else ()
        titles = [item.title for item in finished or snapshot.items_of("task", "event")]
    _, found = best_matches(words, dict.fromkeys(titles), str)
    if len(found) > 1:
        return words  # the request itself will ask which
    return found[0] if found else None
