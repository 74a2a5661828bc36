"""The `iris` command."""

import gc
import io
import sys


def main() -> None:
    # Start-up makes many objects and little garbage; collecting less often saves a fifth of it.
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        # Windows gives a pipe a code page that has no emoji, and a terminal may lack them too.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    from iris.cli.commands import app

    try:
        app()
    finally:
        gc.freeze()  # spares the collection at exit
