"""Requests about the plan."""

from iris.domain.intents import Intent
from iris.domain.intents.planner import PlanDay
from iris.intents.lexicon import END, WORD
from iris.intents.phrase import Phrase
from iris.intents.references import search_words, take_period

_PLAN = (
    r"/?plan|re-?plan|organi[sz]e|structure|prioriti[sz]e|sort out|map out|lay out"
    r"|schedule(?= my (?:day|week))|game plan"
)
_PLAN_WORDS = (
    rf"{_PLAN}|planning|my|our|day|day's|daily|make|build|create|do|doing|work|focus|tackle|start|priorities|priority"
    r"|ahead|rest|shaping|store|plate|deal|new|fresh|quick|walk|run|top|important|most|matters|done|first|lined|tasks"
)


def plan_day(phrase: Phrase) -> Intent | None:
    if match := phrase.has(rf"^/?(today|tomorrow){END}"):
        phrase = phrase.about(f"plan {match[1]}")
    cue = phrase.has(
        rf"{_PLAN}|planning|priorities|on my plate|(?:my|the) day(?! after)|day ahead"
        r"|what (?:should|shall|do|can) i (?:be )?"
        r"(?:do|doing|work|working|focus|focusing|tackle|start)|where (?:should|do) i start"
        rf"|(?:what's|what is) (?:most )?important|(?:how's|how does|how is|what does|what's) "
        rf"(?:today|tomorrow)(?: {WORD})? ?(?:look|looking|like)"
    )
    period = take_period(phrase)
    if not cue or search_words(phrase, _PLAN_WORDS, "working|focusing|shall"):
        return None
    return PlanDay(period.first if period else None)
