"""A repeat means the same in every source that leaves the counting to Iris."""

import pytest

from tests.support.backends import OwnStore, Radicale, TodoTxt, Vdir, Xandikos
from tests.support.home import component

pytestmark = pytest.mark.slow


@pytest.fixture(
    params=[OwnStore, Vdir, Radicale, Xandikos, TodoTxt], ids=lambda kind: kind.__name__
)
def backend(request, home):
    backend = request.param(request)
    backend.publish({})
    home.configure(new={"tasks": backend.name}, sync={"deadline": "50s"})
    return backend


def dues(home, ticks, key="due"):
    """The task's date after each tick, or None once it has ended."""
    found = []
    for _ in range(ticks):
        assert home.text("done", "bins").startswith("Done")
        found.append(next((task[key] for task in home.json("tasks")["tasks"]), None))
    return found


def write(backend, line, *lines):
    """The same task as another app writes it in todo.txt, or in a VTODO."""
    if isinstance(backend, TodoTxt):
        backend.path.write_text(f"Bins {line}\n")
    else:
        backend.put({"bins": component("VTODO", "Bins", *lines)})


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("on 31 January every month", ["2027-02-28", "2027-03-31", "2027-04-30"]),
        ("on 30 January every month", ["2027-02-28", "2027-03-30", "2027-04-30"]),
        ("every 3 weeks on Saturday after I do it", ["2027-02-06", "2027-02-06"]),
        ("every day until 14 January", ["2027-01-13", "2027-01-14", None]),
        ("every day at 6pm until 13 January", ["2027-01-13T18:00:00+01:00", None]),
    ],
)
def test_a_task_from_chat_comes_on_these_days(home, backend, words, expected):
    home.text("add", f"bins {words}")
    assert dues(home, len(expected)) == expected


@pytest.mark.parametrize(
    ("line", "day", "rule", "expected"),
    [
        ("due:2027-01-31 rec:+1m", "20270131", "MONTHLY", ["2027-02-28", "2027-03-31", "2027-04-30", "2027-05-31"]),
        ("due:2028-02-29 rec:+2y", "20280229", "YEARLY;INTERVAL=2", ["2030-02-28", "2032-02-29"]),
        ("due:2027-01-12 rrule:FREQ=WEEKLY;COUNT=0", "20270112", "WEEKLY;COUNT=0", ["2027-01-19", "2027-01-26"]),
        ("due:2026-12-29 rrule:FREQ=WEEKLY;COUNT=4", "20261229", "WEEKLY;COUNT=4", ["2027-01-12", "2027-01-19", None]),
    ],
)  # fmt: skip
def test_a_task_from_another_app_comes_on_these_days(home, backend, line, day, rule, expected):
    write(backend, line, f"DUE;VALUE=DATE:{day}", f"RRULE:FREQ={rule}")
    assert dues(home, len(expected)) == expected


def test_a_task_with_only_a_start_never_gains_a_deadline(home, backend):
    write(backend, "t:2027-01-12 rec:+1w", "DTSTART;VALUE=DATE:20270112", "RRULE:FREQ=WEEKLY")
    assert dues(home, 1, "not_before") + dues(home, 1) == ["2027-01-19", None]
    assert home.json("tasks")["tasks"][0]["not_before"] == "2027-01-26"


@pytest.mark.parametrize(
    ("words", "moves", "expected"),
    [
        ("every tuesday", ["thursday"], ["2027-01-19", "2027-01-26"]),
        ("every week", ["thursday", "friday at 9am"], ["2027-01-19"]),
        ("every day at 6pm", ["8pm"], ["2027-01-13T18:00:00+01:00"]),
        ("on 31 January every month", ["2 February"], ["2027-02-28", "2027-03-31"]),
        ("on 20 January every month", ["tomorrow"], ["2027-02-20"]),
    ],
)
def test_moving_one_occurrence_leaves_the_series_and_the_tasks_number(
    home, backend, words, moves, expected
):
    home.text("add", f"bins {words}")
    home.text("tasks")
    for move in moves:
        assert home.text("chat", f"move 1 to {move}").startswith("Moved")
    assert dues(home, len(expected)) == expected


def test_a_start_keeps_its_distance_from_the_due_date_after_a_move(home, backend):
    lines = "DTSTART;VALUE=DATE:20270111", "DUE;VALUE=DATE:20270113", "RRULE:FREQ=WEEKLY"
    write(backend, "t:2027-01-11 due:2027-01-13 rec:+1w", *lines)
    home.text("chat", "move bins to friday")
    assert dues(home, 1, "not_before") + dues(home, 1) == ["2027-01-18", "2027-01-27"]


def test_a_repeating_task_is_not_left_without_a_day(home, backend):
    home.text("add", "bins every tuesday")
    assert "needs a day" in home.text("chat", "move bins to someday")
