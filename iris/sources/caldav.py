"""Calendars and task lists on a CalDAV server. The library is transport; Iris reads the text."""

import json
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from iris.domain.documents import Update
from iris.domain.items import digest
from iris.sources.base import Versions, batches
from iris.sources.ical import IcalSource

if TYPE_CHECKING:
    from iris.sources.dav import Collection

_BATCH = 200


class CaldavSource(IcalSource):
    @property
    def identity(self) -> str:
        return digest(super().identity, self.settings.username, self.settings.calendars)

    def read(self, cursor: str, versions: Versions) -> Iterator[Update]:
        from iris.sources.dav import connect

        known, tokens = versions(), json.loads(cursor or "{}")
        with connect(self.settings) as server:
            collections = server.collections()
            new_tokens = {}
            for collection in collections:
                held = {key: tag for key, tag in known.items() if key.startswith(collection.key)}
                suspects, new_tokens[collection.key] = collection.changes(
                    tokens.get(collection.key), held
                )
                yield from self._fetch(collection, suspects, held)
        folders = tuple(collection.key for collection in collections)
        gone = [key for key in known if not key.startswith(folders)]
        yield Update(removed=gone, cursor=json.dumps(new_tokens))

    def _fetch(
        self, collection: "Collection", keys: list[str], held: Mapping[str, str]
    ) -> Iterator[Update]:
        # What was reported as removed is asked for too: Nextcloud reports a re-created item so.
        for batch in batches(keys, _BATCH):
            found = collection.fetch(batch)
            documents = [
                self.file_document(key, tag, text.encode()) for key, (text, tag) in found.items()
            ]
            yield Update(documents, [key for key in batch if key in held and key not in found])
