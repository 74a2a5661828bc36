"""Calendars and task lists on a CalDAV server. The library is transport; Iris reads the text."""

import json
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager
from datetime import date
from typing import TYPE_CHECKING

from iris.domain.documents import Update
from iris.domain.errors import SourceError
from iris.domain.items import Kind, digest
from iris.sources.base import Versions, batches
from iris.sources.ical.source import EditableIcalSource

if TYPE_CHECKING:
    from iris.sources.dav import Collection, Server

_BATCH = 200


class CaldavSource(EditableIcalSource):
    @property
    def identity(self) -> str:
        return digest(super().identity, self.settings.username, self.settings.calendars)

    def read(self, cursor: str, versions: Versions, today: date) -> Iterator[Update]:
        known, tokens = versions(), json.loads(cursor or "{}")
        with self._connect() as server:
            collections = server.collections()
            new_tokens = {}
            for collection in collections:
                held = {key: tag for key, tag in known.items() if key.startswith(collection.key)}
                suspects, token = collection.changes(tokens.get(collection.key), held)
                new_tokens[collection.key] = token
                yield from self._fetch(collection, suspects, held, today)
        folders = tuple(collection.key for collection in collections)
        gone = [key for key in known if not key.startswith(folders)]
        yield Update(removed=gone, cursor=json.dumps(new_tokens))

    def new_key(self, uid: str, kind: Kind) -> str:
        with self._connect() as server:
            for collection in server.collections():
                if collection.takes("VTODO" if kind == "task" else "VEVENT"):
                    return f"{collection.key}{uid}.ics"
        raise SourceError(f"has no calendar that takes {kind}s.")

    def get(self, key: str) -> tuple[str | None, str]:
        with self._connect() as server:
            return server.get(key)

    def put(self, key: str, text: str | None, version: str) -> None:
        with self._connect() as server:
            server.put(key, text, version)

    def _connect(self) -> AbstractContextManager["Server"]:
        from iris.sources.dav import connect

        return connect(self.settings)

    def _fetch(
        self, collection: "Collection", keys: list[str], held: Mapping[str, str], today: date
    ) -> Iterator[Update]:
        # What was reported as removed is asked for too: Nextcloud reports a re-created item so.
        for batch in batches(keys, _BATCH):
            found = collection.fetch(batch)
            documents = [
                self.file_document(key, tag, text.encode(), today)
                for key, (text, tag) in found.items()
            ]
            yield Update(documents, [key for key in batch if key in held and key not in found])
