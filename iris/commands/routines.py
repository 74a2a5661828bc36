"""Requests about briefs, trips and deliveries."""

from dataclasses import dataclass
from datetime import date, time
from typing import Literal

from iris.commands import Command

EVERY_DAY = -1
"""In place of a weekday: every day that the routine has."""


class RoutinesCommand(Command):
    agent = "routines"


class RoutinesWrite(RoutinesCommand):
    writes = True


class ShowBrief(RoutinesCommand):
    pass


class ListRoutines(RoutinesCommand):
    pass


class ExplainDelivery(RoutinesCommand):
    pass


class ShowStatus(RoutinesCommand):
    pass


@dataclass(frozen=True)
class AddRoutine(RoutinesWrite):
    sections: str
    """In the owner's words."""
    times: tuple[tuple[int, time], ...] = ()
    morning: bool = False
    ticked: tuple[str, ...] | None = None
    """The slots chosen so far, while Iris is still asking."""
    text: str = ""


@dataclass(frozen=True)
class ChangeRoutine(RoutinesWrite):
    action: Literal["retime", "include", "exclude", "pause", "resume", "skip", "delete"]
    which: str = ""
    """A routine's id, its number in the list, or words that describe it."""
    days: tuple[int, ...] = ()
    times: tuple[tuple[int, time], ...] = ()
    sections: str = ""
    first: date | None = None
    last: date | None = None


@dataclass(frozen=True)
class Travel(RoutinesWrite):
    zone: str | None
    """None is home."""
    first: date | None = None
    last: date | None = None
