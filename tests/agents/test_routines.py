import pytest

from iris import match_brief_slots
from tests.support.home import event, eventually


def test_parse_generic_morning_briefing_clarifies_sections(home):
    before = home.json("routines")
    assert match_brief_slots("send me a morning briefing") == []
    turn = home.json("chat", "send me a morning briefing")
    assert turn["text"].startswith("Which sections")
    assert turn["choices"] == [
        "Use calendar, tasks and bills",
        "Calendar",
        "Tasks",
        "Bills",
        "Follow-ups",
    ]
    assert home.json("routines") == before


@pytest.mark.parametrize(
    ("words", "slots"),
    [
        ("my meetings and what I owe", ["calendar", "bills"]),
        ("calender and to-do list", ["calendar", "tasks"]),
        ("everything", ["calendar", "tasks", "bills", "follow_ups"]),
        ("everything except bills", ["calendar", "tasks", "follow_ups"]),
        ("today's plan, every evening, if you will", []),
    ],
)
def test_slots_are_bound_by_what_was_named(words, slots):
    assert match_brief_slots(words) == slots


def test_a_week_of_routines(week, front):
    week.configure(alerts={"before_events": "10m"})
    front.at("2027-03-22T08:00")
    assert front.say("send me a morning briefing").startswith("Which sections")
    front.press("Use calendar, tasks and bills")
    assert front.say("weekdays 6:45, weekends 8:30").splitlines()[:2] == [
        "Saved. Morning brief: calendar, tasks and bills · weekdays 06:45, weekends 08:30",
        "Next: Tue 23 Mar 06:45 Berlin time",
    ]
    assert len(week.json("routines")["routines"]) == 1
    trip = front.say("im in new york wed to sat")
    assert all(
        line in trip
        for line in (
            "Tue 23 Mar 06:45 Berlin",
            "Wed 24 Mar 06:45 New York",
            "Sun 28 Mar 08:30 Berlin",
        )
    )

    front.at("2027-03-25T03:00-04:00")
    assert (
        "today 04:30–04:45 · New York time (09:30 Berlin) · no alert in quiet hours"
        in front.say("when's standup")
    )
    assert "free today 11:00 your time (16:00 Berlin)" in front.say("am I free at 4pm berlin?")

    front.at("2027-03-27T16:00-04:00")
    skipped = front.say("skip tomorrow's brief")
    assert skipped.startswith("Skipping Sun 28 Mar.")
    assert "Next: Mon 29 Mar 06:45 Berlin time" in skipped
    assert week.json("routines")["routines"][0]["next"] == "2027-03-29T06:45:00+02:00"


def test_sections_can_be_toggled_in_place_or_named(home, telegram):
    home.configure(brief={"slots": []})
    home.serve()
    question = telegram.ask("send me a morning briefing at 6")
    telegram.tap(question, "Bills")
    eventually(lambda: "✓ Bills" in question["buttons"])
    assert telegram.press(question, "Use bills")["text"].startswith(
        "Saved. Morning brief: bills · daily 06:00"
    )
    telegram.ask("send me a morning briefing")
    assert telegram.ask("calendar and follow-ups")["text"].startswith(
        "Saved. Morning brief: calendar and follow-ups · daily 06:00"
    )


def summary(home):
    return [
        (each["slots"], set(each["times"].values()), len(each["times"]))
        for each in home.json("routines")["routines"]
    ]


def test_routines_are_added_changed_paused_and_deleted_and_the_last_change_wins(home):
    home.text("chat", "send me calendar and bills at 7 on weekdays")
    home.text("chat", "send me tasks every sunday at 6pm")
    assert summary(home) == [(["calendar", "bills"], {"07:00"}, 5), (["tasks"], {"18:00"}, 1)]
    assert home.text("chat", "pause my brief until monday").startswith("Which routine?")
    assert "Next: Mon 18 Jan 07:00" in home.text("chat", "a")
    assert "Next: Wed 13 Jan 07:00" in home.text("chat", "resume the morning brief")
    home.text("chat", "delete routine 2")
    home.configure(brief={"time": "06:00"})
    assert summary(home) == [(["calendar", "tasks", "bills"], {"06:00"}, 7)]
    home.text("chat", "remove bills from my brief")
    home.text("chat", "move my brief to 6:30")
    assert summary(home) == [(["calendar", "tasks"], {"06:30"}, 7)]
    home.text("chat", "stop sending the brief")
    assert summary(home) == []


