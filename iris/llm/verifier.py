"""Whether code can vouch for a sentence.

Only a closed grammar gets through: clauses from `grammar`, each checked against the plan,
joined by a few connectives. A word that the grammar lacks drops the sentence, whatever it means.
"""

import re
from collections.abc import Sequence
from functools import partial
from itertools import combinations, islice, product
from typing import NamedTuple

from iris.llm import claims
from iris.llm.facts import PLACEHOLDER, Cited, Facts
from iris.llm.grammar import (
    AND,
    BARE,
    BECAUSE,
    CLASH,
    FORMS,
    ITEMS,
    LEAD,
    MOVING,
    NOT_ABOUT_ITS_TIME,
    RELATED,
    RELATION,
    THEN,
    WHEN,
    Check,
    Grade,
    PhrasePattern,
)

LONGEST = 240
MOST_CLAUSES = 5
MOST_JOINTS = 12
_JOINT = re.compile(rf"(?=(?P<then>{THEN})|(?P<because>{BECAUSE})|(?P<and>{AND}))|$")
_IT = re.compile(r"\b(?:it|which)\b(?!'s best)('s)?")


def verify(sentence: str, facts: Facts, *, moves_allowed: bool = False) -> Grade | None:
    """The sentence's grade, or None if it must be dropped."""
    if len(sentence) > LONGEST or not (text := _marked(sentence, facts)):
        return None
    if text == "$":
        return "computed"
    forms = [*FORMS, MOVING] if moves_allowed else FORMS
    clauses = _Parser(facts, forms).clauses(text, [])
    if clauses is None:
        return None
    return "computed" if all(clause.grade == "computed" for clause in clauses) else "suggestion"


def _marked(sentence: str, facts: Facts) -> str | None:
    """With #3 for an item, @ for an amount and $ for a sentence that code wrote."""
    marks = dict.fromkeys(facts.sentences, "$") | dict.fromkeys(facts.amounts, "@")
    marks |= {name: f"#{name}" for name in facts.items}
    cited = set(PLACEHOLDER.findall(sentence))
    if not cited or not cited <= marks.keys() or re.search("[#@$]", sentence):
        return None
    marked = PLACEHOLDER.sub(lambda match: marks[match[1]], sentence)
    return " ".join(marked.lower().replace("’", "'").split()).removesuffix(".").removesuffix("!")


class _Clause(NamedTuple):
    """The items that a clause names, and how well it is supported."""

    items: list[Cited]
    grade: Grade


class _Parser(NamedTuple):
    """Reads a model's sentence into claims and checks each."""

    facts: Facts
    forms: Sequence[PhrasePattern]

    def clauses(
        self, text: str, earlier: list[_Clause], joined_by: str = ""
    ) -> list[_Clause] | None:
        """The first way to cut the text into clauses that all hold."""
        if len(earlier) >= MOST_CLAUSES:
            return None
        for joint in islice(_JOINT.finditer(text), MOST_JOINTS):
            before = earlier[-1].items if earlier else []
            clause = self._clause(text[: joint.start()], before, follows=joined_by == "then")
            if clause is None or (earlier and not _may_join(earlier[-1], joined_by, clause)):
                continue
            if joint.lastgroup is None:
                return [*earlier, clause]
            rest = text[joint.end(joint.lastgroup) :]
            if found := self.clauses(rest, [*earlier, clause], joint.lastgroup):
                return found
        return None

    def _clause(self, text: str, before: list[Cited], *, follows: bool) -> _Clause | None:
        if len(before) == 1:
            name = next(name for name, cited in self.facts.items.items() if cited == before[0])
            text = _IT.sub(lambda match: f"#{name} is" if match[1] else f"#{name}", text)
        if re.fullmatch(r"you have @(?:(?:, | and | with )@)*", text):
            return _Clause([], "computed")
        if re.fullmatch(_pattern(f"{LEAD}(?:{CLASH})"), text):
            items = self._cited(text)
            holds = len(items) > 1 and all(claims.clash(*pair) for pair in combinations(items, 2))
            return _Clause(items, "computed") if holds else None
        text = _in_plain_order(text)
        for form in (*self.forms, RELATED, BARE) if follows else (*self.forms, RELATED):
            pattern = _pattern(f"{LEAD}(?P<body>{form.words}){WHEN}{RELATION}")
            if match := re.fullmatch(pattern, text):
                items = self._cited(match["body"])
                if items and all(map(form.check, items)) and self._details_hold(match, items, form):
                    return _Clause(items, form.grade)
        return None

    def _details_hold(self, match: re.Match[str], items: list[Cited], form: PhrasePattern) -> bool:
        when, others = match["when"] or "", self._cited(match["others"] or "")
        if (when or others) and form.check in NOT_ABOUT_ITS_TIME:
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
                first, rest = others[:1], others[1:]
                return len(rest) == 1 and _in_order(first, items) and _in_order(items, rest)
        return not others or _in_order(others, items)

    def _cited(self, text: str) -> list[Cited]:
        return [self.facts.items[name] for name in re.findall(r"#(\d+)", text)]


def _in_plain_order(text: str) -> str:
    """Makes "do X first" of "first, do X", and the like."""
    text = re.sub(
        r"^(?:once|when) (#\d+) is (?:done|over|finished|out of the way), ", r"after \1, ", text
    )
    text = re.sub(
        r"^use the (?:gap|time) ((?:before|after) #\d+) (?:for|to work on) (#\d+)$",
        r"work on \2 \1",
        text,
    )
    if opening := re.match(r"(first|today),? (?!is|comes|up)|((?:before|after) #\d+), ", text):
        return f"{text[opening.end() :]} {opening[1] or opening[2]}"
    return text


def _may_join(first: _Clause, joint: str, second: _Clause) -> bool:
    if joint == "because":  # it claims a cause, so it only links advice with a fact on that item
        return first.grade != second.grade and all(item in first.items for item in second.items)
    return joint != "then" or _in_order(first.items, second.items)


def _pattern(words: str) -> str:
    return re.sub(r"(?<![<\w])[XY]\b", lambda _: f"(?:both )?{ITEMS}", words)


def _in_order(ones: Sequence[Cited], others: Sequence[Cited]) -> bool:
    return bool(ones and others) and all(claims.precedes(*pair) for pair in product(ones, others))
