"""Finding the items that a request means. Where that is in doubt, Iris asks."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime, timedelta
from operator import attrgetter

from iris.agents.turn import Turn, UnsettledError
from iris.domain.intents import Intent, Pick
from iris.domain.items import Bill, Event, Item, Kind, Seen, Snapshot, Task
from iris.domain.matching import Match, best_matches
from iris.domain.reply import Line, Reply, say
from iris.domain.times import day_of, minute_of
from iris.render.choices import Option, ask_which
from iris.render.items import bill_text, caveats, task_text
from iris.render.wording import Wording, clipped, dotted, listed

SEARCHED = timedelta(days=90)
MOST_OPTIONS = 6

Again = Callable[[Pick], Intent]
"""Makes the same request anew, for one option of a question."""


def pick_items(pick: Pick, turn: Turn, again: Again, kinds: Sequence[Kind]) -> list[Item]:
    """Raises UnsettledError unless every item is certain."""
    if pick.words or pick.day or pick.clock:
        return [_by_description(pick, turn, again, kinds)]
    seen = seen_in(pick, turn)
    days = [each.day for each in seen if each.day and each.kind == "event"]
    snapshot = turn.snapshot(min(days, default=None), max(days, default=None))
    held = list(_items(snapshot, ("event", "task", "bill")))
    if dues := {each.day for each in seen if each.day and each.kind == "bill"}:
        bills = turn.agenda.bills(turn.now)[0]
        held += (
            b.occurrence(due)
            for b in bills
            for due in b.open_days(turn.today, max(dues))
            if due in dues
        )
    by_id = {item.id: item for item in held}
    # What was just added has no id yet.
    found = [
        by_id.get(each.id) if each.id else _only(i for i in held if i.title == each.title)
        for each in seen
    ]
    if gone := [each.title for each, item in zip(seen, found, strict=True) if item is None]:
        verb = "is" if len(gone) == 1 else "are"
        raise UnsettledError(
            say(
                f"{listed(map(clipped, gone[:5]))} {verb} already done or gone. Nothing was "
                f"changed.",
                failed=True,
            )
        )
    return [item for item in found if item]


def seen_in(pick: Pick, turn: Turn) -> Sequence[Seen]:
    if missing := [number for number in pick.numbers if number not in turn.numbers]:
        where = (
            "in the last list"
            if turn.numbers
            else 'yet. Ask for a list first, such as "plan my day"'
        )
        raise UnsettledError(
            say(
                f"There is no number {listed(missing[:5], 'or')} {where}. Nothing was changed.",
                failed=True,
            )
        )
    if not (
        seen := [turn.numbers[number] for number in pick.numbers] or pick.items or turn.subject
    ):
        raise UnsettledError(say("Which one? Give its number or some of its title.", failed=True))
    return seen


def settle(match: Match, items: Sequence[Item], turn: Turn, again: Again) -> Item:
    """The one certain item of a search, or else a question."""
    if len(items) == 1 and match > Match.LOOSE:
        return items[0]
    options = sorted(items, key=lambda item: (Seen.of(item).day or date.max, item.title))[
        :MOST_OPTIONS
    ]
    question = "Did you mean this one?" if len(items) == 1 else "Which one do you mean?"
    answers = [option_for(item, again(Pick(items=(Seen.of(item),))), turn) for item in options]
    raise UnsettledError(ask_which(question, answers, hidden=len(items) - MOST_OPTIONS))


def option_for(item: Item, intent: Intent, turn: Turn) -> Option:
    return Option(describe(item, turn.words), clipped(item.title, 30), intent)


def describe(item: Item, words: Wording) -> str:
    match item:
        case Task():
            return task_text(item, words)
        case Bill():
            return bill_text(item, words)
        case Event():
            day = day_of(item.start)
            hours = words.event_time(item, day)
            return dotted(clipped(item.title), f"{words.day(day)} {hours[0].lower()}{hours[1:]}")


def not_found(what: str, snapshot: Snapshot, kinds: Sequence[Kind], turn: Turn) -> Reply:
    unsure: list[Line] = caveats(
        [s for s in snapshot.sources_of(*kinds) if s.state != "fresh"], turn.words
    )
    return say(f"I found no {what}. Nothing was changed.", *unsure, failed=True)


def upcoming(events: Iterable[Event], now: datetime) -> list[Event]:
    ahead = (event for event in events if event.span(now.tzinfo)[1] >= minute_of(now))
    return sorted(ahead, key=lambda event: (event.span(now.tzinfo), event.title))


def _by_description(pick: Pick, turn: Turn, again: Again, kinds: Sequence[Kind]) -> Item:
    said = set(pick.words.casefold().split())
    if "event" in kinds and said & {"appointment", "event"}:
        kinds = ["event"]
    ahead = SEARCHED if "event" in kinds and pick.words else timedelta()
    snapshot = turn.snapshot(pick.day, pick.day or turn.today + ahead)
    events = snapshot.events if pick.day or not pick.words else upcoming(snapshot.events, turn.now)
    items = [
        item
        for item in _items(Snapshot(tuple(events), snapshot.tasks, snapshot.bills), kinds)
        if _is_at(item, pick)
    ]
    # A series is meant in its next occurrence.
    items = list(
        {(i.source, i.origin.uid) if i.origin.uid else i.id: i for i in reversed(items)}.values()
    )[::-1]
    match, found = (
        best_matches(pick.words, items, attrgetter("title")) if pick.words else (Match.WORDS, items)
    )
    if not found:
        clock = turn.words.clock(pick.clock) if pick.clock else ""
        when = (
            f"{turn.words.day(pick.day or turn.today)} {clock}".strip() if pick.day or clock else ""
        )
        noun = "open task" if kinds[0] == "task" else kinds[0]
        what = " ".join(
            filter(
                None, [noun, pick.words and f'"{clipped(pick.words, 60)}"', when and f"for {when}"]
            )
        )
        raise UnsettledError(not_found(what, snapshot, kinds, turn))
    return settle(match, found, turn, again)


def _items(snapshot: Snapshot, kinds: Sequence[Kind]) -> Iterable[Item]:
    held: dict[Kind, Sequence[Item]] = {
        "event": snapshot.events,
        "task": snapshot.tasks,
        "bill": snapshot.bills,
    }
    return (item for kind in kinds for item in held[kind])


def _is_at(item: Item, pick: Pick) -> bool:
    when = item.start if isinstance(item, Event) else item.due
    if pick.clock and not (isinstance(when, datetime) and when.time() == pick.clock):
        return False
    return (
        isinstance(item, Event) or not pick.day or (when is not None and day_of(when) == pick.day)
    )


def _only(items: Iterable[Item]) -> Item | None:
    found = list(items)
    return found[0] if len(found) == 1 else None
