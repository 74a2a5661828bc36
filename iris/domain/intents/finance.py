"""Requests about bills."""

from dataclasses import dataclass

from iris.domain.intents import Intent, Period


class FinanceIntent(Intent):
    agent = "finance"


@dataclass(frozen=True)
class ListBills(FinanceIntent):
    period: Period | None = None
    words: str = ""
