"""Iris's own tasks and events: iCalendar texts in the store, read and edited like any others."""

from collections.abc import Iterator
from datetime import date

from iris.config import Config, SourceConfig
from iris.domain.changes import LOCAL_SOURCE, Edit, RecordKind
from iris.domain.documents import Update
from iris.domain.items import Kind, digest
from iris.sources.base import Versions
from iris.sources.ical.source import EditableIcalSource
from iris.store.records import Records, SourceRecords


class LocalSource(EditableIcalSource):
    def __init__(self, records: Records, config: Config) -> None:
        settings = SourceConfig.model_construct(name=LOCAL_SOURCE, type="vdir")
        super().__init__(settings, config, SourceRecords(records, LOCAL_SOURCE))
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
