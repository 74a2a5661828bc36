"""Finding the items that a request means. Where that is in doubt, Iris asks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from operator import attrgetter
from typing import Any

from iris.agents.turn import NeedsClarificationError, Turn
from iris.commands import Command, ItemSelector
from iris.domain.changes import RecordChange
from iris.domain.items import Event, Item, ItemRef, Kind, Task
from iris.domain.matching import Match, best_matches
from iris.domain.snapshot import Snapshot
from iris.domain.times import day_of, minute_of
from iris.render.caveats import caveats
from iris.render.choices import Option, ask_which
from iris.render.formatter import join_words, truncate
from iris.render.items import describe
from iris.reply import Reply, confirm, refuse, say

SEARCHED = timedelta(days=90)
RECENT = timedelta(days=14)
MOST_OPTIONS = 6

WithSelector = Callable[[ItemSelector], Command]
"""Makes the same request anew, for one option of a question."""


def with_selector(command: Any) -> WithSelector:
    return lambda pick: replace(command, pick=pick)


def select_items(
    pick: ItemSelector, turn: Turn, ask_again: WithSelector, kinds: Sequence[Kind]
) -> list[Item]:
    """Raises NeedsClarificationError unless every item is certain."""
    if pick.words or pick.day or pick.clock:
        return [_by_description(pick, turn, ask_again, kinds)]
    seen = refs_in(pick, turn)
    held = current_items(seen, turn)
    by_id = {item.id: item for item in held}
    # What was just added has no id yet.
    found = [by_id.get(each.id) if each.id else _titled(each.title, held) for each in seen]
    if gone := [truncate(each.title) for each, item in zip(seen, found, strict=True) if not item]:
        verb = "is" if len(gone) == 1 else "are"
        raise NeedsClarificationError(
            refuse(f"{join_words(gone, most=5)} {verb} already done or gone.")
        )
    items = [item for item in found if item]
    if renamed := _renamed_elsewhere(seen, items, turn):
        yes = ask_again(ItemSelector.of(*items))
        raise NeedsClarificationError(confirm(*renamed, "Go ahead all the same?", yes=yes))
    return items


def select_task(pick: ItemSelector, turn: Turn, ask_again: WithSelector) -> Task:
    """The same, for a request that is about exactly one task."""
    item, *more = select_items(pick, turn, ask_again, ["task"])
    if more:
        choose_one(Match.WORDS, [item, *more], turn, ask_again)
    if not isinstance(item, Task):
        raise NeedsClarificationError(refuse(f"{truncate(item.title)} is not a task."))
    return item


def _renamed_elsewhere(seen: Sequence[ItemRef], items: Sequence[Item], turn: Turn) -> list[str]:
    """A line for each item that has a name other than the one that the owner saw or gave it."""
    pairs = [(was, item) for was, item in zip(seen, items, strict=True) if was.title != item.title]
    known = set()
    for logged in turn.changes.since(turn.now - RECENT, undone=True) if pairs else ():
        if not isinstance(change := logged.step.change, RecordChange):
            known |= {(each.id, each.title) for each in (change.before, change.after) if each}
    return [
        f'"{truncate(was.title)}" was changed elsewhere. It is now {describe(item, turn.format)}.'
        for was, item in pairs
        if item.kind != "bill" and (item.id, item.title) not in known
    ]


def current_items(seen: Sequence[ItemRef], turn: Turn) -> list[Item]:
    """All that is open now and could be one of these."""
    days = [each.day for each in seen if each.day and each.kind == "event"]
    snapshot = turn.snapshot(min(days, default=None), max(days, default=None))
    items = snapshot.items_of("event", "task", "bill")
    if dues := {each.day for each in seen if each.day and each.kind == "bill"}:
        for bill in turn.items.bills(turn.now)[0]:
            items += map(bill.occurrence, dues.intersection(bill.open_days(turn.today, max(dues))))
    return items


def refs_in(pick: ItemSelector, turn: Turn) -> Sequence[ItemRef]:
    if missing := [number for number in pick.numbers if number not in turn.numbers]:
        number = f"There is no number {join_words(missing[:5], 'or')}"
        if turn.numbers:
            raise NeedsClarificationError(refuse(f"{number} in the last list."))
        raise NeedsClarificationError(
            refuse(f'{number} yet. Ask for a list first, such as "plan my day".')
        )
    seen = [turn.numbers[number] for number in pick.numbers] or pick.items or turn.subject
    if not seen:
        raise NeedsClarificationError(
            say("Which one? Give its number or some of its title.", failed=True)
        )
    return seen


def choose_one(match: Match, items: Sequence[Item], turn: Turn, ask_again: WithSelector) -> Item:
    """The one certain item of a search, or else a question."""
    if len(items) == 1 and match > Match.LOOSE:
        return items[0]
    if len(items) == 1:
        yes, line = ask_again(ItemSelector.of(*items)), describe(items[0], turn.format)
        raise NeedsClarificationError(confirm("Did you mean this one?", line, yes=yes))
    soonest = sorted(items, key=lambda item: (ItemRef.of(item).day or date.max, item.title))
    options = [
        option_for(item, ask_again(ItemSelector.of(item)), turn) for item in soonest[:MOST_OPTIONS]
    ]
    question = "Which one do you mean?"
    raise NeedsClarificationError(ask_which(question, options, hidden=len(items) - MOST_OPTIONS))


def option_for(item: Item, command: Command, turn: Turn) -> Option:
    return Option(describe(item, turn.format), truncate(item.title, 30), command)


def not_found(what: str, snapshot: Snapshot, kinds: Sequence[Kind], turn: Turn) -> Reply:
    unsure = [source for source in snapshot.sources_of(*kinds) if source.state != "fresh"]
    return refuse(f"I found no {what}.", *caveats(unsure, turn.format))


def upcoming(events: Iterable[Event], now: datetime) -> list[Event]:
    ahead = (event for event in events if event.span(now.tzinfo)[1] >= minute_of(now))
    return sorted(ahead, key=lambda event: (event.span(now.tzinfo), event.title))


def find_items(
    pick: ItemSelector, turn: Turn, kinds: Sequence[Kind]
) -> tuple[Match, list[Item], Snapshot]:
    """The items that best suit the selector's words, day and time, and where they were sought."""
    if "event" in kinds and pick.words and not pick.day:
        snapshot = turn.snapshot(turn.today, turn.today + SEARCHED)
        snapshot = replace(snapshot, events=tuple(upcoming(snapshot.events, turn.now)))
    else:
        snapshot = turn.snapshot(pick.day)
    found = _first_of_each_series(item for item in snapshot.items_of(*kinds) if is_at(item, pick))
    match = Match.WORDS
    if pick.words:
        match, found = best_matches(pick.words, found, attrgetter("title"))
    if kinds[0] == "event":  # "jo pushed the call" is not about the task "call the bank"
        found = [item for item in found if item.kind == "event"] or found
    return match, found, snapshot


