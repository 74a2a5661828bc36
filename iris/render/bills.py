"""Bills with their terms: as a list, as JSON and as a file."""

import csv
import io
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from iris.domain.bills import Payment, TrackedBill
from iris.domain.hours import DayRules
from iris.domain.items import Bill, SourceStatus
from iris.domain.reply import Line, Reply
from iris.render.items import bill_text, caveats
from iris.render.json import Json, decimal_text, iso, item_json, source_json
from iris.render.lists import Row, numbered_list
from iris.render.wording import Wording, clipped, dotted


def due_row(bill: Bill, words: Wording, rules: DayRules, *more: object) -> Row:
    text = bill_text(bill, words, None if bill.autopay else rules.pay_by(bill.due))
    return Row(bill, dotted(text, bill.is_overdue(words.now) and "overdue", *more))


def terms_text(bill: TrackedBill, words: Wording) -> str:
    terms, today = bill.terms, words.now.date()
    rises = [(day, amount) for day, amount in sorted(terms.new_prices) if day > today]
    return dotted(
        terms.every,
        *(
            f"{words.money(amount, terms.currency)} from {words.short_date(day)}"
            for day, amount in rises
        ),
        terms.until and f"until {words.short_date(terms.until)}",
        terms.cancel_by
        and terms.cancel_by >= today
        and f"cancel by {words.short_date(terms.cancel_by)}",
    )


def payment_text(payment: Payment, words: Wording) -> str:
    title, due, on = (
        clipped(payment.title),
        words.short_date(payment.due),
        words.short_date(payment.on),
    )
    if payment.amount is None:
        return f"{title}, due {due}, was skipped."
    return f"{title}, due {due}, is paid: {words.money(payment.amount, payment.currency)} on {on}."


def render_bills(
    title: str,
    bills: Sequence[TrackedBill],
    sources: Sequence[SourceStatus],
    words: Wording,
    rules: DayRules,
) -> Reply:
    pairs = _with_next(bills, words.now.date())
    rows = [due_row(due, words, rules, terms_text(bill, words)) for bill, due in pairs if due]
    notes = [
        Line(f"{clipped(bill.terms.name)}: nothing more is due.", "faint")
        for bill, due in pairs
        if not due
    ]
    hint = [Line('None yet. Try "add bill rent 1450 monthly on the 1st".')] * (
        not bills and not sources
    )
    return numbered_list(
        title, rows, words, notes=[*hint, *notes[:5], *caveats(sources, words)], most=100
    )


def bills_json(
    bills: Sequence[TrackedBill], sources: Sequence[SourceStatus], now: datetime, rules: DayRules
) -> Json:
    return {
        "bills": [
            item_json(due, now)
            | {
                "pay_by": None if due.autopay else iso(rules.pay_by(due.due)),
                "repeat": str(bill.terms.every) if bill.terms.every else None,
                "until": iso(bill.terms.until),
                "cancel_by": iso(bill.terms.cancel_by),
            }
            for bill, due in _with_next(bills, now.date())
            if due
        ],
        "payments": [
            {
                "title": bill.terms.name,
                "due": iso(each.due),
                "on": iso(each.on),
                "currency": each.currency,
            }
            | {"amount": None if each.amount is None else decimal_text(each.amount, each.currency)}
            for bill in bills
            for each in bill.payments
        ],
        "sources": [source_json(source) for source in sources],
    }


def bills_csv(bills: Sequence[TrackedBill], today: date) -> str:
    """Each open bill from its next due date, in the form that a bills source reads."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(
        ["name", "amount", "due", "currency", "repeat", "autopay", "until", "cancel_by"]
    )
    for bill, due in _with_next(bills, today):
        if due:
            terms, every = bill.terms, bill.terms.every
            if every and every.unit in ("month", "year") and due.due.day != terms.first_due.day:
                every = replace(
                    every, day=every.day or terms.first_due.day
                )  # a short month hides the day
            # A spreadsheet runs a cell that starts with one of these as a formula.
            name = "'" * terms.name.startswith(("=", "+", "-", "@")) + terms.name
            amount = "~" * terms.approximate + decimal_text(due.amount, due.currency)
            autopay = "yes" if terms.autopay else "no"
            writer.writerow(
                [name, amount, due.due, due.currency, every, autopay, terms.until, terms.cancel_by]
            )
    return text.getvalue()


def _with_next(bills: Sequence[TrackedBill], today: date) -> list[tuple[TrackedBill, Bill | None]]:
    pairs = [(bill, bill.next_open(today)) for bill in bills]
    return sorted(
        pairs, key=lambda pair: (pair[1].due if pair[1] else date.max, pair[0].terms.name)
    )
