import os
from datetime import date, datetime

import pytest

from tests.support.home import BERLIN, calendar, event


def snapshot(home):
    return home.open().agenda.snapshot(home.now, home.now.date(), home.now.date())


@pytest.mark.parametrize(
    ("line", "facts"),
    [
        ("(B) 2027-01-02 Call Mum +family @phone due:2027-01-14", {"title": "Call Mum", "priority": "medium", "tags": ("family", "phone"), "due": date(2027, 1, 14), "created": date(2027, 1, 2)}),
        ("(d) Ask @sam about it t:2027-01-20 est:1h30", {"title": "Ask @sam about it", "priority": "low", "not_before": date(2027, 1, 20), "minutes": 90}),
        ("Bins DUE:14.01.2027 rec:+2w", {"due": date(2027, 1, 14), "repeat": "FREQ=WEEKLY;INTERVAL=2", "from_completion": False}),
        ("Plants rec:5d est:10", {"repeat": "FREQ=DAILY;INTERVAL=5", "from_completion": True, "minutes": 10}),
        ("Call due:2027-01-14 at:9:30", {"due": datetime(2027, 1, 14, 9, 30, tzinfo=BERLIN), "fixed": True}),
        ("xylophone at 10:30, see https://example.org/a (A) 2+2", {"title": "xylophone at 10:30, see https://example.org/a (A) 2+2", "priority": None}),
        ("X ray results", {"title": "X ray results"}),
    ],
)  # fmt: skip
def test_a_todo_txt_line_gives_its_facts(home, line, facts):
    home.file_source(
        "t",
        "todotxt",
        f"\ufeff\r\nx 2027-01-03 2027-01-01 Done due:2027-01-01\r\n{line}\r\nSecret h:1",
    )
    [task] = snapshot(home).tasks
    assert {name: getattr(task, name) for name in facts} == facts


def test_a_bad_todo_txt_field_is_reported_and_the_task_kept(home):
    home.file_source("t", "todotxt", "Same\nSame due:soon est:45m")
    found = snapshot(home)
    assert [task.minutes for task in found.tasks] == [None, 45]
    assert 'skipped "due:soon" on line 2' in found.sources[0].problems[0]


@pytest.mark.parametrize(
    ("fields", "facts"),
    [
        ({"priority": 3, "labels": ["home"]}, {"priority": "medium", "tags": ("home",), "due": None}),
        ({"due": {"date": "2027-01-13T10:00:00"}}, {"due": datetime(2027, 1, 13, 10, tzinfo=BERLIN), "fixed": True, "priority": None}),
        ({"due": {"date": "2027-01-13T23:30:00.000000Z"}}, {"due": datetime(2027, 1, 14, 0, 30, tzinfo=BERLIN)}),
        ({"due": {"date": "2027-01-13"}, "deadline": {"date": "2027-01-15"}}, {"due": date(2027, 1, 15), "not_before": date(2027, 1, 13)}),
        ({"due": {"date": "2027-01-18"}, "deadline": {"date": "2027-01-15"}}, {"due": date(2027, 1, 15), "not_before": None}),
        ({"duration": {"amount": 2, "unit": "day"}}, {"minutes": 960}),
    ],
)  # fmt: skip
def test_a_todoist_task_gives_its_facts(home, todoist, fields, facts):
    todoist.add("Task", **fields)
    home.source("t", "todoist", **todoist.settings)
    [task] = snapshot(home).tasks
    assert {name: getattr(task, name) for name in facts} == facts


def test_todoist_is_read_through_pages_and_rate_limits_and_a_bad_row_costs_itself(home, todoist):
    for number in range(450):
        todoist.add(f"Task {number}")
    todoist.add("Odd", due={"date": "soon"})
    todoist.limited = 2
    home.source("t", "todoist", **todoist.settings)
    found = snapshot(home)
    assert (len(found.tasks), len(found.sources[0].problems), len(todoist.requests)) == (450, 1, 5)


def test_todoist_names_a_bad_token_and_a_lasting_rate_limit(home, todoist):
    home.source("t", "todoist", **todoist.settings | {"token": "wrong"})
    assert "Check its token" in snapshot(home).sources[0].problems[0]
    todoist.limited = 99
    home.source("t", "todoist", **todoist.settings)
    assert "limiting requests" in snapshot(home).sources[0].problems[0]


def test_a_vdir_sees_subfolders_and_edits_in_place_and_a_bad_file_costs_itself(home):
    folder = home.folder / "vdir/work"
    folder.mkdir(parents=True)
    (folder / "displayname").write_text("Work")
    (folder / "cut.ics").write_text("BEGIN:VCALENDAR\nBEGIN:VEVENT\n")
    file = folder / os.fsdecode(b"caf\xe9.ICS")
    home.source("v", "vdir", path="vdir")
    for title in ("Old", "New"):
        file.write_text(calendar(event(title, "20270112T1000")))
        for each in folder.iterdir():
            os.utime(each, (0, 0))
        assert home.titles() == [title]
    assert snapshot(home).sources[0].problems == (
        "skipped cut.ics, which is cut off before its end.",
    )


def test_a_running_iris_sees_each_change_to_a_vdir_at_once(home):
    file = home.folder / "vdir/work/a.ics"
    file.parent.mkdir(parents=True)
    home.source("v", "vdir", path="vdir")
    agenda, today = home.open().agenda, home.now.date()
    for title in ("One", "Two", "Six"):
        file.write_text(calendar(event(title, "20270112T1000")))
        os.utime(file, (0, 0))
        for _ in range(3):
            assert [each.title for each in agenda.snapshot(home.now, today, today).events] == [
                title
            ]
