"""The whole kind of each fault in the calendar cases."""

from datetime import date

import pytest

from tests.support.home import calendar, component, event

BERLIN = "TZID=Europe/Berlin"


def shown(home, *components, first="2027-06-01", last="2027-06-30"):
    """Each event's start and end in the viewer's zone, and the problems."""
    home.calendar(*components)
    found = home.open().workspace.items.snapshot(
        home.now, date.fromisoformat(first), date.fromisoformat(last)
    )
    spans = [f"{e.start.isoformat()[5:16]} {e.end.isoformat()[5:16]}" for e in found.events]
    return sorted(spans), found.sources[0].problems


def vevent(*lines, title="A"):
    return component("VEVENT", title, *lines, uid="one")


@pytest.mark.parametrize(
    ("tzid", "hour"),
    [
        ('"(UTC-08:00) Pacific Time (US & Canada)"', "19:00"),
        ('"(GMT+01.00) Amsterdam / Berlin / Bern / Rome"', "10:00"),
        ('"(UTC+00:00) Dublin, Edinburgh, Lisbon, London"', "11:00"),
        ('"(UTC+05:30) Chennai, Kolkata, Mumbai, New Delhi"', "06:30"),
        ("Amsterdam, Berlin, Bern", "10:00"),
        ("Eastern Time (US & Canada)", "16:00"),
        ("Eastern Daylight Time", "16:00"),
        ("tokyo standard time", "03:00"),
        ("/mozilla.org/20050126_1/America/New_York", "16:00"),
        ("america/new york", "16:00"),
        ('"GMT+03:00"', "09:00"),
        ('"UTC+05:30"', "06:30"),
        ("UTC", "12:00"),
        ("tzone://Microsoft/Utc", "12:00"),
    ],
)
def test_a_zone_is_known_by_any_of_its_names(home, tzid, hour):
    spans, problems = shown(home, vevent(f"DTSTART;TZID={tzid}:20270610T100000"))
    assert (spans, problems) == ([f"06-10T{hour} 06-10T{hour}"], ())


def test_an_unknown_zone_is_taken_as_the_viewers_and_reported(home):
    spans, [problem] = shown(home, vevent("DTSTART;TZID=Mars/Olympus:20270610T100000"))
    assert (spans, "Mars/Olympus" in problem) == (["06-10T10:00 06-10T10:00"], True)


@pytest.mark.parametrize(
    ("lines", "span"),
    [
        (["DTSTART;VALUE=DATE:20270610", "DTEND;VALUE=DATE:20270610"], "06-10 06-11"),
        (["DTSTART:20270610", "DURATION:P2W"], "06-10 06-24"),
        (["DTSTART;VALUE=DATE:20270612", "DTEND;VALUE=DATE:20270610"], "06-10 06-12"),
        (["DTSTART;VALUE=DATE:20270610", "DTEND:20270610T235959"], "06-10 06-11"),
        (["DTSTART:20270610T000000", "DTEND:20270611T000000", "X-MICROSOFT-CDO-ALLDAYEVENT:TRUE"], "06-10 06-11"),
        (["DTSTART:20270610T110000", "DTEND:20270610T100000"], "06-10T10:00 06-10T11:00"),
        (["DTSTART:20270610T110000", "DURATION:-PT1H"], "06-10T10:00 06-10T11:00"),
        (["dtstart:2027-06-10T08:00:00Z", "DTEND;TZID=Asia/Tokyo:20270610T180000"], "06-10T10:00 06-10T11:00"),
        (["DTSTART:20270610T100000", "BEGIN:VALARM", "TRIGGER:soon", "DURATION:PT5H", "END:VALARM"], "06-10T10:00 06-10T10:00"),
        (["BEGIN:VALARM", "TRIGGER:-PT5M", "DTSTART:20270610T100000"], "06-10T10:00 06-10T10:00"),
        (["DTSTART:20270610T100000", "BEGIN:VALARM", "TRIGGER:-PT5M", "DTEND:20270610T110000"], "06-10T10:00 06-10T11:00"),
        (["RECURRENCE-ID:20270609T100000", "DTSTART:20270610T100000"], "06-10T10:00 06-10T10:00"),
    ],
)  # fmt: skip
def test_a_start_and_end_in_any_form(home, lines, span):
    assert shown(home, vevent(*lines))[0] == [span]


