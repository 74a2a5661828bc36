"""Configuration in, a wired assistant out."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING

from iris.agenda import Agenda
from iris.agents.turn import Turn
from iris.config import Config
from iris.domain.llm import LlmCall
from iris.llm.client import build_llm_call
from iris.store import Store

if TYPE_CHECKING:
    from iris.conversation import Conversation
    from iris.scheduler import Scheduler

Clock = Callable[[], datetime]


def start_clock(start: datetime | None = None) -> Clock:
    """The one place that reads the time. With `start`, the clock runs on from that moment."""
    began = datetime.now(UTC)
    offset = (start or began) - began
    return lambda: datetime.now(UTC) + offset


class Iris:
    """Parts are made on first use, so that a command pays only for what it needs."""

    def __init__(
        self, config: Config, clock: Clock | None = None, llm_call: LlmCall | None = None
    ) -> None:
        self.config = config
        self.llm_call = llm_call or build_llm_call(config.llm)
        self.store = Store(config.data_dir)
        self.agenda = Agenda(config, self.store)
        self._clock = clock or start_clock()

    def now(self) -> datetime:
        return self._clock().astimezone(self.config.zone)

    def turn(self) -> Turn:
        return Turn(self.agenda, self.now())

    @cached_property
    def conversation(self) -> "Conversation":
        from iris.agents import help, planner
        from iris.conversation import Conversation

        planning = planner.build_planner_handler(llm_call=self.llm_call)
        return Conversation(
            self.agenda, {"planner": planning, "help": help.handle, "none": help.handle}, self.now
        )

    @cached_property
    def scheduler(self) -> "Scheduler":
        from iris.scheduler import Scheduler

        return Scheduler(self.agenda, self.now)
