"""Days in a message. Words that only look like one, such as "sun cream", are left alone."""

import re
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from iris.domain.errors import IrisError
from iris.domain.locales import month_comes_first
from iris.domain.times import DAY, MONTHS, WEEK, WEEKDAYS, YEARS
from iris.intents.phrase import TAKEN, Phrase

_COUNT_WORDS = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    "twelve",
)
_COUNTS = {word: number for number, word in enumerate(_COUNT_WORDS, 1)} | {
    "a": 1,
    "an": 1,
    "other": 2,
    "a couple of": 2,
    "a couple": 2,
    "a few": 3,
    "fifteen": 15,
    "twenty": 20,
    "thirty": 30,
    "forty": 40,
    "forty five": 45,
    "sixty": 60,
    "ninety": 90,
}
COUNT = r"\d{1,4}|" + "|".join(sorted(_COUNTS, key=len, reverse=True))
ORDINALS = {
    word: number
    for number, word in enumerate(
        (
            "first",
            "second",
            "third",
            "fourth",
            "fifth",
            "sixth",
            "seventh",
            "eighth",
            "ninth",
            "tenth",
        ),
        1,
    )
}
WEEKDAY = "|".join(WEEKDAYS) + "|mon|tues?|weds?|thur?s?|fri|sat|sun"
MONTH = "|".join(MONTHS) + "|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec"
NTH = r"\d\d?(?:st|nd|rd|th)|" + "|".join(ORDINALS)

_LEAD = (
    r"(?:(?:is (?=due))?(?P<lead>due (?:on|by)|not before|no later than|by|due|on|before|until"
    r"|till|for|from"
    r"|starting(?: on| from)?|after) )?"
)
_WEEKDAY_FIRST = rf"(?:(?:next |this )?(?:{WEEKDAY})(?: ,)? )?(?:the )?"
_YEAR = r"(?:(?: ,)? (?P<year>(?:19|2[01])\d\d))?"
_CONNECTIVE = re.compile(
    rf" (?:[{TAKEN},.;:?!#+-]|\d|(?:to|at|for|and|or|with|in|on|from|by|about|that|i|if|when|so|but"
    r"|before|after|around|every|until|morning|afternoon|evening|night|noon|re|p\d)\b)|$"
)
_PART_OF_A_NAME = re.compile(
    r"\b(?:the|a|an|my|his|her|our|about|of|black|good|cyber|easter|last|usa|per|re) $"
)


class Days(NamedTuple):
    first: date
    last: date
    lead: str = ""
    """The word before it, such as "by"."""


def count_of(text: str) -> int:
    return _COUNTS.get(text) or int(text)


def weekday_of(text: str) -> int:
    return next(number for number, name in enumerate(WEEKDAYS) if name.startswith(text[:3]))


def month_of(text: str) -> int:
    return next(number for number, name in enumerate(MONTHS, 1) if name.startswith(text[:3]))


def nth_of(text: str) -> int:
    return ORDINALS.get(text) or int(text.rstrip("stndrh"))


def stands_alone(match: re.Match[str]) -> bool:
    """Whether it ends its clause. "The 3rd" does; "the 3rd floor" does not."""
    return bool(_CONNECTIVE.match(match.string, match.end()))


def take_days(phrase: Phrase, *, in_title: bool = False, lead: str = ".*") -> Days | None:
    """The last day or span of days mentioned. Inside a title, only a plain mention counts."""
    mentions = [
        (match, read)
        for match, read in _mentions(phrase)
        if re.fullmatch(lead, match["lead"] or "") and (not in_title or _is_plain(match, phrase))
    ]
    # Of "for Friday" and "Friday", only the longer counts.
    found = [
        pair
        for pair in mentions
        if not any(m.start() < pair[0].start() < m.end() for m, _ in mentions)
    ]
    if not found:
        return None
    match, read = max(
        found,
        key=lambda pair: (
            not (in_title and pair[0]["lead"] == "for"),
            pair[0].end(),
            -pair[0].start(),
        ),
    )
    try:
        days = read(match, phrase)
        first, last = (days, days) if isinstance(days, date) else days
        if first.year not in YEARS or last.year not in YEARS:
            raise ValueError
    except (ValueError, OverflowError):
        if in_title and not match["lead"] and "/" in match[0]:  # "50/50"
            return None
        raise IrisError(f'"{phrase.typed(match)}" is not a day that I can use.') from None
    phrase.remove(match)
    return Days(first, last, match["lead"] or "")


