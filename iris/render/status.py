"""Iris's own status, in words and as JSON."""

from collections.abc import Iterator
from datetime import datetime

from iris.domain.reply import Line, Reply, paragraphs, section
from iris.domain.snapshot import SourceStatus
from iris.domain.status import Delivery, ModelStatus, Status
from iris.render.journal import revision_json
from iris.render.json import Json, iso, source_json
from iris.render.wording import Wording, clipped, counted, dotted, listed

SENT_FIELDS = (
    "shortened titles",
    "each item's kind, time and reason",
    "messages that I do not understand myself",
    "for those, also due dates, estimates, priorities, lists and amounts",
)
_DELIVERIES_SHOWN = 8
_PENDING = {"due": "not sent yet", "sending": "being sent"}


def render_status(status: Status, words: Wording) -> Reply:
    state, ticked = status.scheduler
    last_tick = ticked and state != "iris serve is running" and f"last tick {words.when(ticked)}"
    deliveries = status.deliveries[:_DELIVERIES_SHOWN]
    lines = paragraphs(
        [Line(dotted(f"Scheduler: {state}", last_tick))],
        section("Sources", (_source_line(source, words) for source in status.sources)),
        section("Planner", map(Line, _planner_texts(status, words))),
        section("Model", model_lines(status.model)),
        section("Deliveries", (Line(delivery_text(each, words)) for each in deliveries)),
    )
    return Reply(lines)


def _source_line(source: SourceStatus, words: Wording) -> Line:
    read = source.read_at and f"read {words.when(source.read_at)}"
    return Line(dotted(source.name, source.state, read, *source.problems[:1]))


def _planner_texts(status: Status, words: Wording) -> Iterator[str]:
    active = status.active_plan
    yield f"Active plan: {dotted(words.when(active.at), active.cause) if active else 'none today'}"
    if last := status.last_trigger:
        yield f"Last trigger: {dotted(words.when(last.at), last.cause, last.state)}"
    if sent := status.last_dispatch:
        readback = "read back and confirmed" if sent.confirmed else "not confirmed"
        facts = dotted(words.when(sent.at), counted(sent.writes, "write"), readback, sent.problem)
        yield f"Last dispatch: {facts}"


def model_lines(model: ModelStatus) -> list[Line]:
    if not model.name:
        return [Line("Nothing is sent to an AI: no model is set up.")]
    where, used = f"{model.name} at {model.endpoint}", model.usage
    return [
        Line(f"To {where}, and only when you ask, I send: {listed(SENT_FIELDS)}."),
        Line("I never send descriptions, notes, places, attendees or links."),
        Line(
            f"Today: {counted(used.calls, 'call')}, {used.tokens} of {model.daily_tokens} tokens."
        ),
    ]


def delivery_text(delivery: Delivery, words: Wording) -> str:
    outcome = _PENDING.get(delivery.state, delivery.state)
    if delivery.sent_at:
        times = "once or twice" if delivery.maybe_sent else "once"
        outcome = f"sent {times}, at {words.clock(delivery.sent_at)}"
    due = f"due {words.when(delivery.due)}"
    return dotted(clipped(delivery.label, 60), due, outcome, delivery.why)


def status_json(status: Status, now: datetime) -> Json:
    model, sent = status.model, status.last_dispatch
    return {
        "scheduler": {
            "running": status.scheduler.is_running,
            "last_tick": iso(status.scheduler.last_tick),
        },
        "sources": [source_json(source) for source in status.sources],
        "planner": {
            "active_plan": status.active_plan and revision_json(status.active_plan),
            "last_trigger": status.last_trigger and revision_json(status.last_trigger),
            "last_dispatch": sent and vars(sent) | {"at": iso(sent.at)},
        },
        "model": {
            "name": model.name,
            "endpoint": model.endpoint,
            "fields": SENT_FIELDS if model.name else (),
            "daily_tokens": model.daily_tokens,
            **vars(model.usage),
        },
        "deliveries": [_delivery_json(each, now) for each in status.deliveries],
    }


def _delivery_json(delivery: Delivery, now: datetime) -> Json:
    return {
        "key": delivery.key,
        "label": delivery.label,
        "due": iso(delivery.due.astimezone(now.tzinfo)),
        "state": delivery.state,
        "why": delivery.why or None,
        "attempts": delivery.attempts,
        "sent_at": iso(delivery.sent_at and delivery.sent_at.astimezone(now.tzinfo)),
        "message_id": delivery.message_id,
    }
