"""Amounts of money as people write them."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from iris.domain.locales import load_locale

_AMOUNT = re.compile(
    r"(?P<about>~|≈|(?:about|around|roughly|approx|circa|ca)\b\.?)?\s*"
    r"(?P<before>[^\d\s.,()+−-]{1,8}\.?(?!\d)|[^\d\s.,()+−-]{1,8})?\s*"
    r"(?P<number>\d[\d\s.,'’]{0,24}?|[.,]\d\d?)(?:[.,][-–])?\s*"
    r"(?P<after>[^\d\s.,()+−-]{1,8}\.?)?",
    re.IGNORECASE,
)
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([.,' ’])(?:\d{2,3}\1)*\d{3})|\d*")
_WORDS = {"euro": "EUR", "euros": "EUR", "pound": "GBP", "pounds": "GBP", "quid": "GBP"}
_WORDS |= {"yen": "JPY", "yuan": "CNY", "won": "KRW", "rand": "ZAR", "naira": "NGN", "₦": "NGN"}
_WORDS |= {"rupees": "INR", "rs": "INR", "zł": "PLN", "zloty": "PLN", "kč": "CZK", "lei": "RON"}
_WORDS |= {"francs": "CHF", "forints": "HUF", "ft": "HUF", "reais": "BRL", "baht": "THB"}
_WORDS |= {"lira": "TRY", "tl": "TRY", "₺": "TRY", "rm": "MYR", "ksh": "KES", "shekels": "ILS"}
_DOLLAR_WORDS = ("dollar", "dollars", "bucks")


@dataclass(frozen=True)
class Price:
    """An amount in a currency, which may be an estimate."""

    amount: Decimal
    currency: str
    approximate: bool = False


def parse_price(text: str, locale: str, currency: str) -> Price:
    """Read "1.450,00 €" or "about $95". Raises ValueError with the cause, and never guesses."""
    match = _AMOUNT.fullmatch(" ".join(text.split()))
    if not match:
        negative = re.match(r"\D{0,4}[-−(]|.*\d-$", text)
        raise ValueError("is negative" if negative else "is not an amount")
    for mark in filter(None, (match["before"], match["after"])):
        currency = parse_currency(mark, locale, currency)
    number = _parse_number(match["number"].strip(), locale, currency)
    return Price(number, currency, approximate=bool(match["about"]))


def parse_currency(mark: str, locale: str, usual: str) -> str:
    """The ISO code for a code, symbol or word. "$" and "kr" mean `usual` where they can."""
    from babel.numbers import get_currency_name, is_currency

    mark = "$" if mark.casefold() in _DOLLAR_WORDS else mark.rstrip(".")
    if is_currency(mark.upper()):
        return mark.upper()
    if mark.casefold() in _symbols_of(usual, locale):
        return usual
    if (
        mark.casefold().removesuffix("s")
        in get_currency_name(usual, locale="en").casefold().split()[-1:]
    ):
        return usual
    for name in (locale, "en_US", "en_GB"):
        for code, symbol in load_locale(name).currency_symbols.items():
            if symbol == mark:
                return str(code)
    if mark.casefold() in _WORDS:
        return _WORDS[mark.casefold()]
    raise ValueError(f'has the unknown currency "{mark}"; use a code such as EUR')


@cache
def _symbols_of(currency: str, locale: str) -> set[str]:
    from babel.core import get_global
    from babel.localedata import exists
    from babel.numbers import get_currency_symbol

    # A currency code starts with its country's code, and each country has a symbol of its own.
    country = currency[:2]
    home = get_global("likely_subtags").get(f"und_{country}", "en").split("_")[0] + f"_{country}"
    names = [name for name in (locale, home) if exists(name)]
    return {get_currency_symbol(currency, name).casefold().rstrip(".") for name in names}


def _parse_number(text: str, locale: str, currency: str) -> Decimal:
    from babel.numbers import get_currency_precision, get_decimal_symbol

    whole, fraction = text, ""
    if (last := re.search(r"([.,])(\d+)$", text)) and text.count(last[1]) == 1:
        whole, fraction = text[: last.start()], last[2]
        if len(fraction) == 3 and re.fullmatch(r"[1-9]\d{0,2}", whole):
            if last[1] != get_decimal_symbol(locale):
                whole, fraction = text, ""
            elif get_currency_precision(currency) != 3:
                plain = whole + fraction
                raise ValueError(f"could be {plain} or a fraction; write {plain} or two decimals")
    if not _GROUPED.fullmatch(whole):
        raise ValueError("is not an amount")
    return Decimal(re.sub(r"\D", "", whole or "0") + (f".{fraction}" if fraction else ""))
