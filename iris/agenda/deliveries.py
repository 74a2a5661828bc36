"""What the ledger should hold by now, and whether anything is running to send it."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta

from filelock import FileLock, Timeout

from iris.agenda.gathering import Agenda
from iris.agenda.routines import routines, whereabouts
from iris.domain.items import Task
from iris.domain.repeats import around
from iris.domain.routines import Routine
from iris.domain.times import DAY, at
from iris.store import Store
from iris.store.ledger import Delivery

STATE, LAST_TICK = "state", "last tick"
TICKS_APART = timedelta(minutes=16)
"""A timer that runs `iris tick` every quarter of an hour still counts as running."""
DOWN = "Iris was not running."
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
        if not task.remind or task.due is None:
            continue
        due = (
            task.due
            if isinstance(task.due, datetime)
            else at(task.due, agenda.config.day.start, now.tzinfo)
        )
        moments = [due, *_later_times(task, due, now)]
        for moment in moments:
            # A repeat follows the wall clock through a trip, and must not fire once in each zone.
            name = (
                f"{moment:%Y-%m-%dT%H:%M}"
                if task.repeat or due is not task.due
                else f"{moment.timestamp():.0f}"
            )
            yield (
                Delivery(f"reminder:{task.origin.uid}:{name}", f"Reminder: {task.title}", moment),
                task,
            )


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


def last_tick(store: Store) -> datetime | None:
    text = store.records.get(STATE, LAST_TICK)
    return datetime.fromisoformat(text) if text else None


def is_serving(store: Store) -> bool:
    try:
        with FileLock(store.folder / "serve.lock", blocking=False):
            return False
    except Timeout:
        return True


def scheduler_runs(store: Store, now: datetime) -> bool:
    ticked = last_tick(store)
    return is_serving(store) or (ticked is not None and abs(now - ticked) < TICKS_APART)
