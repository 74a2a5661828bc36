"""The journal in words and as JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import date

from iris.domain.journal import Outcome, Revision
from iris.domain.plan_summary import PlanSummary, TimedItem
from iris.render.charts import EVENT, FREE, bar
from iris.render.formatter import (
    Formatter,
    capitalised,
    join_parts,
    join_words,
    length,
    pluralise,
    weekday,
)
from iris.render.json import Json, iso
from iris.reply import Line, Reply, say


def render_scorecard(outcomes: Mapping[date, Outcome], when: str) -> Reply:
    if not outcomes:
        return say(f"I have no scored day for {when}.")
    done = sum(outcome.done_minutes for outcome in outcomes.values())
    planned = sum(outcome.planned_minutes for outcome in outcomes.values())
    total = f"{length(done)} of {length(planned)} planned was done"
    if planned:
        total += f" ({done / planned:.0%})"
    lines = [_score_text(day, outcome) for day, outcome in outcomes.items()]
    return say(Line(join_parts(capitalised(when), total), "heading"), *lines[-31:])


def _score_text(day: date, outcome: Outcome) -> str:
    done, planned = outcome.done_minutes, outcome.planned_minutes
    return join_parts(
        f"{bar((EVENT, done), (FREE, planned - done))}  {weekday(day)} {day.day}",
        f"{length(done)} of {length(planned)}" if planned else "nothing planned",
        outcome.extra_minutes and f"and {length(outcome.extra_minutes)} not planned",
    )


def render_day(day: date, revisions: Sequence[Revision], fmt: Formatter) -> Reply:
    lines = [_revision_text(revision, fmt) for revision in revisions]
    if outcome := _outcome(revisions):
        if outcome.done:
            lines.append(f"Done: {join_words(outcome.done)}")
        if outcome.not_done:
            lines.append(f"Not done: {join_words(outcome.not_done)}")
        if outcome.score is not None:
            lines.append(f"Score: {outcome.score}%")
    return say(Line(fmt.long_date(day), "heading"), *lines or ["Nothing is recorded."])


def _outcome(revisions: Sequence[Revision]) -> Outcome | None:
    return next((each.outcome for each in revisions if each.outcome), None)


def _revision_text(revision: Revision, fmt: Formatter) -> str:
    expected = revision.outline and _expected(revision.outline)
    return join_parts(
        fmt.clock(revision.at), revision.cause, revision.state, expected, revision.trigger
    )


def _expected(outline: PlanSummary) -> str:
    minutes = sum(outline.planned_minutes.values())
    return f"{pluralise(len(outline.events), 'event')}, {length(minutes)} of tasks"


def render_index(days: Mapping[date, Sequence[Revision]], fmt: Formatter) -> Reply:
    lines = [_day_text(day, revisions, fmt) for day, revisions in days.items()]
    return say(*lines or ["The journal is empty."])


def _day_text(day: date, revisions: Sequence[Revision], fmt: Formatter) -> str:
    outcome = _outcome(revisions)
    return join_parts(
        fmt.short_date(day),
        pluralise(sum(each.outline is not None for each in revisions), "plan"),
        outcome and outcome.score is not None and f"{outcome.score}% done",
        any(each.state == "missed" for each in revisions) and "morning missed",
    )


def day_json(day: date, revisions: Sequence[Revision]) -> Json:
    outcome = _outcome(revisions)
    return {
        "date": iso(day),
        "revisions": [revision_json(each) for each in revisions],
        "outcome": outcome and asdict(outcome),
        "score": outcome and outcome.score,
    }


def revision_json(revision: Revision) -> Json:
    outline = revision.outline
    return {
        "trigger": revision.trigger,
        "cause": revision.cause,
        "at": iso(revision.at),
        "state": revision.state,
        "digest": revision.digest or None,
        "events": outline and list(map(_slot_json, outline.events)),
        "blocks": outline and list(map(_slot_json, outline.blocks)),
        "at_risk": outline and list(outline.at_risk.values()),
    }


def _slot_json(slot: TimedItem) -> Json:
    return {"id": slot.id, "title": slot.title, "start": iso(slot.start), "end": iso(slot.end)}
