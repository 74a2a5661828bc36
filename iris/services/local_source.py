"""Iris's own tasks and events: iCalendar texts in the store, read and edited like any others."""

from collections.abc import Iterator
from datetime import date

from iris.domain.changes import LOCAL_SOURCE, Edit, RecordKind
from iris.domain.documents import Update
from iris.domain.items import Kind, digest
from iris.sources.base import Owner, Versions
from iris.sources.ical.source import EditableIcalSource
from iris.sources.settings import SourceSettings
from iris.store.records import Records, SourceRecords


class LocalSource(EditableIcalSource):
    """Holds what the owner adds when no other source is to take it, as iCalendar text."""

    def __init__(self, records: Records, owner: Owner) -> None:
        settings = SourceSettings(name=LOCAL_SOURCE, type=LOCAL_SOURCE)
        super().__init__(settings, owner, SourceRecords(records, LOCAL_SOURCE))
        self._records = records

    @property
    def remote(self) -> bool:
        return False

    def read(self, cursor: str, versions: Versions, today: date) -> Iterator[Update]:
        texts, known = self._records.texts(RecordKind.ITEMS), versions()
        changed = [
            self.file_document(key, version, text.encode(), today)
            for key, text in texts.items()
            if (version := digest(text)) != known.get(key)
        ]
        if changed or known.keys() != texts.keys():
            yield Update(changed, known.keys() - texts.keys(), cursor="")

    def new_key(self, uid: str, kind: Kind) -> str:
        return uid

    def get(self, key: str) -> tuple[str | None, str]:
        text = self._records.text(RecordKind.ITEMS, key)
        return text, text or ""

    def put(self, key: str, text: str | None, version: str) -> None:
        self._records.compare_and_swap(RecordKind.ITEMS, Edit(key, version or None, text))