def _by_description(
    pick: ItemSelector, turn: Turn, ask_again: WithSelector, kinds: Sequence[Kind]
) -> Item:
    match, found, snapshot = find_items(pick, turn, kinds)
    if not found:
        raise NeedsClarificationError(
            not_found(_sought(pick, kinds[0], turn), snapshot, kinds, turn)
        )
    return choose_one(match, found, turn, ask_again)


def _first_of_each_series(items: Iterable[Item]) -> list[Item]:
    firsts: dict[object, Item] = {}
    for item in items:
        firsts.setdefault((item.source, item.origin.uid or item.id), item)
    return list(firsts.values())


def _sought(pick: ItemSelector, kind: Kind, turn: Turn) -> str:
    text: str = "open task" if kind == "task" else kind
    if pick.words:
        text += f' "{truncate(pick.words, 60)}"'
    if pick.day or pick.clock:
        text += f" for {turn.format.day(pick.day or turn.today)}"
    return f"{text} {turn.format.clock(pick.clock)}" if pick.clock else text


def is_at(item: Item, pick: ItemSelector) -> bool:
    when = item.start if isinstance(item, Event) else item.due
    if pick.clock and not (isinstance(when, datetime) and when.time() == pick.clock):
        return False
    is_any_day = isinstance(item, Event) or (isinstance(item, Task) and item.habit is not None)
    return is_any_day or pick.day in (None, when and day_of(when))


def _titled(title: str, items: Iterable[Item]) -> Item | None:
    found = [item for item in items if item.title == title]
    return found[0] if len(found) == 1 else None
