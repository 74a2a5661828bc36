"""The owner's routines and trips, from the file and from chat."""

from contextlib import suppress

from iris.config import Config
from iris.domain.changes import Edit, RecordKind
from iris.domain.errors import ConflictError
from iris.domain.routines import MORNING, Routine, Trip, Whereabouts
from iris.store import Store, codec


def routines(config: Config, store: Store) -> list[Routine]:
    """The morning routine first, as the file or chat set it, whichever did so last."""
    brief = config.brief
    settings = f"{brief.time} {' '.join(brief.slots)}"
    from_file = Routine(
        MORNING, brief.slots, dict.fromkeys(range(7), brief.time), file_settings=settings
    )
    stored = store.records.texts(RecordKind.ROUTINES)
    others = {key: codec.load(Routine, body) for key, body in stored.items()}
    morning = others.pop(MORNING, from_file)
    if morning.file_settings != settings:
        morning = from_file
        with suppress(ConflictError):
            store.records.compare_and_swap(
                RecordKind.ROUTINES, Edit(MORNING, stored[MORNING], None)
            )
    return [morning, *others.values()]


def whereabouts(config: Config, store: Store) -> Whereabouts:
    return Whereabouts(config.zone, store.records.all(RecordKind.TRIPS, Trip).values())
