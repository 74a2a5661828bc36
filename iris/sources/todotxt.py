"""A todo.txt file: one task a line."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, time
from typing import NamedTuple

from iris.domain.documents import Document, Update
from iris.domain.durations import parse_duration, whole_minutes
from iris.domain.items import Origin, Priority, Task, digest
from iris.domain.times import When, at
from iris.sources.base import Found, Problem, Source, Versions, View, decode, read_if_changed
from iris.sources.dates import parse_date

MAX_BYTES = 16 * 2**20
PRIORITIES: dict[str, Priority] = {"A": "high", "B": "medium"}
FREQUENCIES = {"d": "DAILY", "w": "WEEKLY", "m": "MONTHLY", "y": "YEARLY"}
WORKING_DAYS = "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"
_DAY = r"\d{4}-\d\d-\d\d"
_LINE = re.compile(
    rf"\s*(?P<done>x |X (?={_DAY}))?\s*(?:\((?P<letter>[A-Za-z])\)\s+)?"
    rf"(?(done)(?:{_DAY}\s+)?)(?:(?P<created>{_DAY})\s+)?(?P<rest>.*)",
    re.DOTALL,
)
_FIELD = re.compile(r"(due|t|rec|est|at|by|pri|h|rrule):([^\s:/]\S*)", re.IGNORECASE)
_TAG = re.compile(r"[+@][^\W\d]\S*")


class TodoLine(NamedTuple):
    done: bool
    letter: str
    created: str
    words: list[str]

    @classmethod
    def parse(cls, line: str) -> "TodoLine":
        match = _LINE.fullmatch(line)
        assert match is not None
        letter = (match["letter"] or "").upper()
        return cls(bool(match["done"]), letter, match["created"] or "", match["rest"].split())

    @property
    def fields(self) -> dict[str, str]:
        return {m[1].lower(): m[2] for word in self.words if (m := _FIELD.fullmatch(word))}

    @property
    def title(self) -> str:
        """A tag inside the sentence is part of it; those after it are not."""
        words = [word for word in self.words if not _FIELD.fullmatch(word)]
        while len(words) > 1 and _TAG.fullmatch(words[-1]):
            words.pop()
        return " ".join(words) or "(no title)"


class TodoTxtSource(Source):
    holds = ("task",)

    def read(self, cursor: str, versions: Versions) -> Iterator[Update]:
        data, cursor = read_if_changed(self.path, cursor, MAX_BYTES)
        texts = [] if data is None else [decode(data, self.settings.encoding)]
        yield Update([Document("", cursor, text) for text in texts], cursor=cursor)

    def items(self, key: str, body: str, view: View) -> Iterator[Found]:
        alike: Counter[tuple[str, ...]] = Counter()
        for number, text in enumerate(re.split(r"\r\n|\r|\n", body), 1):
            line = TodoLine.parse(text)
            if not line.words or line.fields.get("h") == "1":
                continue
            task, unreadable = self.task(line, view)
            if not line.done:
                yield from (
                    Problem(f'skipped "{word}" on line {number}: {why}.')
                    for word, why in unreadable
                )
            # A line has no id, so it is known by the parts of it that Iris never changes.
            name = task.title, line.created, str(task.due) if task.repeat else ""
            alike[name] += 1
            yield replace(task, id=digest(self.name, name, alike[name]), origin=Origin(text))

    def task(self, line: TodoLine, view: View) -> tuple[Task, list[tuple[str, str]]]:
        """The task, and each field that could not be read with the reason."""
        task = Task(
            id="",
            title=line.title,
            source=self.name,
            priority=PRIORITIES.get(line.letter, "low") if line.letter else None,
            tags=tuple(word[1:] for word in line.words if _TAG.fullmatch(word)),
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
                return replace(task, repeat=_rule(value), from_completion=value[0] != "+")
            case "rrule":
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


def _rule(text: str) -> str:
    if not (match := re.fullmatch(r"\+?([1-9]\d{0,2})?([dwmyb])", text.lower())):
        raise ValueError("is not a repeat such as 1w or +2m")
    count, unit = int(match[1] or 1), match[2]
    if unit == "b":
        return WORKING_DAYS
    return f"FREQ={FREQUENCIES[unit]}" + f";INTERVAL={count}" * (count > 1)
