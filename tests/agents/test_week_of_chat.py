from tests.support.fronts import number_of


def test_running_the_week_from_chat(week, front, account, feed):
    todo_txt = week.folder / "home.todotxt"
    front.at("2027-03-22T08:00")
    plan = front.say("plan my day")
    assert len(plan.splitlines()) <= 32

    chore, deck = number_of("Old chore 2", plan), number_of("Prepare the deck", plan)
    assert front.say(f"done {chore} and {deck}") == "Done: Old chore 2\nDone: Prepare the deck"
    assert "x 2027-03-22 Old chore 2" in todo_txt.read_text()
    assert "STATUS:COMPLETED" in account.text()
    assert front.say(f"oops not {deck}") == "Reopened: Prepare the deck"
    assert "COMPLETED" not in account.text()
    assert "x 2027-03-22 Old chore 2" in todo_txt.read_text()

    added = front.say("add call dentist tmrw 10am 15m p2 #family")
    assert (
        added
        == 'Added: call dentist · tomorrow 10:00 · 15 min · medium priority · #family · in "family"'
    )
    assert "SUMMARY:call dentist" in account.text()
    assert front.say("add\n- milk\n- eggs friday\n- post the parcel").startswith("3 changes made.")
    assert front.press("Undo").startswith("Undid 3 changes.\nRemoved: milk")
    assert "Nothing matches" in front.say("search eggs")

    front.at("2027-03-23T08:00")
    assert "09:30–09:45  Standup" in front.say("whats on tomorow")
    before = todo_txt.read_text()
    assert front.say("push everything not urgent to next week").startswith(
        "Move 47 tasks to Mon 29 Mar?"
    )
    assert todo_txt.read_text() == before
    assert front.say("yes").startswith("47 changes made.")
    assert "Write the report due:2027-03-24 est:10h\n" in todo_txt.read_text()
    todo_txt.write_text(todo_txt.read_text().replace("Idea 7 +home", "Idea 7 +garden"))
    undone = front.say("undo")
    assert "Undid 46 changes" in undone
    assert "Not undone: Idea 7. It was changed elsewhere since." in undone
    assert todo_txt.read_text() == before.replace("Idea 7 +home", "Idea 7 +garden t:2027-03-29")

    question = front.say("done call")
    assert all(part in question for part in ("Which one", "Call the plumber", "Call Gran"))
    assert "COMPLETED" not in account.text()
    assert "due Thu" in front.say("waiting on Sam for the contract, chase thursday")
    assert "Waiting on Sam" not in front.say("tasks") + front.say("plan my day")

    front.at("2027-03-25T08:00")
    assert "Waiting on Sam for the contract" in front.say("what's due today")
    assert front.say("move my 3pm to 4").endswith('Not changed: Client call. "work" is read-only.')

    feed.stop()
    front.at("2027-03-26T11:00")
    afternoon = front.say("anything this afternoon?")
    assert "Retro" in afternoon
    assert "Shown as read yesterday 08:00." in afternoon
    assert "can't be sure" in front.say("am I free at 1pm")
    assert front.say("cancel lunch with Dana").startswith(
        'I found no event "lunch with Dana". Nothing was changed.'
    )

    front.at("2027-03-27T10:00")
    assert "every 5 days after it is done" in front.say(
        "add water plants every 5 days after I do it"
    )

    front.at("2027-03-28T10:00")
    assert front.say("done bins") == "Done: Bins · this time only; it repeats"
    assert "DUE;VALUE=DATE:20270404" in account.text()
    assert "RRULE:FREQ=WEEKLY" in account.text()
    front.say("done water plants")
    assert "water plants · due Fri" in front.say("search plants")
