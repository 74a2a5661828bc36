"""`iris init` and `iris doctor`."""

import sys
from typing import Annotated

import typer

from iris.cli.invocation import invocation
from iris.cli.terminal import echo
from iris.domain.errors import IrisError

app = typer.Typer()


@app.command()
def init(
    context: typer.Context,
    source: Annotated[
        list[str] | None,
        typer.Option(metavar="TYPE=PLACE", help="Such as ics=work.ics. Repeatable."),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Ask nothing.")] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Replace the file, keeping a copy.")
    ] = False,
) -> None:
    """Set Iris up. Each part is tested as you go, and the first plan follows."""
    from iris.cli.interview import interview
    from iris.cli.reports import plan
    from iris.cli.wizard import Wizard
    from iris.config import config_path

    file = invocation(context).config_file = config_path(invocation(context).config_file)
    if file.exists() and not force:
        raise IrisError(f"{file} exists. Edit it, or run iris init --force.")
    wizard = Wizard(file, invocation(context).start)
    for given in source or ():
        kind, _, place = given.partition("=")
        wizard.add_source(kind, place)
    if not yes and sys.stdin.isatty():
        interview(wizard)
    wizard.write()
    echo(f"Wrote {file}, with {wizard.region}.\n")
    plan(context)


@app.command()
def doctor(context: typer.Context) -> None:
    """Check that all works. It tries the database, sources, Telegram, model and scheduler."""
    from iris.cli.checks import NOT_SET_UP, all_checks

    try:
        iris = invocation(context).iris
    except IrisError as error:
        echo(f"✗ {error}")
        raise typer.Exit(1) from None
    echo("✓ Configuration: valid")
    faults = 0
    for name, check in all_checks(iris):
        try:
            found = check()
            echo(f"{'–' if found == NOT_SET_UP else '✓'} {name}: {found}")
        except IrisError as error:
            faults += 1
            echo(f"✗ {name}: {error}")
    raise typer.Exit(1 if faults else 0)
