"""Finding the bills that a request means."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from iris.agents.picking import Again, pick_items, settle
from iris.agents.turn import Turn, UnsettledError
from iris.domain.bills import TrackedBill
from iris.domain.intents import Period, Pick
from iris.domain.items import Bill
from iris.domain.matching import Match, best_matches
from iris.domain.reply import refuse
from iris.render.caveats import caveats
from iris.render.wording import clipped


class Picked(NamedTuple):
    bill: TrackedBill
    due: Bill
    """The occurrence that is meant."""


def pick_bills(pick: Pick, period: Period | None, turn: Turn, ask_again: Again) -> list[Picked]:
    bills, sources = turn.agenda.bills(turn.now)
    if pick.words:
        score, named = best_matches(pick.words, bills, lambda bill: bill.terms.name)
        dues = [due for bill in named if (due := _first_open(bill, period, turn.today))]
        if not dues:
            why = _nothing_open(pick.words, named, period, turn)
            raise UnsettledError(refuse(why, *caveats(sources, turn.words)))
        items = [settle(score, dues, turn, ask_again)]
    else:
        items = pick_items(pick, turn, ask_again, ["bill"])
    by_id, picked = {bill.id: bill for bill in bills}, []
    for item in items:
        if not isinstance(item, Bill):
            raise UnsettledError(refuse(f"{clipped(item.title)} is not a bill."))
        picked.append(Picked(by_id[item.origin.uid], item))
    return picked


def _first_open(bill: TrackedBill, period: Period | None, today: date) -> Bill | None:
    period = period or Period(date.min, date.max)
    days = (day for day in bill.open_days(today, period.last) if day >= period.first)
    return next(map(bill.occurrence, days), None)


def _nothing_open(words: str, named: list[TrackedBill], period: Period | None, turn: Turn) -> str:
    if not named:
        return f'I found no bill "{clipped(words, 60)}".'
    when = f" for {turn.words.period(period)}" if period else ""
    return f"{clipped(named[0].terms.name)} has nothing open{when}."


def named_bills(words: str, bills: Sequence[TrackedBill]) -> list[TrackedBill]:
    """Also several at once, as in "water and gas"."""
    score, found = best_matches(words, bills, lambda bill: bill.terms.name)
    if score > Match.LOOSE:
        return found
    each = (best_matches(word, bills, lambda bill: bill.terms.name)[1] for word in words.split())
    return list({bill.id: bill for matches in (found, *each) for bill in matches}.values())
