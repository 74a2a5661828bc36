"""Amounts of money in a message."""

from dataclasses import replace

from iris.domain.errors import IrisError
from iris.domain.money import Price, parse_price
from iris.understanding.phrase import Phrase

_MARK = (
    r"(?:[a-z]{0,2}[$€£¥₹]|eur|usd|gbp|chf|cad|aud|nzd|jpy|sek|nok|dkk|pln|czk|inr|kr|zł|euros?"
    r"|dollars?|bucks|pounds?|quid)"
)
AMOUNT = (
    rf"(?:(?:about|around|roughly|approx|~) ?)?(?P<one>{_MARK} ?)?\d(?:[\d.,']*\d)?"
    rf"(?P<two> ?{_MARK})?"
)


def take_price(phrase: Phrase) -> Price | None:
    """The last amount, as a name may hold a number. Its currency is empty unless typed."""
    found = list(phrase.find_all(rf"(?:(?:of|for|at|was) )?(?P<amount>{AMOUNT})"))
    if not found:
        return None
    match = max(reversed(found), key=lambda each: bool(each["one"] or each["two"]))
    text, has_currency = phrase.typed(match, "amount"), bool(match["one"] or match["two"])
    following = next((m for m in phrase.find_all("[a-z]{3}") if m.start() == match.end() + 1), None)
    if following and not has_currency and phrase.typed(following).isupper():  # "12 HUF"
        text, has_currency = f"{text} {phrase.typed(following)}", True
        phrase.remove(following)
    phrase.remove(match)
    try:
        price = parse_price(text, phrase.locale, phrase.currency)
    except ValueError as error:
        raise IrisError(f'"{text}" {error}.') from None
    return price if has_currency else replace(price, currency="")
