"""Requests about bills."""

from iris.domain.intents import Intent
from iris.domain.intents.finance import ListBills
from iris.intents.lexicon import END, ME, WORD
from iris.intents.phrase import Phrase
from iris.intents.references import search_words, take_period

_KINDS = (
    r"rent|mortgage|utilities|utility|electric|electricity|power|gas|water|cable|internet|phone|insurance"
    r"|visa|mastercard|amex|card|loan|payments?|invoices?|tuition|heating|subscriptions?|gym|netflix|premium"
)
_NOT_A_BILL = (
    r"(?:dollar|euro|\$\d+) bills?|bill (?:of|gates|clinton|murray|nye|cosby)"
    r"|(?:buffalo|split the|pass a|passed the) bills?"
)
_BILL_WORDS = (
    r"/?bills?|bil|due|owe|owed|owing|pay|paid|payed|payments?|amounts?|balances?|total|cost|costs|costing|sum|money"
    r"|spend|goes|dates?|deadline|latest|exact|long|days|more|soon|before|late|too|last|together|combined|come|unpaid|outstanding|overdue|month|wise"
)


def list_bills(phrase: Phrase) -> Intent | None:
    personal = phrase.has(ME)
    bill = phrase.has(r"/?bills?|bil") and not phrase.has(_NOT_A_BILL)
    asked = phrase.has(
        rf"due|owed?|pay|paid|much|amounts?|balances?|total|costs?|when|when's|date|what|what's|any|which|sum|^/?bills?{END}|show|list|read|my|tell|check|how"
    )
    about_bills = (
        bill
        and asked
        and not phrase.has(
            r"why|how (?:do|can) i (?!find|know|check|see|locate)|lower|reduce|dispute|tip"
            r"|congress|senate|law"
        )
    )
    kind = phrase.has(_KINDS)
    owing = phrase.has(r"i (?:\w+ )?owe|(?:is|amount|what's) (?:owed|owing)") and not phrase.has(
        "tax|taxes|irs|why|if"
    )
    due = (
        phrase.has(r"due|deadline")
        and (kind or phrase.has(r"pay|amount|much|balance|money|minimum"))
    ) or (
        phrase.has(rf"^(?:when is|when's|when are) .* due{END}")
        and not phrase.has("baby|library|book|taxes|homework")
    )
    paying = (
        phrase.has(
            rf"(?:when|when's|what day|what date|how long|how much|what|anything|do)"
            rf"(?: {WORD}){{0,6}} i (?:(?:have|need|got)(?: left)? to |must |should )?pay(?! off"
            rf"| attention)"
        )
        or phrase.has(r"(?:should|must) i pay|(?:anything|what's|left) to pay|goes out|going out")
    ) and not phrase.has(r"if|how (?:do|can)|(?:for|with) an?|tax|taxes")
    price = kind and phrase.has(
        rf"^(?:how much (?:is|are|was)|what's|what is|when is|when's)"
        rf"(?: (?:my|the|our|next|cost of|balance on|balance of))*(?: {WORD})? (?:{_KINDS})"
        rf"(?: and {WORD})?(?: (?:this|next) month| going to be| payment| cost)?{END}"
    )
    if not (
        about_bills
        or owing
        or due
        or paying
        or price
        or (
            kind
            and personal
            and phrase.has(rf"(?:next|{_KINDS}) payment")
            and phrase.has("when|when's|date|day|much")
        )
    ):
        return None
    period = take_period(phrase)
    return ListBills(period, search_words(phrase, _BILL_WORDS))
