"""`iris backup` and `iris restore`."""

from pathlib import Path
from typing import Annotated

import typer

from iris.cli.session import session
from iris.domain.errors import IrisError

app = typer.Typer()

File = Annotated[Path, typer.Argument(metavar="FILE")]


@app.command()
def backup(context: typer.Context, file: File) -> None:
    """Copy the database to a new file. Safe while serve runs."""
    if file.exists():
        raise IrisError(f"{file} exists. Choose a new name.")
    unfinished = file.with_name(f".{file.name}.part")
    try:
        session(context).iris.store.database.copy_to(unfinished)
        unfinished.rename(file)
    finally:
        unfinished.unlink(missing_ok=True)
    typer.echo(f"Saved {file}.")


@app.command()
def restore(context: typer.Context, file: File) -> None:
    """Check a backup and put it in place. The database that it replaces is kept."""
    from filelock import FileLock, Timeout

    from iris.store import backups

    current = session(context)
    folder = current.config.data_dir
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        with (
            FileLock(folder / "serve.lock", timeout=1),
            FileLock(folder / "scheduler.lock", timeout=30),
            FileLock(folder / "changes.lock", timeout=30),
        ):
            kept = backups.restore(file, folder / "iris.db", f"{current.clock():%Y%m%d-%H%M%S}")
    except Timeout:
        raise IrisError("Iris is running. Stop iris serve first.") from None
    typer.echo(f"Restored {file}." + f" The database that it replaced is {kept}." * bool(kept))
