"""A report of something done, such as "I fixed the gate", which may name a task."""

from iris.commands import Guess, ItemSelector
from iris.commands.tasks import FinishTask
from iris.understanding.grammar.periods import take_period
from iris.understanding.grammar.references import search_words
from iris.understanding.phrase import Phrase
from iris.understanding.request import strip_politeness

_PRESENT = {
    "bought": "buy",
    "brought": "bring",
    "fed": "feed",
    "found": "find",
    "gave": "give",
    "hung": "hang",
    "made": "make",
    "met": "meet",
    "rang": "ring",
    "rung": "ring",
    "sent": "send",
    "sold": "sell",
    "taken": "take",
    "took": "take",
    "written": "write",
    "wrote": "write",
}
_REGULAR = r"(?!need|feed|missed|skipped|wanted|started|tried)\w{2,}ed"
_REPORT = rf"^(?:(?:i|i've|have|just|already|finally) )*(?P<verb>{_REGULAR}|{'|'.join(_PRESENT)})"


def finished_task_guess(phrase: Phrase) -> Guess | None:
    is_question, phrase = "?" in phrase.original, strip_politeness(phrase)
    if is_question or not (report := phrase.take(_REPORT)):
        return None
    take_period(phrase)
    if not (what := search_words(phrase)):
        return None
    words = f"{_PRESENT.get(report['verb'], report['verb'])} {what}"
    return Guess(FinishTask(ItemSelector(words=words)), words)
