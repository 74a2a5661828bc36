"""Questions about bills."""

from iris.commands import Command
from iris.commands.finance import AskPaid, ListBills, MoveMoney, YearlyCost
from iris.understanding.grammar.periods import take_occurrence, take_period
from iris.understanding.grammar.references import bill_pick, search_words
from iris.understanding.lexicon import BILL_KINDS, END, ME, TASK_LIST, WORD
from iris.understanding.phrase import Phrase

_NOT_A_BILL = (
    r"(?:dollar|euro|\$\d+) bills?|bill (?:of|gates|clinton|murray|nye|cosby)"
    r"|(?:buffalo|split the|pass a|passed the) bills?"
)
_BILL_WORDS = (
    r"/?bills?|bil|due|owe|owed|owing|pay|paid|payed|payments?|amounts?|balances?|total|cost|costs|costing|sum|money"
    r"|spend|goes|dates?|deadline|latest|exact|long|days|more|soon|before|late|too|last|together|combined|come|unpaid|outstanding|overdue|month|wise"
)


def list_bills(phrase: Phrase) -> Command | None:
    cues = _names_bills, _asks_what_is_owed, _asks_when_due, _asks_what_to_pay, _asks_a_price
    if phrase.has(TASK_LIST) or not any(cue(phrase) for cue in cues):
        return None
    period = take_period(phrase)
    return ListBills(period, search_words(phrase, _BILL_WORDS))


def _names_bills(phrase: Phrase) -> bool:
    asked = phrase.has(
        rf"due|owed?|pay|paid|much|amounts?|balances?|total|costs?|when|when's|date|what|what's|any"
        rf"|which|sum|^/?(?:unpaid |upcoming )?bills?"
        rf"(?= this| next| for| before| by| in| today| tomorrow|{END})|show|list|read|my|tell"
        rf"|check|how"
    )
    advice = phrase.has(
        r"why|how (?:do|can) i (?!find|know|check|see|locate)|lower|reduce|dispute|tip"
        r"|congress|senate|law"
    )
    named = phrase.has(r"/?bills?|bill's|bil") and not phrase.has(_NOT_A_BILL)
    return bool(named and asked and not advice)


def _asks_what_is_owed(phrase: Phrase) -> bool:
    owed = phrase.has(r"i (?:\w+ )?owe|(?:is|amount|what's) (?:owed|owing)")
    return bool(owed and not phrase.has("tax|taxes|irs|why|if"))


def _asks_when_due(phrase: Phrase) -> bool:
    money = phrase.has(f"{BILL_KINDS}|pay|amount|much|balance|money|minimum")
    if money and phrase.has("due|deadline"):
        return True
    if phrase.has(rf"^(?:when is|when's|when are) .* due{END}"):
        return not phrase.has("baby|library|book|taxes|homework")
    return False


def _asks_what_to_pay(phrase: Phrase) -> bool:
    paying = phrase.has(
        rf"(?:when|when's|what's|what day|what date|how long|how much|what|anything|do)"
        rf"(?: {WORD}){{0,6}} i (?:(?:have|need|got)(?: left)? to |must |should |can )?"
        r"pay(?! off| attention)"
        r"|when to pay|am i (?:being )?charged|(?:should|must) i pay(?! off)"
        r"|(?:anything|what's|left) to pay|goes out|going out"
    )
    if paying and not phrase.has(r"if|how (?:do|can)|(?:for|with) (?:an?|new)|in taxes"):
        return True
    cues = ME, "payments?", "when|when's|date|day|much|what|amount"
    return all(map(phrase.has, cues)) and not phrase.has("how (?:do|can)|why|if|miss")


def _asks_a_price(phrase: Phrase) -> bool:
    of_a_usual_bill = phrase.has(
        rf"^(?:how much (?:is|are|was)|what's|what is|when is|when's)"
        rf"(?: (?:my|the|our|next|cost of|balance on|balance of))*(?: {WORD})? (?:{BILL_KINDS})"
        rf"(?: and {WORD})?(?: (?:this|next) month| going to be| payment| cost)?{END}"
    )
    of_a_name = phrase.has(
        rf"^how much (?:is|was) (?:my (?:{WORD} )?|the (?=\w+{END}))?[^\W\d]+{END}"
    )
    return bool(of_a_usual_bill or (of_a_name and not phrase.has("it|that|this|worth")))


def move_money(phrase: Phrase) -> Command | None:
    said = phrase.take(
        r"^(?:i want to |i'd like to )?(?:pay|make (?:a|the|my) payment (?:on|for|to))"
        r"(?! attention| it forward)"
    )
    take_period(phrase)
    return MoveMoney(bill_pick(phrase).words) if said and len(phrase.rest().split()) < 7 else None


def ask_paid(phrase: Phrase) -> Command | None:
    asked = phrase.take(
        r"(?:did|have|^didn't|^haven't|if|whether) (?:i|we|i've)(?: have)?"
        r"(?: already| last| ever)? (?:pay|paid)(?! off| extra| more)(?: for)?"
    ) or (
        phrase.has("^(?:is|was|has|are|did)|^(?:see|check) (?:if|whether)")
        and phrase.take(
            rf"(?:been |get |marked as )?(?:paid|settled|(?:gone|go) (?:out|through))(?: yet)?"
            rf"(?= this| for| last|{END})"
        )
    )
    if not asked or (asked[0].startswith("if") and not phrase.has("check|see|remember|know|tell")):
        return None
    period = take_occurrence(phrase)
    return AskPaid(search_words(phrase, _BILL_WORDS, "remember|can't|forgot|marked"), period)


def yearly_cost(phrase: Phrase) -> Command | None:
    yearly = phrase.take(r"(?:a|per|each|every|in a) year|yearly|annually|(?:a|per) month")
    subscriptions = phrase.take("subscriptions?")
    own = phrase.has(
        r"(?:i|we) (?:spend|pay)|(?:i am|am i) (?:spending|paying)|costs? (?:me|us)|my"
    )
    of_bills = subscriptions or phrase.has(f"bills?|pay|{BILL_KINDS}")
    asks_a_sum = yearly and of_bills and phrase.has("much|what|total|cost")
    if not own or not (asks_a_sum or (subscriptions and not search_words(phrase, _BILL_WORDS))):
        return None
    return YearlyCost(search_words(phrase, _BILL_WORDS, "spending|paying"), bool(subscriptions))


def mentioned_bill(phrase: Phrase) -> Command | None:
    """The last resort: one of the owner's usual bills, beside a word for its price or its day."""
    own = phrase.has(
        rf"(?:my|the|our|for)(?: {WORD})? (?:{BILL_KINDS})"
        rf"(?! (?:company|station|prices?|number|pressure|tank|mileage|rate|limit|battery|case"
        rf"|plan|policy|open|heater|pump|level))"
    )
    cue = phrase.has(
        r"due|owe|paid|paying|payment|to pay|come to|pay by|charg(?:e|ed|ing) me|the money"
        r"|costs? me|amount|balance"
        r"|late on|coming up|how (?:much|high) (?:is|are|the|my)|much is"
    )
    charged = phrase.has(
        r"(?:when|how much|what) .* (?:charg(?:e|ing) me|(?:needs?|have) to be paid)"
    )
    general = phrase.has(r"why|if|how (?:do|can|to)|average|best|worth|an?|interest|fees?|should i")
    if not ((own and cue) or charged) or general:
        return None
    period = take_period(phrase)
    return ListBills(period, search_words(phrase, _BILL_WORDS, "charge|charging|paying|high|they"))
