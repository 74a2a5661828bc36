"""Questions for the model, and about it."""

from dataclasses import dataclass

from iris.domain.intents import Intent


@dataclass(frozen=True)
class OpenQuestion(Intent):
    """A message that the router declined, when there is a model to ask."""

    agent = "ask"
    text: str


class ShowPrivacy(Intent):
    agent = "ask"
