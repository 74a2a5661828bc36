"""One line of a todo.txt file: its parts, and rewriting only those that a change touches."""

import re
from dataclasses import replace
from datetime import date, datetime
from typing import NamedTuple

from iris.domain.changes import TaskChange
from iris.domain.items import Priority, Task
from iris.domain.repeats import WORKING_DAYS, moved_on, rule_every
from iris.domain.times import day_of

PRIORITIES: dict[str, Priority] = {"A": "high", "B": "medium"}
FREQUENCIES = {"d": "DAILY", "w": "WEEKLY", "m": "MONTHLY", "y": "YEARLY"}
_DAY = r"\d{4}-\d\d-\d\d"
_LINE = re.compile(
    rf"\s*(?P<done>x |X (?={_DAY}))?\s*(?:\((?P<letter>[A-Za-z])\)\s+)?"
    rf"(?(done)(?:{_DAY}\s+)?)(?:(?P<created>{_DAY})\s+)?(?P<rest>.*)",
    re.DOTALL,
)
_FIELD = re.compile(r"(due|t|rec|est|at|by|pri|h|rrule):([^\s:/]\S*)", re.IGNORECASE)
TAG = re.compile(r"[+@][^\W\d]\S*")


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
        while len(words) > 1 and TAG.fullmatch(words[-1]):
            words.pop()
        return " ".join(words) or "(no title)"


def rule_of(text: str) -> str:
    if not (match := re.fullmatch(r"\+?([1-9]\d{0,2})?([dwmyb])", text.lower())):
        raise ValueError("is not a repeat such as 1w or +2m")
    count, unit = int(match[1] or 1), match[2]
    if unit == "b" and count > 1:
        raise ValueError("counts working days, which Iris cannot follow")
    if unit == "b":
        return WORKING_DAYS
    return rule_every(count, FREQUENCIES[unit])


def rewritten(before: str | None, change: TaskChange, now: datetime) -> str:
    """The line after the change. Finishing a repeating task gives the next one a line below it."""
    task, today = change.item, now.date()
    if before is None:
        words = [*task.title.split(), *(f"+{tag}" for tag in task.tags)]
        return _written(TodoLine(False, "", str(today), words), change)
    line = TodoLine.parse(before)
    if not task.done:
        if line.done:  # reopened
            letter, words = line.fields.get("pri", ""), _with(line.words, "pri", None)
            line = TodoLine(False, letter, line.created, words)
        return _written(line, change)
    # The format has no place for a finished task's priority, so it is kept as a field.
    words = _with(line.words, "pri", line.letter or None)
    finished = " ".join(filter(None, ["x", str(today), line.created, *words]))
    if not (following := moved_on(task, now)):
        return finished
    again = line._replace(created=line.created and str(today))
    return f"{finished}\n{_written(again, TaskChange(task, replace(following, done=False)))}"


def _written(line: TodoLine, change: TaskChange) -> str:
    task = change.item
    words, letter = line.words, line.letter
    if change.before and change.changed("title"):
        words = [*task.title.split(), *(w for w in words if w not in change.before.title.split())]
    if change.changed("priority"):
        letter = {"high": "A", "medium": "B", "low": "C", None: ""}[task.priority]
    if change.changed("due", "fixed"):
        clock = f"{task.due:%H:%M}" if isinstance(task.due, datetime) else None
        words = _with(words, "due", _day(task.due))
        words = _with(words, "at", clock if task.fixed else None)
        words = _with(words, "by", None if task.fixed else clock)
    if change.changed("not_before"):
        words = _with(words, "t", _day(task.not_before))
    if change.changed("minutes"):
        words = _with(words, "est", f"{task.minutes}m" if task.minutes else None)
    if change.changed("repeat") and task.repeat:
        words = _with(words, *_repeat_field(task))
    return " ".join(filter(None, [letter and f"({letter})", line.created, *words]))


def _day(when: date | None) -> str | None:
    return str(day_of(when)) if when else None


def _with(words: list[str], key: str, value: str | None) -> list[str]:
    """With that field set, in its old place if it had one, or removed."""
    field = [f"{key}:{value}"] if value else []
    for position, word in enumerate(words):
        if (match := _FIELD.fullmatch(word)) and match[1].lower() == key:
            return [*words[:position], *field, *words[position + 1 :]]
    return [*words, *field]


def _repeat_field(task: Task) -> tuple[str, str]:
    """`rec:` where that can say it, since other apps understand it."""
    count = re.search(r"INTERVAL=(\d+)", task.repeat or "")
    for unit in "dwmy" if count else "dwmyb":
        value = f"{count[1] if count else 1}{unit}"
        if rule_of(value) == task.repeat:
            return "rec", value if task.from_completion else f"+{value}"
    return "rrule", task.repeat or ""
