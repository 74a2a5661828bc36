"""Task blocks as events in a calendar: only the differences are written, and then read back."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from uuid import uuid4

from iris.agenda.gathering import Agenda
from iris.domain.changes import AUTOMATIC, EventChange, Step, Trigger
from iris.domain.errors import IrisError
from iris.domain.items import BLOCK_UID, BlockMark, Event, Origin, Snapshot
from iris.domain.outline import Outline
from iris.domain.times import minute_of, start_of
from iris.store import codec

SHELF, LAST_DISPATCH = "state", "last dispatch"


@dataclass(frozen=True)
class Dispatch:
    trigger: str
    at: datetime
    writes: int
    confirmed: bool
    """Whether the calendar, read back, holds the plan."""
    problem: str = ""


def last_dispatch(agenda: Agenda) -> Dispatch | None:
    body = agenda.store.records.get(SHELF, LAST_DISPATCH)
    return codec.load(Dispatch, body) if body else None


def dispatch(agenda: Agenda, outline: Outline, trigger: str, now: datetime) -> None:
    target = agenda.config.day.publish_to
    assert target is not None

    def read() -> tuple[list[Step], str]:
        snapshot = agenda.snapshot(now, outline.day, outline.day)
        status = next(each for each in snapshot.sources if each.name == target)
        trouble = f'"{target}" {status.problems[0]}' if status.state != "fresh" else ""
        return list(_differences(outline, snapshot, target, now)), trouble

    steps, problem = read()
    last = last_dispatch(agenda)
    if (
        not steps
        and last
        and (last.trigger, last.confirmed, last.problem) == (trigger, True, problem)
    ):
        return
    writes = 0
    if steps and not problem:
        logged = agenda.door.apply(steps, Trigger(f"{AUTOMATIC}{trigger}:{uuid4().hex[:8]}"), now)
        writes = sum(each.state == "applied" for each in logged)
        steps, problem = read()
        problem = problem or next((each.error for each in logged if each.error), "")
    result = Dispatch(trigger, now, writes, not steps and not problem, problem)
    agenda.store.records.put(SHELF, LAST_DISPATCH, codec.dump(result))


def unpublish(agenda: Agenda, now: datetime) -> int:
    """Remove every block that Iris made, on any day and in any source. Returns how many."""
    blocks = agenda.blocks(now)
    for block in blocks:
        [logged] = agenda.door.apply(
            [_step(block, None)], Trigger(f"{AUTOMATIC}unpublish:{uuid4().hex}"), now
        )
        if logged.error:
            raise IrisError(f"Not every block could be removed. {logged.error}")
    return len(blocks)


def _differences(
    outline: Outline, snapshot: Snapshot, target: str, now: datetime
) -> Iterator[Step]:
    """Blocks that are over stay as a record, and one that the owner moved stays where it is."""
    zone, open_ids = now.tzinfo, {task.id for task in snapshot.tasks}
    wanted = {
        BlockMark(
            slot.id, minute_of(start_of(slot.start, zone)), minute_of(start_of(slot.end, zone))
        ): slot
        for slot in outline.blocks
    }
    spare: list[Event] = []
    for block in (each for each in snapshot.blocks if each.source == target and each.mark):
        assert block.mark is not None
        slot = wanted.pop(BlockMark(block.mark.task, *block.span(zone)), None)
        kept = slot is not None and (slot.title == block.title or block.was_moved)
        if slot and not kept:
            yield _step(block, replace(block, title=slot.title))
        elif (
            not kept
            and block.span(zone)[1] > minute_of(now)
            and not (block.was_moved and block.mark.task in open_ids)
        ):
            spare.append(block)
    for mark, slot in wanted.items():
        if mark.end <= minute_of(now):
            continue
        fields = {"title": slot.title, "start": slot.start, "end": slot.end, "mark": mark}
        if old := next((each for each in spare if each.mark and each.mark.task == mark.task), None):
            spare.remove(old)
            yield _step(old, replace(old, **fields))  # type: ignore[arg-type]
        else:
            origin = Origin(uid=f"{BLOCK_UID}{uuid4()}")
            yield _step(None, Event(id="", source=target, origin=origin, **fields))  # type: ignore[arg-type]
    yield from (_step(block, None) for block in spare)


def _step(before: Event | None, after: Event | None) -> Step:
    change = EventChange(before, after)
    return Step(change, change.item.title[:100], "")
