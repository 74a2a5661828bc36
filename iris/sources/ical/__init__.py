"""iCalendar (RFC 5545): text is split by UID, read into series, and expanded for a view."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from iris.domain.documents import Document
from iris.domain.errors import SourceError
from iris.sources.base import Found, Problem, Source, View
from iris.sources.ical.expanding import events_in, open_task
from iris.sources.ical.series import Contents

if TYPE_CHECKING:
    from iris.sources.ical.splitting import Group


class IcalSource(Source):
    holds = ("event", "task")

    def document(self, key: str, version: str, groups: Iterable["Group"]) -> Document:
        # Importing icalendar takes longer than a whole plan, and most runs parse nothing.
        from iris.sources.ical.reading import read_groups

        contents = read_groups(groups, self.config.emails)
        return Document(key, version, contents.dump(), contents.days())

    def file_document(self, key: str, version: str, data: bytes) -> Document:
        """One of a source's many files, which costs only itself if it is broken."""
        from iris.sources.ical.splitting import split_calendar

        try:
            return self.document(key, version, split_calendar(data).values())
        except SourceError as error:
            return self.unreadable(key, version, error)

    def unreadable(self, key: str, version: str, error: SourceError) -> Document:
        problem = f"skipped {key.rpartition('/')[2]}, which {error}"
        return Document(key, version, Contents(skipped=(problem,)).dump())

    def items(self, key: str, body: str, view: View) -> Iterator[Found]:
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
