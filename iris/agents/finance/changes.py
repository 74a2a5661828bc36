"""Adding, paying, skipping and changing bills."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import singledispatch
from uuid import uuid4

from iris.agenda.bills import AMENDMENTS, BILLS
from iris.agents import outcomes, steps
from iris.agents.picking import Again, pick_items, settle
from iris.agents.turn import Turn, UnsettledError
from iris.domain.bills import Amendment, BillTerms, TrackedBill
from iris.domain.changes import OWN, RecordChange, Step
from iris.domain.errors import IrisError
from iris.domain.intents import Dismiss, Intent, Period, Pick
from iris.domain.intents.finance import (
    AddBill,
    ChangeBill,
    PayBill,
    RemoveBill,
    SkipBill,
)
from iris.domain.items import Bill, Seen
from iris.domain.matching import best_matches
from iris.domain.reply import Choice, Line, Reply, ask, ask_for, say
from iris.domain.times import DAY
from iris.render.bills import due_row, payment_text, terms_text
from iris.render.items import bill_text, caveats
from iris.render.wording import clipped, dotted
from iris.store import codec


@singledispatch
def handle(intent: Intent, turn: Turn) -> Reply:
    raise NotImplementedError(intent.name())


@handle.register
def _add(intent: AddBill, turn: Turn) -> Reply:
    if not intent.title:
        return ask_for('Which bill? Such as "rent 1450 monthly on the 1st".', intent.text)
    if intent.amount is None:
        return ask_for(f"How much is {clipped(intent.title, 60)}?", intent.text)
    if intent.due is None:
        return ask_for(f"When is {clipped(intent.title, 60)} next due?", intent.text)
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
        return say(f"{clipped(terms.name)} is already tracked. Nothing was changed.", failed=True)
    bill = TrackedBill(uuid4().hex, OWN, terms, turn.today)
    row = due_row(
        bill.occurrence(intent.due), turn.words, turn.agenda.rules, terms_text(bill, turn.words)
    )
    return outcomes.apply(
        [
            Step(
                RecordChange(BILLS, bill.id, codec.dump(bill)),
                terms.name,
                f"Added bill: {row.text}",
            )
        ],
        turn,
    )


@handle.register
def _pay(intent: PayBill, turn: Turn) -> Reply:
    def again(pick: Pick) -> Intent:
        return replace(intent, pick=pick)

    picked = _occurrences(intent.pick, intent.period, turn, again)
    bill, due = picked[0]
    if intent.pick.words and not intent.period and _looks_paid_already(bill, due, turn.today):
        last = payment_text(max(bill.payments, key=lambda payment: payment.due), turn.words)
        yes = Choice("Yes, that too", again(Pick(items=(Seen.of(due),))))
        return ask(
            last,
            f"Have you also paid the one due {turn.words.short_date(due.due)}?",
            choices=[yes, Choice("No", Dismiss())],
        )
    _check_currency(intent.currency, bill)
    todo = [
        steps.close_bill(
            due,
            due.amount if intent.amount is None else intent.amount,
            intent.on or turn.today,
            turn,
        )
        for _, due in picked
    ]
    short = intent.amount is not None and intent.amount < due.amount and not due.approximate
    usual = turn.words.money(due.amount, due.currency)
    warning = [
        Line(f"That closes it, though it was {usual}. If you paid only a part, undo.", "warning")
    ] * short
    return outcomes.apply(todo, turn, *warning, *_following(picked, turn))


def _looks_paid_already(bill: TrackedBill, due: Bill, today: date) -> bool:
    """Saying "paid rent" twice must not close next month's too."""
    last = max((payment.due for payment in bill.payments), default=None)
    return last is not None and due.due - today > max((due.due - last) / 2, 2 * DAY)


@handle.register
def _skip(intent: SkipBill, turn: Turn) -> Reply:
    picked = _occurrences(intent.pick, intent.period, turn, lambda pick: replace(intent, pick=pick))
    todo = [steps.close_bill(due, None, turn.today, turn) for _, due in picked]
    automatic = ["It is on autopay, and I cannot stop that payment."] * picked[0][1].autopay
    return outcomes.apply(todo, turn, *_following(picked, turn), *automatic)


