"""`iris demo`: sample files, dated around today, through the real code path."""

import re
from datetime import datetime, time
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from iris.cli.session import Session, act, session
from iris.cli.terminal import show
from iris.domain.intents.planner import PlanDay
from iris.domain.reply import Line
from iris.domain.times import DAY, start_clock

app = typer.Typer()


@app.command()
def demo(context: typer.Context) -> None:
    """Print a plan from sample data. Your own data and settings are not touched."""
    today = (session(context).start or start_clock()().astimezone()).date()
    with TemporaryDirectory() as folder:
        for sample in (files("iris.cli") / "sample").iterdir():
            text = sample.read_text(encoding="utf-8")
            # {+2} stands for the day after tomorrow.
            text = re.sub(r"\{([+-]\d+)\}", lambda m: f"{today + int(m[1]) * DAY:%Y%m%d}", text)
            Path(folder, sample.name).write_text(text, encoding="utf-8")
        iris = Session(Path(folder, "demo.toml"), datetime.combine(today, time(8))).iris
        reply = act(iris, PlanDay())
        show(reply.under(Line("Sample data, as seen at 08:00 today.", "faint")))
        iris.store.database.close()
