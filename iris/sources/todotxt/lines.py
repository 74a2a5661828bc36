"""The syntax of one todo.txt line. Whatever an edit does not touch stays as it was typed."""

import re
from typing import NamedTuple

_DAY = r"\d{4}-\d\d-\d\d"
_LINE = re.compile(
    rf"(?P<indent>\s*)(?P<done>x +)?(?:\((?P<letter>[A-Z])\) +)?"
    rf"(?(done)(?:{_DAY} +)?)(?:(?P<created>{_DAY}) +)?(?P<text>.*)",
    re.DOTALL,
)
_OWN_FIELD = re.compile(r"(due|t|rec|est|at|by|pri|h|rrule|monthday|was):([^\s:/]\S*)", re.I)
# Other apps' keys are lower case, which leaves "Re:budget", "10:30" and "C:\Notes" in the title.
_OTHER_FIELD = re.compile(r"(?!mailto:|tel:)[a-z_][\w.-]*:[^\s:/\\]\S*")
_LINK = re.compile(r"\S*(?:\w://|\bwww\.)\S+|(?:mailto|tel):\S+")
_TAG = re.compile(r"[+@][^\W\d]\S*")


class TodoLine(NamedTuple):
    """A line in its parts. `text` is all that follows the marks at its start."""

    indent: str = ""
    done: bool = False
    letter: str = ""
    created: str = ""
    text: str = ""

    @classmethod
    def parse(cls, line: str) -> "TodoLine":
        match = _LINE.fullmatch(line)
        assert match is not None
        indent, done, letter, created, text = match.groups("")
        return cls(indent, bool(done), letter, created, text)

    @property
    def fields(self) -> dict[str, str]:
        """The `key:value` fields that Iris reads."""
        found = filter(None, map(_OWN_FIELD.fullmatch, self.text.split()))
        return {match[1].lower(): match[2] for match in found}

    def values(self, key: str) -> tuple[str, ...]:
        """Of a field that may be given several times, or as a list."""
        words = (word.partition(":") for word in self.text.split() if is_field(word))
        return tuple(each for name, _, text in words if name == key for each in text.split(","))

    @property
    def tags(self) -> tuple[str, ...]:
        return tuple(word[1:] for word in self.text.split() if _TAG.fullmatch(word))

    @property
    def title(self) -> str:
        """The words that are not fields. A tag inside the sentence is one; those after it not."""
        words = [word for word in self.text.split() if not is_field(word)]
        end = len(words)
        while end > 1 and (_TAG.fullmatch(words[end - 1]) or _LINK.fullmatch(words[end - 1])):
            end -= 1
        links = (word for word in words[end:] if not _TAG.fullmatch(word))
        return " ".join([*words[:end], *links]) or "(no title)"

    def with_title(self, title: str) -> "TodoLine":
        """The line with other words. Its links, tags and fields follow them."""
        words = title.split()
        old = [word for word in self.text.split() if word not in words]
        kept = [word for word in old if is_field(word) or _TAG.fullmatch(word)]
        links = [word for word in old if _LINK.fullmatch(word) and word not in kept]
        return self._replace(text=" ".join([*words, *links, *kept]))

    def with_fields(self, **values: str | None) -> "TodoLine":
        """The line with these fields set, each in its old place if it had one, or removed."""
        text = self.text
        for key, value in values.items():
            field = re.compile(rf"(^|\s+){key}:[^\s:/]\S*", re.IGNORECASE)
            if value and (found := field.search(text)):
                text = f"{text[: found.end(1)]}{key}:{value}{field.sub('', text[found.end() :])}"
            else:
                text = f"{text} {key}:{value}" if value else field.sub("", text).lstrip()
        return self._replace(text=text)

    def written(self, today: str) -> str:
        """The line as text. A finished one is dated today."""
        marks = ["x", today] if self.done else [self.letter and f"({self.letter})"]
        line = self.indent + " ".join(filter(None, [*marks, self.created, self.text]))
        if self.created or TodoLine.parse(line) == self:
            return line
        # Behind a creation date, words such as "x ray" or "(A)" are plain text to every app.
        return self._replace(created=today).written(today)


def is_field(word: str) -> bool:
    return ":" in word and bool(_OWN_FIELD.fullmatch(word) or _OTHER_FIELD.fullmatch(word))
