"""Calendars shaped after public bug reports."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[1] / "cases/calendars"
CASES = json.loads((FOLDER / "expected.json").read_text())


def only(items, *keys):
    return sorted(tuple(item[key] for key in keys) for item in items)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['file']}-{case['day']}")
def test_the_viewer_sees_exactly_what_is_expected(home, case):
    home.configure(timezone=case["timezone"], emails=[case["me"]] if case["me"] else [])
    home.source("case", "ics", path=str(FOLDER / case["file"]))
    items = home.items(case["day"])
    events = [item for item in items if item["kind"] == "event"]
    tasks = [item for item in items if item["kind"] == "task"]
    keys = "title", "start", "end", "all_day"
    assert only(events, *keys) == only(case["events"], *keys)
    assert only(tasks, "title", "due") == only(case["tasks"], "title", "due")
