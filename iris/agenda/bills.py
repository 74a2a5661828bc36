"""From the terms of bills to the occurrences that are still to be paid."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from operator import attrgetter

from iris.domain.bills import Amendment, BillTerms, Payment, TrackedBill
from iris.domain.changes import Shelf
from iris.domain.items import Bill, digest
from iris.store import Store
from iris.store.known_bills import KnownBill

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
    bills = [*_track(terms, store, today), *store.records.all(Shelf.BILLS, TrackedBill).values()]
    if not bills:
        return []
    amendments = store.records.all(Shelf.AMENDMENTS, Amendment)
    payments: dict[str, list[Payment]] = defaultdict(list)
    for payment in store.records.all(Shelf.PAYMENTS, Payment).values():
        payments[payment.bill].append(payment)
    return [
        replace(
            bill,
            terms=amendments.get(bill.id, Amendment()).applied_to(bill.terms),
            payments=tuple(payments[bill.id]),
        )
        for bill in bills
    ]


def _track(
    terms: Mapping[str, Sequence[BillTerms]], store: Store, today: date
) -> list[TrackedBill]:
    """Give each row of the bills files its lasting id, and the day that it was first seen."""
    listed = [(source, each) for source, rows in terms.items() for each in rows]
    if not listed:
        return []
    known = store.known_bills.all()
    rows = _recognised([_as_new(source, each, today) for source, each in listed], known)
    store.known_bills.save(set(rows) - set(known))
    return [
        TrackedBill(row.id, source, each, row.first_seen)
        for row, (source, each) in zip(rows, listed, strict=True)
    ]


def _as_new(source: str, terms: BillTerms, today: date) -> KnownBill:
    return KnownBill(
        id="",
        source=source,
        name=terms.name.casefold(),
        price=f"{terms.amount.normalize():f} {terms.currency}",
        dates=f"{terms.first_due} {terms.every}",
        first_seen=today,
    )


def _recognised(rows: list[KnownBill], known: Sequence[KnownBill]) -> list[KnownBill]:
    unclaimed = {bill.id: bill for bill in known}
    for likeness in _LIKENESSES:
        alike: dict[object, list[KnownBill]] = {}
        for bill in unclaimed.values():
            alike.setdefault(likeness(bill), []).append(bill)
        for index, row in enumerate(rows):
            if not row.id and (matches := alike.get(likeness(row))):
                match = unclaimed.pop(matches.pop(0).id)
                rows[index] = replace(row, id=match.id, first_seen=match.first_seen)
    return [
        row if row.id else replace(row, id=digest(row, n, len(known))) for n, row in enumerate(rows)
    ]


def unpaid(bills: Iterable[TrackedBill], today: date, first: date, last: date) -> Iterator[Bill]:
    """What is overdue, and what falls due from `first` to `last`."""
    for bill in bills:
        days = bill.open_days(today, last)
        yield from (bill.occurrence(due) for due in days if due < today or due >= first)
