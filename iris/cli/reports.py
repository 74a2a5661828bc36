"""Commands that ask about the day."""

import sys
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from iris.cli.invocation import CHAT, SCRIPT, AsJson, act, invocation
from iris.cli.terminal import print_json, save, show
from iris.domain.errors import ConfigError
from iris.domain.times import DAY, WEEKDAYS, YEARS
from iris.reply import say

app = typer.Typer()

DAYS = "today, tomorrow, friday or 2027-01-12"
Summary = Annotated[bool, typer.Option("--summary", help="Ask the model for a summary.")]
Image = Annotated[Path | None, typer.Option(metavar="FILE", help="Also save a PNG picture.")]


@app.command()
def plan(
    context: typer.Context,
    day: Annotated[str, typer.Argument(help=f"week, {DAYS}")] = "today",
    as_json: AsJson = False,
    summary: Summary = False,
    image: Image = None,
) -> None:
    """Print the plan for a day, or for seven days from today."""
    from iris.agents.planner.plans import day_plan, picture_of, present, week_plans
    from iris.config import config_path
    from iris.render.charts import timeline
    from iris.render.json import plan_json
    from iris.render.week import render_week
    from iris.render.zones import with_zone_named

    iris, is_week = invocation(context).iris, day.lower() == "week"
    turn = iris.turn(CHAT)
    if not (as_json or config_path(invocation(context).config_file).exists()):
        typer.echo("Iris has no configuration yet. Run iris init to add your sources.", err=True)
    if summary and not iris.llm_call:
        typer.echo("No model is set up, so there is no summary. Set llm.model for one.", err=True)
    if is_week:
        plans = week_plans(turn.today, turn)
        reply = with_zone_named(render_week(plans), turn.now, iris.config.zone)
    else:
        plans = [day_plan(_day(day, turn.today), turn)]
        reply = present(plans[0], turn, iris.llm_call if summary else None)
    iris.store.chats.remember(SCRIPT if as_json else CHAT, replace(reply, choices=()), turn.now)
    if image:
        save(image, picture_of(plans))
    if as_json:
        days = [plan_json(each, reply.final().summary) for each in plans]
        print_json({"days": days} if is_week else days[0])
        return
    show(reply)
    if sys.stdout.isatty() and not is_week and (strip := timeline(plans[0])):
        show(say("", *strip))


@app.command()
def brief(context: typer.Context, as_json: AsJson = False) -> None:
    """Print the morning brief."""
    from iris.agents.routines.questions import morning_slots
    from iris.brief import brief_json
    from iris.commands.routines import ShowBrief

    iris = invocation(context).iris
    if as_json:
        turn = iris.turn()
        print_json(
            brief_json(morning_slots(turn), turn.snapshot(), turn.format, iris.workspace.rules)
        )
    else:
        show(act(iris, ShowBrief()))


@app.command()
def tasks(context: typer.Context, as_json: AsJson = False) -> None:
    """List open tasks."""
    from iris.agents.tasks.lists import tasks_json
    from iris.commands.tasks import ListTasks

    iris = invocation(context).iris
    if as_json:
        print_json(tasks_json(iris.turn()))
    else:
        show(act(iris, ListTasks()))


@app.command("routines")
def list_routines(context: typer.Context, as_json: AsJson = False) -> None:
    """List routines, each with its next send."""
    from iris.agents.routines.questions import routines_json
    from iris.commands.routines import ListRoutines

    iris = invocation(context).iris
    if as_json:
        print_json(routines_json(iris.turn()))
    else:
        show(act(iris, ListRoutines()))


@app.command()
def status(context: typer.Context, as_json: AsJson = False) -> None:
    """Show the scheduler, the sources, and what was sent or missed."""
    from iris.render.status import render_status, status_json
    from iris.render.zones import with_zone_named
    from iris.services.status import status_of

    turn = invocation(context).iris.turn()
    found = status_of(turn.workspace, turn.now)
    if as_json:
        print_json(status_json(found, turn.now))
    else:
        show(
            with_zone_named(render_status(found, turn.format), turn.now, turn.workspace.config.zone)
        )


@app.command()
def journal(
    context: typer.Context,
    day: Annotated[
        str | None, typer.Argument(help="today, yesterday, friday or 2027-01-12")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show what was planned on a day and what came of it. With no day, list recent ones."""
    from iris.render.journal import day_json, render_day, render_index
    from iris.render.zones import with_zone_named
    from iris.services.scores import close_past_days

    iris = invocation(context).iris
    turn = iris.turn()
    close_past_days(iris.workspace, turn.now)
    if day:
        asked = _day(day, turn.today, step=-DAY)
        revisions = iris.store.journal.of(asked)
        data, reply = day_json(asked, revisions), render_day(asked, revisions, turn.format)
    else:
        recent = iris.store.journal.of(turn.today - 30 * DAY, turn.today)
        days = {each: list(group) for each, group in groupby(recent, lambda revision: revision.day)}
        data = {"days": [day_json(*pair) for pair in days.items()]}
        reply = render_index(days, turn.format)
    if as_json:
        print_json(data)
    else:
        show(with_zone_named(reply, turn.now, iris.config.zone))


def _day(text: str, today: date, step: timedelta = DAY) -> date:
    """`step` says which way a weekday lies."""
    names = {"today": today, "tomorrow": today + DAY, "yesterday": today - DAY}
    for day in (today + n * step for n in range(7)):
        name = WEEKDAYS[day.weekday()]
        names[name] = names[name[:3]] = day
    with suppress(ValueError):
        if (day := names.get(text.lower()) or date.fromisoformat(text)).year in YEARS:
            return day
    from iris.config.values import suggestion

    remedy = suggestion(text, names) or f"Try {DAYS}."
    raise ConfigError(f'"{text}" is not a day. {remedy}')
