import pytest

from tests.support.home import event, todo


def test_the_brief_has_the_detail_of_each_domain_and_no_plan_headline(home):
    guests = "ATTENDEE;CN=Priya:mailto:p@example.org", "ATTENDEE:mailto:sam@example.org"
    notes = "LOCATION:Room 4", "DESCRIPTION:Join at https://meet.google.com/abc-def.\\nBring notes"
    home.calendar(
        event("Review", "20270112T1000", "1H", *guests, *notes), todo("Taxes", "20270110", 60)
    )
    home.bills("Rent,1450,2027-01-16", "Server,$12,2027-01-13,monthly,yes", "Gas,~95,2027-01-14")
    home.configure(emails=["sam@example.org"])
    assert home.text("brief").splitlines() == [
        "Your brief for Tuesday 12 January",
        "",
        "Calendar",
        " 1  10:00–11:00  Review · Room 4 · with Priya · https://meet.google.com/abc-def",
        "",
        "Tasks",
        " 2  Taxes · due last Sun · 1 h · overdue",
        "",
        "Bills",
        " 3  Server · US$12.00 · autopay tomorrow",
        " 4  Gas · about €95.00 · due Thu",
        " 5  Rent · €1,450.00 · due Sat · pay by Fri",
        "    To pay: about €1,545.00 · On autopay: US$12.00",
    ]
    slots = home.json("brief")["slots"]
    assert [(s["name"], len(s["items"])) for s in slots] == [
        ("calendar", 1),
        ("tasks", 1),
        ("bills", 3),
    ]


def test_a_slot_tells_empty_from_failed(home):
    home.source("work", "ics", path="gone.ics")
    text = home.text("brief")
    assert "Your calendar could not be fully read." in text
    assert "No events" not in text
    assert "No bills in the next seven days." in text


def test_tick_sends_the_brief_at_its_time_once_a_day(home, telegram):
    sent = []
    for now in ("12T06:59", "12T07:00", "12T07:01", "12T12:00", "13T06:00", "13T07:02"):
        home.at(f"2027-01-{now}").text("tick")
        sent.append(len(telegram.messages))
    assert sent == [0, 1, 1, 1, 1, 2]
    assert telegram.messages[1]["text"].startswith("Your brief for Wednesday 13 January")


@pytest.mark.slow
def test_racing_ticks_send_one_brief(home, telegram):
    racers = [home.at("2027-01-12T07:00").start("tick") for _ in range(3)]
    assert [racer.wait() for racer in racers] == [0, 0, 0]
    assert len(telegram.messages) == 1


def test_a_refused_brief_is_tried_again_after_a_pause(home, telegram):
    telegram.faults["sendMessage"] = [502]
    assert home.at("2027-01-12T07:00").run("tick").exit_code == 1
    home.at("2027-01-12T07:00:05").text("tick")
    assert telegram.messages == []
    home.at("2027-01-12T07:01").text("tick")
    assert telegram.messages[0]["text"].startswith("Your brief")


def test_a_send_with_no_answer_is_repeated_once_and_marked(home, telegram):
    telegram.faults["sendMessage"] = ["drop the reply"] * 3
    for minute in range(4):
        home.at(f"2027-01-12T07:0{minute}").run("tick")
    assert [m["text"].startswith("Possible repeat") for m in telegram.messages] == [False, True]
