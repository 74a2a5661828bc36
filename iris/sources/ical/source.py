"""What all sources of iCalendar text share."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from typing import TYPE_CHECKING

from iris.domain.changes import Edit, EventChange, TaskChange
from iris.domain.documents import Document
from iris.domain.errors import ConflictError, SourceError
from iris.domain.items import Kind
from iris.sources.base import Found, Problem, Source, View, WritableSource
from iris.sources.ical.expanding import events_in, open_task
from iris.sources.ical.series import Contents
from iris.sources.ical.skimming import days_long_past

if TYPE_CHECKING:
    from iris.sources.ical.splitting import Group


_UNPARSED = "bytes:"


class IcalSource(Source):
    holds = ("event", "task")

    def document(self, key: str, version: str, groups: Iterable["Group"]) -> Document:
        # Importing icalendar takes longer than a whole plan, and most runs parse nothing.
        from iris.sources.ical.assembling import read_groups

        contents = read_groups(groups, self.config.emails)
        return Document(key, version, contents.dump(), contents.days())

    def file_document(self, key: str, version: str, data: bytes, today: date) -> Document:
        """One of a source's many files, which costs only itself if it is broken."""
        if days := days_long_past(data, today):
            return Document(key, version, _UNPARSED + data.decode("latin-1"), days)
        return self._parsed(key, version, data)

    def _parsed(self, key: str, version: str, data: bytes) -> Document:
        from iris.sources.ical.splitting import split_calendar

        try:
            return self.document(key, version, split_calendar(data).values())
        except SourceError as error:
            return self.unreadable(key, version, error)

    def unreadable(self, key: str, version: str, error: SourceError) -> Document:
        problem = f"skipped {key.rpartition('/')[2]}, which {error}"
        return Document(key, version, Contents(skipped=(problem,)).dump())

    def items(self, key: str, body: str, view: View) -> Iterator[Found]:
        if body.startswith(_UNPARSED):
            body = self._parsed(key, "", body.removeprefix(_UNPARSED).encode("latin-1")).body
        contents = Contents.load(body)
        yield from map(Problem, (*contents.skipped, *contents.doubts))
        for series in contents.series:
            try:
                if series.is_task:
                    yield from open_task(series, view, self.name, key)
                else:
                    yield from events_in(series, view, self.name, key)
            except (ValueError, OverflowError):
                yield Problem(f'skipped "{series.entries[0].title}", whose dates cannot be.')


class EditableIcalSource(IcalSource, WritableSource):
    """A source with one iCalendar text for each item. Subclasses say how to get and put one."""

    @abstractmethod
    def new_key(self, uid: str, kind: Kind) -> str: ...

    @abstractmethod
    def get(self, key: str) -> tuple[str | None, str]:
        """The text, if there is one, and its version."""

    @abstractmethod
    def put(self, key: str, text: str | None, version: str) -> None:
        """Raises ConflictError unless the document still has that version."""

    def prepare(self, change: TaskChange | EventChange, now: datetime) -> Edit:
        from iris.sources.ical.editing import created, edited

        if change.before is None:
            key = self.new_key(change.item.origin.uid, change.kind)
            return Edit(key, None, created(change, now))
        key = change.before.origin.document
        if (text := self.get(key)[0]) is None:
            raise SourceError("no longer has it.")
        return Edit(key, text, edited(text, change, now))

    def swap(self, edit: Edit) -> Edit:
        from iris.sources.ical.editing import meaning

        text, version = self.get(edit.key)
        if meaning(text) != meaning(edit.after):
            if meaning(text) != meaning(edit.before):
                raise ConflictError
            self.put(edit.key, edit.after, version)
            # A server may add to what it stores, and undo must recognise that.
            text = self.get(edit.key)[0] if self.remote and edit.after else edit.after
        return Edit(edit.key, edit.before, text)