@pytest.mark.parametrize(("length", "end"), [("PT24H", "03-28T13:00"), ("P1D", "03-28T12:00")])
def test_hours_are_exact_and_days_nominal_across_a_clock_change(home, length, end):
    lines = f"DTSTART;{BERLIN}:20270327T120000", f"DURATION:{length}"
    assert shown(home, vevent(*lines), first="2027-03-28")[0] == [f"03-27T12:00 {end}"]


def test_a_skipped_time_moves_on_and_a_long_day_has_all_its_hours(home):
    daily = event("A", "20270101T0230", "30M", "RRULE:FREQ=DAILY")
    assert shown(home, daily, first="2027-03-28", last="2027-03-28")[0] == [
        "03-28T03:30 03-28T04:00"
    ]
    late = event("B", "20271031T2330", "15M")
    assert len(shown(home, daily, late, first="2027-10-31", last="2027-10-31")[0]) == 2


TIMED, ALL_DAY = f"DTSTART;{BERLIN}:20270607T003000", "DTSTART;VALUE=DATE:20270607"
THRICE = "RRULE:FREQ=DAILY;COUNT=3"


@pytest.mark.parametrize(
    ("lines", "days"),
    [
        ([TIMED, THRICE, "EXDATE;VALUE=DATE:20270608"], [7, 9]),
        ([TIMED, THRICE, "EXDATE:20270608T003000,"], [7, 9]),
        ([TIMED, THRICE, "EXDATE;TZID=America/New_York:20270607T183000"], [7, 9]),
        ([TIMED, THRICE, "EXDATE:20270606T223000Z", "EXDATE:nonsense"], [8, 9]),
        ([TIMED, THRICE, f"EXDATE;{BERLIN}:20270608T120000"], [7, 8, 9]),
        ([TIMED, THRICE, "EXRULE:FREQ=WEEKLY;BYDAY=TU"], [7, 9]),
        ([ALL_DAY, THRICE, "EXDATE:20270608T000000Z"], [7, 9]),
        ([ALL_DAY, THRICE, "EXDATE:20270607T220000Z"], [7, 9]),
        ([ALL_DAY, THRICE, "EXDATE;TZID=Asia/Tokyo:20270608T000000"], [7, 9]),
        ([TIMED, "RDATE;VALUE=DATE:20270601,20270620"], [1, 7, 20]),
        ([TIMED, "RDATE;VALUE=PERIOD:20270619T223000Z/PT2H"], [7, 20]),
        ([ALL_DAY, "RDATE:20270620T090000Z", "RDATE:20270607"], [7, 20]),
        ([TIMED, "RRULE:FREQ=DAILY;UNTIL=20270609"], [7, 8, 9]),
        ([TIMED, "RRULE:FREQ=DAILY;UNTIL=20270608T223000Z"], [7, 8, 9]),
        ([TIMED, "RRULE:FREQ=DAILY;UNTIL=20270608T222959Z"], [7, 8]),
        ([ALL_DAY, "RRULE:FREQ=DAILY;UNTIL=20270608T220000Z"], [7, 8, 9]),
        ([ALL_DAY, "RRULE:FREQ=DAILY;UNTIL=20270608T215959Z"], [7, 8]),
        ([TIMED, "RRULE:freq=weekly;byday=MO, TH;count=3;X-NAME=1;"], [7, 10, 14]),
        ([TIMED, "RRULE:FREQ=WEEKLY;COUNT=-1"], [7, 14, 21, 28]),
        ([TIMED, "RRULE:FREQ=WEEKLY;UNTIL=99991231T235959Z"], [7, 14, 21, 28]),
        (["DTSTART;VALUE=DATE:16040607", "RRULE:FREQ=YEARLY"], [7]),
    ],
)
def test_a_series_in_any_form(home, lines, days):
    assert [int(span[3:5]) for span in shown(home, vevent(*lines))[0]] == days


