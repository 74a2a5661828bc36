"""Text to intent. Nothing here reads or changes any data."""

from iris.understanding.router import route

__all__ = ["route"]
