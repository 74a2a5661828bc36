"""Putting the components of each UID together as a series. A broken one is skipped, by name."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from iris.sources.ical.groups import ComponentGroup
from iris.sources.ical.moved_tasks import as_series
from iris.sources.ical.reader import Reader, is_placeholder
from iris.sources.ical.rules import RuleError
from iris.sources.ical.series import Contents, Series
from iris.sources.ical.syntax import parse


def read_groups(groups: Iterable[ComponentGroup], emails: Sequence[str]) -> Contents:
    series: list[Series] = []
    skipped: list[str] = []
    doubts: list[str] = []
    for group in groups:
        skipped += filter(None, [group.problem])
        readers = [
            Reader(item, zones, emails)
            for text, zones in group.parts
            for item in as_series(parse(text))
            if not is_placeholder(item)
        ]
        for kind in ("VEVENT", "VTODO"):
            if alike := [reader for reader in readers if reader.component.name == kind]:
                series += _series(group.uid, alike, skipped)
        doubts += (doubt for reader in readers for doubt in reader.doubts)
    return Contents(tuple(series), tuple(skipped), tuple(dict.fromkeys(doubts)))


def _series(uid: str, readers: list[Reader], skipped: list[str]) -> Iterator[Series]:
    entries = []
    for reader in sorted(readers, key=lambda reader: reader.number("SEQUENCE")):
        try:
            entries.append((reader, reader.entry()))
        except (ValueError, OverflowError) as error:
            cause = error if type(error) is ValueError else "its dates cannot be"
            skipped.append(f'skipped "{reader.title}": {cause}.')
    overrides = tuple({entry.replaces: entry for _, entry in entries if entry.replaces}.values())
    masters = [(reader, entry) for reader, entry in entries if not entry.replaces]
    is_task = readers[0].is_task
    if overrides and not masters:
        yield Series(uid, None, is_task, overrides)
    # A higher SEQUENCE supersedes. Some writers give unrelated events one UID, so ties all stay.
    for reader, entry in masters:
        if reader.number("SEQUENCE") == masters[-1][0].number("SEQUENCE"):
            twin = f"{entry.anchor}{entry.title}" if len(masters) > 1 else ""
            try:
                yield replace(reader.series(uid, entry, overrides), twin=twin)
            except RuleError as error:
                skipped.append(f'skipped "{entry.title}", whose repeat rule {error}.')
