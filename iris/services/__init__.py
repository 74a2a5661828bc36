"""Reading and changing the owner's data, between the handlers and the sources and store."""

from iris.services.workspace import Workspace

__all__ = ["Workspace"]
