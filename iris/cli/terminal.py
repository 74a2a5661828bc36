"""Replies on a terminal: in colour there, and plain in a pipe."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from iris.domain.errors import IrisError
from iris.domain.secrets import redact
from iris.domain.text import printable
from iris.reply import Reply

if TYPE_CHECKING:
    from rich.console import Group

_STYLES = {
    "title": "bold",
    "heading": "bold cyan",
    "urgent": "red",
    "warning": "yellow",
    "faint": "dim",
    "summary": "italic",
}


def echo(text: object, *, err: bool = False) -> None:
    """Print lines that may quote a source, with no control characters and no secrets."""
    typer.echo("\n".join(map(printable, redact(str(text)).split("\n"))), err=err)


def print_json(data: object) -> None:
    typer.echo(json.dumps(data))


def save(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise IrisError(f"Cannot write {path}: {error.strerror}.") from None


def show_or_fail(reply: Reply) -> None:
    if reply.failed:
        raise IrisError(str(reply))
    show(reply)


def show(reply: Reply) -> None:
    """On a terminal the reply appears at once, and a better one is then drawn in its place."""
    if not sys.stdout.isatty():
        typer.echo(reply.final())
        return
    from rich.console import Console
    from rich.live import Live

    console = Console(highlight=False)
    fits = len(console.render_lines(_drawn(reply))) < console.height
    if reply.deferred and fits and not console.is_dumb_terminal:
        with Live(_drawn(reply), console=console, auto_refresh=False) as live:
            live.update(_drawn(reply.deferred()))
        return
    console.print(_drawn(reply))
    # What has scrolled away cannot be redrawn, so new lines follow the reply.
    if added := [line for line in reply.final().lines if line not in reply.lines]:
        console.print("", _drawn(Reply(tuple(added))))


def _drawn(reply: Reply) -> "Group":
    from rich.console import Group
    from rich.text import Text

    return Group(*(Text(str(line), _STYLES.get(line.style, "")) for line in reply.lines))
