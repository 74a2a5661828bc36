"""A folder of .ics files, as vdirsyncer, khal and todoman keep it, or a folder of such folders."""

import os
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from iris.domain.documents import Document, Update
from iris.domain.errors import SourceError
from iris.domain.items import digest
from iris.sources.base import Versions, batches, file_errors, file_version, read_file
from iris.sources.ical import IcalSource
from iris.sources.watching import Watch

_BATCH = 5000


class VdirSource(IcalSource):
    _watch: Watch | None = None
    _watched_state = ""

    def read(self, cursor: str, versions: Versions) -> Iterator[Update]:
        if self._watch and cursor and cursor == self._watched_state and self._watch.is_quiet():
            yield Update(cursor=cursor)
            return
        with file_errors(self.path):
            lasting, self._watched_state = bool(self._watched_state), ""
            self._watch = None
            if lasting:  # a command reads once, and would gain nothing from a watch
                self._watch = Watch(
                    [self.path, *(Path(e) for e in os.scandir(self.path) if e.is_dir())]
                )
            listing = dict(_listing(self.path))
        state = (
            digest("".join(listing.values()), ascii("".join(listing)))
            if all(listing.values())
            else ""
        )
        if not state or state != cursor:
            known = versions()
            # A file's name need not be valid text, but a key must be.
            names = {quote(os.fsencode(name), safe="/@"): name for name in listing}
            changed = [
                k for k, name in names.items() if not listing[name] or listing[name] != known.get(k)
            ]
            for keys in batches(changed, _BATCH):
                yield Update([self._read_one(key, names[key], listing[names[key]]) for key in keys])
            yield Update(removed=known.keys() - names.keys())
        self._watched_state = state
        yield Update(cursor=state)

    def _read_one(self, key: str, name: str, version: str) -> Document:
        try:
            return self.file_document(key, version, read_file(self.path / name))
        except SourceError as error:
            return self.unreadable(key, "", error)


def _listing(folder: Path, prefix: str = "") -> Iterator[tuple[str, str]]:
    """Every file is looked at, as an edit in place leaves its folder's time unchanged."""
    # Through a descriptor, the system does not walk the whole path again for each file.
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        for entry in os.scandir(descriptor):
            name = entry.name
            if name[0] == ".":
                continue
            if name[-4:].lower() == ".ics" and entry.is_file():
                try:
                    yield prefix + name, file_version(entry.stat())
                except FileNotFoundError:  # removed by a sync that is running
                    continue
            elif not prefix and entry.is_dir():
                yield from _listing(folder / name, f"{name}/")
    finally:
        os.close(descriptor)
