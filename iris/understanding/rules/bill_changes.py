"""Requests that add, pay or change a bill."""

import re
from datetime import date

from dateutil.relativedelta import relativedelta

from iris.commands import Command, Period
from iris.commands.finance import (
    AddBill,
    ChangeBill,
    PayBill,
    RemoveBill,
    SkipBill,
)
from iris.domain.bills import BillInterval
from iris.domain.errors import IrisError
from iris.domain.repeats import DAY_CODES, UNITS, parts_of
from iris.domain.times import WEEK, next_weekday
from iris.understanding.grammar.days import MONTH, take_days
from iris.understanding.grammar.periods import take_occurrence
from iris.understanding.grammar.prices import AMOUNT, take_price
from iris.understanding.grammar.quick_add import title_of
from iris.understanding.grammar.references import bill_pick, read_pick
from iris.understanding.grammar.repeats import take_repeat
from iris.understanding.lexicon import BILL_KINDS, END, START, WORD
from iris.understanding.phrase import Phrase

_AUTOPAY = (
    r"(?:(?:on|by|via|with) )?(?:auto[ -]?pay|direct debit|standing order|automatic(?:ally)?)"
)


def add_bill(phrase: Phrase) -> Command | None:
    return read_bill(phrase) if _take_opening(phrase) else None


def read_bill(phrase: Phrase) -> AddBill:
    autopay = bool(phrase.take(_AUTOPAY))
    cancel_by = _take_cancel_by(phrase)
    until = take_days(phrase, lead="until|till") or (
        phrase.take("ending|ends") and take_days(phrase, lead="on|")
    )
    month_end = phrase.take(r"(?:on |at )?(?:the )?(?:last day|end) of (?:the|each|every) month")
    unit = phrase.take(r"(?:an?|per|/) ?(week|month|quarter|year)")
    repeat = take_repeat(phrase.with_text(f"every {unit[1]}") if unit else phrase)
    if month_end and not repeat and re.search("last|each|every", month_end[0]):
        repeat = take_repeat(phrase.with_text("monthly"))
    days = take_days(phrase)
    rule = repeat.rule if repeat else ""
    due, every = _schedule(rule, days and days.first, bool(month_end), phrase.now.date())
    price = take_price(phrase)
    phrase.take_all(rf"(?:is|of|for|due|at|and){END}")
    return AddBill(
        title_of(phrase),
        price.amount if price else None,
        price.currency if price else None,
        due,
        every,
        approximate=bool(price and price.approximate),
        autopay=autopay,
        until=until.last if until else None,
        cancel_by=cancel_by,
        text=phrase.original,
    )


def _take_opening(phrase: Phrase) -> bool:
    kind = r"(?:recurring |repeating )?(?:bill|bil|subscription)"
    new = r"(?:add|new|create|track)(?: an?| my| the)?(?: new)?|i have a new"
    if phrase.take(rf"^(?:{new}) {kind}(?: :| for| called| named)?"):
        return True
    not_a_task = (
        r"^(?:add|new|track)(?! (?:task|todo|pay|call|cancel|check|send|file|split|ask|email)\b)"
    )
    named_first = phrase.has(
        rf"{not_a_task}(?: {WORD}){{1,3}} {kind}(?: of| for| :)? {AMOUNT}|^add an? \w+ly {kind}"
    )
    tracked = phrase.has(rf"^track .* {AMOUNT}") and take_repeat(phrase.copy())
    if named_first or tracked:
        phrase.take(r"^\w+(?: an?| my| the)?")
        phrase.take(rf"{kind}(?: for)?")
    return bool(named_first or tracked)


def _schedule(
    rule: str, first: date | None, month_end: bool, today: date
) -> tuple[date | None, BillInterval | None]:
    parts, since = parts_of(rule), first or today
    day = int(parts.get("BYMONTHDAY", 0)) or None
    if month_end or day == -1:
        day = 31
    if day:
        months = (since + relativedelta(months=n, day=day) for n in (0, 1))
        first = next(each for each in months if each >= since)
    elif weekday := parts.get("BYDAY"):
        if weekday not in DAY_CODES:
            raise IrisError("A bill repeats every so many weeks, months or years.")
        first = next_weekday(DAY_CODES.index(weekday), since)
    return first, BillInterval(
        int(parts.get("INTERVAL", 1)), UNITS[parts["FREQ"]], day
    ) if parts else None


