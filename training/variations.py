"""New examples from the written ones: other titles and times, slips, and requests joined up."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from iris.understanding.pieces import Piece, Role
from training.examples import Example, Part

_JOINABLE = re.compile(
    "add_(task|event|reminder|bill)|finish_task|move_task|move_event|cancel_event|drop_task"
    "|start_task|worked_on|day_end|usual_hours|set_lunch|set_breaks"
    "|pay_bill|set_deadline|whats_next|plan_day|show_agenda|list_(tasks|bills)"
)
_JOINTS = ("and ", "and ", "also ", "and also ", "oh and ", "then ", "plus ")
_OPENINGS = ("ok ", "please ", "hey, ", "oh ", "so ", "right, ", "iris ", "also ", "and ", "btw ")
_CLOSINGS = (" please", " pls", ", thanks", ".", "!", " thx")
_SYNONYMS = {"reminder": "alert", "reminders": "alerts", "calendar": "schedule", "delete": "erase"}
_SHORT_ANSWERS = ("yes", "no", "choice", "detail", "same_again", "greeting", "thanks")


class Variations:
    """Makes seeded variations that keep an example's meaning and marks."""

    def __init__(self, examples: Sequence[Example], seed: int) -> None:
        self._random = Random(seed)
        self._examples = examples
        self._joinable = [e for e in examples if len(e) == 1 and _JOINABLE.fullmatch(e[0].kind)]
        self._alike: dict[object, list[Piece]] = defaultdict(list)
        for part in (part for example in examples for part in example):
            for index, piece in enumerate(part.pieces):
                self._alike[_slot(part, index)].append(piece)

    def one_of_each(self) -> Iterator[Example]:
        for example in self._examples:
            yield self._typed_otherwise(tuple(map(self._with_other_pieces, example)))
        for _ in range(len(self._examples) // 25):
            [first], [second] = self._random.sample(self._joinable, 2)
            joint = Piece(Role.OTHER, self._random.choice(_JOINTS))
            yield self._typed_otherwise((first, Part(second.kind, (joint, *second.pieces))))

    def _with_other_pieces(self, part: Part) -> Part:
        pieces = (
            self._random.choice(self._alike[_slot(part, index)])
            if piece.role and self._random.random() < 0.6
            else piece
            for index, piece in enumerate(part.pieces)
        )
        return Part(part.kind, tuple(pieces))

    def _typed_otherwise(self, example: Example) -> Example:
        chance, parts = self._random.random, list(example)
        if example[0].kind not in _SHORT_ANSWERS and chance() < 0.08:
            opening = Piece(Role.OTHER, self._random.choice(_OPENINGS))
            parts[0] = Part(parts[0].kind, (opening, *parts[0].pieces))
        if chance() < 0.06:
            closing = Piece(Role.OTHER, self._random.choice(_CLOSINGS))
            parts[-1] = Part(parts[-1].kind, (*parts[-1].pieces, closing))
        case = self._random.choices([str, str.lower, str.upper], [60, 37, 3])[0]
        marks = r"[.?!]+(?!\S)|['’]" if chance() < 0.3 else "$^"

        def retyped(piece: Piece) -> Piece:
            text = re.sub(marks, "", case(piece.text)) or piece.text
            return Piece(piece.role, re.sub(r"[a-z]{4,}", self._with_a_slip, text))

        return tuple(Part(part.kind, tuple(map(retyped, part.pieces))) for part in parts)

    def _with_a_slip(self, match: re.Match[str]) -> str:
        word = match[0]
        if word in _SYNONYMS and self._random.random() < 0.08:
            return _SYNONYMS[word]
        if self._random.random() > 0.03:
            return word
        at = self._random.randrange(1, len(word) - 1)
        head, one, two, tail = word[:at], word[at], word[at + 1], word[at + 2 :]
        return head + self._random.choice([two + one, two, one + one + two]) + tail


def _slot(part: Part, index: int) -> object:
    """Pieces of one slot can stand in for each other."""
    piece, kind = part.pieces[index], part.kind
    before = "".join(each.text for each in part.pieces[:index]).lower().split()[-1:]
    after = "".join(each.text for each in part.pieces[index + 1 :]).lower().split()[:1]
    is_first = all(each.role != piece.role for each in part.pieces[:index])
    if piece.role is Role.DETAIL:
        first_word = piece.text.lower().split()[0]
        is_a_task = kind in ("add_task", "add_reminder") and index > 1
        return ("task", is_first) if is_a_task else (kind, first_word if before else piece.text)
    if piece.role is Role.TITLE:
        is_a_chore = kind in ("add_task", "add_reminder") and before in (["to"], ["add"])
        return "chore" if is_a_chore else kind, piece.role, is_first, *before
    return kind, piece.role, is_first, *before, "", *after
