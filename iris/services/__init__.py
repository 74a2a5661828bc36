"""The owner's items, gathered from every source."""

from iris.services.workspace import Workspace

__all__ = ["Workspace"]