_Read = Callable[[re.Match[str], Phrase], date | tuple[date, date]]


def _mentions(phrase: Phrase) -> Iterator[tuple[re.Match[str], _Read]]:
    for pattern, read in _FORMS:
        for match in phrase.find_all(rf"{_LEAD}(?P<words>{pattern})(?P<own>'s)?"):
            yield match, read


def _is_plain(match: re.Match[str], phrase: Phrase) -> bool:
    before, words = match.string[: match.start()], match["words"]
    opens = not before.strip(f"{TAKEN} ")
    if (
        match["own"]
        or words in ("24/7", "yesterday")
        or (re.fullmatch(rf"(?:in )?(?:{MONTH})", words) and match["lead"] not in ("until", "from"))
    ):
        return False
    if phrase.typed(match, "words") in ("SAT", "SUN") or (
        not match["lead"] and _PART_OF_A_NAME.search(before)
    ):
        return False
    if re.fullmatch(rf"the (?:{'|'.join(ORDINALS)})", words) and not match["lead"]:
        return False
    if re.fullmatch(r"today|tomorrow|(?:next|this) .*|\d{4}-.*", words):
        return not re.search(
            rf"{words.title()} [A-Z][a-z]", phrase.original
        )  # "Tomorrow Never Dies"
    full_name = len(words) > 5 and not re.fullmatch(rf"the (?:{NTH})", words)
    return stands_alone(match) or (
        full_name and (bool(match["lead"]) or (opens and words not in WEEKDAYS))
    )


def _monday(day: date) -> date:
    return day - day.weekday() * DAY


def _relative(match: re.Match[str], phrase: Phrase) -> date:
    offset = {"today": 0, "tomorrow": 1, "yesterday": -1, "eod": 0}.get(match["words"])
    offset = (2 if "after" in match["words"] else 0) if offset is None else offset
    return phrase.now.date() + offset * DAY


def _weekday(match: re.Match[str], phrase: Phrase) -> date:
    today, number = phrase.now.date(), weekday_of(match["weekday"])
    if "next" in match["words"]:
        return _monday(today) + WEEK + number * DAY
    if "last" in match["words"]:
        return today - ((today.weekday() - number - 1) % 7 + 1) * DAY
    return today + (number - today.weekday()) % 7 * DAY


def _span(match: re.Match[str], phrase: Phrase) -> tuple[date, date]:
    today, unit = phrase.now.date(), match["unit"]
    step = {"next": 1, "last": -1}.get(match["which"] or "", 0)
    if unit == "weekend":
        first = _monday(today) + step * WEEK + 5 * DAY
        last = first + DAY
    elif unit == "week":
        first = _monday(today) + step * WEEK
        last = first + 6 * DAY
    else:
        size = 1 if unit == "month" else 12
        first = today.replace(day=1, month=today.month if size == 1 else 1) + relativedelta(
            months=step * size
        )
        last = first + relativedelta(months=size, days=-1)
    if match["edge"]:
        friday = max(last - 2 * DAY, min(today, last))
        first = last = first if "end" not in match["edge"] else friday if unit == "week" else last
    return (max(first, today) if step == 0 and last >= today else first), last


def _ahead(match: re.Match[str], phrase: Phrase) -> date | tuple[date, date]:
    count, unit = count_of(match["count"]), match["unit"]
    start = phrase.now.date()
    if match.groupdict().get("base"):
        start += DAY * (match["base"] == "tomorrow")
        if re.fullmatch(WEEKDAY, match["base"]):
            start += (weekday_of(match["base"]) - start.weekday()) % 7 * DAY
    days = count * {"day": 1, "week": 7, "fortnight": 14}.get(unit, 0)
    end = start + relativedelta(days=days, months=count * {"month": 1, "year": 12}.get(unit, 0))
    return (start, end - DAY) if re.search("next|coming", match["words"]) else end


