"""Scoring each day against its plan, and learning from the scores."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date, datetime
from itertools import groupby

from iris.domain.changes import RecordChange, RecordKind, TaskChange
from iris.domain.items import Task
from iris.domain.journal import Lesson, Outcome, Revision, TimeSpent
from iris.domain.snapshot import Snapshot
from iris.domain.times import DAY, WEEK, When, day_of, start_of
from iris.planning.lessons import ScoredDay, learn
from iris.services.journal import first_plan
from iris.services.workspace import Workspace
from iris.store import Store

LEARNED_FROM = 8 * WEEK
KEPT_DAYS = 30


def score(workspace: Workspace, day: date, now: datetime, *, final: bool) -> Outcome | None:
    """Writes the outcome to the day's first plan. A task that is gone unseen counts as done."""
    first = first_plan(workspace.store.journal.of(day))
    if first is None or first.outline is None:
        return None
    finished, closed_otherwise = _closed_in_iris(workspace, day, now)
    planned = first.outline.planned_minutes
    titles = {slot.id: slot.title for slot in first.outline.blocks}
    snapshot = workspace.snapshot(now, now.date(), now.date())
    still_open = {task.id for task in snapshot.tasks}
    still_open |= _only_out_of_sight(titles, snapshot) - finished.keys()
    done = [key for key in planned if key not in still_open | closed_otherwise]
    # A task that was only to be begun that day is not held against it.
    undone = [key for key in planned if key not in done and key not in first.outline.begun_only]
    extra = [pair for key, pair in finished.items() if key not in planned and key not in still_open]
    outcome = Outcome(
        planned_minutes=sum(planned[key] for key in done + undone),
        done_minutes=sum(planned[key] for key in done),
        extra_minutes=sum(minutes for _, minutes in extra),
        done=(*(titles[key] for key in done), *(title for title, _ in extra)),
        not_done=tuple(titles[key] for key in undone),
        final=final,
    )
    workspace.store.journal.amend(replace(first, outcome=outcome))
    return outcome


def _only_out_of_sight(titles: Mapping[str, str], snapshot: Snapshot) -> set[str]:
    """The ids of planned tasks whose source may have been renamed, or cannot be read."""
    if any(source.state == "failed" for source in snapshot.sources_of("task")):
        return set(titles)
    namesakes = {t.title for t in snapshot.tasks if t.id not in titles and not t.repeat}
    return {key for key, title in titles.items() if title in namesakes}


def _closed_in_iris(
    workspace: Workspace, day: date, now: datetime
) -> tuple[dict[str, tuple[str, int]], set[str]]:
    """By id: the title and minutes of tasks finished that day; and those dropped or done later."""
    finished, otherwise = {}, set()
    for logged in workspace.store.changes.since(start_of(day, now.tzinfo)):
        on_the_day = logged.at.astimezone(now.tzinfo).date() == day
        match logged.step.change:
            case TaskChange(before=Task() as task, after=Task(done=True)) if on_the_day:
                finished[task.id] = task.title, workspace.rules.minutes_for(task)
            case TaskChange(before=Task() as task, after=None | Task(done=True)):
                otherwise.add(task.id)
            case RecordChange(shelf=RecordKind.LOCAL_COMPLETIONS, key=key, body=str(title)) if (
                on_the_day
            ):
                finished[key] = title, 0
    return finished, otherwise


def close_past_days(workspace: Workspace, now: datetime) -> None:
    """The midnight trigger, which also runs late: it scores the last day, and learns."""
    journal, today = workspace.store.journal, now.date()
    day = journal.last_day_before(today)
    if day is None or any(each.cause == "midnight" for each in journal.of(day)):
        return
    outcome = score(workspace, day, now, final=True)
    journal.add(
        Revision(f"midnight:{day}", day, "midnight", now, "scored" if outcome else "unchanged")
    )
    update_lessons(workspace.store, today)
    for shelf in (RecordKind.DAY_NOTES, RecordKind.MODEL_USE):
        workspace.store.records.keep_last(shelf, KEPT_DAYS)


def scored_days(store: Store, first: date, last: date) -> Iterator[ScoredDay]:
    for day, revisions in groupby(store.journal.of(first, last), lambda revision: revision.day):
        plan = first_plan(list(revisions))
        if plan and plan.outline and plan.outcome:
            yield ScoredDay(day, plan.outline.free_minutes, plan.outcome)


def update_lessons(store: Store, today: date) -> None:
    since = today - LEARNED_FROM
    actuals = [
        a for a in store.records.all(RecordKind.ACTUALS, TimeSpent).values() if a.day >= since
    ]
    days = scored_days(store, since, today - DAY)
    for lesson in learn(store.records.all(RecordKind.LESSONS, Lesson), actuals, days, today):
        store.records.put(RecordKind.LESSONS, lesson.key, lesson)


def active_lessons(store: Store) -> list[Lesson]:
    lessons = store.records.all(RecordKind.LESSONS, Lesson).values()
    return [lesson for lesson in lessons if lesson.state == "active"]


def times_put_off(store: Store, now: datetime) -> Counter[tuple[str, str]]:
    """By source and title, over the last year."""
    counts: Counter[tuple[str, str]] = Counter()
    for logged in store.changes.since(now - 366 * DAY):
        day = logged.at.astimezone(now.tzinfo).date()
        match logged.step.change:
            case TaskChange(before=Task(), after=Task(done=True) as task):
                del counts[task.source, task.title]
            case TaskChange(before=Task() as was, after=Task() as task):
                if _is_later(task.due, was.due, day) or _is_later(
                    task.not_before, was.not_before, day
                ):
                    counts[task.source, task.title] += 1
    return counts


def _is_later(new: When | None, old: When | None, today: date) -> bool:
    return new is not None and day_of(new) > max(day_of(old or today), today)
