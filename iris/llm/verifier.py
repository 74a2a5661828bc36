"""Whether code can vouch for a sentence.

Only a closed grammar gets through: clauses from the table below, each checked against the plan,
joined by a few connectives. A word that the grammar lacks drops the sentence, whatever it means.
"""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, product
from typing import Literal, NamedTuple

from iris.llm import claims
from iris.llm.facts import PLACEHOLDER, Cited, Facts

LONGEST = 240
Grade = Literal["computed", "suggestion"]
Check = Callable[[Cited], bool]


class Form(NamedTuple):
    """In `words`, X is one item or a list of them, each of which must pass `check`."""

    words: str
    check: Check
    grade: Grade = "suggestion"


_IS = r"(?:is|are)(?: still| already| also| both| now)?"
_FORMS = [
    Form(
        "(?:start|begin|kick off|open|lead)(?: off)?(?: (?:the|your) day)?(?: off)? with "
        "X|(?:first up|first) (?:is|comes) X|put X(?= first)",
        claims.is_first,
    ),
    Form(
        "(?:start|begin)(?: (?:the|your) day)? by (?:doing|tackling|handling|working "
        "on|attending) X",
        claims.is_first,
    ),
    Form(
        f"X (?:{_IS}|comes?|goes) (?:up )?first|your day (?:starts|begins) with X",
        claims.is_first,
        "computed",
    ),
    Form("(?:end|finish|close|wrap up|round off)(?: (?:the|your) day)? with X", claims.is_last),
    Form(f"X (?:{_IS}|comes?) last|your day ends with X", claims.is_last, "computed"),
    Form(
        "(?:get|knock) X (?:out of the way|done|out|sorted|off your "
        "(?:plate|list))|(?:finish|complete|clear|wrap up|knock out) X",
        claims.is_finishable,
    ),
    Form(
        "(?:work on|get (?:started|going) on|make progress on|chip away at|get ahead on|start "
        "on|spend (?:some )?time on|take care of|deal "
        "with|see to|sort out|tackle|handle|do) X",
        claims.is_work,
    ),
    Form("(?:pay|settle) X", claims.is_payable),
    Form(
        "(?:attend|join|go to|head to|head over to|be on time for|show up for|enjoy) X",
        claims.is_event,
    ),
    Form(
        "(?:focus on|concentrate on|turn to|move on to|get to|switch to|continue "
        "with|(?:prepare|prep|get ready|be ready) for) X",
        claims.is_doable,
    ),
    Form(
        "(?:make|leave|save|find|set aside|protect|keep)(?: some| enough)? (?:time|room) for X",
        claims.is_doable,
    ),
    Form(
        "(?:keep an eye on|keep track of|watch out for|look out for|watch|mind|note|remember|be "
        "aware of|pay attention to|plan for|(?:take a )?look at|check on|stay on top of|be "
        "mindful of) X",
        claims.is_live,
    ),
    Form(
        "(?:keep|bear) X in (?:mind|view|sight)|keep X on your radar|(?:don't|do not) "
        "(?:forget|miss|overlook|lose sight of)(?: about)? X|(?:don't|do not) let X slip",
        claims.is_live,
    ),
    Form(
        "prioriti[sz]e X|(?:make|give) X (?:a )?priority|X (?:needs?|deserves?) (?:your "
        ")?attention",
        lambda c: claims.is_urgent(c) or claims.is_important(c) or claims.is_top(c),
    ),
    Form(
        f"X {_IS} (?:your|the) (?:top|main|first) (?:priority|focus)|your (?:top|main|first) "
        f"(?:priority|focus) is X|X matters most",
        claims.is_top,
    ),
    Form(f"X {_IS} (?:overdue|late|past due)", claims.is_overdue, "computed"),
    Form(f"X {_IS} due today", claims.is_due_today, "computed"),
    Form(f"X (?:{_IS} (?:urgent|pressing)|(?:can't|cannot) wait)", claims.is_urgent, "computed"),
    Form(
        f"X (?:{_IS} (?:important|(?:a )?high priority)|has high priority)",
        claims.is_important,
        "computed",
    ),
    Form(
        f"X {_IS} (?:coming up|ahead|on the horizon)|you have X coming up",
        claims.is_ahead,
        "computed",
    ),
    Form(
        f"X (?:(?:won't|will not|doesn't|does not|don't) fit|{_IS} at risk)|there is no "
        f"(?:room|time) for X",
        claims.wont_fit,
        "computed",
    ),
    Form(
        f"X (?:takes (?:up )?the most time|{_IS} the longest(?: item)?)",
        claims.is_longest,
        "computed",
    ),
    Form(
        f"you(?: also)? have X|there(?:'s| is| are) X|X {_IS} on (?:the|your) (?:plan|list)",
        claims.is_live,
        "computed",
    ),
]
# A time or an order after these would speak of a deadline, and only an item's own time is checked.
_NOT_ABOUT_ITS_TIME = (
    claims.is_overdue,
    claims.is_due_today,
    claims.is_urgent,
    claims.wont_fit,
    claims.is_longest,
    claims.is_movable,
)
_MOVING = Form("(?:move|moving|reschedule|rescheduling|shorten|shortening) X", claims.is_movable)
_CLASH = (
    r"X (?:(?:clash|clashes|overlap|overlaps|conflict|conflicts)(?: with)? Y|clash|overlap"
    r"|conflict)|(?:(?:mind|note|watch|resolve|there is|there's) (?:the|a) )"
    r"(?:clash|overlap|conflict) between X"
)
_LEAD = (
    r"(?:(?:please|just|simply|also|and|do|note that|remember that|remember,|heads up[:,]"
    r"|(?:try|remember|aim|plan|be sure|make sure|don't forget) to"
    r"|(?:you|you'll) (?:should|can|could|need to|(?:may |might |will )?want to)|make sure you"
    r"|it(?:'s| is| would be) (?:best|wise|a good idea) to|consider(?= \w+ing))(?: also)? )*"
)
_THEN = (
    r"(?:,? and|[,;]| [-–—])? (?:then|after that|afterwards|next|later|finally|followed by),? "
    r"|, before moving on to "
)
_AND = r",? (?:and|but|while) |[;,:] | [-–—] "
_BECAUSE = r",? (?:as|since|because|so) "
_WHEN = (
    r"(?: (?P<when>today|early|first(?: thing)?|last|(?P<this>this|in the) "
    r"(?P<part>morning|afternoon|evening)))?"
)
_RELATION = r"(?: (?P<relation>before|ahead of|after|between|once you finish) Y)?"
_ITEMS = r"#\d+(?:(?:, | and |, and )#\d+)*"


