"""Which of the choices that Iris offered a message picks."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from iris.commands import Command, Dismiss
from iris.reply import Choice
from iris.understanding.grammar.numbers import ORDINALS

_YES = re.compile(
    r"(?:yes|y|yep|yeah|yup|sure|ok|okay|do it|go ahead|go on|confirm|add it|please do|👍)"
    r"(?: please| do it)?"
)
_POSITION = re.compile(
    r"(?:(?:the|option|number|take|i'll|use|let's|lets|go with|go for|do|ok|pick) )*(\w+)"
    r"(?: one)?(?: please)?"
)


def chosen(text: str, choices: Sequence[Choice], *, asked: bool) -> Command | None:
    """A label always picks its choice. After a question, so do "yes", "b" and "the second one"."""
    said = " ".join(re.findall(r"[\w':👍]+", text.casefold()))
    labels = {" ".join(re.findall(r"[\w':]+", c.label.casefold())): c.command for c in choices}
    if said in labels or not asked:
        return labels.get(said)
    options = [choice for choice in choices if not isinstance(choice.command, Dismiss)]
    if _YES.fullmatch(said):
        return options[0].command if len(options) == 1 or options[0].is_default else None
    if match := _POSITION.fullmatch(said):
        word = re.sub(r"(?<=\d)(?:st|nd|rd|th)$", "", match[1])
        letters = {letter: number for number, letter in enumerate(ascii_lowercase, 1)}
        names = ORDINALS | letters | {"last": len(options)}
        position = int(word) if word.isdecimal() and len(word) < 3 else names.get(word, 0)
        if 1 <= position <= len(options):
            return options[position - 1].command
    words = set(said.split()) - {"the", "one"}
    named = [
        c for c in options if words and words <= set(re.findall(r"[\w']+", c.label.casefold()))
    ]
    return named[0].command if len(named) == 1 else None
