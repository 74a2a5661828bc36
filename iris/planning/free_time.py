"""Free time as sorted spans of epoch minutes, and the ways to fit a job into it."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple

Span = tuple[int, int]
NEVER = 2**40


class Job(NamedTuple):
    """A task reduced to numbers. `order` is unique, and breaks every tie."""

    order: int
    minutes: int
    rank: int
    release: int
    deadline: int


class FreeTime:
    """The gaps of the coming days in which tasks may be placed."""

    def __init__(self, spans: Iterable[Span], min_block: int) -> None:
        self.spans = list(spans)
        self.min_block = min_block

    @property
    def minutes(self) -> int:
        return sum(end - start for start, end in self.spans)

    def copy(self) -> "FreeTime":
        return FreeTime(self.spans, self.min_block)

    def within(self, start: int, end: int) -> Iterator[Span]:
        for index in range(self._first_ending_after(start), len(self.spans)):
            low, high = self.spans[index]
            if low >= end:
                return
            yield (low if low > start else start), (high if high < end else end)

    def usable(self, start: int, end: int) -> int:
        """Free minutes, leaving out gaps too short to work in."""
        sizes = (high - low for low, high in self.within(start, end))
        return sum(size for size in sizes if size >= self.min_block)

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

    def whole(self, job: Job) -> list[Span]:
        """The earliest gap that holds all of the job."""
        for low, high in self.within(job.release, job.deadline):
            if high - low >= job.minutes:
                return [(low, low + job.minutes)]
        return []

    def split(self, job: Job) -> list[Span]:
        """The earliest pieces that hold the job, none shorter than `min_block`."""
        pieces: list[Span] = []
        left = job.minutes
        for low, high in self.within(job.release, job.deadline):
            if high - low >= left:
                return [*pieces, (low, low + left)]
            size = min(high - low, left - self.min_block)
            if size >= self.min_block:
                pieces.append((low, low + size))
                left -= size
        return []

    def whole_or_split(self, job: Job) -> list[Span]:
        return self.whole(job) or self.split(job)

    def snugly(self, job: Job) -> list[Span]:
        """The smallest gap that holds the job and leaves no crumb, which wastes the least."""
        spares = ((hi - lo - job.minutes, lo) for lo, hi in self.within(job.release, job.deadline))
        fits = [(spare, low) for spare, low in spares if spare == 0 or spare >= self.min_block]
        if not fits:
            return self.split(job)
        _, start = min(fits)
        return [(start, start + job.minutes)]

    def _first_ending_after(self, minute: int) -> int:
        index = bisect_right(self.spans, (minute, NEVER))
        return index - 1 if index and self.spans[index - 1][1] > minute else index


def mirrored(spans: Iterable[Span]) -> list[Span]:
    """Time run backwards, where the earliest fit is the latest one."""
    return sorted((-high, -low) for low, high in spans)
