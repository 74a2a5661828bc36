"""A manager's and a freelancer's days, in their own words, through the terminal and Telegram."""

from tests.support.home import event, todo


def blocks(home, day="today"):
    return [
        f"{b['start'][11:16]}-{b['end'][11:16]} {b['title']}"
        for b in home.json("plan", day)["blocks"]
    ]


def pauses(home, day="today"):
    return [f"{b['start'][11:16]} {b['title']}" for b in home.json("plan", day)["breaks"]]


def test_a_manager_shapes_the_week(home, front):
    home.calendar(
        event("Sprint review", "20270112T1000", "2H"),
        event("Datadog vendor call", "20270112T1300", "4H"),
        event("Dan's poker night", "20270112T1900", "3H", "RRULE:FREQ=WEEKLY"),
        event("Theo's dentist", "20270113T1030", "45M", "LOCATION:12 Oak Street"),
        event("Focus time", "20270113T1400", "3H"),
        todo("Roadmap slides", "20270114", 180),
        todo("Perf review", "20270114", 60, "PRIORITY:1"),
        todo("Field trip form", "20270113", 15, "CATEGORIES:family"),
    )
    front.at("2027-01-12T08:00")
    assert "Mon–Fri 08:30–17:30" in front.say("I work 8:30 to 5:30 most days")
    assert "12:00–12:30" in front.say("keep 12 to 12:30 free for lunch every day")
    assert "Sat–Sun" in front.say("family stuff should only be scheduled evenings and weekends")
    assert "today 12:00–12:30" in front.say("when do I get to eat?")
    assert "in Iris only" in front.say("I'm skipping the Datadog call")
    assert "whole series" in front.say("Dan's poker night isn't my event, ignore it")
    assert blocks(home) == [
        "08:30-09:30 Perf review",
        "12:30-15:30 Roadmap slides",
        "18:00-18:15 Field trip form",
    ]
    assert "Dan's poker night" not in home.titles("2027-01-19")

    front.say("the slides are more important than the perf reviews")
    assert blocks(home)[0].endswith("Roadmap slides")
    front.say("got about halfway through the slides")
    assert "1 h 30 left" in front.say("roadmap slides have 90 minutes left")
    front.say("use my focus time tomorrow for the slides")
    assert blocks(home, "tomorrow") == ["14:00-15:30 Roadmap slides"]
    assert "still due Thu" in front.say("I'll do the slides tomorrow at 1pm")
    assert blocks(home, "tomorrow") == ["13:00-14:30 Roadmap slides"]

    assert "How long" in front.say("when do I need to leave for Theo's dentist?")
    assert "Leave tomorrow 10:05" in front.say("25 min")
    front.say("add 30 min drive before the dentist")
    assert pauses(home, "tomorrow")[0] == "10:00 Travel to Theo's dentist"
    assert "08:30–17:30 and 20:00–22:00" in front.say(
        "I can work tonight 8 to 10 after the kids are down"
    )
    front.say("I'm off next friday")
    settings = front.say("show my settings")
    assert all(
        part in settings for part in ("Hours for family", "dentist: 30 min", "22 Jan: day off")
    )
    front.say("undo")
    assert "day off" not in front.say("show my settings")


def test_a_freelancer_falls_behind(home, front):
    lines = (
        "wireframes est:3h due:2027-01-13",
        "build homepage est:2h",
        "(A) launch est:1h due:2027-01-14",
        "sketches est:2h due:2027-01-15",
        "tax return est:4h due:2027-01-31",
    )
    home.file_source("todo", "todotxt", "\n".join(lines) + "\n")
    front.at("2027-01-12T09:00")
    assert (
        front.say("i dont start til 10 and i work til 6") == "Working hours: Mon–Fri 10:00–18:00."
    )
    front.say("launch has to come after build homepage")
    assert "would make a circle" in front.say("build homepage has to come after launch")
    assert [each[12:] for each in blocks(home)][:3] == ["wireframes", "build homepage", "launch"]
    assert "First today: sketches." in front.say("do the sketches first")
    assert blocks(home)[0] == "10:00-12:00 sketches"
    front.say("undo")

    front.at("2027-01-12T14:30")
    rescue = front.say("shit its half 2 and ive done nothing")
    assert all(
        part in rescue for part in ("Still fits", "14:30–17:30  wireframes", "Moves", "No deadline")
    )
    assert front.press("Yes").startswith("Settled. Start with wireframes.")
    assert "Still fits" in front.say("im 2 hrs behind")  # they are gone already
    assert blocks(home)[0] == "14:30-17:30 wireframes"

    assert "3 h to go" in front.say("starting the wireframes now")
    front.at("2027-01-12T15:10")
    assert "40 min done · 2 h 20 left" in front.say("stop")
    assert "1 h 40 done · 1 h 20 left" in front.say("did an hour on it")
    assert blocks(home)[0] == "15:10-16:30 wireframes"
    assert "10:00–21:00" in front.say("ill work til 9 tonight to catch up")
    assert "Sat: working 10:00–18:00" in front.say("im working saturday this week")
    assert "not before Thu" in front.say("dont show me the launch until thursday")

    assert "What are the steps" in front.say("break the tax return into smaller steps")
    front.say("find UTR number 10m, download bank statements 20m, total up expenses 1h")
    week = [b for day in home.json("plan", "week")["days"] for b in day["blocks"]]
    titles = [
        b["title"] for b in week if b["title"].split()[0] in ("find", "download", "total", "tax")
    ]
    assert list(dict.fromkeys(titles)) == [
        "find UTR number",
        "download bank statements",
        "total up expenses",
        "tax return",
    ]
    assert "It needs 4 h" in front.say("why is the tax return there")
