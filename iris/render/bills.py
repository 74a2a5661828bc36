"""Bills with their terms, in words."""

from collections.abc import Sequence

from iris.domain.bills import Payment, TrackedBill, with_next_due
from iris.domain.hours import DayRules
from iris.domain.items import Bill
from iris.domain.reply import Line, Reply
from iris.domain.snapshot import SourceStatus
from iris.render.caveats import caveats
from iris.render.items import owed_text
from iris.render.lists import Row, numbered_list
from iris.render.wording import Wording, clipped, dotted


def due_row(bill: Bill, words: Wording, rules: DayRules, *more: object) -> Row:
    pay_by = None if bill.autopay else rules.pay_by(bill.due)
    return Row(bill, dotted(owed_text(bill, words, pay_by), *more))


def terms_text(bill: TrackedBill, words: Wording) -> str:
    terms, today = bill.terms, words.now.date()
    parts = [str(terms.every or "")]
    for day, amount in sorted(terms.new_prices):
        if day > today:
            parts.append(f"{words.money(amount, terms.currency)} from {words.short_date(day)}")
    if terms.until:
        parts.append(f"until {words.short_date(terms.until)}")
    if terms.cancel_by and terms.cancel_by >= today:
        parts.append(f"cancel by {words.short_date(terms.cancel_by)}")
    return dotted(*parts)


def payment_text(payment: Payment, words: Wording) -> str:
    which = f"{clipped(payment.title)}, due {words.short_date(payment.due)},"
    if payment.amount is None:
        return f"{which} was skipped."
    amount = words.money(payment.amount, payment.currency)
    return f"{which} is paid: {amount} on {words.short_date(payment.on)}."


def render_bills(
    title: str,
    bills: Sequence[TrackedBill],
    sources: Sequence[SourceStatus],
    words: Wording,
    rules: DayRules,
) -> Reply:
    pairs = with_next_due(bills, words.now.date())
    rows = [due_row(due, words, rules, terms_text(bill, words)) for bill, due in pairs if due]
    ended = [clipped(bill.terms.name) for bill, due in pairs if not due]
    notes = [Line(f"{name}: nothing more is due.", "faint") for name in ended[:5]]
    if not bills and not sources:
        notes.append(Line('None yet. Try "add bill rent 1450 monthly on the 1st".'))
    return numbered_list(title, rows, words, notes=notes + caveats(sources, words), most=100)
