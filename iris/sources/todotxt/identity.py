"""Giving each line of a todo.txt file an id that lasts, though the format has none."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from iris.domain import codec
from iris.domain.items import digest
from iris.sources.base import PrivateState
from iris.sources.todotxt.lines import TodoLine

MOST_EDITS = 500
_LINES, _EDITS = "lines", "edits"
_OTHER_APPS_ID = re.compile(r"(?<!\S)(?:id|uuid):\S+")


class FileLine(NamedTuple):
    """A line as it stands in the file now."""

    number: int
    text: str
    parts: TodoLine


class _KnownLine(NamedTuple):
    """An open line as it last was: its id, its text's digest, and what it can be recognised by."""

    id: str
    text: str
    traits: tuple[str, ...]


class LineIds:
    """A line is the one that it was if Iris itself changed it, or if enough of it is the same."""

    def __init__(
        self, source: str, state: PrivateState, occurrence: Callable[[TodoLine], str]
    ) -> None:
        self._source = source
        self._state = state
        self._occurrence = occurrence
        self._traits = lru_cache(maxsize=4096)(self._read_traits)

    def of(self, lines: Sequence[FileLine]) -> list[str]:
        known, edits = self._load()
        ids: dict[int, str] = {}
        taken: set[str] = set()
        open_first = sorted(lines, key=lambda line: line.parts.done)

        def claim(key_of: Callable[[FileLine], str], pairs: Iterable[tuple[str, str]]) -> None:
            """Give each line that has no id yet the first free one with the same key."""
            free: dict[str, list[str]] = defaultdict(list)
            for key, line_id in pairs:
                if key and line_id not in taken:
                    free[key].append(line_id)
            for line in open_first if free else ():
                found = None if line.number in ids else free.get(key_of(line))
                if found and (line_id := found.pop(0)) not in taken:
                    ids[line.number] = line_id
                    taken.add(line_id)

        claim(lambda line: digest(line.text), ((each.text, each.id) for each in known))
        claim(lambda line: digest(line.text), edits.items())
        for n in range(3):
            claim(partial(self._trait, n), ((each.traits[n], each.id) for each in known))
        taken |= {each.id for each in known}
        alike: Counter[object] = Counter()
        for line in (line for line in lines if line.number not in ids):
            name = self._name(line.parts)
            while line.number not in ids or ids[line.number] in taken:
                alike[name] += 1
                ids[line.number] = digest(self._source, name, alike[name])
        return [ids[line.number] for line in lines]

    def remember(self, lines: Sequence[FileLine]) -> None:
        """Keep the open lines, to recognise them in the next version of the file."""
        pairs = zip(lines, self.of(lines), strict=True)
        known = [
            _KnownLine(i, digest(x.text), self._traits(x)) for x, i in pairs if not x.parts.done
        ]
        if known != self._load()[0]:
            self._state.put(_LINES, codec.dump(known, list[_KnownLine]))

    def note_edit(self, before: str, after: str | None) -> None:
        """Before Iris changes a line: both texts stand for the same task, also after an undo."""
        known, edits = self._load()
        old = digest(before)
        if line_id := next((each.id for each in known if each.text == old), edits.get(old)):
            for text in filter(None, (before, after)):
                edits.pop(digest(text), None)
                edits[digest(text)] = line_id
            newest = dict(list(edits.items())[-MOST_EDITS:])
            self._state.put(_EDITS, codec.dump(newest, dict[str, str]))

    def _load(self) -> tuple[list[_KnownLine], dict[str, str]]:
        stored = self._state.all()
        known = codec.load(list[_KnownLine], stored.get(_LINES, "[]"))
        return known, codec.load(dict[str, str], stored.get(_EDITS, "{}"))

    def _name(self, line: TodoLine) -> tuple[str, str, str]:
        return line.title, line.created, self._occurrence(line)

    def _trait(self, n: int, line: FileLine) -> str:
        return self._traits(line)[n]

    def _read_traits(self, line: FileLine) -> tuple[str, ...]:
        """Another app's id; the title and creation date; and all but the title, in its place."""
        parts, own_id = line.parts, _OTHER_APPS_ID.search(line.text)
        rest = parts.with_title("").text
        return (
            digest(own_id[0], self._occurrence(parts)) if own_id else "",
            digest(self._name(parts)),
            digest(line.number, parts.letter, parts.created, rest) if rest else "",
        )
