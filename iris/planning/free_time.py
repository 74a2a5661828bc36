"""Free time as sorted spans of epoch minutes."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator

Span = tuple[int, int]
NEVER = 2**40


class FreeTime:
    """The gaps of the coming days in which tasks may be placed."""

    def __init__(self, spans: Iterable[Span] = ()) -> None:
        self.spans = list(spans)

    @property
    def minutes(self) -> int:
        return minutes_in(self.spans)

    def copy(self) -> "FreeTime":
        return FreeTime(self.spans)

    def within(self, start: int, end: int) -> Iterator[Span]:
        for index in range(self._first_ending_after(start), len(self.spans)):
            low, high = self.spans[index]
            if low >= end:
                return
            yield (low if low > start else start), (high if high < end else end)

    def holds(self, span: Span) -> bool:
        return list(self.within(*span)) == [span]

    def take(self, pieces: Iterable[Span]) -> None:
        for start, end in pieces:
            first = last = self._first_ending_after(start)
            while last < len(self.spans) and self.spans[last][0] < end:
                last += 1
            if first < last and start < end:
                rests = (self.spans[first][0], start), (end, self.spans[last - 1][1])
                self.spans[first:last] = [(low, high) for low, high in rests if low < high]

    def give_back(self, pieces: Iterable[Span]) -> None:
        for start, end in pieces:
            first = last = self._first_ending_after(start - 1)
            while last < len(self.spans) and self.spans[last][0] <= end:
                start, end = min(start, self.spans[last][0]), max(end, self.spans[last][1])
                last += 1
            self.spans[first:last] = [(start, end)]

    def _first_ending_after(self, minute: int) -> int:
        index = bisect_right(self.spans, (minute, NEVER))
        return index - 1 if index and self.spans[index - 1][1] > minute else index


def minutes_in(spans: Iterable[Span]) -> int:
    return sum(end - start for start, end in spans)


def mirrored(spans: Iterable[Span]) -> list[Span]:
    """Time run backwards, where the earliest fit is the latest one."""
    return sorted((-high, -low) for low, high in spans)
