"""The briefs, reminders and alerts whose time has come, and their messages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from iris.agenda import Agenda
from iris.agenda.deliveries import reminders_due, routines_due
from iris.agents.picking import describe
from iris.agents.planner.reviewing import wrap_up
from iris.agents.turn import Turn
from iris.brief import compose_brief
from iris.brief.slots import SLOTS
from iris.domain.changes import Trigger
from iris.domain.intents import Pick
from iris.domain.intents.planner import PlanDay, WhatChanged
from iris.domain.intents.tasks import Destination, FinishTask, MoveTask
from iris.domain.items import Event, Item, Seen, Task
from iris.domain.reply import Choice, Line, Reply, say
from iris.domain.routines import REVIEW
from iris.domain.times import DAY, after, at, end_of
from iris.render.lists import Row, numbered_list
from iris.render.wording import Wording, clipped, dotted, length
from iris.scheduler.replanning import news
from iris.store.ledger import Delivery

ALERTS_READ_EVERY = timedelta(seconds=30)
SNOOZES = (10, 60)


@dataclass(frozen=True)
class Owed:
    delivery: Delivery
    slots: tuple[str, ...] = ()
    item: Item | None = None
    expires: datetime | None = None
    asked_for: bool = True
    """The owner chose this very time."""
    skipped: bool = False
    lines: Sequence[Line] = ()

    @property
    def kind(self) -> str:
        return REVIEW if REVIEW in self.slots else self.delivery.key.partition(":")[0]


class Timetable:
    def __init__(self, agenda: Agenda) -> None:
        self._agenda = agenda
        self._alerts: tuple[datetime, list[Owed]] | None = None

    def owed(self, now: datetime) -> list[Owed]:
        limit = self._agenda.config.brief.late_limit
        briefs = [
            Owed(row, routine.slots, expires=after(row.due, limit), skipped=day in routine.skipped)
            for row, routine, day in routines_due(self._agenda, now)
        ]
        reminders = [Owed(row, item=task) for row, task in reminders_due(self._agenda, now)]
        if self._alerts is None or abs(now - self._alerts[0]) >= ALERTS_READ_EVERY:
            self._alerts = now, list(self._read_alerts(now))
        changes = [
            Owed(
                Delivery(f"news:{plan.trigger}", "A change to the plan", plan.at),
                lines=lines,
                expires=end_of(plan.day, now.tzinfo),
                asked_for=False,
            )
            for plan, lines in news(self._agenda, now)
        ]
        found = (*briefs, *reminders, *changes, *self._alerts[1])
        return [each for each in found if each.delivery.due.timestamp() <= now.timestamp()]

    def _read_alerts(self, now: datetime) -> Iterator[Owed]:
        config, today = self._agenda.config, now.date()
        if not (config.alerts.before_events or config.alerts.bills):
            return
        snapshot = self._agenda.snapshot(now, today, today + DAY)
        for event in snapshot.events if config.alerts.before_events else ():
            if isinstance(event.start, datetime):
                key = f"alert:{event.id}:{event.start.timestamp():.0f}"
                due = after(event.start, -config.alerts.before_events)
                yield Owed(
                    Delivery(key, f"Alert: {event.title}", due),
                    item=event,
                    expires=event.start,
                    asked_for=False,
                )
        for bill in snapshot.bills if config.alerts.bills else ():
            if not bill.autopay and self._agenda.rules.pay_by(bill.due) == today:
                row = Delivery(
                    f"alert:{bill.id}",
                    f"Alert: {bill.title}",
                    at(today, config.day.start, now.tzinfo),
                )
                yield Owed(row, item=bill, expires=end_of(today, now.tzinfo), asked_for=False)


def message_for(group: Sequence[Owed], agenda: Agenda, now: datetime) -> Reply:
    """All in the group are of one kind."""
    if group[0].lines:
        return say(
            Line("Your day has changed", "heading"),
            *group[0].lines,
            choices=(Choice("Plan my day", PlanDay()), Choice("What changed?", WhatChanged())),
        )
    if group[0].kind == REVIEW:
        return wrap_up(Turn(agenda, now, Trigger(group[0].delivery.key)))
    words = Wording(now, agenda.config.locale)
    items = list({each.item.id: each.item for each in group if each.item}.values())
    if not items:
        slots = [name for name in SLOTS if any(name in each.slots for each in group)]
        snapshot = agenda.snapshot(now, now.date(), now.date())
        return compose_brief(
            group[0].slots if len(group) == 1 else slots, snapshot, words, agenda.rules
        )
    match items:
        case [Task() as task]:
            pick = Pick(items=(Seen.of(task),))
            snoozes = (
                Choice(f"Snooze {length(m)}", MoveTask(pick, Destination(minutes_later=m)))
                for m in SNOOZES
            )
            reply = say(
                f"Reminder: {clipped(task.title, 500)}",
                choices=(Choice("Done", FinishTask(pick)), *snoozes),
            )
            return replace(reply, subject=pick.items)
    rows = [
        Row(
            item,
            dotted(
                describe(item, words),
                *([item.location, item.link] if isinstance(item, Event) else []),
            ),
        )
        for item in items
    ]
    return numbered_list(
        "Reminders" if isinstance(items[0], Task) else "Coming up", rows, words, most=50
    )
