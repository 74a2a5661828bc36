"""Questions about bills."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import singledispatch

from dateutil.relativedelta import relativedelta

from iris.agents.turn import Turn
from iris.domain.bills import TrackedBill
from iris.domain.intents import Intent, Period, Pick
from iris.domain.intents.finance import (
    AskPaid,
    ListBills,
    MoveMoney,
    PayBill,
    YearlyCost,
)
from iris.domain.items import Bill, Seen
from iris.domain.matching import Match, best_matches
from iris.domain.reply import Choice, Line, Reply, say
from iris.domain.times import DAY, WEEK
from iris.render.bills import due_row, payment_text, render_bills
from iris.render.items import caveats, total_text, totals_text
from iris.render.lists import Row, numbered_list
from iris.render.wording import clipped, dotted

MONTH_AHEAD = 30 * DAY


@singledispatch
def handle(intent: Intent, turn: Turn) -> Reply:
    raise NotImplementedError(intent.name())


@handle.register
def _list(intent: ListBills, turn: Turn) -> Reply:
    (bills, sources), words, rules = turn.agenda.bills(turn.now), turn.words, turn.agenda.rules
    if named := _named(intent.words, bills):
        reply = render_bills("Next due", named, sources, words, rules)
        dues = [item for item in reply.numbered.values() if isinstance(item, Bill)]
        return (
            replace(reply, lines=(*reply.lines, Line(totals_text(dues, words))))
            if dues[1:]
            else reply
        )
    period = intent.period or Period(turn.today, turn.today + MONTH_AHEAD)
    # What is overdue is still to pay, and a bill counts on the working day to pay it by.
    since = date.min if period.first <= turn.today else period.first
    dues = [
        bill.occurrence(due)
        for bill in bills
        for due in bill.open_days(turn.today, period.last + WEEK)
        if due >= since and (due if bill.terms.autopay else rules.pay_by(due)) <= period.last
    ]
    dues.sort(key=lambda bill: (bill.autopay, bill.due, bill.title))
    rows = [
        due_row(due, words, rules)._replace(heading="Autopay" if due.autopay else "To pay")
        for due in dues
    ]
    nothing = (
        "Nothing is due." if all(s.state == "fresh" for s in sources) else "I see nothing due."
    )
    notes = [
        Line(totals_text(dues, words) or nothing),
        *(
            Line(payment_text(p, words), "faint")
            for b in bills
            for day, p in b.closed.items()
            if period.first <= day <= period.last
        ),
        *caveats(sources, words),
    ]
    reply = numbered_list(f"Bills, {words.period(period)}", rows, words, notes=notes, most=60)
    return (
        reply.under(Line(f'No bill is called "{clipped(intent.words, 60)}".'))
        if intent.words
        else reply
    )


@handle.register
def _ask_paid(intent: AskPaid, turn: Turn) -> Reply:
    (bills, sources), words, period = turn.agenda.bills(turn.now), turn.words, intent.period
    asked = _named(intent.words, bills) if intent.words else bills
    if not asked:
        return say(
            f'I have no record of a bill called "{clipped(intent.words, 60)}".',
            *caveats(sources, words),
        )
    notes = []
    asked = asked if intent.words else [bill for bill in asked if bill.payments] or asked
    for bill in asked[:10]:
        found = [
            p
            for p in bill.payments
            if not period or any(period.first <= d <= period.last for d in (p.due, p.on))
        ]
        last = max(found, key=lambda payment: payment.due, default=None)
        notes.append(
            Line(
                payment_text(last, words)
                if last
                else f"I have no record of a payment for {clipped(bill.terms.name)}."
            )
        )
    reply = render_bills("Next due", asked[:10], sources, words, turn.agenda.rules)
    return replace(reply, lines=(*notes, Line(), *reply.lines))


@handle.register
def _yearly(intent: YearlyCost, turn: Turn) -> Reply:
    (bills, sources), words = turn.agenda.bills(turn.now), turn.words
    repeating = [bill for bill in _named(intent.words, bills) or bills if bill.terms.every]
    automatic = [bill for bill in repeating if bill.terms.autopay] * intent.subscriptions
    last = turn.today + relativedelta(years=1, days=-1)
    years = [
        [bill.occurrence(due) for due in bill.terms.due_days(turn.today, last)]
        for bill in automatic or repeating
    ]
    rows = [
        Row(
            dues[0],
            dotted(
                clipped(dues[0].title),
                total_text(dues, words),
                f"{len(dues)} payments" * (len(dues) > 1),
            ),
        )
        for dues in years
        if dues
    ]
    total = total_text([due for dues in years for due in dues], words) or "nothing"
    what = "Subscriptions (repeating bills on autopay)" if automatic else "Repeating bills"
    return numbered_list(
        f"{what} come to {total} in the next twelve months.",
        rows,
        words,
        notes=caveats(sources, words),
        most=60,
    )


@handle.register
def _refuse_to_pay(intent: MoveMoney, turn: Turn) -> Reply:
    dues = [
        bill.next_open(turn.today) for bill in _named(intent.words, turn.agenda.bills(turn.now)[0])
    ]
    choices = tuple(
        Choice(f"I paid {clipped(due.title, 24)}", PayBill(Pick(items=(Seen.of(due),))))
        for due in dues[:3]
        if due
    )
    return say(
        'I never move money. Pay it through your bank, then tell me, as in "paid rent".',
        choices=choices,
    )


def _named(words: str, bills: Sequence[TrackedBill]) -> list[TrackedBill]:
    """Also several at once, as in "water and gas"."""
    score, found = best_matches(words, bills, lambda bill: bill.terms.name)
    if score > Match.LOOSE:
        return found
    each = (best_matches(word, bills, lambda bill: bill.terms.name)[1] for word in words.split())
    return list({bill.id: bill for matches in (found, *each) for bill in matches}.values())
