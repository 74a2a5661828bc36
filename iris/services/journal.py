"""Recording each revision of the day's plan."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from iris.domain.journal import Cause, Revision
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
        # Nudges follow the journal, so they need the times that the owner saw last.
        is_needed = cause in ("morning", "review") or (cause == "asked" and forecast.rules.nudges)
        if last and last.digest == forecast.digest and not is_needed:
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

    def known_events(self, day: date) -> set[str] | None:
        """The ids of the day's events when it was first planned."""
        first = first_plan(self._store.journal.of(day))
        return {event.id for event in first.outline.events} if first and first.outline else None
