"""A message as the answer to what Iris last said."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from iris.domain.intents import Dismiss, Intent, Pick
from iris.domain.intents.calendar import AddEvent, CheckFree, MoveEvent, ShowAgenda
from iris.domain.intents.finance import ListBills
from iris.domain.intents.planner import CanFinish, FindTime, PlanDay, PlanWeek, Scorecard
from iris.domain.intents.tasks import AddTask, Destination, ListTasks, MoveTask, Undo
from iris.domain.reply import Reply
from iris.intents.choosing import chosen
from iris.intents.details.destinations import take_destination
from iris.intents.details.periods import take_period
from iris.intents.details.references import search_words
from iris.intents.lexicon import QUESTION, START
from iris.intents.phrase import Phrase
from iris.intents.request import bare


def in_context(
    phrase: Phrase, said: Reply, understand: Callable[[str], list[Intent]]
) -> list[Intent]:
    """What the message means after Iris has said that."""
    text = phrase.original
    intents = understand(text)
    is_unknown = intents[0].agent == "none"
    if (said.asks or is_unknown) and (choice := chosen(text, said.choices, asked=said.asks)):
        return [choice]
    # "Calendar and bills" is a request of its own, but here it answers which sections.
    names_sections = said.asks and len(text.split()) < 7 and all(map(_is_a_listing, intents))
    supplies_detail = is_unknown or getattr(intents[0], "implied", False) or names_sections
    if (
        said.opening
        and not phrase.has(f"^(?:{QUESTION})")
        and (supplies_detail or _new_time(phrase))
    ):
        return understand(f"{said.opening} {text}")
    following = _correction(phrase, said, intents) or _same_again(phrase, said.answers)
    return [following] if following else intents


def _correction(phrase: Phrase, said: Reply, intents: Sequence[Intent]) -> Intent | None:
    """Straight after a change: "no wait, wednesday" or "actually no"."""
    undo = next((c.intent for c in said.choices if isinstance(c.intent, Undo)), None)
    if undo and intents == [Dismiss()] and not said.opening:
        return replace(undo, implied=True)
    is_movable = isinstance(said.answers, AddTask | AddEvent | MoveTask | MoveEvent)
    corrects = phrase.has("^(?:no|oops|sorry|actually|wait|make|i meant)|instead")
    to = _new_time(phrase) if undo and is_movable and corrects else None
    return MoveTask(Pick(), to) if to else None


def _new_time(phrase: Phrase) -> Destination | None:
    """If the message is nothing else."""
    phrase = bare(phrase)
    phrase.take_all(
        rf"{START}(?:no|oops|wait|sorry|actually|[,.!]|make (?:it|that)|i meant)|instead"
    )
    phrase = phrase.about(f"to {phrase.rest()}")
    to = take_destination(phrase)
    return None if phrase.rest().removeprefix("to") else to


def _same_again(phrase: Phrase, asked: Intent | None) -> Intent | None:
    """After a question about some days: "and thursday?"."""
    phrase = phrase.copy()
    if not phrase.take(r"^(?:ok )?(?:, )?(?:and(?: what about| how about)?|what about|how about)"):
        return None
    period = take_period(phrase)
    if period is None or search_words(phrase):
        return None
    match asked:
        case PlanDay() | PlanWeek():
            return PlanDay(period.first) if period.first == period.last else PlanWeek(period.first)
        case CheckFree() if period.start is None:
            return replace(
                asked, period=replace(asked.period, first=period.first, last=period.last)
            )
        case ShowAgenda() | CheckFree() | FindTime() | ListTasks() | ListBills() | Scorecard():
            return replace(asked, period=period)
        case CanFinish():
            return replace(asked, day=period.last)
    return None


def _is_a_listing(intent: Intent) -> bool:
    return not intent.writes and intent.agent in ("calendar", "tasks", "finance")
