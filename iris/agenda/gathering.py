"""A snapshot of all sources for a range of days."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import cached_property, lru_cache
from typing import NamedTuple

from iris.agenda.bills import all_bills, unpaid
from iris.agenda.door import Door
from iris.agenda.own import OwnSource
from iris.agenda.refreshing import Refresher
from iris.agenda.rules import day_rules
from iris.config import Config
from iris.domain.bills import BillTerms, TrackedBill
from iris.domain.changes import OWN
from iris.domain.documents import ALWAYS, NEVER
from iris.domain.errors import IrisError
from iris.domain.hours import DayRules
from iris.domain.items import BLOCK_UID, Event, Notice, Snapshot, SourceStatus, Task
from iris.domain.times import WEEK, YEARS
from iris.sources import open_source
from iris.sources.base import Problem, Source, View, WritableSource
from iris.store import Store
from iris.store.cache import SourceState

TICKS = "ticks"
"""The shelf of tasks from read-only sources that were finished inside Iris."""


class _Holdings(NamedTuple):
    events: list[Event]
    tasks: list[Task]
    terms: list[BillTerms]
    problems: tuple[str, ...]


class Agenda:
    def __init__(self, config: Config, store: Store) -> None:
        self.config = config
        self.store = store
        self.sources = {each.name: open_source(each, config) for each in config.sources}
        self.sources[OWN] = OwnSource(store.records, config)
        self.door = Door(self.sources, store)
        self.refresher = Refresher(store.cache, config.sync)
        self._holdings = lru_cache(maxsize=3 * len(self.sources))(self._expand)

    @cached_property
    def rules(self) -> DayRules:
        return day_rules(self.config)

    def snapshot(self, now: datetime, first: date, last: date) -> Snapshot:
        """Events of these days, all open tasks, and unpaid bills up to a week after them."""
        assert now.tzinfo is not None
        late = self.refresher.refresh(self.sources.values(), now)
        view = View(first, last, now.tzinfo, frozenset(self.store.records.shelf(TICKS)))
        states = [self.refresher.state(source) for source in self.sources.values()]
        held = {state.name: self._holdings(state.name, state.generation, view) for state in states}
        tracked = all_bills({name: h.terms for name, h in held.items()}, self.store, now.date())
        return Snapshot(
            events=_once_each(
                (event for each in held.values() for event in each.events if not event.mark), now
            ),
            blocks=tuple(event for each in held.values() for event in each.events if event.mark),
            tasks=tuple(task for each in held.values() for task in each.tasks if not task.done),
            bills=tuple(unpaid(tracked, now.date(), first, last + WEEK)),
            notices=tuple(
                sorted(Notice(day, b.terms.name) for b in tracked if (day := b.terms.cancel_by))
            ),
            sources=tuple(
                _status(self.sources[s.name], s, s.name in late, held[s.name].problems, now)
                for s in states
                if s.name != OWN or s.error
            ),
        )

    def bills(self, now: datetime) -> tuple[list[TrackedBill], list[SourceStatus]]:
        """Reads only the sources of bills, so that a slow calendar costs nothing here."""
        assert now.tzinfo is not None
        sources = [source for source in self.sources.values() if "bill" in source.holds]
        self.refresher.refresh(sources, now)
        states = [self.refresher.state(source) for source in sources]
        held = {
            s.name: self._expand(s.name, 0, View(now.date(), now.date(), now.tzinfo))
            for s in states
        }
        bills = all_bills({name: each.terms for name, each in held.items()}, self.store, now.date())
        return bills, [
            _status(self.sources[s.name], s, False, held[s.name].problems, now) for s in states
        ]

    def stored_statuses(self, now: datetime) -> list[SourceStatus]:
        """As of each source's last read, with no new one."""
        sources = [self.sources[each.name] for each in self.config.sources]
        states = (self.refresher.state(source) for source in sources)
        unread = (
            s if s.read_at or s.error else replace(s, error="has not been read yet.")
            for s in states
        )
        return [_status(self.sources[state.name], state, False, (), now) for state in unread]

    def own_tasks(self, now: datetime) -> list[Task]:
        assert now.tzinfo is not None
        self.refresher.read(self.sources[OWN], now)
        generation = self.refresher.state(self.sources[OWN]).generation
        tasks = self._holdings(OWN, generation, View(now.date(), now.date(), now.tzinfo)).tasks
        return [task for task in tasks if not task.done]

    def finished_tasks(self, now: datetime) -> list[Task]:
        assert now.tzinfo is not None
        self.refresher.refresh(self.sources.values(), now)
        view = View(*NEVER, now.tzinfo, frozenset(self.store.records.shelf(TICKS)))
        held = (self._expand(name, 0, view) for name in self.sources)
        done = (task for each in held for task in each.tasks if task.done)
        return [task for task in done if self.is_writable(task.source) or task.id in view.ticked]

    def blocks(self, now: datetime) -> list[Event]:
        """Every published block, read anew. Raises if a calendar that could hold one is down."""
        assert now.tzinfo is not None
        ever, found = View(date(YEARS[0], 1, 1), date(YEARS[-1], 1, 1), now.tzinfo), []
        for source in (
            each
            for each in self.sources.values()
            if self.is_writable(each.name) and "event" in each.holds
        ):
            self.refresher.read(source, now)
            if error := self.refresher.state(source).error:
                raise IrisError(f'"{source.name}" {error}')
            bodies = (
                pair
                for pair in self.store.cache.bodies(source.name, ALWAYS)
                if BLOCK_UID in pair[1]
            )
            found += [
                item
                for pair in bodies
                for item in source.items(*pair, ever)
                if isinstance(item, Event) and item.mark
            ]
        return found

    def is_writable(self, name: str) -> bool:
        return isinstance(self.sources.get(name), WritableSource)

    def _expand(self, name: str, generation: int, view: View) -> _Holdings:
        """`generation` is here to key the cache."""
        source, bodies = self.sources[name], self.store.cache.bodies(name, (view.first, view.last))
        found = [item for key, body in bodies for item in source.items(key, body, view)]
        return _Holdings(
            [item for item in found if isinstance(item, Event)],
            list({item.id: item for item in found if isinstance(item, Task)}.values()),
            [item for item in found if isinstance(item, BillTerms)],
            tuple(dict.fromkeys(item.text for item in found if isinstance(item, Problem))),
        )


def _once_each(events: Iterable[Event], now: datetime) -> tuple[Event, ...]:
    """One invitation in two calendars is one event. Two events with one title are two."""
    kept: dict[object, Event] = {}
    for event in events:
        key = event.origin.uid, event.span(now.tzinfo)[0]
        first = kept.setdefault(key, event)
        if first.source == event.source and first.title != event.title:
            kept[event.id] = event  # a feed that gives unrelated events one UID
    return tuple(kept.values())


def _status(
    source: Source, state: SourceState, late: bool, problems: Sequence[str], now: datetime
) -> SourceStatus:
    read_at = state.read_at and state.read_at.astimezone(now.tzinfo)
    trouble = state.error
    if late:
        trouble = "did not answer in time." + " To wait for it, run iris sync." * (not read_at)
    if not trouble:
        return SourceStatus(source.name, "fresh", read_at, tuple(problems), source.holds)
    return SourceStatus(
        source.name, "stale" if read_at else "failed", read_at, (trouble, *problems), source.holds
    )
