"""The rules of the day, from chat and from the file."""

import pytest

from tests.agents.test_days_that_go_wrong import blocks, pauses
from tests.support.home import event, eventually, todo


@pytest.mark.parametrize(
    ("message", "setting"),
    [
        ("I work 10 to 4 on fridays", "Working hours: Mon–Thu 09:00–17:00, Fri 10:00–16:00"),
        ("I work 6 to 2", "Working hours: Mon–Fri 06:00–14:00"),
        ("I work tuesday to saturday", "Working hours: Tue–Sat 09:00–17:00"),
        ("I don't work fridays", "Working hours: Mon–Thu 09:00–17:00"),
        ("working till 9", "Today: 09:00–21:00"),
        ("starting at 11 tomorrow", "Tomorrow: 11:00–17:00"),
        ("off friday", "Fri: day off"),
        ("working saturday", "Sat: 09:00–17:00"),
        ("#admin fridays 2-5", "Hours for admin: Fri 14:00–17:00"),
        ("45 min lunch between 12 and 2", "Lunch: 45 min between 12:00 and 14:00"),
        ("lunch is at 2 today", "Today: lunch 14:00–14:45"),
        ("a 10 min break every hour", "Breaks: 10 min after 1 h of tasks"),
        ("no breaks today", "Today: without breaks"),
        ("no more than 5 hours of tasks a day", "Daily cap: 5 h of tasks"),
        ("allow 20 min travel for appointments", "Travel: 20 min each way"),
        ("it's 25 minutes to the dentist", "Travel to dentist: 25 min"),
        ("leave 10 min around meetings", "Around events: 10 min clear"),
        ("put the hard stuff after lunch", "Hard work: 13:00–18:00"),
        ("nudge me when a block starts", "Nudges: on"),
    ],
)
def test_a_rule_from_chat_is_listed_and_can_be_undone(home, message, setting):
    before = home.text("chat", "show my settings")
    home.text("chat", message)
    assert setting in home.text("chat", "show my settings").splitlines()
    home.text("undo")
    assert home.text("chat", "show my settings") == before


@pytest.mark.parametrize(
    ("message", "why"),
    [
        ("I finish work at 7am", "end before they start"),
        ("my lunch break is 5 hours", "3 hours at most"),
        ("lunch is at 12 on fridays", "same on every working day"),
    ],
)
def test_a_rule_that_cannot_hold_is_refused(home, message, why):
    before = home.text("chat", "show my settings")
    assert why in home.json("chat", message)["text"]
    assert home.text("chat", "show my settings") == before


def test_the_later_of_chat_and_the_file_wins(home):
    home.configure(day={"lunch": "30m between 12:00 and 13:00"})
    home.text("chat", "lunch is 1 to 2")
    home.configure(day={"most_work": "5h"})
    assert pauses(home) == ["13:00 Lunch"]
    home.configure(day={"lunch": "30m between 11:30 and 12:00"})
    assert pauses(home) == ["11:30 Lunch"]


def test_one_tap_gives_up_the_limit_that_costs_a_deadline_for_that_day(home):
    home.configure(day={"lunch": "45m between 12:00 and 14:00"})
    home.calendar(todo("Report", "20270112", 480))
    assert "Report would fit without lunch today." in home.text("chat", "plan my day")
    assert "No longer at risk: Report." in home.text("chat", "Skip lunch today")
    assert (blocks(home), pauses(home, "tomorrow")) == (["09:00-17:00 Report"], ["12:00 Lunch"])


def test_being_behind_holds_tasks_only_for_the_time_that_is_not_gone(home):
    home.calendar(todo("Report", "20270113", 60))
    assert "no task before 11:00" in home.at("2027-01-12T09:30").text("chat", "2 hours behind")


def test_a_gap_after_the_deadline_is_marked(home):
    home.calendar(event("Offsite", "20270112T0900", "6H"), todo("Report", "20270112", 120))
    offers = home.text("chat", "find time for the report").splitlines()[1:4]
    assert ["after its deadline" in each for each in offers] == [False, True, True]


def test_a_read_only_event_that_cannot_be_cancelled_can_be_left_out(home):
    home.calendar(event("Panel", "20270112T0900", "8H"), todo("Report", "20270112", 60))
    assert "Leave it out of my plan" in home.json("chat", "cancel the panel")["choices"]
    home.text("chat", "Leave it out of my plan")
    assert blocks(home) == ["09:00-10:00 Report"]
    home.text("undo")
    assert blocks(home) == []


def test_serve_picks_up_an_edit_and_survives_a_faulty_one(home, telegram):
    home.configure(brief={"slots": []})
    home.serve()
    assert "Daily cap: none" in telegram.ask("show my settings")["text"]
    home.configure(day={"most_work": "lots"})
    eventually(lambda: "day.most_work" in telegram.messages[-1]["text"])
    home.configure(day={"most_work": "4h"})
    eventually(lambda: "Daily cap: 4 h" in telegram.ask("show my settings")["text"])
