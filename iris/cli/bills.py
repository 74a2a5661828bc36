"""`iris bills`."""

from typing import Annotated

import typer

from iris.cli.chatting import Words, shortcut
from iris.cli.session import CHAT, AsJson, session
from iris.cli.terminal import print_json, show

bills = typer.Typer(help="List bills, or add, pay, skip or remove one.")
app = typer.Typer()
app.add_typer(bills, name="bills")


@bills.callback(invoke_without_command=True)
def list_bills(
    context: typer.Context,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print them as a bills file.")] = False,
) -> None:
    if context.invoked_subcommand:
        return
    from iris.render.bill_exports import bills_csv, bills_json
    from iris.render.bills import render_bills
    from iris.render.caveats import caveats

    iris = session(context).iris
    turn = iris.turn()
    tracked, sources = iris.agenda.bills(turn.now)
    if as_json:
        print_json(bills_json(tracked, sources, turn.now, iris.agenda.rules))
    elif as_csv:
        for line in caveats(sources, turn.words):
            typer.echo(line, err=True)
        typer.echo(bills_csv(tracked, turn.today), nl=False)
    else:
        reply = render_bills("All bills", tracked, sources, turn.words, iris.agenda.rules)
        iris.store.chats.remember(CHAT, reply, turn.now)
        show(reply)


@bills.command()
def add(context: typer.Context, words: Words) -> None:
    """Such as: iris bills add rent 1450 monthly on the 1st"""
    shortcut(session(context), "add bill", words)


@bills.command()
def paid(context: typer.Context, words: Words) -> None:
    """Such as: iris bills paid electricity 102.30"""
    shortcut(session(context), "paid", words)


@bills.command()
def skip(context: typer.Context, words: Words) -> None:
    """Such as: iris bills skip gym this month"""
    shortcut(session(context), "skip bill", words)


@bills.command()
def remove(context: typer.Context, words: Words) -> None:
    """Stop tracking a bill that was added here or in chat."""
    shortcut(session(context), "remove bill", words)
