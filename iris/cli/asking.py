"""Commands that ask about the day."""

import sys
from collections.abc import Iterator
from datetime import date
from typing import Annotated

import typer

from iris.cli.session import AsJson, session
from iris.cli.terminal import print_json, show
from iris.domain.errors import ConfigError
from iris.domain.times import DAY, WEEKDAYS, YEARS

app = typer.Typer()


@app.command()
def plan(
    context: typer.Context,
    day: Annotated[str, typer.Argument(help="today, tomorrow, friday or 2027-01-12")] = "today",
    as_json: AsJson = False,
    summary: Annotated[
        bool, typer.Option("--summary", help="Ask the model for a summary.")
    ] = False,
) -> None:
    """Print the plan for a day."""
    from iris.agents.planner import plan_for, present
    from iris.render.json import plan_json

    iris = session(context).iris
    turn = iris.turn()
    if summary and not iris.llm_call:
        typer.echo("No model is set up, so there is no summary. Set llm.model for one.", err=True)
    daily = plan_for(_day(day, turn.today), turn)
    reply = present(daily, iris.llm_call if summary else None)
    if as_json:
        print_json(plan_json(daily, reply.final().summary))
    else:
        show(reply)


@app.command()
def brief(context: typer.Context, as_json: AsJson = False) -> None:
    """Print the morning brief."""
    from iris.brief import brief_json, compose_brief

    iris = session(context).iris
    turn = iris.turn()
    snapshot = iris.agenda.snapshot(turn.now, turn.today, turn.today)
    parts = iris.config.brief.slots, snapshot, turn.words, iris.agenda.rules
    if as_json:
        print_json(brief_json(*parts))
    else:
        show(compose_brief(*parts))


@app.command()
def chat(
    context: typer.Context,
    text: Annotated[str | None, typer.Argument(help="What to say.")] = None,
    as_json: AsJson = False,
) -> None:
    """Talk to Iris, as in Telegram."""
    conversation = session(context).iris.conversation
    for message in _lines() if text is None else [text]:
        intent = conversation.understand(message)
        reply = conversation.act(intent)
        if as_json:
            understood = {"agent": intent.agent, "intent": intent.name(), "writes": intent.writes}
            print_json(understood | {"text": str(reply.final()), "values": {}})
        else:
            show(reply)


def _lines() -> Iterator[str]:
    while True:
        try:
            yield input("> " if sys.stdin.isatty() else "")
        except EOFError:
            return


def _day(text: str, today: date) -> date:
    names = {WEEKDAYS[day.weekday()]: day for day in (today + n * DAY for n in range(7))}
    names |= {"today": today, "tomorrow": today + DAY}
    try:
        if (day := names.get(text.lower()) or date.fromisoformat(text)).year in YEARS:
            return day
    except ValueError:
        pass
    raise ConfigError(f'"{text}" is not a day. Try today, tomorrow, friday or 2027-01-12.')
