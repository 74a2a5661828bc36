"""What Iris does by itself: it keeps the plan current, and sends what is due."""

from iris.scheduler.tick import Scheduler

__all__ = ["Scheduler"]
