"""Showing the rules of the day, and what all changes to them share."""

from datetime import date

from iris.agents.apply import scheduler_warning
from iris.agents.effects import apply_and_compare
from iris.agents.registry import handler
from iris.agents.turn import Turn
from iris.commands import Period
from iris.commands.day import SetNudges, ShowSettings
from iris.domain.changes import Step
from iris.domain.errors import IrisError
from iris.domain.times import days_from
from iris.render.settings import render_settings
from iris.reply import Line, Reply

MOST_DAYS = 92


@handler
def show_settings(command: ShowSettings, turn: Turn) -> Reply:
    return render_settings(turn.rules, turn.format)


@handler
def set_nudges(command: SetNudges, turn: Turn) -> Reply:
    if not command.on:
        return change_rule("nudges", False, "The rule for nudges", "No more nudges.", turn)
    confirmation = "I will nudge you when each block starts and ends."
    notes = scheduler_warning(turn)
    return change_rule("nudges", True, "The rule for nudges", confirmation, turn, *notes)


def change_rule(
    name: str, value: object, title: str, confirmation: str, turn: Turn, *notes: Line
) -> Reply:
    """Sets a field of `DayRules`. `title` is what an undo calls it."""
    step = Step(turn.settings.change(name, value), title, confirmation)
    return apply_and_compare([step], turn, *notes)


def days_of(period: Period, turn: Turn) -> list[date]:
    """Those that are still ahead."""
    if period.last < turn.today:
        raise IrisError("That day has passed. Nothing was changed.")
    if (period.last - period.first).days >= MOST_DAYS:
        raise IrisError(f"I change up to {MOST_DAYS} days at once. Nothing was changed.")
    return list(days_from(max(period.first, turn.today), period.last))
