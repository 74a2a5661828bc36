"""Recording plans, scoring days, and learning from them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, time
from itertools import groupby

from iris.agenda.gathering import TICKS, Agenda
from iris.domain.changes import RecordChange, TaskChange
from iris.domain.journal import Actual, Cause, Lesson, Outcome, Revision
from iris.domain.times import DAY, WEEK, at, day_of
from iris.planning.learning import ScoredDay, learn
from iris.planning.outlook import Outlook
from iris.store import Store, codec

ACTUALS, LESSONS = "actuals", "lessons"
LEARNED_FROM = 8 * WEEK


def first_plan(revisions: Sequence[Revision]) -> Revision | None:
    """What the day is measured against: the morning's plan, or else the earliest."""
    plans = [revision for revision in revisions if revision.outline]
    return next((each for each in plans if each.cause == "morning"), plans[0] if plans else None)


def active_plan(revisions: Sequence[Revision]) -> Revision | None:
    return next((revision for revision in reversed(revisions) if revision.outline), None)


def revise(store: Store, outlook: Outlook, trigger: str, cause: Cause) -> None:
    """A timed trigger always leaves a row. The others do only if the inputs have changed."""
    today, digest = outlook.now.date(), outlook.digest
    revisions = store.journal.of(today)
    last = next((each for each in reversed(revisions) if each.digest), None)
    if last and last.digest == digest and cause not in ("morning", "review"):
        return
    outline, active = outlook.outline(today), active_plan(revisions)
    same = active is not None and active.outline == outline
    keeps_outline = cause == "morning" or not same
    store.journal.add(
        Revision(
            trigger,
            today,
            cause,
            outlook.now,
            "unchanged" if same else "planned",
            digest,
            outline if keeps_outline else None,
        )
    )


def score(agenda: Agenda, day: date, now: datetime, *, final: bool) -> Outcome | None:
    """Writes the outcome to the day's first plan. A task that is gone unseen counts as done."""
    first = first_plan(agenda.store.journal.of(day))
    if first is None or first.outline is None:
        return None
    still_open = {task.id for task in agenda.snapshot(now, now.date(), now.date()).tasks}
    finished: dict[str, tuple[str, int]] = {}
    not_that_day = set()
    for logged in agenda.store.changes.since(at(day, time.min, now.tzinfo)):
        on_the_day = logged.at.astimezone(now.tzinfo).date() == day
        match logged.step.change:
            case TaskChange(before=task, after=after) if task and (after is None or after.done):
                if after and on_the_day:
                    finished[task.id] = task.title, agenda.rules.minutes_for(task)
                else:
                    not_that_day.add(task.id)
            case RecordChange(shelf=shelf, key=key, body=str(title)) if (
                shelf == TICKS and on_the_day
            ):
                finished[key] = title, 0
    planned = first.outline.planned_minutes
    titles = {slot.id: slot.title for slot in first.outline.blocks}
    done = [key for key in planned if key not in still_open | not_that_day]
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
    agenda.store.journal.amend(replace(first, outcome=outcome))
    return outcome


def close_past_days(agenda: Agenda, now: datetime) -> None:
    """The midnight trigger, which also runs late: it scores the last day, and learns."""
    journal, today = agenda.store.journal, now.date()
    day = journal.last_day_before(today)
    if day is None or any(each.cause == "midnight" for each in journal.of(day)):
        return
    outcome = score(agenda, day, now, final=True)
    journal.add(
        Revision(f"midnight:{day}", day, "midnight", now, "scored" if outcome else "unchanged")
    )
    update_lessons(agenda.store, today)


def scored_days(store: Store, first: date, last: date) -> Iterator[ScoredDay]:
    for day, revisions in groupby(store.journal.of(first, last), lambda revision: revision.day):
        plan = first_plan(list(revisions))
        if plan and plan.outline and plan.outcome:
            yield ScoredDay(day, plan.outline.free_minutes, plan.outcome)


def update_lessons(store: Store, today: date) -> None:
    actuals = [
        a for a in store.records.load(ACTUALS, Actual).values() if a.day >= today - LEARNED_FROM
    ]
    days = scored_days(store, today - LEARNED_FROM, today - DAY)
    for lesson in learn(store.records.load(LESSONS, Lesson), actuals, days, today):
        store.records.put(LESSONS, lesson.key, codec.dump(lesson))


def active_lessons(store: Store) -> list[Lesson]:
    return [each for each in store.records.load(LESSONS, Lesson).values() if each.state == "active"]


def times_put_off(store: Store, now: datetime) -> dict[tuple[str, str], int]:
    """By source and title, over the last year."""
    counts: dict[tuple[str, str], int] = {}
    for logged in store.changes.since(now - 366 * DAY):
        change = logged.step.change
        if isinstance(change, TaskChange) and (was := change.before) and (task := change.after):
            day = logged.at.astimezone(now.tzinfo).date()
            pairs = (was.due, task.due), (was.not_before, task.not_before)
            later = any(
                new and new != old and day_of(new) > max(day_of(old or day), day)
                for old, new in pairs
            )
            key = task.source, task.title
            counts[key] = 0 if task.done else counts.get(key, 0) + later
    return counts
