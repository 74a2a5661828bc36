"""What Iris says about itself, and to a message that it does not handle."""

from dataclasses import replace
from typing import Any

from iris.agents.registry import handle, handler
from iris.agents.selection import SEARCHED
from iris.agents.turn import Turn
from iris.commands import Command, Dismiss, Guess, Help, ItemSelector, Thanks, Unclear, Unknown
from iris.commands.planner import PlanDay
from iris.commands.registry import all_commands
from iris.commands.tasks import AddTask, ReopenTask
from iris.domain.matching import best_matches
from iris.render.commands import offer
from iris.render.formatter import join_parts
from iris.reply import Choice, Line, Reply, say

_NOT_UNDERSTOOD = "I didn't understand that, or can't help with it. Nothing was changed."
_TOPICS = {
    "planner": "Plan",
    "tasks": "Tasks",
    "calendar": "Calendar",
    "finance": "Bills",
    "routines": "Briefs",
}
_PLAN = (Choice("Plan my day", PlanDay()),)


@handler
def show_help(command: Help, turn: Turn) -> Reply:
    shown = [kind for kind in all_commands().values() if kind.example]
    lines = (
        f"{topic}: " + join_parts(*(kind.example for kind in shown if kind.agent == agent))
        for agent, topic in _TOPICS.items()
    )
    heading = Line("I plan your day from your calendar, tasks and bills.", "heading")
    return say(heading, *lines, choices=_PLAN)


@handler
def dismiss(command: Dismiss, turn: Turn) -> Reply:
    return say("OK. Nothing was changed.")


@handler
def answer_thanks(command: Thanks, turn: Turn) -> Reply:
    return say("Any time.")


@handler
def explain(command: Unclear, turn: Turn) -> Reply:
    return say(command.why, failed=True)


@handler
def decline(command: Unknown, turn: Turn) -> Reply:
    tries = f'Try "{PlanDay.example}", "{AddTask.example}" or "help".'
    return say(f"{_NOT_UNDERSTOOD} {tries}", choices=_PLAN, failed=True)


@handler
def offer_guess(command: Guess, turn: Turn) -> Reply:
    """A guess about an item is offered only if the owner has such an item."""
    meant: Any = command.meant
    if command.thing and not isinstance(meant, AddTask) and not command.thing[0].isdigit():
        if not (title := _title_like(command.thing, meant, turn)):
            return handle(command.otherwise or Unknown(), turn)
        named = {"pick": ItemSelector(words=title)} if hasattr(meant, "pick") else {"words": title}
        meant = replace(meant, **named)
    return offer(meant, turn.format)


def _title_like(words: str, meant: Command, turn: Turn) -> str | None:
    if meant.agent == "finance":
        titles = [bill.terms.name for bill in turn.items.bills(turn.now)[0]]
    else:
        snapshot = turn.snapshot(turn.today, turn.today + SEARCHED)
        finished = turn.items.finished_tasks(turn.now) if isinstance(meant, ReopenTask) else ()
        titles = [item.title for item in finished or snapshot.items_of("task", "event")]
    _, found = best_matches(words, dict.fromkeys(titles), str)
    if len(found) > 1:
        return words  # the request itself will ask which
    return found[0] if found else None
