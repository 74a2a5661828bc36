"""Recording each revision of the day's plan."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from iris.domain.changes import RecordKind
from iris.domain.journal import Cause, Revision
from iris.domain.plan import DayOverrides
from iris.planning.forecast import Forecast
from iris.store import Store


def first_plan(revisions: Sequence[Revision]) -> Revision | None:
    """What the day is measured against: the morning's plan, or else the earliest."""
    plans = [revision for revision in revisions if revision.outline]
    return next((each for each in plans if each.cause == "morning"), plans[0] if plans else None)


def active_plan(revisions: Sequence[Revision]) -> Revision | None:
    return next((revision for revision in reversed(revisions) if revision.outline), None)


class PlanJournal:
    """Each day's plans, and what the owner has said about the day."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def record_plan(self, forecast: Forecast, trigger: str, cause: Cause) -> None:
        """A timed trigger always leaves a row. The others do only if the inputs have changed."""
        today = forecast.now.date()
        revisions = self._store.journal.of(today)
        last = next((each for each in reversed(revisions) if each.digest), None)
        if last and last.digest == forecast.digest and cause not in ("morning", "review"):
            return
        outline, active = forecast.outline(today), active_plan(revisions)
        revision = Revision(
            trigger, today, cause, forecast.now, "planned", forecast.digest, outline
        )
        if active and active.outline == outline:
            # The morning's plan is kept all the same, as the day is measured against it.
            revision = replace(
                revision, state="unchanged", outline=outline if cause == "morning" else None
            )
        self._store.journal.add(revision)

    def revisions(self, first: date, last: date | None = None) -> list[Revision]:
        return self._store.journal.of(first, last or first)

    def overrides(self, day: date) -> DayOverrides:
        found = self._store.records.get(RecordKind.DAY_NOTES, str(day), DayOverrides)
        return found or DayOverrides()
