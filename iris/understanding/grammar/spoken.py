"""Rewriting the many ways to say a detail into the few that the grammar reads."""

import re
from collections.abc import Callable

from text_to_num import alpha2digit

from iris.domain.times import MONTHS
from iris.understanding.grammar.days import MONTH, WEEKDAY
from iris.understanding.spelling import correct_spelling

_HOUR = r"(?:[01]?\d|2[0-3])"
_TH = r"(?:st|nd|rd|th)"
_DAY = rf"(?:today|tomorrow|{WEEKDAY})"
_UNIT = r"(?:min\w*|m|h|hours?|hrs?|days?|weeks?|months?)"
_NOT_MINUTES = rf"(?![:.]\d| {_UNIT}\b| (?:{MONTH}))"
_DATE = rf"(?:the )?(\d\d?){_TH}?"
_TO = r" ?(?:-|–|to|until|through) ?"
_Rewrites = dict[str, str | Callable[[re.Match[str]], str]]

_WORDS: _Rewrites = {
    r"-?ish|or so|sharp|at the latest|latest|on the dot|just|only|like|maybe|prob(?:ably)?": "",
    r"say|um|uh|er|some ?time|at some point|at least|really|very|super|a good|lasting": "",
    r"a (?=1\d\d)": "",
    r"(?<!a )couple(?: of)?": "a couple of",
    "n": "and",
    "bout|ca": "about",
    "till|up to|up until": "until",
    r"as of|beginning(?! of)|(?:with effect from|effective)|since": "from",
    "no later than": "by",
    "pri": "priority",
    "critical|p0|a must|(?:the )?most important(?: thing)?": "urgent",
    "no rush|nice to have|not (?:a priority|(?:so|that) (?:important|urgent))": "not urgent",
}
_CLOCKS: _Rewrites = {
    r"o['’ ]? ?clock": "o'clock",
    r"(?<=:\d\d) o'clock|o'clock(?= ?[ap]m)": "",
    r"(?<=\d )([ap]) m": r"\1m",
    r"(\d[\d:]*) in the morning(?= until| to)": r"\1 am",
    rf"({_HOUR})h{_TO}(1[0-9]|2[0-3])h": r"\1:00 to \2:00",
    r"([ap])\. ?m\.?|(?<=\d)([ap])": lambda m: f"{m[1] or m[2]}m",
    rf"((?:{MONTH}) )?(?<![\d:.,/])({_HOUR}) (?:oh? (\d)|([0-5]\d)){_NOT_MINUTES}": (
        lambda m: m[0] if m[1] else f"{m[2]}:{m[4] or '0' + m[3]}"
    ),
    rf"(at|from|by|until) ({_HOUR}) ?hs?(\d\d)?": lambda m: f"{m[1]} {m[2]:0>2}:{m[3] or '00'}",
    r"(1[3-9]|2[0-3])h(\d\d)": r"\1:\2",
    r"(\d\d?:\d\d|[0-2]\d\d\d) ?(?:hrs|hs|h)": r"\1",
    r"(0\d)([0-5]\d)": r"\1:\2",
    "12 noon": "noon",
    r"(5|10|20|25) (?:past|after) (\d\d?)": lambda m: f"{m[2]}:{m[1]:0>2}",
    r"(?:a )?quarter (?:after|past)": "quarter past",
    r"a quarter (?:to|of|until)(?= \d)": "quarter to",
    r"1st thing(?: in the morning)?": "in the morning",
    r"last thing|before bed|at bedtime": "at night",
    "after (?:the )?lunch": "in the afternoon",
    "before lunch": "by noon",
    r"(?:at|over|during) lunch(?: ?time)?|lunch time": "at lunchtime",
    rf"({_DAY}|this) (?:am|morn)": r"\1 morning",
    rf"({_DAY}|this) (?:pm|aft)": r"\1 afternoon",
}
_DAYS: _Rewrites = {
    r"(?:christmas|xmas) eve": "24 december",
    r"(?:christmas|xmas)(?: day)?": "25 december",
    r"new year'?s eve|nye": "31 december",
    r"new year'?s day": "1 january",
    "eve": "evening",
    r"co[bp]|eob|(?:close|end) of (?:business|play|(?:the )?day)": "eod",
    r"eod (?:on )?(?=\w)|(?<=\w) (?:by )?eod": "",
    "eow": "end of week",
    r"eom|month[ -]end": "end of month",
    "last night": "yesterday",
    r"(?:early|late|later|earlier) (?=this|next|today|tonight|in |on |tomorrow|afternoon|even)": "",
    r"(?:this|the) (?:up)?coming week": "the next 7 days",
    r"(?:this|the) (?:up)?coming": "this",
    "the following": "next",
    r"(?:the )?(?:whole|entire|all)(?: of)? (week|month)": r"this \1",
    rf"(?:the )?(?:whole|entire|all)(?: of| day)? (?=next|this|{_DAY}|morning|afternoon|even)": "",
    r"(?:the )?week after next": "in 2 weeks",
    rf"(?:the )?({WEEKDAY}) after next": r"a week from \1",
    r"(?<!of )(?<!during )(?:the|my) (week|month)(?! after| before)(?: ahead)?": r"this \1",
    rf"({_DAY}) week": r"a week from \1",
    r"(?<!next )(?<!this )(?<!every )(weeks?|fortnight) (today|tomorrow)": r"\1 from \2",
    r"(\d{4})[./](\d\d)[./](\d\d)": r"\1-\2-\3",
    r"(?<!at )(\d\d?)\.(0?[1-9]|1[0-2])\.(?!\d)|(?<=on )(\d\d?)\.(0[1-9]|1[0-2])(?!\.\d)": (
        lambda m: f"{m[1] or m[3]} {MONTHS[int(m[2] or m[4]) - 1]}"
    ),
    rf"({WEEKDAY})(?:[-–]| until )({WEEKDAY})": r"\1 to \2",
    rf"(?<!(?:{'|'.join(name[-3:] for name in MONTHS)}) ){_DATE}{_TO}{_DATE} (?:of )?({MONTH})": (
        r"\1 \3 to \2 \3"
    ),
    rf"(?<![\dtdh] )({MONTH}) {_DATE}{_TO}{_DATE}(?!:| ?[ap]m| (?:{MONTH}))": r"\1 \2 to \1 \3",
    rf"(?<!the )(?<!every )(?<!and )(\d\d?{_TH})(?! (?:and|day|{WEEKDAY})\b)": r"the \1",
    r"(?:next|this) week(?:,| on)* (?=the \d)": "",
    rf"(next|this) month (?:on )?(the \d\d?{_TH})": r"\2 of \1 month",
}
_LENGTHS: _Rewrites = {
    rf"(\d+) (?:more|extra) ({_UNIT})": r"\1 \2",
    r"(?:the )?next (hour|half hour)": lambda m: f"the next {60 if m[1] == 'hour' else 30} min",
    r"an? (?:full )?(?:hour|hr) and (?:a )?(half|quarter|\d\d)(?! min)": (
        lambda m: f"{60 + int({'half': '30', 'quarter': '15'}.get(m[1], m[1]))} min"
    ),
    "a full hour": "an hour",
    "a quarter hour": "15 min",
    rf"({_UNIT})'? (?:of )?work": r"\1",
    "half a day": "4 hours",
    r"(\d+)'": r"\1 min",
    r"(?<!every )\+?(\d+)([dw])": lambda m: f"{m[1]} {'days' if m[2] == 'd' else 'weeks'}",
    r"\+(?=\d)": "",
}
_REPEATS: _Rewrites = {
    r"half[ -](?:a )?year(?:ly)?|semi-?annually|(?:twice|2 times) (?:a|per) year": "every 6 months",
    r"(?:every|recurring) every": "every",
    r"bi-weekly|every alternate week|on alternate weeks": "fortnightly",
    "alternate": "every other",
    "nightly": "every night",
    "weeknights?": "weekday evenings",
    "m-f": "monday to friday",
    rf"(?:on |every )?({WEEKDAY}|weekday|weekend) (morning|afternoon|evening|night)s": (
        r"every \1 \2"
    ),
    r"(?:in the |on )?(morning|afternoon|evening|night)s": r"every \1",
    r"annual|p\.?a": "yearly",
    rf"every ({MONTH})": r"yearly in \1",
    r"x ?(\d+)": r"\1 times",
    r"(\d)x": r"\1 times",
}
_AMOUNTS: _Rewrites = {
    "pcm": "a month",
    r"(\d+(?:\.\d)?) ?(?:k|grand)": lambda m: f"{float(m[1]) * 1000:.0f}",
    "a grand": "1000",
    "a tenner": "£10",
    "a fiver": "£5",
    r"(\d{1,3}) (\d{3})(?![\d:])": r"\1\2",
    r"(\d[\d.,]*) ?/ ?(mo|month|week|year)": lambda m: f"{m[1]} a {m[2]}{'nth' * (m[2] == 'mo')}",
}
_RULES = [
    (re.compile(rf"(?:(?<!\w)|(?<=\d)(?=ish|[ap]\b)|(?= ))(?:{pattern})(?:(?!\w)|(?<=[ +]))"), to)
    for table in (_WORDS, _CLOCKS, _DAYS, _LENGTHS, _REPEATS, _AMOUNTS)
    for pattern, to in table.items()
]


def plain_details(text: str) -> str:
    """Lower case, with slips mended, numbers in digits, and idioms in the grammar's words."""
    text = re.sub(r"[#+][^\W\d]\S*|\w[\w']*", _mended, text.replace("’", "'").strip("*()"))
    text = alpha2digit(re.sub(r"(?<=[a-z]{3})ish\b", "", text), "en", threshold=0)
    for rule, to in _RULES:
        text = " ".join(rule.sub(to, text).split())
    return text


def _mended(match: re.Match[str]) -> str:
    return match[0] if match[0][0] in "#+" else correct_spelling(match[0].lower())
