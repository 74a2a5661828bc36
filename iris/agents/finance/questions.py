"""Questions about bills."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from dateutil.relativedelta import relativedelta

from iris.agents.finance.picking import named_bills
from iris.agents.turn import Turn
from iris.domain.bills import TrackedBill
from iris.domain.intents import Period, Pick
from iris.domain.intents.finance import (
    AskPaid,
    ListBills,
    MoveMoney,
    PayBill,
    YearlyCost,
)
from iris.domain.items import Bill
from iris.domain.reply import Choice, Line, Reply, paragraphs, say
from iris.domain.snapshot import SourceStatus, all_fresh
from iris.domain.times import DAY, WEEK
from iris.render.bills import due_row, payment_text, render_bills
from iris.render.caveats import caveats
from iris.render.items import total_text, totals_text
from iris.render.lists import Row, numbered_list
from iris.render.wording import clipped, dotted

MONTH_AHEAD = 30 * DAY


def list_bills(intent: ListBills, turn: Turn) -> Reply:
    bills, sources = turn.agenda.bills(turn.now)
    if named := named_bills(intent.words, bills):
        reply = render_bills("Next due", named, sources, turn.words, turn.agenda.rules)
        dues = [item for item in reply.numbered.values() if isinstance(item, Bill)]
        totals = [Line(totals_text(dues, turn.words))] if len(dues) > 1 else []
        return replace(reply, lines=(*reply.lines, *totals))
    period = intent.period or Period(turn.today, turn.today + MONTH_AHEAD)
    reply = _list_period(period, bills, sources, turn)
    if intent.words:
        return reply.under(Line(f'No bill is called "{clipped(intent.words, 60)}".'))
    return reply


def _list_period(
    period: Period, bills: Sequence[TrackedBill], sources: Sequence[SourceStatus], turn: Turn
) -> Reply:
    words, rules = turn.words, turn.agenda.rules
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
    nothing = "Nothing is due." if all_fresh(sources) else "I see nothing due."
    closed = [paid for bill in bills for due, paid in bill.closed.items() if period.holds(due)]
    notes = [
        Line(totals_text(dues, words) or nothing),
        *(Line(payment_text(payment, words), "faint") for payment in closed),
        *caveats(sources, words),
    ]
    return numbered_list(f"Bills, {words.period(period)}", rows, words, notes=notes, most=60)


def ask_paid(intent: AskPaid, turn: Turn) -> Reply:
    bills, sources = turn.agenda.bills(turn.now)
    paid_before = [bill for bill in bills if bill.payments]
    asked = (named_bills(intent.words, bills) if intent.words else paid_before or bills)[:10]
    if not asked:
        unknown = f'I have no record of a bill called "{clipped(intent.words, 60)}".'
        return say(unknown, *caveats(sources, turn.words))
    answers = [Line(_last_payment_text(bill, intent.period, turn)) for bill in asked]
    reply = render_bills("Next due", asked, sources, turn.words, turn.agenda.rules)
    return replace(reply, lines=paragraphs(answers, list(reply.lines)))


def _last_payment_text(bill: TrackedBill, period: Period | None, turn: Turn) -> str:
    found = [p for p in bill.payments if not period or period.holds(p.due) or period.holds(p.on)]
    if not found:
        return f"I have no record of a payment for {clipped(bill.terms.name)}."
    return payment_text(max(found, key=lambda payment: payment.due), turn.words)


def yearly_cost(intent: YearlyCost, turn: Turn) -> Reply:
    bills, sources = turn.agenda.bills(turn.now)
    words, what = turn.words, "Repeating bills"
    bills = [bill for bill in named_bills(intent.words, bills) or bills if bill.terms.every]
    if intent.subscriptions and (automatic := [bill for bill in bills if bill.terms.autopay]):
        bills, what = automatic, "Subscriptions (repeating bills on autopay)"
    last = turn.today + relativedelta(years=1, days=-1)
    rows, year = [], []
    for bill in bills:
        if dues := [bill.occurrence(due) for due in bill.terms.due_days(turn.today, last)]:
            times = len(dues) > 1 and f"{len(dues)} payments"
            rows.append(
                Row(dues[0], dotted(clipped(bill.terms.name), total_text(dues, words), times))
            )
            year += dues
    title = f"{what} come to {total_text(year, words) or 'nothing'} in the next twelve months."
    return numbered_list(title, rows, words, notes=caveats(sources, words), most=60)


def refuse_to_pay(intent: MoveMoney, turn: Turn) -> Reply:
    bills, _ = turn.agenda.bills(turn.now)
    dues = (bill.next_open(turn.today) for bill in named_bills(intent.words, bills)[:3])
    choices = [Choice(f"I paid {clipped(d.title, 24)}", PayBill(Pick.of(d))) for d in dues if d]
    text = 'I never move money. Pay it through your bank, then tell me, as in "paid rent".'
    return say(text, choices=tuple(choices))
