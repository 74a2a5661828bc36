"""Jobs laid into free time. No placing can break a limit on breaks, daily work or order."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from iris.planning.free_time import NEVER, FreeTime, Span, mirrored


class Job(NamedTuple):
    """A task reduced to numbers. `key` is unique, and breaks every tie."""

    key: int
    minutes: int
    rank: int
    release: int
    deadline: int
    pool: int = 0
    """Which of the timetable's hours it may use."""
    whole: bool = False
    after: tuple[int, ...] = ()
    before: tuple[int, ...] = ()

    def mirrored(self) -> "Job":
        return self._replace(
            release=-self.deadline, deadline=-self.release, after=self.before, before=self.after
        )


class DayLimits(NamedTuple):
    """What one day allows, in minutes."""

    most_work: int = NEVER
    break_after: int = NEVER


class Gap(NamedTuple):
    """Free time within one day."""

    day: int
    start: int
    end: int


@dataclass
class Timetable:
    """Day `n` lasts from `midnights[n]` to the next one, and has `limits[n]`."""

    free: FreeTime
    pools: Sequence[FreeTime]
    midnights: Sequence[int]
    limits: Sequence[DayLimits]
    min_block: int
    break_length: int = 0
    placed: dict[int, list[Span]] = field(default_factory=dict)
    worked: dict[int, int] = field(default_factory=dict)
    """Minutes, by day."""
    _work: list[Span] = field(default_factory=list)

    def copy(self) -> "Timetable":
        return replace(
            self,
            free=self.free.copy(),
            placed=dict(self.placed),
            worked=dict(self.worked),
            _work=list(self._work),
        )

    def mirrored(self) -> "Timetable":
        """With time run backwards, where the earliest fit is the latest one."""
        return replace(
            self,
            free=FreeTime(mirrored(self.free.spans)),
            pools=[FreeTime(mirrored(pool.spans)) for pool in self.pools],
            midnights=[-each for each in reversed(self.midnights)],
            limits=self.limits[::-1],
            placed={key: mirrored(pieces) for key, pieces in self.placed.items()},
            worked={len(self.limits) - 1 - day: each for day, each in self.worked.items()},
            _work=mirrored(self._work),
        )

    def day_of(self, minute: int) -> int:
        return bisect_right(self.midnights, minute) - 1

    def left_on(self, day: int) -> int:
        return self.limits[day].most_work - self.worked.get(day, 0)

    def put(self, key: int, pieces: Iterable[Span]) -> None:
        self.placed[key] = [*self.placed.get(key, ()), *(pieces := list(pieces))]
        self.free.take(pieces)
        for start, end in pieces:
            if start < end:
                day = self.day_of(start)
                self.worked[day] = self.worked.get(day, 0) + end - start
                insort(self._work, (start, end))

    def lift(self, key: int) -> list[Span]:
        pieces = self.placed.pop(key, [])
        for start, end in pieces:
            if start < end:
                self.free.give_back([(start, end)])
                self.worked[self.day_of(start)] -= end - start
                del self._work[bisect_left(self._work, (start, end))]
        return pieces

    def is_ready(self, job: Job) -> bool:
        return all(key in self.placed for key in job.after)

    def window(self, job: Job) -> Span:
        """Its own times, narrowed by the placed jobs that it follows or precedes."""
        start, end = job.release, job.deadline
        for key in job.after:
            start = max(start, self.placed[key][-1][1]) if key in self.placed else start
        for key in job.before:
            end = min(end, self.placed[key][0][0]) if key in self.placed else end
        return start, end

    def place(self, job: Job, least: int = 0, a_day: int = NEVER) -> bool:
        """Give the job its earliest pieces of at least `least` minutes, or else nothing."""
        (start, end), left = self.window(job), job.minutes
        least = min(NEVER if job.whole else max(least, self.min_block), job.minutes)
        own: dict[int, int] = {}
        while left and (piece := self._first_piece(job, (start, end), left, least, a_day, own)):
            self.put(job.key, [piece[1:]])
            own[piece.day] = own.get(piece.day, 0) + piece.end - piece.start
            start, left = piece.end, left - (piece.end - piece.start)
        if not job.minutes and start <= end:
            self.put(job.key, [(start, start)])
        elif left:
            self.lift(job.key)
        return job.key in self.placed

    def gaps(self, start: int, end: int, pool: int | None = None) -> Iterator[Gap]:
        spans = self.free.within(start, end)
        if pool is not None and self.pools:
            spans = (each for span in spans for each in self.pools[pool].within(*span))
        for low, high in spans:
            while low < high:
                day = self.day_of(low)
                top = min(high, self.midnights[day + 1])
                yield Gap(day, low, top)
                low = top

    def runs(self, start: int, end: int, pool: int | None = None) -> Iterator[Gap]:
        """The gaps without the breaks that filling them would take."""
        for day, low, high in self.gaps(start, end, pool):
            longest = self.limits[day].break_after
            for each in range(low, high, longest + self.break_length):
                yield Gap(day, each, min(each + longest, high))

    def room(self, start: int, end: int, pool: int | None = None, least: int = 0) -> int:
        """The minutes of work that still fit, leaving out gaps shorter than `least`."""
        days: dict[int, int] = {}
        for day, low, high in self.runs(start, end, pool):
            days[day] = days.get(day, 0) + (high - low) * (high - low >= least)
        return sum(min(minutes, max(self.left_on(day), 0)) for day, minutes in days.items())

    def _first_piece(
        self, job: Job, window: Span, left: int, least: int, a_day: int, own: dict[int, int]
    ) -> Gap | None:
        for gap in self.gaps(*window, job.pool):
            if gap.end - gap.start < min(least, left):
                continue
            most = min(self.left_on(gap.day), a_day - own.get(gap.day, 0))
            for start, room in self._rested(gap, job.minutes if job.whole else 0):
                size = left if min(room, most) >= left else min(room, most, left - least)
                if size >= min(least, left):
                    return Gap(gap.day, start, start + size)
        return None

    def _rested(self, gap: Gap, unbroken: int) -> Iterator[Span]:
        """Each start in the gap, at once or after a break, with how long work may then last."""
        longest, rest = max(self.limits[gap.day].break_after, unbroken), self.break_length
        if longest >= NEVER:
            yield gap.start, gap.end - gap.start
            return
        index = bisect_left(self._work, (gap.start, gap.start))
        first, last = (
            bisect_left(self._work, (each, each)) for each in self.midnights[gap.day : gap.day + 2]
        )
        earlier, later = self._work[first:index], self._work[index:last]
        starts = [(gap.start, unbroken_work(mirrored(earlier), -gap.start, rest))]
        if starts[0][1]:
            starts.append((earlier[-1][1] + rest, 0))
        resumes = later[0][0] if later else NEVER
        for start, done in starts:
            joined = longest - done - unbroken_work(later, resumes, rest)
            yield start, min(gap.end - start, longest - done, max(resumes - rest - start, joined))


def unbroken_work(work: Iterable[Span], since: int, rest: int) -> int:
    """The minutes of work from `since` up to the first pause of `rest` minutes."""
    total = 0
    for start, end in work:
        if start - since >= rest:
            break
        total, since = total + end - start, end
    return total
