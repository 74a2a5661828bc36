"""The owner's routines and trips, from the file and from chat."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from iris.config import Config
from iris.domain import codec
from iris.domain.changes import Edit, RecordKind
from iris.domain.errors import ConflictError
from iris.domain.routines import MORNING, Routine, Trip, Whereabouts
from iris.store import Store


class Routines:
    """The routines that the file and chat have set, and the trips that move them."""

    def __init__(self, config: Config, store: Store) -> None:
        self._config = config
        self._store = store

    def all(self) -> list[Routine]:
        """The morning routine first, as the file or chat set it, whichever did so last."""
        brief = self._config.brief
        settings = f"{brief.time} {' '.join(brief.slots)}"
        from_file = Routine(
            MORNING, brief.slots, dict.fromkeys(range(7), brief.time), file_settings=settings
        )
        stored = self._store.records.texts(RecordKind.ROUTINES)
        others = {key: codec.load(Routine, body) for key, body in stored.items()}
        morning = others.pop(MORNING, from_file)
        if morning.file_settings != settings:
            morning = from_file
            with suppress(ConflictError):
                self._store.records.compare_and_swap(
                    RecordKind.ROUTINES, Edit(MORNING, stored[MORNING], None)
                )
        return [morning, *others.values()]

    def whereabouts(self) -> Whereabouts:
        return Whereabouts(self._config.zone, self.trips().values())

    def active(self) -> list[Routine]:
        return [routine for routine in self.all() if routine.is_active]

    def trips(self) -> dict[str, Trip]:
        return self._store.records.all(RecordKind.TRIPS, Trip)

    def next_sends(
        self, routine: Routine, now: datetime, where: Whereabouts | None = None
    ) -> Iterator[datetime]:
        upcoming = routine.upcoming(now, where or self.whereabouts())
        return (due for day, due in upcoming if not self._store.deliveries.get(routine.key(day)))
