"""A durable, best-first scheduler for any spider."""

from kyas.scheduler.scheduler import Scheduler

__all__ = ["Scheduler"]
