"""Questions for the model, and about it."""

from dataclasses import dataclass

from iris.commands import Command


@dataclass(frozen=True)
class OpenQuestion(Command):
    """A message that the local reader is unsure of, when there is a model to ask."""

    agent = "ask"
    text: str


class ShowPrivacy(Command):
    """Say what is sent to the model."""

    agent = "ask"
    says = "what do you send to the AI"
