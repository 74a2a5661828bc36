import json
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from bench.grounding import demo_plan
from iris import Event, LlmAnswer, Task, build_daily_plan, narrate_plan
from tests.support.home import TUESDAY

CASES = Path(__file__).parents[1] / "cases"
SENTENCES = [line for line in (CASES / "sentences.txt").read_text().splitlines() if line[0] != "#"]
FALSE = [
    json.loads(line)["summary"]
    for line in (CASES / "false_summaries.jsonl").read_text().splitlines()
]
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
    down = replace(PLAN, sources=(replace(PLAN.sources[0], state="stale"),))
    assert summary_of(down, "You have {{free}}.") is None
