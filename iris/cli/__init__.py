"""The `iris` command."""

import gc


def main() -> None:
    # Start-up makes many objects and little garbage; collecting less often saves a fifth of it.
    gc.set_threshold(200_000)
    from iris.cli.commands import app

    try:
        app()
    finally:
        gc.freeze()  # spares the collection at exit