def test_a_change_to_this_and_future_moves_the_rest(home):
    change = vevent(
        f"RECURRENCE-ID;RANGE=THISANDFUTURE;{BERLIN}:20270608T003000",
        f"DTSTART;{BERLIN}:20270608T090000",
    )
    starts = [span[:11] for span in shown(home, vevent(TIMED, THRICE), change)[0]]
    assert starts == ["06-07T00:30", "06-08T09:00", "06-09T09:00"]


def test_the_highest_sequence_wins(home):
    versions = vevent("DTSTART:20270611", "SEQUENCE:2"), vevent("DTSTART:20270610", "SEQUENCE:1")
    assert shown(home, *versions)[0] == ["06-11 06-12"]


@pytest.mark.parametrize(
    "rule",
    [
        "FREQ=SECONDLY",
        "FREQ=MINUTELY;COUNT=999999999",
        "FREQ=DAILY;INTERVAL=0",
        "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30",
        "FREQ=SECONDLY;BYSETPOS=2",
        "FREQ=DAILY;BYHOUR=1,2,3,4,5,6;BYMINUTE=1,2,3,4,5,6;BYSECOND=1,2,3,4,5,6",
        "FREQ=MONTHLY;BYDAY=9MO",
    ],
)
def test_a_rule_without_bound_is_refused_by_name_and_the_rest_shows(home, rule):
    spans, [problem] = shown(
        home, vevent(TIMED, f"RRULE:{rule}", title="Runaway"), event("B", "20270610T1000")
    )
    assert (len(spans), "Runaway" in problem) == (1, True)


def test_an_event_with_no_end_line_costs_nothing_and_a_fold_may_split_a_character(home):
    text = calendar(
        event("Café", "20270112T1000").removesuffix("\nEND:VEVENT"), event("B", "20270112T1100")
    )
    home.file_source("work", "ics", text.encode().replace(b"\xc3\xa9", b"\xc3\r\n \xa9"))
    assert home.titles() == ["Café", "B"]


def test_one_invitation_in_two_sources_shows_once_and_two_with_one_title_twice(home):
    home.calendar(event("Sync", "20270112T1000", uid="x"), event("Sync", "20270112T1000", uid="y"))
    home.calendar(event("Sync", "20270112T1000", uid="x"), name="home")
    assert home.titles() == ["Sync", "Sync"]


def test_a_free_event_shows_but_takes_no_time(home):
    home.calendar(event("Webinar", "20270112T0900", "8H", "TRANSP:TRANSPARENT"))
    assert (home.titles(), home.json("plan")["free_minutes"]) == (["Webinar"], 480)


@pytest.mark.parametrize("rule", ["FREQ=DAILY", "FREQ=WEEKLY;UNTIL=20300101T000000Z"])
def test_an_event_whose_end_is_that_of_its_series_lasts_one_time_and_is_reported(home, rule):
    times = "DTSTART:20200107T090000Z", "DTEND:20300101T091500Z"
    home.calendar(component("VEVENT", "Pills", *times, f"RRULE:{rule}"))
    plan = home.json("plan")
    assert [(item["start"][11:16], item["end"][:16]) for item in plan["items"]] == [
        ("10:00", "2027-01-12T10:15")
    ]
    assert "Check its end" in plan["sources"][0]["problems"][0]


def test_clashes_do_not_grow_with_the_square_of_the_events(home):
    home.calendar(*(event(f"Talk {n}", "20270112T1000") for n in range(200)))
    assert {len(item["clashes"]) for item in home.items()} == {50}


def test_a_source_with_too_many_items_fails_by_name_and_costs_only_itself(home, monkeypatch):
    monkeypatch.setattr("iris.services.items.MOST_ITEMS", 2)
    home.calendar(event("Often", "20270112T1000", "5M", "RRULE:FREQ=HOURLY"))
    home.file_source("t", "todotxt", "x Old\nx Older\nx Oldest\nPost")
    home.file_source("huge", "todotxt", "a\n" * 250_001)
    plan = home.json("plan")
    assert [source["state"] for source in plan["sources"]] == ["failed", "fresh", "failed"]
    assert "limit of 250,000 lines" in plan["sources"][2]["problems"][0]
    assert [item["title"] for item in plan["items"]] == ["Post"]
