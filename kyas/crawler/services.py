"""Builds a service once for each crawler."""

from collections.abc import Callable
from typing import Generic, TypeVar

from scrapy.crawler import Crawler

T = TypeVar("T")


class PerCrawler(Generic[T]):
    """Decorate a function of a crawler, so that it runs once and its result is kept."""

    def __init__(self, build: Callable[[Crawler], T]) -> None:
        self._build = build
        self._attribute = f"_kyas_{build.__name__}"

    def __call__(self, crawler: Crawler) -> T:
        service = self.if_built(crawler)
        if service is None:
            service = self._build(crawler)
            setattr(crawler, self._attribute, service)
        return service

    def if_built(self, crawler: Crawler) -> T | None:
        """Return the service if some component has asked for it."""
        return getattr(crawler, self._attribute, None)