def test_a_reminder_fires_can_be_snoozed_by_reply_and_is_done_by_button(home, telegram):
    home.configure(brief={"slots": []})
    assert "will not fire" in home.text("chat", "remind me at 9am to stretch")
    process = home.at("2027-01-12T08:59:59").start("serve")
    [reminder] = eventually(lambda: telegram.messages)
    assert reminder["text"] == "Reminder: stretch"
    assert "will not fire" not in telegram.ask("remind me tomorrow to rest")["text"]
    assert telegram.ask("snooze 1h", reply_to=reminder)["text"] == "Moved: stretch · today 10:00"
    process.terminate()
    process.wait()
    again = telegram.after(lambda: home.at("2027-01-12T10:00").start("serve"))
    assert telegram.press(again, "Done")["text"] == "Done: stretch"


def test_a_late_brief_is_explained_and_its_old_button_acts_once_on_its_own_item(home, telegram):
    home.text("add", "Alpha today")
    home.at("2027-01-12T07:00").text("tick")
    home.text("add", "Urgent today p1")
    late = telegram.after(lambda: home.at("2027-01-15T07:21").start("serve"))
    assert late["text"].startswith("Late: this was due at 07:00.")
    assert telegram.ask("why was my brief late")["text"].splitlines()[:2] == [
        "Morning brief · due today 07:00 · sent once, at 07:21 · Iris was not running.",
        "Morning brief · due yesterday 07:00 · missed · Iris was not running.",
    ]
    done = telegram.press(telegram.messages[0], "Done 1")
    telegram.tap(telegram.messages[0], "Done 1")
    assert [done, telegram.ask("thanks")] == telegram.messages[-2:]
    assert (done["text"], home.titles()) == ("Done: Alpha", ["Urgent"])


def ticks(home, *moments):
    iris, sent = home.open(), []
    for moment in moments:
        home.at(f"2027-01-{moment}")
        iris.scheduler.tick(lambda reply, moment=moment: sent.append((moment, str(reply))) or 1)
    return sent


def test_quiet_hours_hold_only_what_was_not_asked_for_then(home):
    home.configure(brief={"slots": []}, alerts={"before_events": "10m", "bills": True})
    home.calendar(event("Night call", "20270112T2330"), event("Dentist", "20270113T1000"))
    home.bills("Rent,5,2027-01-13", "Gym,5,2027-01-13,,yes")
    for text in ("at 11pm to sleep", "at 8pm to cook", "at 9pm to eat"):
        home.text("chat", f"remind me {text}")
    sent = ticks(
        home, "12T23:00", "12T23:21", "13T06:59", "13T07:00", "13T09:00", "13T09:50", "13T09:55"
    )
    assert [moment for moment, _ in sent] == ["12T23:00", "13T07:00", "13T09:00", "13T09:50"]
    words = ["sleep"], ["Late", "cook", "eat"], ["Rent"], ["Dentist"]
    assert all(word in text for (_, text), each in zip(sent, words, strict=True) for word in each)


def test_a_repeating_reminder_fires_each_day_even_if_it_is_never_ticked_off(home):
    home.configure(brief={"slots": []})
    home.text("chat", "remind me every day at 9am to stretch")
    assert (
        len(
            ticks(
                home,
                *(
                    f"{day}T{clock}"
                    for day in range(12, 19)
                    for clock in ("08:00", "09:00", "09:01")
                ),
            )
        )
        == 7
    )


def test_a_weekly_reminder_missed_by_days_still_comes(home):
    home.configure(brief={"slots": []})
    home.text("chat", "remind me every tuesday at 9am to call mum")
    assert len(ticks(home, "12T09:00", "22T12:00", "22T12:01")) == 2
