"""Which labelled examples some words are most like, by the cosine of their TF-IDF weights."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest
from itertools import pairwise
from math import hypot, log, sqrt

from rapidfuzz import process
from rapidfuzz.distance import OSA

ANY = "x"
"""In an example, the place of a title."""
TITLE_WORDS = 3
"""As many unknown words cost nothing against an example that has a title."""
UNKNOWN_WEIGHT = 4.0
PAIR_WEIGHT = 0.5
RUNNER_UP = 0.3
"""The share of a label's score that comes from its second closest example."""

Vector = dict[str, float]


class Examples:
    """Labelled sentences that a message is compared with."""

    def __init__(self, labelled: Mapping[str, Iterable[str]]) -> None:
        self._stems = {
            label: [_stems(text.lower().split()) for text in texts]
            for label, texts in labelled.items()
        }
        features = [
            {f for stems in each for f in _features(stems)} for each in self._stems.values()
        ]
        # A word that many labels share tells little.
        uses = Counter(feature for each in features for feature in each)
        self._weights = {feature: log(1 + len(features) / count) for feature, count in uses.items()}
        self._vocabulary = sorted(word for word in uses if word.isalpha() and len(word) > 3)
        self._vectors = [
            (label, ANY in stems, _unit(self._vector(stems)))
            for label, each in self._stems.items()
            for stems in each
        ]

    def words_of(self, label: str) -> set[str]:
        return {word for stems in self._stems[label] for word in stems}

    def closest(self, words: Sequence[str]) -> tuple[float, str]:
        """The likeness, from 0 to 1, and the label."""
        stems = [self._mended(word) for word in _stems(words)]
        vector, unknown = self._vector(stems), sum(word not in self._weights for word in stems)
        plain, titled = (_length(vector, unknown - room) for room in (0, TITLE_WORDS))
        scores: dict[str, list[float]] = defaultdict(list)
        for label, has_title, example in self._vectors:
            shared = sum(weight * example.get(feature, 0) for feature, weight in vector.items())
            scores[label].append(shared / (titled if has_title else plain))
        best = {label: nlargest(2, each) for label, each in scores.items()}
        return max((one + RUNNER_UP * (two - one), label) for label, (one, two) in best.items())

    def _mended(self, word: str) -> str:
        if word in self._weights or len(word) < 4:
            return word
        near = process.extractOne(word, self._vocabulary, scorer=OSA.distance, score_cutoff=1)
        return near[0] if near and near[0][0] == word[0] else word

    def _vector(self, stems: Sequence[str]) -> Vector:
        known = (each for each in _features(stems) if each in self._weights)
        return {each: self._weights[each] * (PAIR_WEIGHT if " " in each else 1) for each in known}


def _stems(words: Iterable[str]) -> list[str]:
    return [stem(word) for word in words if re.search(r"\w|[✓✔✅>]", word)]


def stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|'s|s|e)$", "", word.lower())


def _features(stems: Sequence[str]) -> list[str]:
    """Words, and pairs of neighbours."""
    pairs = (f"{one} {other}" for one, other in pairwise(stems) if ANY not in (one, other))
    return [*(word for word in stems if word != ANY), *pairs]


def _length(vector: Vector, unknown_words: int = 0) -> float:
    return hypot(*vector.values(), UNKNOWN_WEIGHT * sqrt(max(unknown_words, 0))) or 1


def _unit(vector: Vector) -> Vector:
    length = _length(vector)
    return {feature: weight / length for feature, weight in vector.items()}
