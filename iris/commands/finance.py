"""Requests about bills."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from iris.commands import Command, ItemSelector, Period
from iris.domain.bills import BillInterval


class FinanceCommand(Command):
    agent = "finance"


class FinanceWrite(FinanceCommand):
    writes = True


@dataclass(frozen=True)
class ListBills(FinanceCommand):
    period: Period | None = None
    words: str = ""


@dataclass(frozen=True)
class AskPaid(FinanceCommand):
    words: str
    period: Period | None = None


@dataclass(frozen=True)
class YearlyCost(FinanceCommand):
    words: str = ""
    subscriptions: bool = False


@dataclass(frozen=True)
class MoveMoney(FinanceCommand):
    """A request to pay, which Iris refuses."""

    words: str


@dataclass(frozen=True)
class AddBill(FinanceWrite):
    title: str
    amount: Decimal | None = None
    currency: str | None = None
    due: date | None = None
    every: BillInterval | None = None
    approximate: bool = False
    autopay: bool = False
    until: date | None = None
    cancel_by: date | None = None
    text: str = ""
    """As it was typed, for the next message to add to if a detail is missing."""


@dataclass(frozen=True)
class PayBill(FinanceWrite):
    pick: ItemSelector
    amount: Decimal | None = None
    currency: str | None = None
    on: date | None = None
    period: Period | None = None
    """When the occurrence is due. None is the earliest that is open."""


@dataclass(frozen=True)
class SkipBill(FinanceWrite):
    pick: ItemSelector
    period: Period | None = None


@dataclass(frozen=True)
class ChangeBill(FinanceWrite):
    pick: ItemSelector
    amount: Decimal | None = None
    currency: str | None = None
    since: date | None = None
    until: date | None = None
    cancel_by: date | None = None
    autopay: bool | None = None


@dataclass(frozen=True)
class RemoveBill(FinanceWrite):
    pick: ItemSelector
