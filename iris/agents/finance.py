"""The finance agent."""

from iris.agents.turn import Turn
from iris.domain.intents import Intent
from iris.domain.intents.finance import ListBills
from iris.domain.reply import Reply
from iris.render.items import bill_text, caveats
from iris.render.lists import Row, numbered_list


def handle(intent: Intent, turn: Turn) -> Reply:
    assert isinstance(intent, ListBills)
    snapshot = turn.snapshot()
    rows = [
        Row(bill, bill_text(bill, turn.words))
        for bill in sorted(snapshot.bills, key=lambda bill: bill.due)
    ]
    return numbered_list(
        "Bills of the next seven days",
        rows,
        turn.words,
        notes=caveats(snapshot.sources_of("bill"), turn.words),
    )
