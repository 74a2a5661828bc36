"""The buttons that go with items, and with a question of which one is meant."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from iris.domain.intents import Dismiss, Intent, Pick
from iris.domain.intents.finance import PayBill
from iris.domain.intents.tasks import Destination, FinishTask, MoveTask
from iris.domain.items import Bill, Item, Seen, Task
from iris.domain.reply import Choice, Reply, ask
from iris.domain.times import DAY
from iris.render.items import more_line

MOST_TASKS = 3
MOST_BILLS = 6


def item_choices(numbered: Mapping[int, Item], now: datetime) -> tuple[Choice, ...]:
    """Each holds its item, so that it means the same however old the message is."""
    tasks = [(number, item) for number, item in numbered.items() if isinstance(item, Task)][
        :MOST_TASKS
    ]
    picks = {number: Pick(items=(Seen.of(task),)) for number, task in tasks}
    tomorrow = Destination(now.date() + DAY, keep_later_deadline=True)
    bills = [
        (n, item) for n, item in numbered.items() if isinstance(item, Bill) and not item.autopay
    ]
    return (
        *(Choice(f"Done {number}", FinishTask(pick)) for number, pick in picks.items()),
        *(Choice(f"Tomorrow {number}", MoveTask(pick, tomorrow)) for number, pick in picks.items()),
        *(
            Choice(f"Paid {n}", PayBill(Pick(items=(Seen.of(bill),))))
            for n, bill in bills[:MOST_BILLS]
        ),
    )


class Option(NamedTuple):
    line: str
    label: str
    intent: Intent


def ask_which(question: str, options: Sequence[Option], hidden: int = 0) -> Reply:
    """Lettered, as numbers belong to the list that the owner is looking at."""
    lettered = list(zip("abcdefgh", options, strict=False))
    lines = [f"{letter})  {option.line}" for letter, option in lettered]
    choices = [Choice(f"{letter}) {option.label}", option.intent) for letter, option in lettered]
    return ask(
        question, *lines, *more_line(hidden), choices=[*choices, Choice("Cancel", Dismiss())]
    )
