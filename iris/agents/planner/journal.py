"""What was planned on past days, and what came of it."""

from dataclasses import replace
from itertools import groupby

from iris.agents.registry import handler
from iris.agents.turn import Turn
from iris.commands.planner import ShowJournal
from iris.domain.times import DAY
from iris.render.journal import day_json, render_day, render_index
from iris.reply import Reply

DAYS_LISTED = 30


@handler
def show_journal(command: ShowJournal, turn: Turn) -> Reply:
    turn.scores.close_past_days(turn.now)
    if day := command.day:
        revisions = turn.journal.revisions(day)
        reply = render_day(day, revisions, turn.format)
        return replace(reply, exports={"json": lambda: day_json(day, revisions)})
    recent = turn.journal.revisions(turn.today - DAYS_LISTED * DAY, turn.today)
    days = {each: list(group) for each, group in groupby(recent, lambda revision: revision.day)}
    exports = {"json": lambda: {"days": [day_json(*pair) for pair in days.items()]}}
    return replace(render_index(days, turn.format), exports=exports)
