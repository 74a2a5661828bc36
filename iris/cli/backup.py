"""`iris backup` and `iris restore`."""

from pathlib import Path
from typing import Annotated

import typer

from iris.cli.invocation import invocation
from iris.domain.errors import IrisError

app = typer.Typer()

File = Annotated[Path, typer.Argument(metavar="FILE")]


@app.command()
def backup(context: typer.Context, file: File) -> None:
    """Copy the database to a new file. Safe while serve runs."""
    if file.exists():
        raise IrisError(f"{file} exists. Choose a new name.")
    invocation(context).iris.store.database.copy_to(file)
    typer.echo(f"Saved {file}.")


@app.command()
def restore(context: typer.Context, file: File) -> None:
    """Check a backup and put it in place. The database that it replaces is kept."""
    from iris.store import backups

    current = invocation(context)
    kept = backups.restore(file, current.config.data_dir, current.clock())
    typer.echo(f"Restored {file}.")
    if kept:
        typer.echo(f"The database that it replaced is {kept}.")
