"""Questions about bills."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from dateutil.relativedelta import relativedelta

from iris.agents.finance.selection import named_bills
from iris.agents.registry import handle, handler
from iris.agents.selection import find_items
from iris.agents.turn import Turn
from iris.commands import ItemSelector, Period
from iris.commands.calendar import FindEvent
from iris.commands.finance import (
    AskPaid,
    ListBills,
    MoveMoney,
    PaidTotal,
    PayBill,
    YearlyCost,
)
from iris.domain.bills import TrackedBill
from iris.domain.items import Bill
from iris.domain.matching import Match
from iris.domain.snapshot import SourceStatus, all_fresh
from iris.domain.times import DAY, WEEK
from iris.render.bill_exports import bills_csv, bills_json
from iris.render.bills import due_row, payment_text, render_bills
from iris.render.caveats import caveats
from iris.render.formatter import join_parts, truncate
from iris.render.items import total_text, totals_text
from iris.render.lists import ONE_SCREEN, ListRow, numbered_list
from iris.reply import Choice, Line, Reply, at_most, paragraphs, say

MONTH_AHEAD = 30 * DAY


@handler
def list_bills(command: ListBills, turn: Turn) -> Reply:
    bills, sources = turn.items.bills(turn.now)
    if command.everything:
        exports = {
            "json": lambda: bills_json(bills, sources, turn.now, turn.rules),
            "csv": lambda: bills_csv(bills, turn.today),
        }
        reply = render_bills("All bills", bills, sources, turn.format, turn.rules)
        return replace(reply, exports=exports)
    if named := named_bills(command.words, bills):
        reply = render_bills("Next due", named, sources, turn.format, turn.rules)
        dues = [item for item in reply.numbered.values() if isinstance(item, Bill)]
        totals = [Line(totals_text(dues, turn.format))] if len(dues) > 1 else []
        return replace(reply, lines=(*reply.lines, *totals))
    if (
        command.words
        and find_items(ItemSelector(words=command.words), turn, ["task", "event"])[0] > Match.LOOSE
    ):
        return handle(FindEvent(command.words), turn)  # "when is taxes" may ask about a task
    period = command.period or Period(turn.today, turn.today + MONTH_AHEAD)
    reply = _list_period(period, bills, sources, turn)
    if command.words:
        return reply.with_header(Line(f'No bill is called "{truncate(command.words, 60)}".'))
    return reply


def _list_period(
    period: Period, bills: Sequence[TrackedBill], sources: Sequence[SourceStatus], turn: Turn
) -> Reply:
    fmt, rules = turn.format, turn.rules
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
        due_row(due, fmt, rules)._replace(heading="Autopay" if due.autopay else "To pay")
        for due in dues
    ]
    nothing = "Nothing is due." if all_fresh(sources) else "I see nothing due."
    closed = [paid for bill in bills for due, paid in bill.closed.items() if period.holds(due)]
    notes = [
        Line(totals_text(dues, fmt) or nothing),
        *(Line(payment_text(payment, fmt), "faint") for payment in closed),
        *caveats(sources, fmt),
    ]
    return numbered_list(f"Bills, {fmt.period(period)}", rows, fmt, notes=notes, most=60)


@handler
def ask_paid(command: AskPaid, turn: Turn) -> Reply:
    bills, sources = turn.items.bills(turn.now)
    paid_before = [bill for bill in bills if bill.payments]
    asked = (named_bills(command.words, bills) if command.words else paid_before or bills)[:10]
    if not asked:
        unknown = f'I have no record of a bill called "{truncate(command.words, 60)}".'
        return say(unknown, *caveats(sources, turn.format))
    answers = [Line(_last_payment_text(bill, command.period, turn)) for bill in asked]
    reply = render_bills("Next due", asked, sources, turn.format, turn.rules)
    return replace(reply, lines=paragraphs(answers, list(reply.lines)))


def _last_payment_text(bill: TrackedBill, period: Period | None, turn: Turn) -> str:
    found = [p for p in bill.payments if not period or period.holds(p.due) or period.holds(p.on)]
    if not found:
        return f"I have no record of a payment for {truncate(bill.terms.name)}."
    return payment_text(max(found, key=lambda payment: payment.due), turn.format)


@handler
def paid_total(command: PaidTotal, turn: Turn) -> Reply:
    bills, sources = turn.items.bills(turn.now)
    fmt, period = turn.format, command.period or Period(turn.today.replace(day=1), turn.today)
    made = [
        (payment, replace(bill.occurrence(payment.due), amount=payment.amount, approximate=False))
        for bill in named_bills(command.words, bills) or bills
        for payment in bill.payments
        if payment.amount is not None and period.holds(payment.on)
    ]
    total = total_text([bill for _, bill in made], fmt) or "no payment"
    lines = (Line(payment_text(payment, fmt)) for payment, _ in sorted(made, key=lambda m: m[0].on))
    return say(
        Line(f"Recorded for {fmt.period(period)}: {total}", "heading"),
        *at_most(ONE_SCREEN, lines),
        Line("Autopay counts only where you told me that it was paid.", "faint"),
        *caveats(sources, fmt),
    )


@handler
def yearly_cost(command: YearlyCost, turn: Turn) -> Reply:
    bills, sources = turn.items.bills(turn.now)
    fmt, what = turn.format, "Repeating bills"
    bills = [bill for bill in named_bills(command.words, bills) or bills if bill.terms.every]
    if command.subscriptions and (automatic := [bill for bill in bills if bill.terms.autopay]):
        bills, what = automatic, "Subscriptions (repeating bills on autopay)"
    last = turn.today + relativedelta(years=1, days=-1)
    rows, year = [], []
    for bill in bills:
        if dues := [bill.occurrence(due) for due in bill.terms.due_days(turn.today, last)]:
            times = len(dues) > 1 and f"{len(dues)} payments"
            rows.append(
                ListRow(
                    dues[0], join_parts(truncate(bill.terms.name), total_text(dues, fmt), times)
                )
            )
            year += dues
    title = f"{what} come to {total_text(year, fmt) or 'nothing'} in the next twelve months."
    return numbered_list(title, rows, fmt, notes=caveats(sources, fmt), most=60)


@handler
def refuse_to_pay(command: MoveMoney, turn: Turn) -> Reply:
    bills, _ = turn.items.bills(turn.now)
    dues = (bill.next_open(turn.today) for bill in named_bills(command.words, bills)[:3])
    choices = [
        Choice(f"I paid {truncate(d.title, 24)}", PayBill(ItemSelector.of(d))) for d in dues if d
    ]
    text = 'I never move money. Pay it through your bank, then tell me, as in "paid rent".'
    return say(text, choices=tuple(choices))
