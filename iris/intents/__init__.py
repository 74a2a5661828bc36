"""Text to intent. Nothing here reads or changes any data."""

from iris.intents.router import route

__all__ = ["route"]
