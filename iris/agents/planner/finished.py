"""The tasks that were finished in some days."""

from datetime import date

from iris.agents.registry import handler
from iris.agents.turn import Turn
from iris.commands import Period
from iris.commands.planner import ListFinished
from iris.domain.changes import RecordChange, RecordKind, TaskChange
from iris.domain.items import Task
from iris.domain.times import start_of
from iris.render.formatter import capitalised, join_parts, pluralise, truncate
from iris.reply import Line, Reply, at_most, say

MOST_SHOWN = 60


@handler
def list_finished(command: ListFinished, turn: Turn) -> Reply:
    period, fmt = command.period or Period(turn.today, turn.today), turn.format
    done = [(day, title) for day, title in _ticked_since(period.first, turn) if period.holds(day)]
    lines = (
        Line(join_parts(truncate(title), period.first < period.last and fmt.day(day)))
        for day, title in done
    )
    count = f"{pluralise(len(done), 'task')} finished" if done else "nothing ticked off"
    return say(
        Line(join_parts(capitalised(fmt.period(period)), count), "heading"),
        *at_most(MOST_SHOWN, lines),
        Line("This leaves out what you ticked off in other apps.", "faint"),
    )


def _ticked_since(first: date, turn: Turn) -> list[tuple[date, str]]:
    ticked: dict[tuple[str, object], tuple[date, str]] = {}
    for logged in turn.changes.since(start_of(first, turn.now.tzinfo)):
        entry = logged.at.astimezone(turn.now.tzinfo).date(), logged.step.title
        match logged.step.change:
            case TaskChange(before=Task() as task, after=Task(done=True), skipped=False):
                ticked[task.id, task.due] = entry
            case TaskChange(before=Task(done=True) as task):
                ticked.pop((task.id, task.due), None)
            case RecordChange(shelf=RecordKind.LOCAL_COMPLETIONS, key=key, body=str()):
                ticked[key, None] = entry
            case RecordChange(shelf=RecordKind.LOCAL_COMPLETIONS, key=key):
                ticked.pop((key, None), None)
    return list(ticked.values())
