"""Laying jobs with deadlines into real gaps."""

from collections.abc import Callable, Iterable, Sequence

from iris.planning.free_time import FreeTime, Job, Span, mirrored
from iris.planning.selection import choose

Layout = dict[Job, list[Span]]
Fit = Callable[[FreeTime, Job], list[Span]]

# The first is the most natural to follow. The others are tried only when it misses a deadline or
# splits a task, and win only by doing less of that.
_STRATEGIES: list[tuple[Callable[[Job], tuple[int, ...]], Fit]] = [
    (lambda job: (job.deadline, job.rank, job.order), FreeTime.whole_or_split),
    (lambda job: (job.deadline, -job.minutes, job.order), FreeTime.whole_or_split),
    (lambda job: (-job.minutes, job.deadline, job.order), FreeTime.whole_or_split),
    (lambda job: (job.deadline, -job.minutes, job.order), FreeTime.snugly),
    (lambda job: (job.deadline, -job.release, job.minutes, job.order), FreeTime.split),
]


def meet_deadlines(jobs: Sequence[Job], free: FreeTime, fallback: Layout | None = None) -> Layout:
    """The best layout found, and never a worse one than `fallback`. Leaves `free` as it is."""
    windows = {(job.release, job.deadline) for job in jobs}
    usable = {window: free.usable(*window) for window in windows}
    possible = [job for job in jobs if job.minutes <= usable[job.release, job.deadline]]
    opens = min((job.release for job in possible), default=0)
    room = {deadline: free.usable(opens, deadline) for deadline in {j.deadline for j in possible}}
    chosen = choose(possible, room)
    ideal = _merit({job: free.whole_or_split(job) for job in chosen})
    layouts = []
    for order, fit in _STRATEGIES:
        layouts.append(_lay(sorted(chosen, key=order), free.copy(), fit))
        if _merit(layouts[-1]) >= ideal:
            break
    best = max([*layouts, fallback or {}], key=_merit)
    left = free.copy()
    left.take(piece for pieces in best.values() for piece in pieces)
    others = sorted((job for job in jobs if job not in best), key=lambda j: (j.rank, j.minutes, j))
    return best | fill(others, left)


def fill(jobs: Iterable[Job], free: FreeTime, fit: Fit = FreeTime.whole_or_split) -> Layout:
    """Take time from `free` for each job in turn that still fits."""
    layout: Layout = {}
    too_long: dict[Span, int] = {}
    for job in jobs:
        window = job.release, job.deadline
        if window in too_long and job.minutes >= too_long[window]:
            continue
        if pieces := fit(free, job):
            free.take(pieces)
            layout[job] = pieces
        else:
            too_long[window] = job.minutes
    return layout


def as_late_as_possible(layout: Layout, free: FreeTime) -> Layout:
    """The same jobs, all still on time, leaving the most room early."""
    backwards = {job._replace(release=-job.deadline, deadline=-job.release): job for job in layout}
    latest_first = sorted(backwards, key=lambda job: (job.deadline, job.release, job.order))
    late = fill(latest_first, FreeTime(mirrored(free.spans), free.min_block), FreeTime.split)
    if len(late) < len(layout):
        return layout
    return {backwards[job]: mirrored(pieces) for job, pieces in late.items()}


def _lay(jobs: Sequence[Job], free: FreeTime, fit: Fit) -> Layout:
    layout: Layout = {}
    for job in jobs:
        if pieces := fit(free, job) or _make_room(job, layout, free):
            free.take(pieces)
            layout[job] = pieces
    return layout


def _make_room(job: Job, layout: Layout, free: FreeTime) -> list[Span]:
    """Where awkward gaps defeat the choice, less important jobs give way."""
    rivals = [
        rival
        for rival, pieces in layout.items()
        if rival.rank > job.rank and pieces[0][0] < job.deadline and pieces[-1][1] > job.release
    ]
    rivals.sort(key=lambda rival: (-rival.rank, -rival.minutes, rival.order))
    for count, rival in enumerate(rivals, 1):
        free.give_back(layout[rival])
        if pieces := free.whole_or_split(job):
            for evicted in rivals[:count]:
                del layout[evicted]
            return pieces
    free.take(piece for rival in rivals for piece in layout[rival])
    return []


def _merit(layout: Layout) -> tuple[int, ...]:
    met = [0, 0, 0]
    for job in layout:
        met[job.rank] += 1
    return *met, -sum(len(pieces) > 1 for pieces in layout.values())
