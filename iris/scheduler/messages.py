"""The message for something that is owed."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from iris.agenda import Agenda
from iris.agents.planner.reviewing import wrap_up
from iris.agents.turn import Turn
from iris.brief import compose_brief
from iris.brief.slots import SLOTS
from iris.domain.changes import Trigger
from iris.domain.intents import Pick
from iris.domain.intents.planner import PlanDay, WhatChanged, WrapUp
from iris.domain.intents.tasks import Destination, FinishTask, MoveTask
from iris.domain.items import Event, Item, Task
from iris.domain.reply import Choice, Line, Reply, say
from iris.domain.routines import REVIEW
from iris.render.items import describe
from iris.render.lists import Row, numbered_list
from iris.render.wording import Wording, clipped, dotted, length
from iris.scheduler.owed import Owed

SNOOZE_MINUTES = (10, 60)


def message_for(group: Sequence[Owed], agenda: Agenda, now: datetime) -> Reply:
    """All in the group are of one kind."""
    first = group[0]
    turn = Turn(agenda, now, Trigger(first.delivery.key))
    if first.lines:
        choices = Choice("Plan my day", PlanDay()), Choice("What changed?", WhatChanged())
        return say(Line("Your day has changed", "heading"), *first.lines, choices=choices)
    if first.kind == REVIEW:
        return wrap_up(WrapUp(), turn)
    if first.slots:
        merged = [name for name in SLOTS if any(name in each.slots for each in group)]
        slots = first.slots if len(group) == 1 else merged
        return compose_brief(slots, turn.snapshot(), turn.words, agenda.rules)
    items = list({each.item.id: each.item for each in group if each.item}.values())
    if len(items) == 1 and isinstance(items[0], Task):
        return _reminder(items[0])
    title = "Reminders" if isinstance(items[0], Task) else "Coming up"
    return numbered_list(title, [_row(item, turn.words) for item in items], turn.words, most=50)


def _reminder(task: Task) -> Reply:
    pick = Pick.of(task)
    choices = [Choice("Done", FinishTask(pick))]
    for minutes in SNOOZE_MINUTES:
        later = MoveTask(pick, Destination(minutes_later=minutes))
        choices.append(Choice(f"Snooze {length(minutes)}", later))
    reply = say(f"Reminder: {clipped(task.title, 500)}", choices=tuple(choices))
    return replace(reply, subject=pick.items)


def _row(item: Item, words: Wording) -> Row:
    where = (item.location, item.link) if isinstance(item, Event) else ()
    return Row(item, dotted(describe(item, words), *where))
