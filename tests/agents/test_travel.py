"""Days on which the clock or the zone changes."""

from datetime import timedelta

import pytest

from tests.support.home import component, event


def ticks(home, telegram, *moments):
    for moment in moments:
        home.at(moment).text("tick")
    return [message["text"] for message in telegram.messages]


@pytest.mark.parametrize(
    ("trip", "mornings"),
    [
        ("Tokyo Wed to Thu", ["12T07:01+01:00", "13T07:01+09:00", "14T07:01+09:00", "15T07:01+01:00"]),
        ("Los Angeles Wed to Thu", ["12T07:01+01:00", "13T07:01-08:00", "14T07:01-08:00", "15T07:01+01:00"]),
        ("Auckland on Wednesday", ["12T07:01+01:00", "13T07:01+13:00", "14T07:01+01:00", "15T07:01+01:00"]),
    ],
)  # fmt: skip
def test_each_morning_of_a_trip_has_its_own_brief_and_plan(home, telegram, trip, mornings):
    home.at("2027-01-12T06:00").text("chat", f"I'm in {trip}")
    for morning in mornings:
        [*_, brief] = ticks(home, telegram, f"2027-01-{morning}")
        assert f" {morning[:2]} January" in brief.splitlines()[0]
        assert home.json("plan")["date"] == f"2027-01-{morning[:2]}"
    assert len(telegram.messages) == 4


def test_a_tick_under_a_clock_that_is_ahead_costs_no_later_brief(home, telegram):
    sent = ticks(home, telegram, "2027-01-12T07:01", "2027-02-12T20:00", "2027-01-13T07:01")
    assert [text.splitlines()[0] for text in sent][-1] == "Your brief for Wednesday 13 January"


def line_of(title, text):
    [line] = [line for line in text.splitlines() if title in line]
    return line


def test_on_a_travel_day_times_name_their_zone_and_a_departure_keeps_its_own(home):
    back = "DTSTART;TZID=Europe/London:20270114T180000", "DTEND;TZID=Europe/Berlin:20270114T210000"
    home.calendar(
        event("Flight to London", "20270113T0700", "2H"),
        event("Taxi", "20270113T0500", "30M"),
        component("VEVENT", "LH 917", *back),
    )
    assert "18:00 London time–21:00 Berlin time" in line_of("LH 917", home.text("plan", "thursday"))
    home.text("chat", "I'm in London Wed to Thu")
    home.text("add", "call Kim thursday at 10am")
    home.at("2027-01-13T04:00")
    for text in (home.text("plan"), home.text("brief"), home.text("chat", "what's on today")):
        assert "07:00 Berlin time–08:00 London time" in line_of("Flight", text)
        assert "04:00–04:30 (05:00 Berlin time)" in line_of("Taxi", text)
    assert "18:00–20:00" in line_of("LH 917", home.text("plan", "thursday"))
    for command in (
        ["tasks"],
        ["brief"],
        ["chat", "when is LH 917"],
        ["chat", "move call kim to 4pm"],
    ):
        assert home.text(*command).endswith("Times are in London time.")


@pytest.mark.parametrize("now", ["02:50+02:00", "02:10+01:00"])
def test_a_delay_is_real_time_in_the_hour_that_comes_twice(home, telegram, now):
    home.configure(brief={"slots": []})
    home.at(f"2027-10-31T{now}").text("chat", "remind me to check the oven in 30 minutes")
    start = home.now
    for minutes, sent in ((29, 0), (30, 1)):
        assert len(ticks(home, telegram, str(start + timedelta(minutes=minutes)))) == sent


def test_postponing_never_brings_anything_earlier(home):
    home.text("chat", "schedule dentist friday at 10")
    home.text("add", "call Kim friday at 3pm")
    assert "Sat 10:00" in home.text("chat", "postpone dentist")
    assert "Sat 15:00" in home.text("chat", "postpone call Kim")
