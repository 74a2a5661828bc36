"""Commands that keep Iris running."""

import logging

import typer

from iris.cli.session import session
from iris.domain.errors import IrisError

app = typer.Typer()


@app.command()
def serve(context: typer.Context) -> None:
    """Run the Telegram bot and the scheduler."""
    from iris.bot import serving

    log = logging.getLogger("iris")
    log.setLevel(logging.INFO)
    log.handlers[0].setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    serving.serve(session(context).iris)


@app.command()
def tick(context: typer.Context) -> None:
    """Do once whatever is due, then exit. For cron and timers; safe beside serve."""
    import asyncio

    from iris.bot.timer import tick_once

    iris = session(context).iris
    if iris.config.telegram.token is None:
        typer.echo("Telegram is not set up, so nothing is sent.", err=True)
        return
    unsent = [delivery for delivery in asyncio.run(tick_once(iris)) if delivery.state != "sent"]
    if unsent:
        raise IrisError("\n".join(f"{each.label} was not sent. {each.why}" for each in unsent))
