"""Requests that add, pay or change a bill."""

import re
from dataclasses import replace
from datetime import date, datetime, time

from dateutil.relativedelta import relativedelta

from iris.domain.bills import Every
from iris.domain.errors import IrisError
from iris.domain.intents import Intent, Period, Pick
from iris.domain.intents.finance import (
    AddBill,
    ChangeBill,
    PayBill,
    RemoveBill,
    SkipBill,
)
from iris.domain.money import Price, parse_price
from iris.domain.repeats import UNITS, next_after, parts_of
from iris.intents.days import MONTH, take_days
from iris.intents.lexicon import BILL_KINDS, END, START, WORD
from iris.intents.phrase import Phrase
from iris.intents.quick_add import title_of
from iris.intents.references import read_pick, take_period
from iris.intents.repeating import take_repeat

_MARK = (
    r"(?:[a-z]{0,2}[$€£¥₹]|eur|usd|gbp|chf|cad|aud|nzd|jpy|sek|nok|dkk|pln|czk|inr|kr|zł|euros?"
    r"|dollars?|bucks|pounds?|quid)"
)
_AMOUNT = (
    rf"(?:(?:about|around|roughly|approx|~) ?)?(?P<one>{_MARK} ?)?\d(?:[\d.,']*\d)?"
    rf"(?P<two> ?{_MARK})?"
)
_AUTOPAY = (
    r"(?:(?:on|by|via|with) )?(?:auto[ -]?pay|direct debit|standing order|automatic(?:ally)?)"
)


def add_bill(phrase: Phrase) -> Intent | None:
    kind = r"(?:recurring |repeating )?(?:bill|subscription)"
    opening = phrase.take(
        rf"^(?:add|new|create|track)(?: an?| my| the)?(?: new)? {kind}(?: :| for| called| named)?"
    )
    if not opening and phrase.has(
        rf"^(?:add|new|track)(?! (?:task|todo|pay|call|cancel|check|send|file|split|ask|email)\b)"
        rf"(?: {WORD}){{1,3}} {kind}(?: of| for| :)? {_AMOUNT}"
    ):
        opening = phrase.take(r"^\w+(?: an?| my| the)?") and phrase.take(kind)
    if not opening:
        return None
    autopay = bool(phrase.take(_AUTOPAY))
    cancel_by = _take_cancel_by(phrase)
    until = take_days(phrase, lead="until|till") or (
        phrase.take("ending|ends") and take_days(phrase, lead="on|")
    )
    month_end = phrase.take(r"(?:on |at )?(?:the )?(?:last day|end) of (?:the|each|every) month")
    unit = phrase.take(r"(?:an?|per|/) ?(week|month|quarter|year)")
    repeat = take_repeat(phrase.about(f"every {unit[1]}") if unit else phrase)
    if month_end and not repeat and re.search("last|each|every", month_end[0]):
        repeat = take_repeat(phrase.about("monthly"))
    days = take_days(phrase)
    due, every = _schedule(
        repeat.rule if repeat else "", days and days.first, bool(month_end), phrase.now.date()
    )
    price = _take_price(phrase)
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


def _schedule(
    rule: str, first: date | None, month_end: bool, today: date
) -> tuple[date | None, Every | None]:
    parts = parts_of(rule)
    day = (
        31
        if month_end or parts.get("BYMONTHDAY") == "-1"
        else int(parts.get("BYMONTHDAY", 0)) or None
    )
    since = first or today
    if day:
        first = next(
            each for n in (0, 1) if (each := since + relativedelta(months=n, day=day)) >= since
        )
    elif weekdays := parts.get("BYDAY"):
        if len(weekdays) != 2:
            raise IrisError("A bill repeats every so many weeks, months or years.")
        midnight = datetime.combine(since, time.min)
        following = next_after(
            f"FREQ=WEEKLY;BYDAY={weekdays}", midnight, midnight - midnight.resolution
        )
        first = following and following.date()
    if not parts:
        return first, None
    return first, Every(int(parts.get("INTERVAL", 1)), UNITS[parts["FREQ"]], day)


def pay_bill(phrase: Phrase) -> Intent | None:
    said = phrase.take(
        r"^(?:(?:i|i've|i have|we|just|already) )*(?:/?paid|payed|settled)(?: off| for)?"
        r"(?! attention| too| a )"
    ) or phrase.take(
        rf"(?:(?:is|as|was|has been)(?: now)? )?paid(?=(?: ,)? {_AMOUNT}{END}|{END})",
        lambda _: not phrase.has("not|isn't|get|getting|be"),
    )
    if not said:
        return None
    phrase.take(f"{START}mark")
    period = take_occurrence(phrase)
    on = period.first if period and period.first == period.last <= phrase.now.date() else None
    if period and period.first == period.last and not on:  # "on monday" and "on the 5th" are past
        earlier = period.first - (
            relativedelta(weeks=1)
            if not re.search(r"\d(?:st|nd|rd|th)|/|" + MONTH + r" \d", phrase.original.lower())
            else relativedelta(months=1)
            if (period.first - phrase.now.date()).days < 32
            else relativedelta(years=1)
        )
        on = earlier if earlier <= phrase.now.date() else None
    price = (
        None
        if read_pick(phrase).numbers and not phrase.has(rf"^¶ \d+ {_AMOUNT}(?<=[.,]\d\d){END}")
        else _take_price(phrase)
    )
    return PayBill(
        bill_pick(phrase),
        price.amount if price else None,
        price.currency if price else None,
        on,
        None if on else period,
    )


