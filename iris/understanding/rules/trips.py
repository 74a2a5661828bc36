"""Where the owner is, or will be."""

from iris.commands import Command
from iris.commands.routines import Travel
from iris.domain.times import DAY
from iris.understanding.grammar.lengths import take_span
from iris.understanding.grammar.periods import take_period
from iris.understanding.grammar.places import take_zone
from iris.understanding.grammar.references import search_words
from iris.understanding.lexicon import END
from iris.understanding.phrase import Phrase


def travel(phrase: Phrase) -> Command | None:
    if phrase.has(
        rf"^(?:(?:i'm|i am|we're) (?:back(?: home)?|home(?: again)?)|back home"
        rf"|(?:cancel|end) (?:my|the) trip){END}"
    ):
        return Travel(None)
    opening = phrase.take(
        r"^(?:(?:i'm|i am|we're|i'll be|i will be)(?: now| currently| going to be)? "
        r"(?:in|(?:going|flying|travell?ing|off|heading) to|(?:working|staying) (?:from|in))"
        r"|(?:flying|travell?ing|trip|going|off) to|(?:i )?(?:landed|arrived) in"
        r"|i (?:fly|go|travel) to|i have a trip to|in(?= .* (?:to|until|till) ))"
    )
    if not opening:
        return None
    span = take_span(phrase)
    open_ended = phrase.has(r"(?:from|starting)(?! .* (?:to|until|till|through) )")
    period, zone = take_period(phrase), take_zone(phrase)
    if not zone or search_words(phrase, "work|business|week"):
        return None
    first = period.first if period else phrase.now.date()
    if span:
        return Travel(zone, first, first + span - DAY)
    # "Going to Rome on Friday" has no end, and "in Rome on Friday" lasts that day.
    if period and not open_ended and (period.last > first or "in" in opening[0].split()):
        return Travel(zone, first, period.last)
    return Travel(zone, first)
