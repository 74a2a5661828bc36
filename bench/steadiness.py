"""The blocks of a day that one new meeting moves: python -m bench.steadiness"""

from dataclasses import replace
from random import Random
from statistics import mean

from bench.hard_days import MONDAY, SLOT, make_case
from iris import Event


def moved_by_a_meeting(seed: int, *, afresh: bool = False) -> tuple[int, int, int]:
    """The tasks of the day, those that the meeting lands on, and the others that move.

    `afresh` plans as if the meeting had always been there.
    """
    rng, before = Random(seed), make_case(seed).forecast()
    blocks, events = before.plan(MONDAY.date()).blocks, before.snapshot.events
    start = rng.choice(blocks).start
    new = Event(id="new", title="New", start=start, end=start + rng.choice([2, 4]) * SLOT)
    snapshot = replace(before.snapshot, events=(*events, new))
    known = None if afresh else {event.id for event in events}
    after = replace(before, snapshot=snapshot, known_events=known)
    hit = {b.task.id for b in blocks if b.start < new.end and new.start < b.end}
    kept = after.plan(MONDAY.date()).blocks
    moved = {block.task.id for block in blocks if block not in kept} - hit
    return len({block.task.id for block in blocks}), len(hit), len(moved)


if __name__ == "__main__":
    tasks, hit, moved = zip(*map(moved_by_a_meeting, range(300)), strict=True)
    print(f"Of {mean(tasks):.1f} tasks in a day, a new meeting lands on {mean(hit):.1f}.")
    print(f"It moves {mean(moved):.2f} others; none in {moved.count(0) / len(moved):.0%} of days.")
    anew = mean(moved_by_a_meeting(seed, afresh=True)[2] for seed in range(300))
    print(f"Planning afresh would move {anew:.2f}.")
