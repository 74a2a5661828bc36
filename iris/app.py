"""Configuration in, a wired assistant out."""

from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING

from iris.agents.turn import Handler, Turn
from iris.commands import AgentName, Command
from iris.config import Config
from iris.domain.llm import LlmCall
from iris.domain.times import TimeSource, start_clock
from iris.llm.client import LiteLlm
from iris.llm.reasoning import ReasoningAllowance
from iris.llm.usage import Metered
from iris.reply import Reply
from iris.services import Workspace
from iris.services.routines import whereabouts
from iris.store import Store

if TYPE_CHECKING:
    from iris.conversation import Conversation
    from iris.scheduler import Scheduler


class Iris:
    """Parts are made on first use, so that a command pays only for what it needs."""

    def __init__(
        self, config: Config, *, clock: TimeSource | None = None, llm_call: LlmCall | None = None
    ) -> None:
        self.config = config
        self.store = Store(config.data_dir)
        self.workspace = Workspace(config, self.store)
        self._clock = clock or start_clock()
        call = llm_call or (LiteLlm(config.llm) if config.llm.model else None)
        self.llm_call: LlmCall | None = None
        if call:
            records = self.store.records
            metered = Metered(call, records, config.llm.daily_tokens, lambda: self.now().date())
            self.llm_call = ReasoningAllowance(metered, records, config.llm.model or "")

    def now(self) -> datetime:
        return whereabouts(self.config, self.store).local(self._clock())

    def turn(self, *chats: str) -> Turn:
        """With the numbers of the last list that any of these chats saw."""
        listed = self.store.chats.last_list(*chats) if chats else None
        return Turn(self.workspace, self.now(), numbers=listed.numbers if listed else {})

    def read(self, command: Command, turn: Turn) -> Reply:
        """Answer an intent that changes nothing, with no model."""
        assert not command.writes
        return replace(self._handlers[command.agent](command, turn), deferred=None)

    @cached_property
    def conversation(self) -> "Conversation":
        from iris.conversation import Conversation

        return Conversation(self.workspace, self._handlers, self.now, has_model=bool(self.llm_call))

    @cached_property
    def _handlers(self) -> dict[AgentName, Handler]:
        from iris.agents import ask, calendar, finance, help, planner, routines, tasks

        return {
            "planner": planner.build_planner_handler(llm_call=self.llm_call),
            "calendar": calendar.handle,
            "tasks": tasks.handle,
            "finance": finance.handle,
            "routines": routines.handle,
            "ask": ask.build_ask_handler(self.read, llm_call=self.llm_call),
            "help": help.handle,
            "none": help.handle,
        }

    @cached_property
    def scheduler(self) -> "Scheduler":
        from iris.scheduler import Scheduler

        return Scheduler(self.workspace, self.now)
