"""A todo.txt file: one task a line."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime

from iris.domain.changes import Edit, EventChange, TaskChange
from iris.domain.documents import Document, Update
from iris.domain.errors import ConflictError, SourceError
from iris.domain.items import Origin, digest
from iris.sources.base import Found, Problem, Versions, View, WritableSource, check_count
from iris.sources.file_writes import rewrite_file
from iris.sources.files import decode, read_file, read_if_changed
from iris.sources.todotxt.lines import TodoLine
from iris.sources.todotxt.tasks import as_scheduled, read_task, rewritten

MAX_BYTES = 16 * 2**20
_TRIES = 3
_LINE_END = re.compile(r"\r\n|\r|\n")


class TodoTxtSource(WritableSource):
    """The whole file is one document, and an edit swaps the lines of one task."""

    item_kinds = ("task",)

    def read(self, cursor: str, versions: Versions, today: date) -> Iterator[Update]:
        data, cursor = read_if_changed(self.path, cursor, MAX_BYTES)
        texts = [] if data is None else [decode(data, self.settings.encoding)]
        check_count(sum(text.count("\n") for text in texts), "lines")
        yield Update([Document("", cursor, text) for text in texts], cursor=cursor)

    def items(self, key: str, body: str, view: View) -> Iterator[Found]:
        alike: Counter[tuple[str, ...]] = Counter()
        for number, text in enumerate(_LINE_END.split(body), 1):
            line = TodoLine.parse(text)
            if not line.text.strip() or line.fields.get("h") == "1":
                continue
            task, unreadable = read_task(line, self.config.locale, view.zone)
            if not line.done:
                for word, why in unreadable:
                    yield Problem(f'skipped "{word}" on line {number}: it {why}.')
            # A line has no id, so it is known by the parts of it that a move leaves alone.
            name = task.title, line.created, self._occurrence(line, view) if task.repeat else ""
            alike[name] += 1
            task_id = digest(self.name, name, alike[name])
            yield replace(task, id=task_id, source=self.name, origin=Origin(text))

    def prepare(self, change: TaskChange | EventChange, now: datetime) -> Edit:
        assert isinstance(change, TaskChange)
        lines = _LINE_END.split(decode(read_file(self.path, MAX_BYTES), self.settings.encoding))
        before = change.before.origin.document if change.before else None
        if before is not None and before not in lines:
            raise ConflictError
        after = rewritten(before, change, now, self.config.locale) if change.after else None
        # Equal lines are allowed, so the key holds how many copies of each are not this edit's.
        others = {
            line: lines.count(line) - (line == before) for line in _lines(before) + _lines(after)
        }
        return Edit(json.dumps(others), before, after)

    def compare_and_swap(self, edit: Edit, now: datetime) -> Edit:
        for _ in range(_TRIES):
            data = read_file(self.path, MAX_BYTES)
            new_data = self._swapped(data, edit)
            with suppress(ConflictError):  # another program wrote first, perhaps to other lines
                if new_data != data:
                    rewrite_file(self.path, data, new_data)
                return edit
        raise ConflictError

    def _occurrence(self, line: TodoLine, view: View) -> str:
        task, _ = read_task(as_scheduled(line), self.config.locale, view.zone)
        return str(task.due or task.not_before)

    def _swapped(self, data: bytes, edit: Edit) -> bytes:
        encoding = self.settings.encoding
        text = decode(data, encoding)
        if (changed := _swapped(text, edit)) == text:
            return data
        mark = "\ufeff" if data.decode(encoding).startswith("\ufeff") else ""
        try:
            return (mark + changed).encode(encoding)
        except UnicodeEncodeError:
            raise SourceError(f"is {encoding} text, which lacks some of these letters.") from None


def _lines(text: str | None) -> list[str]:
    return text.split("\n") if text else []


def _swapped(text: str, edit: Edit) -> str:
    """The file's text with the edit made. Every other line keeps its own line ending."""
    lines, endings = _LINE_END.split(text), [*_LINE_END.findall(text), ""]
    usual = endings[0] or "\n"
    before, after = _lines(edit.before), _lines(edit.after)
    others = json.loads(edit.key)
    has_before = all(lines.count(line) > others[line] for line in before)
    has_after = all(lines.count(line) > others[line] for line in after)
    if not before:
        return text if has_after else text + (usual if lines[-1] else "") + usual.join([*after, ""])
    if not has_before:
        title = TodoLine.parse(before[0]).title
        removes_the_last = not after and not others[before[0]]
        reworded = removes_the_last and any(TodoLine.parse(line).title == title for line in lines)
        if reworded or not has_after:
            raise ConflictError
        return text
    for line in before[1:]:  # it goes with the line ending before it, as it came
        position = lines.index(line)
        del lines[position], endings[max(position - 1, 0)]
    position = lines.index(before[0])
    lines[position] = (endings[position] or usual).join(after)
    endings[position] = endings[position] if after else ""
    return "".join(line + ending for line, ending in zip(lines, endings, strict=True))
