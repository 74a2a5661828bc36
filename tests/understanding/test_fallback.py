import re
import tomllib
from importlib.resources import files

import pytest

from iris.commands import Unclear, Unknown
from iris.understanding import route
from iris.understanding.fallback import BY_NAME, SAMPLE_DETAILS, guess
from iris.understanding.phrase import Phrase
from tests.support.home import TUESDAY

EXAMPLES = tomllib.loads((files("iris.understanding") / "examples.toml").read_text("utf-8"))


def test_the_rules_know_every_request_that_can_be_guessed():
    # The empty label stands for what Iris does not do.
    requests = [label for label in EXAMPLES if label and not label.startswith(BY_NAME)]
    meant = {
        text: route(text.format(**SAMPLE_DETAILS), TUESDAY, guesses=False) for text in requests
    }
    assert [
        text for text, [command] in meant.items() if isinstance(command, Unknown | Unclear)
    ] == []


def test_a_guess_never_changes_anything():
    guesses = [
        guess(
            Phrase(example.format(**SAMPLE_DETAILS).replace("X", "report"), TUESDAY, "en_GB", "EUR")
        )
        for text in EXAMPLES.values()
        for example in re.split(r"[|\n]", text.strip())[::3]
    ]
    offered = [each.meant for each in guesses if each.name() == "guess"]
    assert sum(command.writes for command in offered) > 50
    assert not any(command.writes for command in guesses)


def test_a_guessed_change_is_offered_only_for_an_item_that_exists_and_waits_for_a_yes(home):
    assert "can't help" in home.text("chat", "the report is out of the way")
    home.text("add", "Write report")
    assert home.text("chat", "the report is out of the way").startswith('Did you mean "')
    assert home.titles() == ["Write report"]
    assert home.text("chat", "yes") == "Done: Write report"


@pytest.mark.parametrize(
    ("title", "report"),
    [
        ("Return library books", "I've returned the library books"),
        ("Fix the gate", "fixed the gate this morning"),
        ("Send tax return", "just sent the tax return"),
        ("Buy milk", "I bought the milk"),
        ("Call mum", "I have called mum"),
    ],
)
def test_a_report_of_a_deed_offers_to_finish_its_task(home, title, report):
    assert "can't help" in home.text("chat", report)
    home.text("add", title)
    assert home.text("chat", report).startswith(f'Did you mean "done {title}"?')
    assert home.text("chat", "yes") == f"Done: {title}"


@pytest.mark.parametrize(
    "text", ["I missed the dentist", "I haven't called the dentist", "called the dentist?"]
)
def test_what_reports_no_deed_offers_no_finish(home, text):
    home.text("add", "Call the dentist")
    assert "done Call" not in home.text("chat", text)


def test_a_deed_that_names_no_task_may_be_a_payment(home):
    home.bills("Rent,900,2027-01-15,monthly,")
    assert home.text("chat", "just sent the rent").startswith('Did you mean "paid Rent"?')
