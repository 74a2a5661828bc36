"""Which jobs fit together where hours overlap or jobs may not start yet: a maximum flow."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise

from iris.planning.free_time import NEVER, FreeTime
from iris.planning.timetable import Gap, Job, Timetable

_DONE = "done"
_Room = dict[Hashable, dict[Hashable, int]]
"""The minutes that can still flow from a job's window to a gap, on to its day, and to `_DONE`."""


def share_out(jobs: Sequence[Job], table: Timetable) -> tuple[list[Job], list[FreeTime]]:
    """Each job in turn that fits beside those before it, and the time that each pool then needs.

    It is exact where jobs can be split freely and do not wait for each other.
    """
    windows = dict.fromkeys(map(_window, jobs))
    gaps = list(_gaps(jobs, table))
    room: _Room = defaultdict(dict)
    for gap in gaps:
        room[gap][gap.day], room[gap.day][_DONE] = gap.end - gap.start, table.left_on(gap.day)
    for number in {pool for pool, _, _ in windows}:
        own = [gap for gap in gaps if not table.pools or table.pools[number].holds(gap[1:])]
        for window in (each for each in windows if each[0] == number):
            room[window] = {g: NEVER for g in own if window[1] <= g.start and g.end <= window[2]}
    taken, too_long = [], dict.fromkeys(windows, NEVER)
    for job in jobs:
        if job.minutes < too_long[_window(job)] and _push(room, _window(job), job.minutes):
            taken.append(job)
        else:
            too_long[_window(job)] = min(job.minutes, too_long[_window(job)])
    shares = [FreeTime() for _ in table.pools]
    for gap in gaps if shares else ():
        start = gap.start
        for window in sorted(each for each in windows if room[gap].get(each)):
            shares[window[0]].give_back([(start, start := start + room[gap][window])])
    return taken, shares


def _window(job: Job) -> tuple[int, int, int]:
    return job.pool, job.release, job.deadline


def _gaps(jobs: Sequence[Job], table: Timetable) -> Iterator[Gap]:
    """Free time, cut so that each part is wholly inside or outside every window."""
    edges = {edge for job in jobs for edge in (job.release, job.deadline)}
    last = max(edges, default=0)
    edges.update(edge for pool in table.pools for span in pool.spans for edge in span)
    for day, start, end in table.runs(0, last):
        inner = sorted(edge for edge in edges if start < edge < end)
        yield from (Gap(day, *each) for each in pairwise([start, *inner, end]))


def _push(room: _Room, source: Hashable, minutes: int) -> bool:
    """Send all the minutes, moving other work aside, or else change nothing."""
    sent = []
    while minutes and (path := _path(room, source)):
        amount = min(minutes, *(room[one][other] for one, other in path))
        _send(room, path, amount)
        sent.append((path, amount))
        minutes -= amount
    for path, amount in sent if minutes else ():
        _send(room, path, -amount)
    return not minutes


def _send(room: _Room, path: Sequence[tuple[Hashable, Hashable]], amount: int) -> None:
    for one, other in path:
        room[one][other] -= amount
        room[other][one] = room[other].get(one, 0) + amount


def _path(room: _Room, source: Hashable) -> list[tuple[Hashable, Hashable]]:
    """The shortest way on to `_DONE`, as its steps."""
    came_from, queue = {source: source}, [source]
    for node in queue:
        for other, minutes in room[node].items():
            if minutes > 0 and other not in came_from:
                came_from[other] = node
                queue.append(other)
        if _DONE in came_from:
            nodes: list[Hashable] = [_DONE]
            while nodes[-1] != source:
                nodes.append(came_from[nodes[-1]])
            return list(pairwise(reversed(nodes)))
    return []
