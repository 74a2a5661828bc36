"""Each request is defined once, and every way in uses that definition."""

import re
from dataclasses import fields

import pytest

from iris.agents.ask.tools import arguments_of, command_tools
from iris.agents.registry import handler_for
from iris.commands import Unfinished
from iris.commands.fields import LONGEST_TITLE
from iris.commands.registry import all_commands
from iris.commands.tasks import AddTask, AddTasks
from iris.conversation import Message
from iris.render.commands import describe_command
from iris.render.formatter import Formatter
from tests.support.home import TUESDAY
from tests.support.reading import route

COMMANDS = all_commands()


@pytest.mark.parametrize("kind", COMMANDS.values(), ids=COMMANDS)
def test_each_command_has_help_a_handler_and_wording_that_names_only_its_fields(kind):
    assert kind.__doc__.endswith(".")
    assert kind is Unfinished or callable(handler_for(kind))  # a stored answer completes that one
    assert set(re.findall(r"\{(\w+)\}", kind.says)) <= {field.name for field in fields(kind)}


def test_the_limit_on_a_title_is_the_same_for_a_tool_chat_and_the_command_line(home):
    schema = arguments_of(command_tools(writes=True)["add_task"]).model_json_schema()
    assert schema["properties"]["title"]["maxLength"] == LONGEST_TITLE
    long = "y" * (LONGEST_TITLE + 1)
    nested = home.open().conversation.answer(Message("test"), [AddTasks((AddTask(long),))]).reply
    for reply in (home.text("chat", f"add {long}"), home.run("add", long).stderr, str(nested)):
        assert "500 characters at most" in reply


@pytest.mark.parametrize(
    ("text", "described"),
    [
        ("add call mum tomorrow at 5 15m p1", "add call mum tomorrow 17:00 15 min high priority"),
        ("push the report by 2 hours", "move report 2 h later"),
        ("cancel friday's standup", "cancel standup Fri"),
        ("move all overdue tasks to tomorrow", "move them to tomorrow: all overdue tasks"),
        ("paid electricity €102.30", "paid electricity €102.30"),
        ("weekdays 6:45", "move my brief to Mon Tue Wed Thu Fri 06:45"),
        ("skip tomorrow's brief", "skip my brief for tomorrow"),
        ("I'm in New York Wed to Sat", "I'm in New York from tomorrow to Sat"),
    ],
)
def test_a_command_is_described_by_its_own_values(text, described):
    [command] = route(text, TUESDAY)
    assert describe_command(command, Formatter(TUESDAY, "en_GB")) == described


def test_a_command_with_examples_and_no_rule_is_understood(home):
    turn = home.json("chat", "--dry-run", "open the journal for yesterday")
    assert (turn["intent"], turn["values"]) == ("show_journal", {"day": "2027-01-11"})
    assert home.text("chat", "show my journal") == home.text("journal")
