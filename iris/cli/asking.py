"""Commands that ask about the day."""

import sys
from dataclasses import replace
from datetime import date, timedelta
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from iris.cli.session import CHAT, SCRIPT, AsJson, act, session
from iris.cli.terminal import print_json, save, show
from iris.domain.errors import ConfigError
from iris.domain.reply import say
from iris.domain.times import DAY, WEEKDAYS, YEARS

app = typer.Typer()


@app.command()
def plan(
    context: typer.Context,
    day: Annotated[
        str, typer.Argument(help="today, tomorrow, friday, 2027-01-12 or week")
    ] = "today",
    as_json: AsJson = False,
    summary: Annotated[
        bool, typer.Option("--summary", help="Ask the model for a summary.")
    ] = False,
    image: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also save a PNG picture.")
    ] = None,
) -> None:
    """Print the plan for a day, or for seven days from today."""
    from iris.agents.planner import showing
    from iris.render.charts import timeline
    from iris.render.json import plan_json

    iris, week = session(context).iris, day.lower() == "week"
    turn = iris.turn(CHAT)
    if summary and not iris.llm_call:
        typer.echo("No model is set up, so there is no summary. Set llm.model for one.", err=True)
    plans = (
        showing.week_plans(turn.today, turn)
        if week
        else [showing.day_plan(_day(day, turn.today), turn)]
    )
    reply = (
        showing.present_week(plans)
        if week
        else showing.present(plans[0], turn, iris.llm_call if summary else None)
    )
    iris.store.chats.remember(SCRIPT if as_json else CHAT, replace(reply, choices=()), turn.now)
    if image:
        save(image, showing.picture_of(plans))
    if as_json:
        print_json(
            {"days": list(map(plan_json, plans))}
            if week
            else plan_json(plans[0], reply.final().summary)
        )
        return
    show(reply)
    if sys.stdout.isatty() and not week and (strip := timeline(plans[0])):
        show(say("", *strip))


@app.command()
def brief(context: typer.Context, as_json: AsJson = False) -> None:
    """Print the morning brief."""
    from iris.agenda.routines import routines
    from iris.brief import brief_json, compose_brief
    from iris.brief.slots import DEFAULT_SLOTS

    iris = session(context).iris
    turn = iris.turn()
    slots = routines(iris.config, iris.store)[0].slots or DEFAULT_SLOTS
    parts = slots, turn.snapshot(), turn.words, iris.agenda.rules
    if as_json:
        print_json(brief_json(*parts))
    else:
        reply = compose_brief(*parts)
        iris.store.chats.remember(CHAT, reply, turn.now)
        show(reply)


@app.command()
def tasks(context: typer.Context, as_json: AsJson = False) -> None:
    """List open tasks."""
    from iris.agents.tasks import in_order
    from iris.domain.intents.tasks import ListTasks
    from iris.render.json import item_json, source_json

    iris = session(context).iris
    if not as_json:
        show(act(iris, ListTasks()))
        return
    turn = iris.turn()
    snapshot = turn.snapshot()
    print_json(
        {
            "tasks": [item_json(task, turn.now) for task in in_order(list(snapshot.tasks), turn)],
            "sources": [source_json(source) for source in snapshot.sources_of("task")],
        }
    )


@app.command("routines")
def list_routines(context: typer.Context, as_json: AsJson = False) -> None:
    """List routines, each with its next send."""
    from iris.agents.routines import routines_json
    from iris.domain.intents.routines import ListRoutines

    iris = session(context).iris
    if as_json:
        print_json(routines_json(iris.turn()))
    else:
        show(act(iris, ListRoutines()))


@app.command()
def status(context: typer.Context, as_json: AsJson = False) -> None:
    """Show the scheduler, the sources, and what was sent or missed."""
    from iris.agents.status import status_json, status_reply

    turn = session(context).iris.turn()
    if as_json:
        print_json(status_json(turn))
    else:
        show(status_reply(turn))


@app.command()
def journal(
    context: typer.Context,
    day: Annotated[str | None, typer.Argument(help="today, yesterday or 2027-01-12")] = None,
    as_json: AsJson = False,
) -> None:
    """Show what was planned on a day and what came of it. With no day, list recent ones."""
    from iris.agenda.journal import close_past_days
    from iris.render.journal import day_json, render_day, render_index

    iris = session(context).iris
    turn = iris.turn()
    close_past_days(iris.agenda, turn.now)
    if day:
        asked = _day(day, turn.today, step=-DAY)
        revisions = iris.store.journal.of(asked)
        print_json(day_json(asked, revisions)) if as_json else show(
            render_day(asked, revisions, turn.words)
        )
        return
    recent = iris.store.journal.of(turn.today - 30 * DAY, turn.today)
    days = {each: list(group) for each, group in groupby(recent, lambda revision: revision.day)}
    print_json({"days": [day_json(*pair) for pair in days.items()]}) if as_json else show(
        render_index(days, turn.words)
    )


def _day(text: str, today: date, step: timedelta = DAY) -> date:
    names = {WEEKDAYS[day.weekday()]: day for day in (today + n * step for n in range(7))}
    names |= {"today": today, "tomorrow": today + DAY, "yesterday": today - DAY}
    try:
        if (day := names.get(text.lower()) or date.fromisoformat(text)).year in YEARS:
            return day
    except ValueError:
        pass
    raise ConfigError(f'"{text}" is not a day. Try today, tomorrow, friday, 2027-01-12 or week.')