@handle.register
def _change(intent: ChangeBill, turn: Turn) -> Reply:
    bill, due = _occurrences(intent.pick, None, turn, lambda pick: replace(intent, pick=pick))[0]
    _check_currency(intent.currency, bill)
    was = turn.agenda.store.records.load(AMENDMENTS, Amendment).get(bill.id, Amendment())
    prices: dict[date, Decimal] = dict(was.new_prices)
    if intent.amount is not None:
        prices[intent.since or min(due.due, turn.today)] = intent.amount
    autopay = was.autopay if intent.autopay is None else intent.autopay
    amendment = Amendment(
        tuple(sorted(prices.items())),
        intent.until or was.until,
        intent.cancel_by or was.cancel_by,
        autopay,
    )
    changed = replace(bill, terms=amendment.applied_to(bill.terms))
    echo = dotted(
        f"Changed: {bill_text(changed.occurrence(due.due), turn.words)}",
        terms_text(changed, turn.words),
    )
    return outcomes.apply(
        [Step(RecordChange(AMENDMENTS, bill.id, codec.dump(amendment)), due.title, echo)], turn
    )


@handle.register
def _remove(intent: RemoveBill, turn: Turn) -> Reply:
    bill, due = _occurrences(intent.pick, None, turn, RemoveBill)[0]
    if bill.source != OWN:
        raise IrisError(f'I only read the file "{bill.source}". Remove the row there.')
    return outcomes.apply(
        [
            Step(
                RecordChange(BILLS, bill.id, None), due.title, f"Removed bill: {clipped(due.title)}"
            )
        ],
        turn,
    )


def _occurrences(
    pick: Pick, period: Period | None, turn: Turn, again: Again
) -> list[tuple[TrackedBill, Bill]]:
    bills, sources = turn.agenda.bills(turn.now)
    if pick.words:
        score, found = best_matches(pick.words, bills, lambda bill: bill.terms.name)
        first, last = (period.first, period.last) if period else (date.min, date.max)
        days = (
            (bill, next((d for d in bill.open_days(turn.today, last) if d >= first), None))
            for bill in found
        )
        if not (open_ones := [bill.occurrence(due) for bill, due in days if due]):
            when = f" for {turn.words.period(period)}" if period else ""
            what = (
                f"{clipped(found[0].terms.name)} has nothing open{when}."
                if found
                else f'I found no bill "{clipped(pick.words, 60)}".'
            )
            raise UnsettledError(
                say(f"{what} Nothing was changed.", *caveats(sources, turn.words), failed=True)
            )
        items = [settle(score, open_ones, turn, again)]
    else:
        items = pick_items(pick, turn, again, ["bill"])
    by_id = {bill.id: bill for bill in bills}
    for item in items:
        if not isinstance(item, Bill):
            raise IrisError(f"{clipped(item.title)} is not a bill. Nothing was changed.")
    return [(by_id[item.origin.uid], item) for item in items if isinstance(item, Bill)]


def _following(picked: Sequence[tuple[TrackedBill, Bill]], turn: Turn) -> list[str]:
    closing = {due.id for _, due in picked}
    bills = {bill.id: bill for bill, _ in picked}.values()
    rest = (
        (bill.occurrence(day) for day in bill.open_days(turn.today, date.max)) for bill in bills
    )
    nexts = (next((due for due in dues if due.id not in closing), None) for dues in rest)
    return [f"Next: {due_row(due, turn.words, turn.agenda.rules).text}" for due in nexts if due]


def _check_currency(currency: str | None, bill: TrackedBill) -> None:
    if currency and currency != bill.terms.currency:
        raise IrisError(
            f"{clipped(bill.terms.name)} is in {bill.terms.currency}, not {currency}. Nothing was "
            f"changed."
        )
