"""A message as the answer to what Iris last said."""

import re
from collections.abc import Callable, Sequence

from iris.domain.intents import Dismiss, Intent, Unknown
from iris.domain.reply import Choice, Reply
from iris.intents.details.numbers import ORDINALS
from iris.intents.lexicon import QUESTION

_YES = re.compile(
    r"(?:yes|y|yep|yeah|yup|sure|ok|okay|do it|go ahead|go on|confirm|please do|👍)"
    r"(?: please| do it)?"
)
_POSITION = re.compile(r"(?:(?:the|option|number|take|i'll take|use) )*(\w+)(?: one)?(?: please)?")


def _chosen(text: str, choices: Sequence[Choice], *, asked: bool) -> Intent | None:
    """A label always picks its choice. After a question, so do "yes", "b" and "the second one"."""
    said = " ".join(re.findall(r"[\w':👍]+", text.casefold()))
    labels = {" ".join(re.findall(r"[\w':]+", c.label.casefold())): c.intent for c in choices}
    if said in labels or not asked:
        return labels.get(said)
    options = [choice for choice in choices if not isinstance(choice.intent, Dismiss)]
    if _YES.fullmatch(said):
        return options[0].intent if len(options) == 1 or options[0].is_default else None
    if match := _POSITION.fullmatch(said):
        word = re.sub(r"(?<=\d)(?:st|nd|rd|th)$", "", match[1])
        names = (
            ORDINALS | {"last": len(options)} | {chr(97 + n): n + 1 for n in range(len(options))}
        )
        position = int(word) if word.isdecimal() and len(word) < 3 else names.get(word, 0)
        if 1 <= position <= len(options):
            return options[position - 1].intent
    words = set(said.split()) - {"the", "one"}
    named = [
        c for c in options if words and words <= set(re.findall(r"[\w']+", c.label.casefold()))
    ]
    return named[0].intent if len(named) == 1 else None


def in_context(text: str, said: Reply, understand: Callable[[str], list[Intent]]) -> list[Intent]:
    """What the text means after Iris has said that."""
    intents = understand(text)
    is_unknown = isinstance(intents[0], Unknown)
    if (said.asks or is_unknown) and (choice := _chosen(text, said.choices, asked=said.asks)):
        return [choice]
    # "Calendar and bills" is a request of its own, but here it answers which sections.
    names_sections = said.asks and len(text.split()) < 7 and all(map(_is_a_listing, intents))
    supplies_detail = is_unknown or getattr(intents[0], "implied", False) or names_sections
    if said.opening and supplies_detail and not re.match(rf"(?:{QUESTION})\b", text.casefold()):
        return understand(f"{said.opening} {text}")
    return intents


def _is_a_listing(intent: Intent) -> bool:
    return not intent.writes and intent.agent in ("calendar", "tasks", "finance")
