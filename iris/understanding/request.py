"""One request of a message, with its words sorted into title, target and details."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from iris.understanding.grammar.quick_add import title_of
from iris.understanding.grammar.spoken import plain_details
from iris.understanding.phrase import Phrase
from iris.understanding.pieces import Piece, Role

_LINKING_WORDS = (
    r"to|at|on|in|for|by|from|of|the|an?|and|or|this|that|it|its|it's|is|be|about|around|approx"
    r"|between|until|till|before|due|starting|starts?|now|then|later|earlier|sooner|back|forward|up"
    r"|out|long|instead|same|time|day|all|every|repeat\w*|more|another|extra|over|during|though"
    r"|ends?|ending|next|rest|total|each|please|after|late|my|i|job|worth"
    r"|once|full|through|comes?|goes|paid|renews?|when|they|itself|priority|[,.;:?!@–>-]+"
)
_ASIDE_OPENING = r"\b(?:after|before|at|on|during|when|once) (?:(?:the|my|i|they) )?"
_NO_ASIDE = r"\d|hour|min|day|week|month|year|night\W+before|list"
_NAMES = {Role.TITLE, Role.TARGET}
_LEADS = re.compile(r"\b(?:at|by|before|until|till|for|from|in|every|next|this)\s*$", re.I)


@dataclass(frozen=True)
class Request:
    """Reading a detail takes it out of `details`, so what stays there was not understood."""

    pieces: Sequence[Piece]
    message: Phrase
    """It gives the time, locale and currency."""

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces).strip()

    def words(self, *roles: Role) -> Phrase:
        texts = (piece.text.strip(" ,;") for piece in self.pieces if piece.role in roles)
        return self.message.with_text(" ".join(texts))

    @property
    def name(self) -> Phrase:
        """Title and target as one, for a kind that has only one of them."""
        return self.words(Role.TITLE, Role.TARGET)

    @property
    def title(self) -> str:
        """A few unmarked words within it, such as "for", are a part of it."""
        roles = [piece.role for piece in self.pieces]
        texts = []
        for n, piece in enumerate(self.pieces):
            is_within = (
                n > 0
                and {*roles[n - 1 : n], *roles[n + 1 : n + 2]} <= _NAMES
                and n + 1 < len(roles)
            )
            if piece.role in _NAMES or (
                piece.role is Role.OTHER and is_within and _is_a_link(piece.text)
            ):
                texts.append(
                    piece.text
                    if n + 1 < len(roles) and roles[n + 1] is Role.OTHER
                    else piece.text + " "
                )
            else:
                texts.append(" ")
        return title_of(self.message.with_text(re.sub(r"[\s,;]+$|(?<=\s)\s+", "", "".join(texts))))

    @cached_property
    def details(self) -> Phrase:
        return self.as_details(*self.detail_texts())

    def as_details(self, *texts: str) -> Phrase:
        plain = " ".join(map(plain_details, texts))
        return replace(self.message, has_title=False).with_text(plain)

    def says(self, pattern: str) -> bool:
        """Whether these words occur outside the title and target."""
        return bool(self.words(Role.OTHER, Role.DETAIL).has(pattern))

    def unread(self) -> str:
        return _unread(self.details)

    def with_details(self, text: str) -> "Request":
        others = [piece for piece in self.pieces if piece.role is not Role.DETAIL]
        return replace(self, pieces=[*others, Piece(Role.OTHER, " . "), Piece(Role.DETAIL, text)])

    def keeping_in_title(self, read: Callable[[Phrase], object]) -> "Request":
        """A detail that holds nothing to read, such as "after work", joins the title."""

        def sorted_anew(piece: Piece) -> list[Piece]:
            if piece.role is not Role.DETAIL:
                return [piece]
            read(details := self.as_details(piece.text))
            words = r"\W+".join(map(re.escape, _unread(details).split()))
            if not words or re.search(_NO_ASIDE, words):
                return [piece]
            if not (aside := re.search(rf"(?:{_ASIDE_OPENING})?\b{words}\b", piece.text, re.I)):
                return [piece]
            rest = piece.text.replace(aside[0], " ")
            return [Piece(Role.TITLE, f"{aside[0]} "), Piece(Role.DETAIL, rest)]

        pieces = [each for piece in self.pieces for each in sorted_anew(piece)]
        return replace(self, pieces=pieces if self.title else self.pieces)

    def detail_texts(self) -> Iterator[str]:
        """A word such as "by" just before a detail belongs to it."""
        for before, piece in zip([None, *self.pieces], self.pieces, strict=False):
            if piece.role is Role.DETAIL:
                lead = before and before.role is Role.OTHER and _LEADS.search(before.text)
                yield (lead[0] if lead else "") + piece.text.strip(" ,;")


def _is_a_link(text: str) -> bool:
    carrier = re.search(r"(?i)[.?!]|remind|calendar|schedule|list|please|called|event", text)
    return len(text.split()) <= 5 and not carrier


def _unread(details: Phrase) -> str:
    rest = details.copy()
    for match in list(rest.find_all(_LINKING_WORDS)):
        rest.take(re.escape(match[0]))
    return rest.rest()
