"""A todo.txt file: one task a line."""

import codecs
import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time

from iris.domain.changes import Edit, EventChange, TaskChange
from iris.domain.documents import Document, Update
from iris.domain.durations import parse_duration, whole_minutes
from iris.domain.errors import ConflictError, SourceError
from iris.domain.items import Origin, Task, digest
from iris.domain.repeats import parts_of
from iris.domain.times import When, at
from iris.sources.base import Found, Problem, Versions, View, WritableSource
from iris.sources.dates import parse_date
from iris.sources.files import decode, read_file, read_if_changed, write_file
from iris.sources.ical.rules import check_rule
from iris.sources.todotxt_lines import PRIORITIES, TAG, TodoLine, rewritten, rule_of

MAX_BYTES = 16 * 2**20
_LINE_END = re.compile(r"\r\n|\r|\n")


class TodoTxtSource(WritableSource):
    holds = ("task",)

    def read(self, cursor: str, versions: Versions, today: date) -> Iterator[Update]:
        data, cursor = read_if_changed(self.path, cursor, MAX_BYTES)
        texts = [] if data is None else [decode(data, self.settings.encoding)]
        yield Update([Document("", cursor, text) for text in texts], cursor=cursor)

    def items(self, key: str, body: str, view: View) -> Iterator[Found]:
        alike: Counter[tuple[str, ...]] = Counter()
        for number, text in enumerate(_LINE_END.split(body), 1):
            line = TodoLine.parse(text)
            if not line.words or line.fields.get("h") == "1":
                continue
            task, unreadable = self.task(line, view)
            if not line.done:
                for word, why in unreadable:
                    yield Problem(f'skipped "{word}" on line {number}: {why}.')
            # A line has no id, so it is known by the parts of it that Iris never changes.
            name = task.title, line.created, str(task.due) if task.repeat else ""
            alike[name] += 1
            yield replace(task, id=digest(self.name, name, alike[name]), origin=Origin(text))

    def prepare(self, change: TaskChange | EventChange, now: datetime) -> Edit:
        assert isinstance(change, TaskChange)
        lines = _LINE_END.split(decode(read_file(self.path, MAX_BYTES), self.settings.encoding))
        before = change.before.origin.document if change.before else None
        if before is not None and before not in lines:
            raise ConflictError
        after = rewritten(before, change, now) if change.after else None
        # Equal lines are allowed, so the key holds how many copies of each are not this edit's.
        others = {
            line: lines.count(line) - (line == before) for line in _lines(before) + _lines(after)
        }
        return Edit(json.dumps(others), before, after)

    def swap(self, edit: Edit) -> Edit:
        data, encoding = read_file(self.path, MAX_BYTES), self.settings.encoding
        text = decode(data, encoding)
        lines = _LINE_END.split(text)
        changed = _swapped(lines, edit)
        if changed != lines:
            ending = found[0] if (found := _LINE_END.search(text)) else "\n"
            mark = "\ufeff" if encoding == "utf-8" and data.startswith(codecs.BOM_UTF8) else ""
            try:
                new_data = (mark + ending.join(changed)).encode(encoding)
            except UnicodeEncodeError:
                trouble = f"is {encoding} text, which lacks some of these letters."
                raise SourceError(trouble) from None
            if read_file(self.path, MAX_BYTES) != data:
                raise ConflictError
            write_file(self.path, new_data)
        return edit

    def task(self, line: TodoLine, view: View) -> tuple[Task, list[tuple[str, str]]]:
        """The task, and each field that could not be read with the reason."""
        task = Task(
            id="",
            title=line.title,
            source=self.name,
            priority=PRIORITIES.get(line.letter, "low") if line.letter else None,
            tags=tuple(word[1:] for word in line.words if TAG.fullmatch(word)),
            done=line.done,
        )
        unreadable = []
        fields = {"created": line.created} | line.fields
        for key in ("created", "due", "at", "by", "t", "est", "rec", "rrule"):
            try:
                task = self._with_field(task, key, fields[key], view) if fields.get(key) else task
            except ValueError as error:
                unreadable.append((f"{key}:{fields[key][:30]}", f"it {error}"))
        return task, unreadable

    def _with_field(self, task: Task, key: str, value: str, view: View) -> Task:
        match key:
            case "created":
                return replace(task, created=parse_date(value, self.config.locale))
            case "due":
                return replace(task, due=self._when(value, view))
            case "t":
                return replace(task, not_before=self._when(value, view))
            case "at" | "by" if type(task.due) is date:
                return replace(task, due=at(task.due, _clock(value), view.zone), fixed=key == "at")
            case "est":
                if not (length := parse_duration(value)):
                    raise ValueError("is not a length such as 30m or 1h30")
                return replace(task, minutes=whole_minutes(length))
            case "rec":
                return replace(task, repeat=rule_of(value), from_completion=value[0] != "+")
            case "rrule":
                check_rule(parts_of(value), datetime(2000, 1, 1), None)
                return replace(task, repeat=value)
        return task

    def _when(self, value: str, view: View) -> When:
        day = parse_date(value, self.config.locale)
        clock = re.search(r"T(\d\d:\d\d)", value)
        return at(day, _clock(clock[1]), view.zone) if clock else day


def _clock(text: str) -> time:
    try:
        return time.fromisoformat(text.zfill(5)).replace(tzinfo=None)
    except ValueError:
        raise ValueError("is not a time such as 14:30") from None


def _lines(text: str | None) -> list[str]:
    return text.split("\n") if text else []


def _swapped(lines: list[str], edit: Edit) -> list[str]:
    before, after = _lines(edit.before), _lines(edit.after)
    others = json.loads(edit.key)
    has_before = all(lines.count(line) > others[line] for line in before)
    has_after = all(lines.count(line) > others[line] for line in after)
    if not before:
        return lines if has_after else [*(lines if lines[-1] else lines[:-1]), *after, ""]
    if not has_before:
        title = TodoLine.parse(before[0]).title
        removes_the_last = not after and not others[before[0]]
        reworded = removes_the_last and any(TodoLine.parse(line).title == title for line in lines)
        if reworded or not has_after:
            raise ConflictError
        return lines
    changed = lines.copy()
    for line in before[1:]:
        changed.remove(line)
    position = changed.index(before[0])
    changed[position : position + 1] = after
    return changed
