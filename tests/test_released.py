"""What the release of format 0003 understood and stored still works. Never edit its files."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from iris.conversation import Message
from iris.render.json import turn_json
from iris.reply import say

CASES = Path(__file__).parent / "cases"


def keeps(old, new):
    """Keys may be added, and none may change."""
    if isinstance(old, dict):
        return all(key in new and keeps(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(keeps, old, new))
    return old == new


def test_every_documented_sentence_gives_the_same_intent_and_values(home):
    conversation = home.open().conversation
    for line in (CASES / "released_sentences.jsonl").read_text("utf-8").splitlines():
        released = json.loads(line)
        commands = conversation.dry_run(Message("test", released.pop("text")))
        assert keeps(released, turn_json(commands, say())), line


@pytest.fixture
def conversation(home):
    """Each chat of this database was left at a question, or at a reply with buttons."""
    folder = CASES / "databases/open_questions"
    (home.folder / "data").mkdir()
    with closing(sqlite3.connect(home.folder / "data/iris.db")) as connection:
        connection.executescript((folder / "0003.sql").read_text("utf-8"))
    home.file_source("todo", "todotxt", (folder / "todo.txt").read_text("utf-8"))
    return home.at("2027-01-12T08:10").open().conversation


@pytest.mark.parametrize(
    ("chat", "answer", "reply"),
    [
        ("which", "b", "Done: report two"),
        ("confirm", "yes", "Added: do laundry"),
        ("guess", "yes", "Done: water plants"),
        ("task", "feed the cat", "Reminder: feed the cat · tomorrow 09:00"),
        ("event", "friday at 3", "Added: haircut · Fri 15:00"),
        ("bill", "30", "Added bill: gym · €30.00"),
        ("move", "monday", "Moved: dentist · Mon 10:00"),
        ("late", "20", "Running 20 min late"),
        (
            "sections",
            "calendar and bills",
            "Saved. Morning brief: calendar and bills · daily 06:00",
        ),
        ("plan", "done 2", "Done: Call mum"),
    ],
)
def test_an_open_question_takes_its_answer(conversation, chat, answer, reply):
    assert str(conversation.answer(Message(chat, answer)).reply).startswith(reply)


@pytest.mark.parametrize(
    ("chat", "label", "reply"),
    [
        ("plan", "Done 2", "Done: Call mum"),
        ("plan", "Tomorrow 2", "Moved: Call mum · due tomorrow"),
        ("plan", "Paid 5", "Paid: rent"),
        ("plan", "My week", "Tue 12 Jan"),
        ("change", "Undo", "Undone. Bins is open again."),
        ("sections", "Use calendar, tasks and bills", "Saved. Morning brief"),
    ],
)
def test_a_button_does_what_it_says(home, conversation, chat, label, reply):
    shown = home.open().store.chats.last(chat)
    index = [choice.label for choice in shown.reply.choices].index(label)
    assert reply in str(conversation.tap(Message(chat), shown.id, index).reply)


def test_the_whole_log_of_changes_can_be_undone(home, conversation):
    for _ in range(7):
        assert home.text("undo").startswith("Undone.")
    assert [task["title"] for task in home.json("tasks")["tasks"]] == ["Bins", "Call mum"]
    assert (home.json("bills")["bills"], home.items("friday", "event")) == ([], [])
