"""Adding, paying, skipping and changing bills."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from uuid import uuid4

from iris.agenda.door import check_title
from iris.agents import outcomes, steps
from iris.agents.finance.picking import Picked, pick_bills
from iris.agents.picking import again
from iris.agents.turn import Turn, UnsettledError
from iris.domain.bills import Amendment, BillTerms, TrackedBill
from iris.domain.changes import OWN, Shelf
from iris.domain.errors import IrisError
from iris.domain.intents import Pick
from iris.domain.intents.finance import (
    AddBill,
    ChangeBill,
    PayBill,
    RemoveBill,
    SkipBill,
)
from iris.domain.items import Bill
from iris.domain.reply import Choice, Line, Reply, ask_for, confirm, refuse
from iris.domain.times import DAY
from iris.render.bills import due_row, payment_text, terms_text
from iris.render.items import bill_text
from iris.render.wording import clipped, dotted


def add(intent: AddBill, turn: Turn) -> Reply:
    if not intent.title:
        return ask_for('Which bill? Such as "rent 1450 monthly on the 1st".', intent.text)
    if intent.amount is None:
        return ask_for(f"How much is {clipped(intent.title, 60)}?", intent.text)
    if intent.due is None:
        return ask_for(f"When is {clipped(intent.title, 60)} next due?", intent.text)
    check_title(intent.title)
    terms = BillTerms(
        name=intent.title,
        amount=intent.amount,
        currency=intent.currency or turn.agenda.config.currency,
        first_due=intent.due,
        every=intent.every,
        approximate=intent.approximate,
        autopay=intent.autopay,
        until=intent.until,
        cancel_by=intent.cancel_by,
    )
    if any(bill.terms == terms for bill in turn.agenda.bills(turn.now)[0]):
        return refuse(f"{clipped(terms.name)} is already tracked.")
    bill = TrackedBill(uuid4().hex, OWN, terms, turn.today)
    first = due_row(bill.occurrence(intent.due), turn.words, turn.agenda.rules).text
    echo = dotted(f"Added bill: {first}", terms_text(bill, turn.words))
    return outcomes.apply([steps.record(Shelf.BILLS, bill.id, bill, terms.name, echo)], turn)


def pay(intent: PayBill, turn: Turn) -> Reply:
    picked = pick_bills(intent.pick, intent.period, turn, again(intent))
    bill, due = picked[0]
    if intent.pick.words and not intent.period and _looks_paid_already(bill, due, turn.today):
        last = payment_text(max(bill.payments, key=lambda payment: payment.due), turn.words)
        question = f"Have you also paid the one due {turn.words.short_date(due.due)}?"
        return confirm(
            last, question, yes=Choice("Yes, that too", replace(intent, pick=Pick.of(due)))
        )
    _check_currency(intent.currency, bill)
    on, said = intent.on or turn.today, intent.amount
    todo = [
        steps.close_bill(each, each.amount if said is None else said, on, turn)
        for _, each in picked
    ]
    notes = _following(picked, turn)
    if said is not None and said < due.amount and not due.approximate:
        usual = turn.words.money(due.amount, due.currency)
        warning = f"That closes it, though it was {usual}. If you paid only a part, undo."
        notes.insert(0, Line(warning, "warning"))
    return outcomes.apply(todo, turn, *notes)


def _looks_paid_already(bill: TrackedBill, due: Bill, today: date) -> bool:
    """Saying "paid rent" twice must not close next month's too."""
    last = max((payment.due for payment in bill.payments), default=None)
    return last is not None and due.due - today > max((due.due - last) / 2, 2 * DAY)


def skip(intent: SkipBill, turn: Turn) -> Reply:
    picked = pick_bills(intent.pick, intent.period, turn, again(intent))
    todo = [steps.close_bill(due, None, turn.today, turn) for _, due in picked]
    notes = _following(picked, turn)
    if any(due.autopay for _, due in picked):
        notes.append(Line("It is on autopay, and I cannot stop that payment."))
    return outcomes.apply(todo, turn, *notes)


def change(intent: ChangeBill, turn: Turn) -> Reply:
    bill, due = pick_bills(intent.pick, None, turn, again(intent))[0]
    _check_currency(intent.currency, bill)
    was = turn.agenda.store.records.get(Shelf.AMENDMENTS, bill.id, Amendment) or Amendment()
    prices = dict(was.new_prices)
    if intent.amount is not None:
        prices[intent.since or min(due.due, turn.today)] = intent.amount
    amendment = Amendment(
        new_prices=tuple(sorted(prices.items())),
        until=intent.until or was.until,
        cancel_by=intent.cancel_by or was.cancel_by,
        autopay=was.autopay if intent.autopay is None else intent.autopay,
    )
    changed = replace(bill, terms=amendment.applied_to(bill.terms))
    next_due = bill_text(changed.occurrence(due.due), turn.words)
    echo = dotted(f"Changed: {next_due}", terms_text(changed, turn.words))
    return outcomes.apply(
        [steps.record(Shelf.AMENDMENTS, bill.id, amendment, due.title, echo)], turn
    )


def remove(intent: RemoveBill, turn: Turn) -> Reply:
    bill, due = pick_bills(intent.pick, None, turn, RemoveBill)[0]
    if bill.source != OWN:
        raise IrisError(f'I only read the file "{bill.source}". Remove the row there.')
    echo = f"Removed bill: {clipped(due.title)}"
    return outcomes.apply([steps.record(Shelf.BILLS, bill.id, None, due.title, echo)], turn)


def _following(picked: Sequence[Picked], turn: Turn) -> list[Line]:
    closing, lines = {due.id for _, due in picked}, []
    for bill in {bill.id: bill for bill, _ in picked}.values():
        dues = map(bill.occurrence, bill.open_days(turn.today, date.max))
        if due := next((each for each in dues if each.id not in closing), None):
            lines.append(Line(f"Next: {due_row(due, turn.words, turn.agenda.rules).text}"))
    return lines


def _check_currency(currency: str | None, bill: TrackedBill) -> None:
    if currency and currency != bill.terms.currency:
        why = f"{clipped(bill.terms.name)} is in {bill.terms.currency}, not {currency}."
        raise UnsettledError(refuse(why))
