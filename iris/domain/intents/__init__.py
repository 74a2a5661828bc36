"""What the owner can ask for. Each agent's intents are in the module of its name."""

import re
from dataclasses import dataclass
from typing import ClassVar, Literal

AgentName = Literal["planner", "calendar", "tasks", "finance", "routines", "ask", "help", "none"]


@dataclass(frozen=True)
class Intent:
    agent: ClassVar[AgentName]
    writes: ClassVar[bool] = False

    @classmethod
    def name(cls) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()


class Help(Intent):
    agent = "help"


class Unknown(Intent):
    agent = "none"