def _calendar_date(match: re.Match[str], phrase: Phrase) -> date:
    return _dated(phrase, match["year"], month_of(match["month"]), nth_of(match["day"]))


def _numeric(match: re.Match[str], phrase: Phrase) -> date:
    day, month = int(match["one"]), int(match["two"])
    if month > 12 or (day <= 12 and "/" in match[0] and month_comes_first(phrase.locale)):
        day, month = month, day
    return _dated(phrase, match["year"], month, day)


def _dated(phrase: Phrase, year: str | None, month: int, day: int) -> date:
    """With no year, the next such day. 29 February can be eight years away."""
    today = phrase.now.date()
    if year:
        return date(int(year) + 2000 * (len(year) == 2), month, day)
    date(2000, month, day)
    days = (date(today.year + n, month, 1) + timedelta(day - 1) for n in range(9))
    return next(each for each in days if each.month == month and each >= today)


def _day_of_month(match: re.Match[str], phrase: Phrase) -> date:
    today, number = phrase.now.date(), nth_of(match["day"])
    if match["which"]:
        return (today + relativedelta(months=int(match["which"] == "next"))).replace(day=number)
    date(2000, 1, number)
    days = (today + relativedelta(months=n, day=number) for n in range(4))
    return next(each for each in days if each.day == number and each >= today)


def _whole_month(match: re.Match[str], phrase: Phrase) -> tuple[date, date]:
    today, month = phrase.now.date(), month_of(match["month"])
    first = date(int(match["year"] or today.year + (month < today.month)), month, 1)
    last = first + relativedelta(day=31)
    return (last, last) if "end" in match["words"] else (first, last)


_UNIT = r"(?P<unit>day|week|fortnight|month|year)s?"
_FORMS: list[tuple[str, _Read]] = [
    (
        r"(?:the )?day after tomorrow|today|tomorrow|yesterday|eod|(?:the )?end of (?:the )?day",
        _relative,
    ),
    (
        rf"(?:next week (?:on )?|(?:this coming|this|next|last|coming) )?(?P<weekday>{WEEKDAY})"
        rf"(?: (?:of )?(?:next|this) week)?",
        _weekday,
    ),
    (
        r"(?:(?:the )?(?P<edge>end|start|beginning) of (?:the )?|(?:the )?rest of (?:the )?"
        r"|(?:at |over )?the (?=weekend)|(?=this|next|last|weekend))"
        r"(?:(?P<which>this|next|last) )?(?P<unit>weekend|week|month|year)",
        _span,
    ),
    (
        rf"(?:in|within|(?:in |over )?(?:the )?(?:next|coming)) "
        rf"(?P<count>{COUNT}) ?{_UNIT}(?:'? time)?",
        _ahead,
    ),
    (
        rf"(?P<count>{COUNT}) {_UNIT} (?:from|after|on) (?P<base>now|today|tomorrow|{WEEKDAY})",
        _ahead,
    ),
    (
        rf"{_WEEKDAY_FIRST}(?P<day>{NTH}|\d\d?)(?: \.| of)? ?(?P<month>{MONTH}){_YEAR}",
        _calendar_date,
    ),
    (
        rf"{_WEEKDAY_FIRST}(?P<month>{MONTH})(?: \.| the)? ?(?P<day>{NTH}|\d\d?){_YEAR}",
        _calendar_date,
    ),
    (r"(?P<year>\d{4})-(?P<two>\d\d)-(?P<one>\d\d)", lambda m, _: date.fromisoformat(m["words"])),
    (
        rf"{_WEEKDAY_FIRST}(?P<one>\d\d?)(?:/|\.(?=\d\d?\.\d))(?P<two>\d\d?)(?:[/.](?P<year>\d{{4}}|\d\d))?",
        _numeric,
    ),
    (
        rf"(?:(?:{WEEKDAY})(?: ,)? (?:the )?|the )(?P<day>{NTH})"
        rf"(?: of (?:the|(?P<which>this|next)) month)?",
        _day_of_month,
    ),
    (
        rf"(?:in |(?:the )?end of |(?<=from )|(?<=until )|(?<=for ))(?P<month>{MONTH}){_YEAR}",
        _whole_month,
    ),
]
