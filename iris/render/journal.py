"""The journal in words and as JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import date

from iris.domain.journal import Outcome, Revision
from iris.domain.outline import Outline, Slot
from iris.domain.reply import Line, Reply, say
from iris.render.charts import EVENT, FREE, bar
from iris.render.json import Json, iso
from iris.render.wording import Wording, counted, dotted, length, listed, weekday


def render_scorecard(outcomes: Mapping[date, Outcome], when: str) -> Reply:
    if not outcomes:
        return say(f"I have no scored day for {when}.")
    lines = [
        dotted(
            f"{bar((EVENT, o.done_minutes), (FREE, o.planned_minutes - o.done_minutes))}  "
            f"{weekday(day)} {day.day}",
            f"{length(o.done_minutes)} of {length(o.planned_minutes)}"
            if o.planned_minutes
            else "nothing planned",
            o.extra_minutes and f"{length(o.extra_minutes)} besides",
        )
        for day, o in outcomes.items()
    ]
    done, planned = (
        sum(getattr(o, name) for o in outcomes.values())
        for name in ("done_minutes", "planned_minutes")
    )
    total = f"{length(done)} of {length(planned)} planned was done" + (
        f" ({done / planned:.0%})" if planned else ""
    )
    return say(Line(dotted(when[0].upper() + when[1:], total), "heading"), *lines[-31:])


def render_day(day: date, revisions: Sequence[Revision], words: Wording) -> Reply:
    lines = []
    for each in revisions:
        expected = each.outline and _expected(each.outline)
        lines.append(
            dotted(
                words.clock(each.at.astimezone(words.now.tzinfo)),
                each.cause,
                each.state,
                expected,
                each.trigger,
            )
        )
    for outcome in (each.outcome for each in revisions if each.outcome):
        lines += [
            f"{name}: {listed(titles)}"
            for name, titles in (("Done", outcome.done), ("Not done", outcome.not_done))
            if titles
        ]
        lines += [f"Score: {outcome.score}%"] * (outcome.score is not None)
    return say(Line(words.long_date(day), "heading"), *lines or ["Nothing is recorded."])


def _expected(outline: Outline) -> str:
    minutes = sum(outline.planned_minutes.values())
    return f"{counted(len(outline.events), 'event')}, {length(minutes)} of tasks"


def render_index(days: Mapping[date, Sequence[Revision]], words: Wording) -> Reply:
    lines = []
    for day, revisions in days.items():
        score, missed = (
            day_json(day, revisions)["score"],
            any(each.state == "missed" for each in revisions),
        )
        plans = counted(sum(each.outline is not None for each in revisions), "plan")
        lines.append(
            dotted(
                words.short_date(day),
                plans,
                score is not None and f"{score}% done",
                missed and "morning missed",
            )
        )
    return say(*lines or ["The journal is empty."])


def day_json(day: date, revisions: Sequence[Revision]) -> Json:
    outcome = next((each.outcome for each in revisions if each.outcome), None)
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


def _slot_json(slot: Slot) -> Json:
    return {"id": slot.id, "title": slot.title, "start": iso(slot.start), "end": iso(slot.end)}