def pay_bill(phrase: Phrase) -> Command | None:
    said = phrase.take(
        r"^(?:(?:i|i've|i have|we|just|already) )*(?:/?paid|payed|settled)(?: off| for)?"
        r"(?! attention| too| a )"
    ) or phrase.take(
        rf"(?:(?:is|as|was|has been)(?: now)? )?(?:paid|settled)(?=(?: ,)? {AMOUNT}{END}"
        rf"|(?: today| yesterday| yet)?{END})",
        lambda _: not phrase.has("not|isn't|get|getting|be"),
    )
    if not said:
        return None
    phrase.take(f"{START}mark")
    return read_payment(phrase)


def read_payment(phrase: Phrase) -> PayBill:
    period = take_occurrence(phrase)
    on = _day_paid(period, phrase)
    with_cents = phrase.has(rf"^(?:¶ )?\d+ {AMOUNT}(?<=[.,]\d\d){END}")  # "paid 7 102.30"
    price = None if read_pick(phrase).numbers and not with_cents else take_price(phrase)
    amount, currency = (price.amount, price.currency) if price else (None, None)
    phrase.take("yet|already")
    return PayBill(bill_pick(phrase), amount, currency, on, None if on else period)


def _day_paid(period: Period | None, phrase: Phrase) -> date | None:
    """A payment is past, so "on monday" and "on the 5th" are the last such days."""
    if period is None or period.first != period.last:
        return None
    day, today = period.first, phrase.now.date()
    by_date = re.search(
        rf"\d(?:st|nd|rd|th)|/|(?:{MONTH}) \d|\d (?:{MONTH})", phrase.original.lower()
    )
    if day > today:
        day -= relativedelta(months=1 if (day - today).days < 32 else 12) if by_date else WEEK
    return day if day <= today else None


def skip_bill(phrase: Phrase) -> Command | None:
    if phrase.has("songs?|tracks?|ahead|to|forward") or not phrase.take("^skip(?: the)?(?: next)?"):
        return None
    period = take_occurrence(phrase)
    is_a_bill = phrase.has(f"{BILL_KINDS}|bills?")
    pick = bill_pick(phrase)
    return SkipBill(pick, period) if is_a_bill or period or pick.numbers else None


def change_terms(phrase: Phrase) -> Command | None:
    if cancel_by := _take_cancel_by(phrase):
        phrase.take(rf"^(?:set|i must|i have to)|(?:is|has){END}")
        return ChangeBill(bill_pick(phrase), cancel_by=cancel_by) if phrase.rest() else None
    switch = rf"(?P<stated>is (?:now )?)?(?P<off>(?:no longer|not|off) )?{_AUTOPAY}(?: now)?{END}"
    if match := phrase.take(switch):
        is_meant = phrase.take(r"^(?:put|take|set|switch)") or match["stated"]
        return ChangeBill(bill_pick(phrase), autopay=not match["off"]) if is_meant else None
    ends = phrase.has(f"{BILL_KINDS}|bills?") and phrase.take(r"(?:ends?|stops?)(?: after)?")
    if ends and (days := take_days(phrase)):
        return ChangeBill(bill_pick(phrase), until=days.last)
    return None


def change_price(phrase: Phrase) -> Command | None:
    since = take_days(phrase, lead="from|starting.*|on|")
    verb = phrase.take(
        rf"(?:is|will be|costs|(?:goes|went|is going|going|goin|has gone) (?:up|down) to|rises to"
        rf"|is rising to|changes to|to|:)(?: now)?(?= {AMOUNT}(?: now)?{END})"
    )
    starts = since and re.match("from|start", since.lead)
    if not (verb or (starts and phrase.has(rf"^(?:{WORD} ){{1,2}}{AMOUNT}{END}"))):
        return None
    phrase.take(r"^(?:change|set|update)(?: the)?(?: price| amount)?(?: of| for)?")
    if verb and verb[0] == "to":  # "set the heating to 20" is no price
        is_a_bill = phrase.has("rent|bills?|subscriptions?")
    else:
        is_a_bill = starts or phrase.has(f"{BILL_KINDS}|bills?")
    phrase.take(f"now{END}")
    if not is_a_bill or not (price := take_price(phrase)):
        return None
    return ChangeBill(bill_pick(phrase), price.amount, price.currency, since and since.first)


def remove_bill(phrase: Phrase) -> Command | None:
    if phrase.has("pay|task|list|calendar"):
        return None
    verb = r"^(?:remove|delete|drop|stop tracking|forget)"
    said = phrase.take(rf"{verb}(?= (?:the )?bill | .* bill{END})|^stop tracking")
    return RemoveBill(bill_pick(phrase)) if said else None


def _take_cancel_by(phrase: Phrase) -> date | None:
    if phrase.has(r"cancel(?:-by| by| before)") and (days := take_days(phrase, lead="by|before")):
        phrase.take("cancel")
        return days.last
    return None
