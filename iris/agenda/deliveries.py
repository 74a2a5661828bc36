"""The briefs and reminders that the ledger should hold by now."""

from collections.abc import Iterator
from datetime import date, datetime

from iris.agenda.gathering import Agenda
from iris.agenda.routines import routines, whereabouts
from iris.domain.items import Task
from iris.domain.repeats import around
from iris.domain.routines import Routine
from iris.domain.status import Delivery
from iris.domain.times import DAY, at

DOWN = "Iris was not running."
SKIPPED = "You skipped it."
LOOK_BACK = 366 * DAY


def routines_due(agenda: Agenda, now: datetime) -> Iterator[tuple[Delivery, Routine, date]]:
    """Each send that has fallen due, from the day of the routine's last row on."""
    where, ledger = whereabouts(agenda.config, agenda.store), agenda.store.ledger
    for routine in routines(agenda.config, agenda.store):
        since = (routine.changed or now - agenda.config.brief.late_limit).date()
        if last_key := ledger.last_key(f"routine:{routine.id}:"):
            since = min(date.fromisoformat(last_key[-10:]), now.date())
        for day, due in routine.sends(max(since, now.date() - LOOK_BACK), now.date() + DAY, where):
            if due.timestamp() <= now.timestamp():
                yield Delivery(routine.key(day), routine.label, due), routine, day


def reminders_due(agenda: Agenda, now: datetime) -> Iterator[tuple[Delivery, Task]]:
    """Upcoming ones too. One with only a day fires when that day's hours start."""
    for task in agenda.own_tasks(now):
        if task.remind and task.due:
            due = task.due
            if not isinstance(due, datetime):
                due = at(due, agenda.config.day.start, now.tzinfo)
            for moment in (due, *_later_times(task, due, now)):
                yield Delivery(_key(task, moment), f"Reminder: {task.title}", moment), task


def _key(reminder: Task, moment: datetime) -> str:
    # What follows the wall clock through a trip must not fire once in each zone.
    by_wall_clock = reminder.repeat or not isinstance(reminder.due, datetime)
    when = f"{moment:%Y-%m-%dT%H:%M}" if by_wall_clock else f"{moment.timestamp():.0f}"
    return f"reminder:{reminder.origin.uid}:{when}"


def _later_times(task: Task, due: datetime, now: datetime) -> list[datetime]:
    """A repeat fires whether or not the last was ticked off: its latest time, and its next."""
    if not task.repeat or not task.origin.occurrence or task.from_completion:
        return []
    start = datetime.fromisoformat(task.origin.occurrence)
    latest, following = around(task.repeat, start, max(start, now.replace(tzinfo=None)))
    walls = (wall for wall in (latest, following) if wall and wall > start)
    return [
        at(wall.date(), wall.time() if task.fixed else due.time(), now.tzinfo) for wall in walls
    ]
