"""The owner's items, gathered from every source."""

from iris.agenda.gathering import Agenda

__all__ = ["Agenda"]
