"""The command line. Commands import what they need when they run, so that each starts quickly."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from iris.cli import asking, bills, chatting, demo, running
from iris.cli.session import ExplainingGroup, Session, parse_now, start_logging

app = typer.Typer(cls=ExplainingGroup, no_args_is_help=True, pretty_exceptions_enable=False)
for commands in (asking, bills, chatting, running, demo):
    app.add_typer(commands.app)


@app.callback()
def options(
    context: typer.Context,
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The configuration file, or $IRIS_CONFIG.")
    ] = None,
    now: Annotated[
        datetime | None,
        typer.Option(parser=parse_now, metavar="ISO_TIME", help="Start the clock at this moment."),
    ] = None,
) -> None:
    """Iris plans your day from your calendar, tasks and bills."""
    start_logging()
    context.obj = Session(config, now)