def verify(sentence: str, facts: Facts, *, moves_allowed: bool = False) -> Grade | None:
    """The sentence's grade, or None if it must be dropped."""
    names = PLACEHOLDER.findall(sentence)
    known = facts.items.keys() | facts.amounts.keys() | facts.sentences.keys()
    if (
        len(sentence) > LONGEST
        or not names
        or not known >= set(names)
        or re.search("[#@$]", sentence)
    ):
        return None
    marked = PLACEHOLDER.sub(
        lambda m: f"#{m[1]}" if m[1] in facts.items else "@" if m[1] in facts.amounts else "$",
        sentence,
    )
    text = " ".join(marked.lower().replace("’", "'").split()).removesuffix(".").removesuffix("!")
    if text == "$":
        return "computed"
    forms = [*_FORMS, _MOVING] if moves_allowed else _FORMS
    clauses = _Parser(facts, forms).clauses(text, [])
    if clauses is None:
        return None
    return "computed" if all(clause.grade == "computed" for clause in clauses) else "suggestion"


class _Clause(NamedTuple):
    items: list[Cited]
    grade: Grade


class _Parser(NamedTuple):
    facts: Facts
    forms: Sequence[Form]

    def clauses(
        self, text: str, earlier: list[_Clause], *, follows: bool = False, is_reason: bool = False
    ) -> list[_Clause] | None:
        """The first way to cut the text into clauses that all hold."""
        joints = re.finditer(
            rf"(?=(?P<then>{_THEN})|(?P<because>{_BECAUSE})|(?P<and>{_AND}))|$", text
        )
        for joint in list(joints)[:12] if len(earlier) < 5 else ():
            head, link = (
                text[: joint.start()],
                joint["then"] or joint["because"] or joint["and"] or "",
            )
            clause = self._clause(head, earlier[-1].items if earlier else [], follows)
            if clause is None or (follows and not _in_order(earlier[-1].items, clause.items)):
                continue
            # "Because" claims a cause, so it may only link advice with a fact about the same item.
            if is_reason and not (
                clause.grade != earlier[-1].grade
                and all(c in earlier[-1].items for c in clause.items)
            ):
                continue
            if not link:
                return [*earlier, clause]
            rest = text[joint.start() + len(link) :]
            if found := self.clauses(
                rest,
                [*earlier, clause],
                follows=bool(joint["then"]),
                is_reason=bool(joint["because"]),
            ):
                return found
        return None

    def _clause(self, text: str, before: list[Cited], follows: bool) -> _Clause | None:
        if len(before) == 1:
            name = next(name for name, cited in self.facts.items.items() if cited == before[0])
            text = re.sub(
                r"\b(?:it|which)\b(?!'s best)(?:'(s))?",
                lambda m: f"#{name}" + " is" * bool(m[1]),
                text,
            )
        if re.fullmatch(r"you have @(?:(?:, | and | with )@)*", text):
            return _Clause([], "computed")
        if match := re.fullmatch(_pattern(f"{_LEAD}(?:{_CLASH})"), text):
            items = self._cited(text)
            return (
                _Clause(items, "computed")
                if items[1:] and all(claims.clash(*pair) for pair in combinations(items, 2))
                else None
            )
        text = re.sub(
            r"^(?:once|when) (#\d+) is (?:done|over|finished|out of the way), ", r"after \1, ", text
        )
        text = re.sub(
            r"^use the (?:gap|time) ((?:before|after) #\d+) (?:for|to work on) (#\d+)$",
            r"work on \2 \1",
            text,
        )
        opening = re.match(r"(first|today),? (?!is|comes|up)|(before|after) (#\d+), ", text)
        if opening:  # "first, do X" is "do X first"
            text = f"{text[opening.end() :]} {opening[1] or f'{opening[2]} {opening[3]}'}"
        bare = [Form("X", claims.is_doable)] if follows else []
        related = Form(
            "X (?:is|comes)(?= before| after| between| this| in the)", claims.is_live, "computed"
        )
        for form in (*self.forms, related, *bare):
            match = re.fullmatch(
                _pattern(
                    f"{_LEAD}(?P<body>{form.words}){_WHEN}{_RELATION.replace('Y', '(?P<others>Y)')}"
                ),
                text,
            )
            if (
                match
                and (items := self._cited(match["body"]))
                and all(map(form.check, items))
                and self._details_hold(match, items, form)
            ):
                return _Clause(items, form.grade)
        return None

    def _details_hold(self, match: re.Match[str], items: list[Cited], form: Form) -> bool:
        when, others = match["when"] or "", self._cited(match["others"] or "")
        if (when or others) and form.check in _NOT_ABOUT_ITS_TIME:
            return False
        checks: list[Check] = []
        if when == "today" or match["this"] == "this":
            checks.append(claims.is_today)
        if when == "early":
            checks.append(lambda item: claims.is_in("morning", item) or claims.is_first(item))
        if match["part"]:
            checks.append(partial(claims.is_in, match["part"]))
        if when.startswith(("first", "last")):
            checks.append(claims.is_last if when == "last" else claims.is_first)
        if not all(check(item) for check in checks for item in items):
            return False
        match match["relation"]:
            case "before" | "ahead of":
                return _in_order(items, others)
            case "between":
                return (
                    len(others) == 2
                    and _in_order(others[:1], items)
                    and _in_order(items, others[1:])
                )
        return not others or _in_order(others, items)

    def _cited(self, text: str) -> list[Cited]:
        return [self.facts.items[name] for name in re.findall(r"#(\d+)", text)]


def _pattern(words: str) -> str:
    return re.sub(r"(?<![<\w])[XY]\b", lambda _: f"(?:both )?{_ITEMS}", words)


def _in_order(ones: Sequence[Cited], others: Sequence[Cited]) -> bool:
    return bool(ones and others) and all(claims.precedes(*pair) for pair in product(ones, others))
