"""From the terms of bills to the occurrences that are still to be paid."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta
from operator import attrgetter

from iris.domain.bills import Amendment, BillTerms, Payment, TrackedBill
from iris.domain.changes import RecordKind
from iris.domain.items import Bill, digest
from iris.store import Store
from iris.store.known_bills import KnownBill

_CORRECTION = timedelta(days=3)
_SMALL_CLOCK_ERROR = timedelta(days=400)
# A row is the bill that it most resembles, so that one edit at a time never makes it a new one.
_LIKENESSES = [
    attrgetter("name", "price", "dates"),
    attrgetter("name", "dates"),
    attrgetter("name", "price"),
    attrgetter("name"),
    attrgetter("price", "dates"),
]


def all_bills(
    terms: Mapping[str, Sequence[BillTerms]], store: Store, today: date
) -> list[TrackedBill]:
    """The bills of files and of chat, with their amendments and payments."""
    own = store.records.all(RecordKind.BILLS, TrackedBill).values()
    if not own and not any(terms.values()):
        return []
    amendments = store.records.all(RecordKind.AMENDMENTS, Amendment)
    payments: dict[str, list[Payment]] = defaultdict(list)
    for payment in store.records.all(RecordKind.PAYMENTS, Payment).values():
        payments[payment.bill].append(payment)
    sightings = store.records.all(RecordKind.EARLIER_SIGHTINGS, date)
    return [
        replace(
            bill,
            terms=amendments.get(bill.id, Amendment()).applied_to(bill.terms),
            payments=tuple(payments[bill.id]),
            first_seen=_first_seen(bill, sightings.get(bill.id), store, today),
        )
        for bill in (*_track(terms, payments, store, today), *own)
    ]


def _first_seen(bill: TrackedBill, earlier: date | None, store: Store, today: date) -> date:
    """The day from which the bill counts, where the clock has been wrong in either direction.

    A clock that was ahead must not hide what is due, and one that was years behind must not bring
    back years of bills. So both days are kept, and today's date settles which was the true one.
    """
    if today < min(bill.first_seen, earlier or date.max):
        earlier = today
        store.records.put(RecordKind.EARLIER_SIGHTINGS, bill.id, today)
    if earlier and (today < bill.first_seen or bill.first_seen - earlier < _SMALL_CLOCK_ERROR):
        return earlier
    return bill.first_seen


def _track(
    terms: Mapping[str, Sequence[BillTerms]],
    payments: Mapping[str, Sequence[Payment]],
    store: Store,
    today: date,
) -> list[TrackedBill]:
    """Give each row of the bills files its lasting id, and the day that it was first seen."""
    listed = [(source, each) for source, rows in terms.items() for each in rows]
    if not listed:
        return []

    def may_be(index: int, bill: KnownBill) -> bool:
        row, paid = listed[index][1], payments.get(bill.id, ())
        return bool(row.every) or not paid or any(_is_for(payment, row) for payment in paid)

    known = store.known_bills.all()
    rows = _recognised([_as_new(source, each, today) for source, each in listed], known, may_be)
    store.known_bills.save(set(rows) - set(known))
    return [
        TrackedBill(row.id, source, each, row.first_seen)
        for row, (source, each) in zip(rows, listed, strict=True)
    ]


def _is_for(payment: Payment, one_off: BillTerms) -> bool:
    """A row with an old name is a new bill, unless only its date was corrected by a few days."""
    apart = abs(payment.due - one_off.first_due)
    return not apart or (apart <= _CORRECTION and payment.amount in (None, one_off.amount))


def _as_new(source: str, terms: BillTerms, today: date) -> KnownBill:
    return KnownBill(
        id="",
        source=source,
        name=terms.name.casefold(),
        price=f"{terms.amount.normalize():f} {terms.currency}",
        dates=f"{terms.first_due} {terms.every}",
        first_seen=today,
    )


def _recognised(
    rows: list[KnownBill], known: Sequence[KnownBill], may_be: Callable[[int, KnownBill], bool]
) -> list[KnownBill]:
    unclaimed = {bill.id: bill for bill in known}
    for likeness in _LIKENESSES:
        alike: dict[object, list[KnownBill]] = {}
        for bill in unclaimed.values():
            alike.setdefault(likeness(bill), []).append(bill)
        for index, row in enumerate(rows):
            matches = () if row.id else alike.get(likeness(row), ())
            if match := next((m for m in matches if m.id in unclaimed and may_be(index, m)), None):
                del unclaimed[match.id]
                rows[index] = replace(row, id=match.id, first_seen=match.first_seen)
    return [
        row if row.id else replace(row, id=digest(row, n, len(known))) for n, row in enumerate(rows)
    ]


def unpaid(bills: Iterable[TrackedBill], today: date, first: date, last: date) -> Iterator[Bill]:
    """What is overdue, and what falls due from `first` to `last`."""
    for bill in bills:
        days = bill.open_days(today, last)
        yield from (bill.occurrence(due) for due in days if due < today or due >= first)
