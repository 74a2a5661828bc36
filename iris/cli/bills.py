"""`iris bills`."""

from typing import Annotated

import typer

from iris.cli.chat import Words, shortcut
from iris.cli.invocation import CHAT, AsJson, invocation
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

    iris = invocation(context).iris
    turn = iris.turn()
    tracked, sources = iris.workspace.bills(turn.now)
    if as_json:
        print_json(bills_json(tracked, sources, turn.now, iris.workspace.rules))
    elif as_csv:
        for line in caveats(sources, turn.format):
            typer.echo(line, err=True)
        typer.echo(bills_csv(tracked, turn.today), nl=False)
    else:
        reply = render_bills("All bills", tracked, sources, turn.format, iris.workspace.rules)
        iris.store.chats.remember(CHAT, reply, turn.now)
        show(reply)


@bills.command()
def add(context: typer.Context, words: Words) -> None:
    """Such as: iris bills add rent 1450 monthly on the 1st"""
    shortcut(invocation(context), "add bill", words)


@bills.command()
def paid(context: typer.Context, words: Words) -> None:
    """Such as: iris bills paid electricity 102.30"""
    shortcut(invocation(context), "paid", words)


@bills.command()
def skip(context: typer.Context, words: Words) -> None:
    """Such as: iris bills skip gym this month"""
    shortcut(invocation(context), "skip bill", words)


@bills.command()
def remove(context: typer.Context, words: Words) -> None:
    """Stop tracking a bill that was added here or in chat."""
    shortcut(invocation(context), "remove bill", words)
