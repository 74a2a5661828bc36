"""Finding a layout that meets the most deadlines, with no regard yet for how it feels."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from random import Random

from iris.planning.selection import choose
from iris.planning.sharing import share_out
from iris.planning.timetable import Job, Timetable

MOST_SHARED = 300
"""Jobs, past which they are laid only in fixed orders."""
MOST_TRIES = 4000
"""Jobs times the shuffled layouts that are tried. A count, as a clock would vary the plan."""

_ORDERS: list[Callable[[Job], tuple[int, ...]]] = [
    lambda job: (job.deadline, not job.whole, job.rank, job.key),
    lambda job: (job.deadline, -job.minutes, job.key),
    lambda job: (-job.pool, job.deadline, -job.release, job.minutes, job.key),
]


def meet_deadlines(jobs: Sequence[Job], table: Timetable) -> Timetable:
    """A copy of the timetable with as many of the jobs as it can hold, the important ones first."""
    room = cache(table.room)
    possible = [job for job in jobs if job.minutes <= room(job.release, job.deadline, job.pool)]
    opens = min((job.release for job in possible), default=0)
    least = min([table.min_block, *(job.minutes for job in possible if job.minutes)])
    chosen = choose(possible, {j.deadline: room(opens, j.deadline, None, least) for j in possible})
    by_worth = sorted(jobs, key=lambda job: (job.rank, job.minutes, job.key))
    best, most = table, (-1, 0, 0)
    for layout in _layouts(chosen, possible, table):
        fill(in_sequence(job for job in by_worth if job.key not in layout.placed), layout)
        if (met := merit(job for job in jobs if job.key in layout.placed)) > most:
            best, most = layout, met
        if most >= merit(chosen):  # nothing can beat the choice that ignores the gaps' shapes
            break
    return best


def merit(jobs: Iterable[Job]) -> tuple[int, int, int]:
    ranks = [job.rank for job in jobs]
    return ranks.count(0), ranks.count(1), ranks.count(2)


def fill(
    jobs: Iterable[Job], table: Timetable, place: Callable[[Timetable, Job], bool] = Timetable.place
) -> None:
    """Place each job in turn that still fits."""
    too_long: dict[tuple[object, ...], int] = {}
    for job in jobs:
        alike = job[3:]
        is_hopeless = alike in too_long and job.minutes >= too_long[alike]
        if not is_hopeless and table.is_ready(job) and not place(table, job):
            too_long[alike] = job.minutes


def in_sequence(jobs: Iterable[Job]) -> list[Job]:
    """The same order, except that each job is preceded by those that it waits for."""
    waiting, ordered = {job.key: job for job in jobs}, []
    stack = list(reversed(waiting))
    while stack:
        if (job := waiting.get(stack[-1])) and (first := [k for k in job.after if k in waiting]):
            stack += first
        elif waiting.pop(stack.pop(), None) and job:
            ordered.append(job)
    return ordered


def as_late_as_possible(jobs: Iterable[Job], table: Timetable) -> Timetable:
    """The placed ones of these jobs, all still on time, leaving the most room early."""
    backwards = table.mirrored()
    placed = [job.mirrored() for job in jobs if job.key in table.placed]
    for job in in_sequence(sorted(placed, key=lambda job: backwards.placed[job.key][0])):
        pieces = backwards.lift(job.key)
        if not backwards.place(job):
            backwards.put(job.key, pieces)
    return backwards.mirrored()


def _layouts(chosen: list[Job], possible: list[Job], table: Timetable) -> Iterator[Timetable]:
    """From the cheapest to work out to the most thorough."""
    for order in _ORDERS:
        yield _lay(sorted(chosen, key=order), table.copy())
    if len(possible) > MOST_SHARED:
        return
    random, keys = Random(0), {job.key for job in chosen}
    for tried in range(max(MOST_TRIES // len(possible) // 4, 2) if len(possible) < 60 else 2):
        noise = {job.key: random.random() if tried > 1 else 0.5 for job in possible}
        wanted = sorted(
            possible,
            key=lambda j: (j.rank, tried % 2 and j.key not in keys, j.minutes * noise[j.key]),
        )
        yield _shared(wanted, table.copy(), random if tried else None)


def _shared(wanted: list[Job], table: Timetable, random: Random | None) -> Timetable:
    """Errands and links are beyond the flow, so chance settles those first."""
    taken, shares = share_out(wanted, table)
    if random and any(job.whole or job.after for job in taken):
        settled = _settled(taken, table, random)
        taken, shares = share_out([settled[j.key] for j in wanted if j.key in settled], table)
    order = sorted(taken, key=_ORDERS[0])
    within_shares = replace(table, pools=shares)
    fill(in_sequence(order), within_shares)
    return _lay([job for job in order if job.key not in table.placed], table)


def _settled(jobs: Sequence[Job], table: Timetable, random: Random) -> Mapping[int, Job]:
    """The jobs with a time between each linked pair. Errands are placed, and left out."""
    settled = {job.key: job for job in jobs}
    for key in [job.key for job in in_sequence(jobs)]:
        job = settled.pop(key)
        edges = [e for gap in table.gaps(job.release, job.deadline, job.pool) for e in gap[1:]]
        if job.whole:
            release = random.choice([job.release, *edges])
            release -= job.minutes if release in edges[1::2] else 0
            if not table.place(job._replace(release=max(release, job.release))):
                table.place(job)
        if key in table.placed:
            job = job._replace(deadline=table.placed[key][-1][1])
        elif later := [settled[each] for each in job.before if each in settled]:
            rest = job.minutes / max(job.minutes + sum(each.minutes for each in later), 1)
            job = job._replace(deadline=_time_within(job, table, rest, random))
        for each in (each for each in job.before if each in settled):
            settled[each] = settled[each]._replace(release=max(settled[each].release, job.deadline))
        if key not in table.placed:
            settled[key] = job
    return settled


def _time_within(job: Job, table: Timetable, share: float, random: Random) -> int:
    """A time in the job's window that leaves it room, and about that share of the rest."""
    gaps = list(table.runs(job.release, job.deadline, job.pool))
    spare = sum(gap.end - gap.start for gap in gaps) - job.minutes
    left = job.minutes + int(spare * random.triangular(0, 1, share)) // 15 * 15
    for _, start, end in gaps:
        if end - start >= left:
            return start + left
        left -= end - start
    return job.deadline


def _lay(jobs: Sequence[Job], table: Timetable) -> Timetable:
    for job in in_sequence(jobs):
        if table.is_ready(job) and not table.place(job):
            _make_room(job, jobs, table)
    return table


def _make_room(job: Job, jobs: Sequence[Job], table: Timetable) -> None:
    """Where awkward gaps defeat the choice, less important jobs give way."""
    rivals = [
        rival
        for rival in jobs
        if rival.rank > job.rank
        and not rival.before
        and (pieces := table.placed.get(rival.key))
        and pieces[0][0] < job.deadline
        and pieces[-1][1] > job.release
    ]
    lifted = {}
    for rival in sorted(rivals, key=lambda rival: (-rival.rank, -rival.minutes, rival.key)):
        lifted[rival.key] = table.lift(rival.key)
        if table.place(job):
            return
    for key, pieces in lifted.items():
        table.put(key, pieces)
