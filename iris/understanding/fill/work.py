"""Requests about working on tasks: progress, order, steps and habits."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from iris.commands import Command, ItemSelector
from iris.commands.planner import RunningLate
from iris.commands.tasks import Destination
from iris.commands.work import (
    AddHabit,
    AddSteps,
    DoFirst,
    PlanTask,
    ReportProgress,
    SetDependency,
    StartTask,
)
from iris.understanding.fill import fields
from iris.understanding.grammar.days import take_days
from iris.understanding.grammar.hours import take_window
from iris.understanding.grammar.lengths import take_length
from iris.understanding.grammar.quick_add import read_task, title_of
from iris.understanding.grammar.references import read_pick
from iris.understanding.grammar.shares import take_percent, take_times_a_week
from iris.understanding.pieces import Role
from iris.understanding.request import Request


def start_task(request: Request) -> Command:
    request.details.take_all("(?:right )?now|today")
    return StartTask(fields.pick(request))


def worked_on(request: Request) -> Command:
    minutes = fields.minutes(request)
    fields.period(request)  # when it was done makes no difference
    request.details.take("solid")
    return ReportProgress(fields.pick(request), spent=minutes)


def time_left(request: Request) -> Command:
    request.details.take_all("roughly|further|left")
    return ReportProgress(fields.pick(request), left=fields.minutes(request))


def share_done(request: Request) -> Command:
    percent = take_percent(request.details) or take_percent(request.as_details(request.text))
    if percent is not None:
        request.details.keep_only("")
    return ReportProgress(fields.pick(request), percent=percent)


def _both(request: Request) -> tuple[ItemSelector, ItemSelector | None]:
    """The task that the request is about, and the other one that it names."""
    other = request.words(Role.TITLE)
    return read_pick(request.words(Role.TARGET)), read_pick(other) if other.text else None


def do_first(request: Request, *, swap: bool = False) -> Command:
    pick, other = _both(request)
    if swap and not other and len(pick.numbers) == 2:
        pick, other = (ItemSelector(numbers=(number,)) for number in pick.numbers)
    request.details.take_all("(?:the )?1st|(?:in the |this )?(?:morning|afternoon)")
    days = take_days(request.details)
    return DoFirst(pick, other, swap, days.first if days else None)


def add_step(request: Request) -> Command:
    title = title_of(request.words(Role.TITLE))
    step = replace(read_task(request.details, title), title=title)
    return AddSteps(read_pick(request.words(Role.TARGET)), (step,) if title else ())


def use_focus_time(request: Request) -> Command:
    to = fields.destination(request) or Destination()
    return PlanTask(fields.pick(request), Destination(to.day), in_focus_time=True)


def add_habit(request: Request) -> AddHabit:
    details = request.details
    minutes = take_length(details)
    times = take_times_a_week(details, or_bare=True)
    details.take_all("minimum|weekly")
    return AddHabit(request.title, times, minutes, *take_window(details))


def running_late(request: Request) -> Command:
    return RunningLate(fields.minutes(request), behind=request.says("behind"))


BUILDERS: dict[str, Callable[[Request], Command]] = {
    "start_task": start_task,
    "worked_on": worked_on,
    "time_left": time_left,
    "share_done": share_done,
    "task_after": lambda request: SetDependency(*_both(request)),
    "stop_waiting": lambda request: SetDependency(*_both(request), on=False),
    "do_first": do_first,
    "swap_tasks": partial(do_first, swap=True),
    "add_step": add_step,
    "use_focus_time": use_focus_time,
    "add_habit": add_habit,
    "running_late": running_late,
}
