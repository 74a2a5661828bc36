import re
import tomllib
from importlib.resources import files

from iris.domain.intents import Unclear, Unknown
from iris.intents import route
from iris.intents.guessing import guess
from iris.intents.phrase import Phrase
from tests.support.home import TUESDAY

EXAMPLES = tomllib.loads((files("iris.intents") / "examples.toml").read_text("utf-8"))
DETAILS = {
    "thing": "report",
    "when": "tomorrow",
    "length": "30 min",
    "price": "€40",
    "repeat": "every monday",
    "zone": "in Tokyo",
    "number": "3",
}


def test_the_rules_know_every_request_that_can_be_guessed():
    requests = filter(None, EXAMPLES)  # the empty one stands for what Iris does not do
    meant = {text: route(text.format(**DETAILS), TUESDAY, guesses=False) for text in requests}
    assert [text for text, [intent] in meant.items() if isinstance(intent, Unknown | Unclear)] == []


def test_a_guess_never_changes_anything():
    guesses = [
        guess(Phrase(example.format(**DETAILS).replace("X", "report"), TUESDAY, "en_GB", "EUR"))
        for text in EXAMPLES.values()
        for example in re.split(r"[|\n]", text.strip())[::3]
    ]
    offered = [each.meant for each in guesses if each.name() == "guess"]
    assert sum(intent.writes for intent in offered) > 50
    assert not any(intent.writes for intent in guesses)


def test_a_guessed_change_is_offered_only_for_an_item_that_exists_and_waits_for_a_yes(home):
    assert "can't help" in home.text("chat", "the report is out of the way")
    home.text("add", "Write report")
    assert home.text("chat", "the report is out of the way").startswith('Did you mean "')
    assert home.titles() == ["Write report"]
    assert home.text("chat", "yes") == "Done: Write report"