def skip_bill(phrase: Phrase) -> Intent | None:
    if not phrase.take(r"^skip(?: the)?(?: next)?"):
        return None
    period = take_occurrence(phrase)
    pick = bill_pick(phrase)
    known = phrase.has(f"{BILL_KINDS}|bills?") or period or pick.numbers
    return (
        SkipBill(pick, period)
        if known and not phrase.has("songs?|tracks?|ahead|to|forward")
        else None
    )


def change_bill(phrase: Phrase) -> Intent | None:
    if cancel_by := _take_cancel_by(phrase):
        phrase.take(rf"^(?:set|i must|i have to)|(?:is|has){END}")
        return ChangeBill(bill_pick(phrase), cancel_by=cancel_by) if phrase.rest() else None
    if switch := phrase.take(
        rf"(?:is (?:now )?)?(?P<off>(?:no longer|not|off) )?{_AUTOPAY}(?: now)?{END}"
    ):
        phrase.take(r"^(?:put|take|set|switch)")
        return (
            ChangeBill(bill_pick(phrase), autopay=not switch["off"])
            if switch[0].startswith("is") or phrase.has("^¶")
            else None
        )
    if (
        phrase.has(f"{BILL_KINDS}|bills?")
        and phrase.take(r"(?:ends|stops)(?: after)?")
        and (days := take_days(phrase))
    ):
        return ChangeBill(bill_pick(phrase), until=days.last)
    since = take_days(phrase, lead="from|starting.*|on|")
    verb = phrase.take(
        rf"(?:is|will be|costs|(?:goes|went|is going|is gone) (?:up|down) to|rises to|changes to"
        rf"|to)(?: now)?(?= {_AMOUNT}(?: now)?{END})"
    )
    phrase.take(r"^(?:change|set|update)(?: the)?(?: price| amount)?(?: of| for)?")
    billed = phrase.has(f"{BILL_KINDS}|bills?")
    if not verb or not (
        (since and verb[0] != "to" and re.match("from|start", since.lead))
        or (billed and (verb[0] != "to" or phrase.has("rent|bills?|subscriptions?")))
    ):
        return None
    phrase.take(f"now{END}")
    price = _take_price(phrase)
    if price is None:
        return None
    return ChangeBill(bill_pick(phrase), price.amount, price.currency, since and since.first)


def remove_bill(phrase: Phrase) -> Intent | None:
    said = phrase.take(
        rf"^(?:remove|delete|drop|stop tracking|forget)(?= (?:the )?bill | .* bill{END})"
    )
    return (
        RemoveBill(bill_pick(phrase)) if said and not phrase.has("pay|task|list|calendar") else None
    )


def _take_cancel_by(phrase: Phrase) -> date | None:
    if not phrase.has(r"cancel(?:-by| by| before)") or not (
        days := take_days(phrase, lead="by|before")
    ):
        return None
    phrase.take("cancel")
    return days.last


def take_occurrence(phrase: Phrase) -> Period | None:
    """A month is the nearest of its name, and counts from its first day."""
    today = phrase.now.date()
    if match := phrase.take(
        rf"(?:for |in )?({MONTH})(?:'s)?(?! \d\d?(?:st|nd|rd|th)?(?:\s|$))",
        lambda m: (
            not re.search(r"(?:\d|\dst|\dnd|\drd|\dth| of) $", m.string[: m.start()])
            or m[0].startswith(("for", "in"))
        ),
    ):
        days = take_days(phrase.about(f"in {match[1]}"))
        assert days is not None
        first = days.first - relativedelta(years=int((days.first - today).days > 183))
        return Period(first, first + relativedelta(day=31))
    whole_month = phrase.has("this month(?:'s)?")
    period = take_period(phrase)
    return Period(today.replace(day=1), period.last) if period and whole_month else period


def _take_price(phrase: Phrase) -> Price | None:
    """The last amount, as a name may hold a number. Its currency is empty unless typed."""
    found = list(phrase.find_all(rf"(?:(?:of|for|at|was) )?(?P<amount>{_AMOUNT})"))
    if not found:
        return None
    match = max(reversed(found), key=lambda each: bool(each["one"] or each["two"]))
    text, marked = phrase.typed(match, "amount"), match["one"] or match["two"]
    phrase.remove(match)
    code = (
        None
        if marked
        else phrase.take(
            r"(?<=¶ )[a-z]{3}",
            lambda m: (
                phrase.typed(m).isupper() and m.start() <= match.start() + 2 * len(match[0].split())
            ),
        )
    )
    try:
        price = parse_price(f"{text} {code[0]}" if code else text, phrase.locale, phrase.currency)
    except ValueError as error:
        raise IrisError(f'"{text}" {error}.') from None
    return price if marked or code else replace(price, currency="")


def bill_pick(phrase: Phrase) -> Pick:
    phrase.take_all(rf"bills?(?: for)?|payment{END}")
    return read_pick(phrase)
