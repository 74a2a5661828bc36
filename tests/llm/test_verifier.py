import json
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from bench.grounding import NOW, bill, event, task
from iris import Event, LlmAnswer, Task, build_daily_plan, narrate_plan
from iris.domain.snapshot import SourceStatus
from tests.support.home import TUESDAY

CASES = Path(__file__).parents[1] / "cases"
SENTENCES = [line for line in (CASES / "sentences.txt").read_text().splitlines() if line[0] != "#"]
FALSE = [
    json.loads(line)["summary"]
    for line in (CASES / "false_summaries.jsonl").read_text().splitlines()
]


def demo_plan():
    """The day that tests/cases/sentences.txt is about."""
    today = event("Standup", 10, 0.25), event("Lunch", 12, 1), event("Workshop", 12.5, 4.5)
    return build_daily_plan(
        [*today, event("Offsite", 9, 8, day=1), event("Training", 9, 6.75, day=2)],
        [task("File taxes", -2, 60, "high"), task("Report", 2, 180, "high"), task("Wiki", 0, 240)],
        [bill("Visa", -1, "312.47"), bill("Rent", 3, 1450), bill("Streaming", 6, 14, autopay=True)],
        now=NOW,
    )


PLAN = demo_plan()


def summary_of(plan, sentence):
    return narrate_plan(
        plan, llm_call=lambda _: LlmAnswer(json.dumps({"sentences": [sentence]}))
    ).summary


@pytest.mark.parametrize("line", SENTENCES)
def test_true_sentences_pass_and_false_ones_are_dropped(line):
    assert bool(summary_of(PLAN, line[2:])) == (line[0] == "+")


@pytest.mark.parametrize("sentence", FALSE)
def test_what_small_models_wrote_is_dropped_also_with_valid_placeholders(sentence):
    flight = Event(id="e", title="Flight", start=TUESDAY, end=TUESDAY + timedelta(hours=2))
    plan = build_daily_plan(
        [flight], [Task(id="t", title="Check in", due=TUESDAY.date())], now=TUESDAY
    )
    valid = sentence.replace("E1", "1").replace("T1", "2")
    assert {
        summary_of(plan, each) for each in (sentence, valid, f"Start with {{{{1}}}}, then {valid}")
    } == {None}


def test_the_days_totals_cannot_be_cited_while_a_source_is_down():
    down = replace(PLAN, sources=(SourceStatus("work", "stale"),))
    assert summary_of(down, "You have {{free}}.") is None
