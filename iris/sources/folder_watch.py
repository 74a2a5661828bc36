"""Knowing that folders are unchanged without looking at their files, where the system can tell."""

import sys
import time
import weakref
from collections.abc import Iterable
from pathlib import Path

TRUST_SECONDS = 60
"""A network drive hides other machines' changes, so a watch is trusted only this long."""


class Watch:
    """Linux queues an event before the write returns, so a quiet watch is never out of date."""

    def __init__(self, folders: Iterable[Path]) -> None:
        self._expires = 0.0
        if sys.platform != "linux":
            return
        from inotify_simple import INotify, flags, masks

        changes = masks.ALL_EVENTS & ~(flags.ACCESS | flags.OPEN | flags.CLOSE_NOWRITE)
        try:
            self._events = INotify(nonblocking=True)
            weakref.finalize(self, self._events.close)
            for folder in folders:
                self._events.add_watch(folder, changes)
        except OSError:  # out of watches, or the folder is gone
            return
        self._expires = time.monotonic() + TRUST_SECONDS

    def is_quiet(self) -> bool:
        if time.monotonic() < self._expires and self._events.read(timeout=0):
            self._expires = 0
        return time.monotonic() < self._expires
