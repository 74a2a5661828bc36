"""Links, steps, progress and habits, in the sources that hold them."""

import pytest

from tests.agents.test_days_that_go_wrong import blocks
from tests.support.home import calendar, todo


@pytest.fixture
def folder(home):
    (folder := home.folder / "tasks").mkdir()
    home.source("tasks", "vdir", path="tasks")
    return folder


def save(folder, **todos):
    for name, text in todos.items():
        (folder / f"{name}.ics").write_text(calendar(text), newline="")


def order(home):
    return [each[12:] for each in blocks(home)]


@pytest.mark.parametrize(
    "lines", ["a launch dep:1\nz build id:1\n", "a launch id:1\nz build p:1\n"], ids=["dep", "p"]
)
def test_a_link_in_todo_txt_is_followed_and_can_be_ended(home, lines):
    file = home.file_source("todo", "todotxt", lines)
    assert order(home) == ["z build", "a launch"]
    home.text("chat", "launch doesn't need to wait for the build")
    assert order(home) == ["a launch", "z build"]
    home.text("undo")
    assert file.read_text() == lines


def test_a_link_from_chat_is_written_as_depends_on(home, folder):
    save(folder, a=todo("Announce", None, 30), b=todo("Build", None, 30))
    home.text("chat", "announce has to come after build")
    assert "RELATED-TO;RELTYPE=DEPENDS-ON:Build" in (folder / "a.ics").read_text()
    assert order(home) == ["Build", "Announce"]


def test_a_link_that_no_source_can_hold_stays_in_iris_through_a_rename(home, folder):
    home.calendar(todo("Announce", None, 30))
    save(folder, b=todo("Build", None, 30))
    home.text("chat", "announce has to come after build")
    home.text("chat", "rename build to Construct")
    assert order(home) == ["Construct", "Announce"]


def test_a_circle_in_a_source_is_reported_and_both_tasks_get_time(home):
    home.file_source("todo", "todotxt", "egg id:1 dep:2\nhen id:2 dep:1\n")
    assert "In a circle" in home.text("plan")
    assert sorted(order(home)) == ["egg", "hen"]


def test_steps_count_once(home, folder):
    steps = {name: todo(name, None, 60, "RELATED-TO:Move") for name in ("Pack", "Load")}
    save(folder, move=todo("Move", "20270112", 120), **steps)
    assert sorted(order(home)) == ["Load", "Pack"]
    assert "2 steps still open" in home.text("chat", "done move")


def test_steps_reopen_with_a_repeating_parent_and_close_again_on_undo(home, folder):
    save(
        folder,
        van=todo("Van check", "20270112", 30, "DTSTART;VALUE=DATE:20270111", "RRULE:FREQ=WEEKLY"),
        tyres=todo("Tyres", None, 10, "RELATED-TO:Vancheck", "STATUS:COMPLETED"),
    )
    assert "1 step open again" in home.text("chat", "done van check")
    assert "COMPLETED" not in (folder / "tyres.ics").read_text()
    home.text("undo")
    assert "STATUS:COMPLETED" in (folder / "tyres.ics").read_text()


def test_what_goes_with_a_change_is_not_made_if_that_fails(home):
    home.calendar(todo("Report", "20270114", 120))
    home.text("chat", "I'll do the report tomorrow at 1")
    assert "read-only" in home.json("chat", "move the report to friday")["text"]
    assert blocks(home, "tomorrow") == ["13:00-15:00 Report"]


def test_timed_work_teaches_a_lesson(home):
    home.file_source("jobs", "todotxt", "".join(f"chapter {n} est:30m\n" for n in "abcdefgh"))
    for hour, name in enumerate("bcdefg", 9):
        home.at(f"2027-01-12T{hour:02}:00").text("chat", f"starting chapter {name} now")
        assert "took about 45 min" in home.at(f"2027-01-12T{hour:02}:45").text("chat", "done")
    home.text("plan")
    assert "take 1.5 times their estimate" in home.at("2027-01-13T08:00").text("plan")


def test_a_start_that_was_forgotten_overnight_counts_for_nothing(home):
    home.calendar(todo("Report", None, 120))
    home.text("chat", "starting the report")
    assert home.at("2027-01-13T08:00").text("chat", "stop") == "Stopped: Report · 2 h left"


def test_a_habit_is_ticked_skipped_changed_and_dropped(home):
    def days():
        week = home.json("plan", "week")["days"][:6]
        return [day["date"][-2:] for day in week if day["blocks"]]

    home.text("chat", "gym 3 times a week, an hour, mornings")
    assert blocks(home) == ["09:00-10:00 gym"]
    assert "1 of 3 this week" in home.text("chat", "done gym")
    assert len(days()) == 2
    assert "12" not in days()
    home.text("chat", "skip gym this week")
    assert days() == []
    assert len(blocks(home.at("2027-01-18T08:00"))) == 1
    assert home.text("chat", "gym twice a week").startswith("Changed: gym · 1 h · twice a week")
    home.text("chat", "delete gym")
    assert home.json("tasks")["tasks"] == []
