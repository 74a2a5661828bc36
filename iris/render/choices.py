"""The buttons that go with items."""

from collections.abc import Mapping
from datetime import datetime

from iris.domain.intents import Pick
from iris.domain.intents.finance import PayBill
from iris.domain.intents.tasks import Destination, FinishTask, MoveTask
from iris.domain.items import Bill, Item, Seen, Task
from iris.domain.reply import Choice
from iris.domain.times import DAY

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
