"""What Iris writes to a vdir, as real todoman and khal take it."""

import json
import os
import subprocess
import sys
from datetime import datetime

import pytest
from icalendar import Calendar

from tests.support.home import BERLIN, calendar, component

pytestmark = pytest.mark.slow


@pytest.fixture
def vdir(home):
    folder = home.folder / "calendars/home"
    folder.mkdir(parents=True)
    home.source("v", "vdir", path=str(folder))
    home.configure(new={"tasks": "v", "events": "v"})
    (home.folder / "todoman.py").write_text(
        f"path = {str(folder.parent / '*')!r}\ncache_path = {str(home.folder / 'todoman.db')!r}\n"
    )
    (home.folder / "khal.conf").write_text(
        f"[calendars]\n[[home]]\npath = {folder}\n[sqlite]\npath = {home.folder}/khal.db\n"
        "[locale]\ntimeformat = %H:%M\ndateformat = %Y-%m-%d\nlongdateformat = %Y-%m-%d\n"
        "datetimeformat = %Y-%m-%d %H:%M\nlongdatetimeformat = %Y-%m-%d %H:%M\n"
    )
    return folder


def run(*command):
    done = subprocess.run(
        [sys.executable, "-m", *map(str, command)],
        capture_output=True,
        text=True,
        env=os.environ | {"TZ": "Europe/Berlin"},
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def todoman(home, *arguments):
    return run("todoman", "--config", home.folder / "todoman.py", "--porcelain", *arguments)


def days(tasks):
    return {t["summary"]: f"{datetime.fromtimestamp(t['due'], BERLIN):%m-%d %H:%M}" for t in tasks}


def test_todoman_lists_and_ticks_the_tasks_that_iris_adds_and_moves(home, vdir):
    for text in (
        "add bins every week",
        "move bins to thursday",
        "add pills every day at 6pm until 20 January",
        "add nanny on 31 January every month",
        r'add "tidy C:\Users, a;b" friday',
        "move tidy to saturday",
    ):
        assert "Not changed" not in home.text("chat", text)
    tasks = json.loads(todoman(home, "list"))
    assert days(tasks) == {
        "bins": "01-14 00:00",
        "pills": "01-12 18:00",
        "nanny": "01-31 00:00",
        r"tidy C:\Users, a;b": "01-16 00:00",
    }
    todoman(home, "done", *(task["id"] for task in tasks))
    following = {"bins": "01-19 00:00", "pills": "01-13 18:00", "nanny": "02-28 00:00"}
    assert days(json.loads(todoman(home, "list"))) == following
    assert {task["title"]: task["due"][5:10] for task in home.json("tasks")["tasks"]} == {
        title: due[:5] for title, due in following.items()
    }


def test_khal_shows_the_events_that_iris_adds_moves_and_restores(home, vdir):
    for text in (
        "schedule choir every tuesday at 7pm until 2 February",
        "move choir to 8pm",
        "cancel choir next tuesday",
        "cancel choir on 26 January",
        "undo",
        "schedule board meeting every month from 31 January at 10am",
    ):
        assert "Not changed" not in home.text("chat", text)
    form = "--format", "{start} {title}", "--day-format", ""
    listed = run("khal", "-c", home.folder / "khal.conf", "list", *form, "2027-01-01", "2027-03-01")
    assert listed.splitlines() == [
        "2027-01-12 20:00 choir",
        "2027-01-26 19:00 choir",
        "2027-01-31 10:00 board meeting",
        "2027-02-02 19:00 choir",
        "2027-02-28 10:00 board meeting",
    ]


@pytest.mark.parametrize(
    "messages",
    [
        ["add bins every tuesday", "done bins"],
        ["add bins every day at 6pm", "move bins to 8pm"],
        ["add bins every day by midnight"],
        ["add bins today", "move bins to friday"],
        ["add bins friday by 5pm not before friday"],
        ["make timed due tomorrow by 9am"],
        ["make timed due today"],
    ],
)
def test_a_start_is_written_only_before_the_due_date_and_in_its_form(home, vdir, messages):
    times = "DTSTART:20270113T140000Z", "DUE:20270114T140000Z"
    (vdir / "timed.ics").write_text(calendar(component("VTODO", "Timed", *times)))
    for text in messages:
        assert home.json("chat", text)["choices"] == ["Undo"]
    for file in vdir.iterdir():
        [todo] = Calendar.from_ical(file.read_bytes()).walk("VTODO")
        assert "DTSTART" not in todo or todo.decoded("DTSTART") < todo.decoded("DUE")


def alarmed(vdir, trigger):
    times = (f"{name};TZID=Europe/Berlin:20270327T113000" for name in ("DTSTART", "DUE"))
    alarm = "BEGIN:VALARM", "ACTION:AUDIO", trigger, "END:VALARM"
    file = vdir / "a.ics"
    file.write_text(calendar(component("VTODO", "Vitamin", "RRULE:FREQ=DAILY", *times, *alarm)))
    return file


def test_an_alarm_at_a_set_time_follows_its_task_across_a_clock_change(home, vdir):
    file = alarmed(vdir, "TRIGGER;VALUE=DATE-TIME:20270327T102000Z")
    home.text("chat", "push vitamin by 2 hours")
    assert "TRIGGER;VALUE=DATE-TIME:20270327T122000Z" in file.read_text()
    home.text("done", "vitamin")
    assert "TRIGGER;VALUE=DATE-TIME:20270328T092000Z" in file.read_text()


def test_an_alarm_that_counts_from_the_start_always_has_something_to_count_from(home, vdir):
    file = alarmed(vdir, "TRIGGER:-PT10M")
    home.text("chat", "push vitamin by 2 hours")
    assert "TRIGGER;RELATED=END" in file.read_text()
    home.text("done", "vitamin")
    assert {"TRIGGER:-PT10M", "DTSTART;TZID=Europe/Berlin:20270328T113000"} <= set(
        file.read_text().split()
    )


def test_a_moved_task_that_another_app_then_changes_follows_that_app(home, vdir):
    home.text("add", "bins every week")
    home.text("chat", "move bins to thursday")
    [file] = vdir.iterdir()
    text = (
        file.read_text().replace("DATE:20270114", "DATE:20270205").replace("BYDAY=TU", "BYDAY=FR")
    )
    file.write_text(text)
    home.text("done", "bins")
    assert home.json("tasks")["tasks"][0]["due"] == "2027-02-12"
