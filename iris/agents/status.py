"""How Iris itself is doing. It reads only the store, and asks no source."""

from dataclasses import replace
from datetime import datetime
from urllib.parse import urlsplit

from iris.agenda.deliveries import (
    DOWN,
    is_serving,
    last_tick,
    reminders_due,
    routines_due,
    scheduler_runs,
)
from iris.agenda.journal import active_plan
from iris.agenda.publishing import last_dispatch
from iris.agents.turn import Turn
from iris.domain.reply import Line, Reply, paragraphs, say
from iris.llm.metering import usage_on
from iris.render.journal import revision_json
from iris.render.json import Json, iso, source_json
from iris.render.wording import Wording, clipped, counted, dotted, listed
from iris.store.ledger import Delivery

MOST_DELIVERIES = 50
SENT_FIELDS = (
    "shortened titles",
    "each item's kind, time and reason",
    "messages that I do not understand myself",
    "for those, also due dates, estimates, priorities, lists and amounts",
)


def status_reply(turn: Turn) -> Reply:
    store, words = turn.agenda.store, turn.words
    ticked = last_tick(store)
    scheduler = "iris serve is running" if is_serving(store) else "not running"
    if ticked and not is_serving(store):
        scheduler = dotted(
            "on a timer" if scheduler_runs(store, turn.now) else scheduler,
            f"last tick {words.when(ticked.astimezone(turn.now.tzinfo))}",
        )
    sources = [
        Line(
            dotted(
                each.name,
                each.state,
                each.read_at and f"read {words.when(each.read_at)}",
                *each.problems[:1],
            )
        )
        for each in turn.agenda.stored_statuses(turn.now)
    ]
    sent = [Line(_delivery_text(each, words)) for each in _deliveries(turn)[:8]]
    return Reply(
        paragraphs(
            [Line(f"Scheduler: {scheduler}")],
            sources and [Line("Sources", "heading"), *sources],
            [Line("Planner", "heading"), *map(Line, _planner_lines(turn))],
            [Line("Model", "heading"), *model_lines(turn)],
            sent and [Line("Deliveries", "heading"), *sent],
        )
    )


def status_json(turn: Turn) -> Json:
    store, zone = turn.agenda.store, turn.now.tzinfo
    revisions = store.journal.of(turn.today)
    return {
        "scheduler": {
            "running": scheduler_runs(store, turn.now),
            "last_tick": iso(last_tick(store)),
        },
        "sources": [source_json(each) for each in turn.agenda.stored_statuses(turn.now)],
        "planner": {
            "active_plan": revision_json(active) if (active := active_plan(revisions)) else None,
            "last_trigger": revision_json(revisions[-1]) if revisions else None,
            "last_dispatch": vars(sent) | {"at": iso(sent.at)}
            if (sent := last_dispatch(turn.agenda))
            else None,
        },
        "model": {
            "name": turn.agenda.config.llm.model,
            "endpoint": _endpoint(turn),
            "fields": SENT_FIELDS if turn.agenda.config.llm.model else (),
            "daily_tokens": turn.agenda.config.llm.daily_tokens,
            **vars(usage_on(turn.today, store.records)),
        },
        "deliveries": [
            {
                "key": each.key,
                "label": each.label,
                "due": iso(each.due.astimezone(zone)),
                "state": each.state,
                "why": each.why or None,
                "attempts": each.attempts,
                "sent_at": iso(each.sent_at and each.sent_at.astimezone(zone)),
                "message_id": each.message_id,
            }
            for each in _deliveries(turn)
        ],
    }


def _planner_lines(turn: Turn) -> list[str]:
    def when(moment: datetime) -> str:
        return turn.words.when(moment.astimezone(turn.now.tzinfo))

    revisions = turn.agenda.store.journal.of(turn.today)
    active, sent = active_plan(revisions), last_dispatch(turn.agenda)
    lines = [f"Active plan: {dotted(when(active.at), active.cause) if active else 'none today'}"]
    lines += [
        f"Last trigger: {dotted(when(each.at), each.cause, each.state)}" for each in revisions[-1:]
    ]
    if sent:
        readback = "read back and confirmed" if sent.confirmed else "not confirmed"
        lines.append(
            dotted(
                f"Last dispatch: {when(sent.at)}",
                counted(sent.writes, "write"),
                readback,
                sent.problem,
            )
        )
    return lines


def model_lines(turn: Turn) -> list[Line]:
    llm, used = turn.agenda.config.llm, usage_on(turn.today, turn.agenda.store.records)
    if not llm.model:
        return [Line("Nothing is sent to an AI: no model is set up.")]
    return [
        Line(
            f"To {llm.model} at {_endpoint(turn)}, and only when you ask, I send: "
            f"{listed(SENT_FIELDS)}."
        ),
        Line("I never send descriptions, notes, places, attendees or links."),
        Line(f"Today: {counted(used.calls, 'call')}, {used.tokens} of {llm.daily_tokens} tokens."),
    ]


def _endpoint(turn: Turn) -> str | None:
    """The host alone, as the rest of an address may hold a key."""
    llm = turn.agenda.config.llm
    return (
        urlsplit(llm.api_base).netloc.rpartition("@")[2]
        if llm.api_base
        else llm.model and "its provider's own address"
    )


def explain_deliveries(turn: Turn) -> Reply:
    past = [each for each in _deliveries(turn) if each.due <= turn.now]
    if turn.agenda.config.telegram.token is None and not past:
        return say("Telegram is not set up, so nothing is sent.")
    briefs = [each for each in past if each.key.startswith("routine:")][:3]
    shown = [*briefs, *[each for each in past if each.key.startswith("reminder:")][:2]]
    return (
        say(*(_delivery_text(each, turn.words) for each in shown))
        if shown
        else say("Nothing has been due yet.")
    )


def _deliveries(turn: Turn) -> list[Delivery]:
    """The ledger, and what a stopped scheduler has yet to write into it."""
    agenda, ledger = turn.agenda, turn.agenda.store.ledger
    rows = {each.key: each for each in ledger.latest(MOST_DELIVERIES)}
    if agenda.config.telegram.token is not None:
        for each, routine, day in routines_due(agenda, turn.now):
            gone = day in routine.skipped or turn.now - each.due > agenda.config.brief.late_limit
            why = "You skipped it." if day in routine.skipped else DOWN
            rows.setdefault(
                each.key,
                ledger.get(each.key) or replace(each, state="missed" if gone else "due", why=why),
            )
    for each, _ in reminders_due(agenda, turn.now):
        rows.setdefault(each.key, ledger.get(each.key) or each)
    return sorted(rows.values(), key=lambda each: each.due.timestamp(), reverse=True)[
        :MOST_DELIVERIES
    ]


def _delivery_text(delivery: Delivery, words: Wording) -> str:
    zone, outcome = (
        words.now.tzinfo,
        {"due": "not sent yet", "sending": "being sent"}.get(delivery.state, delivery.state),
    )
    if delivery.sent_at:
        outcome = (
            f"sent {'once or twice' if delivery.maybe_sent else 'once'}, at "
            f"{words.clock(delivery.sent_at.astimezone(zone))}"
        )
    return dotted(
        clipped(delivery.label, 60),
        f"due {words.when(delivery.due.astimezone(zone))}",
        outcome,
        delivery.why,
    )
