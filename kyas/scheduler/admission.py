"""Decides which hosts may be sent a request now, by the free slots and the page limit."""

import os
from collections.abc import Callable
from dataclasses import dataclass

from scrapy import Request, signals
from scrapy.crawler import Crawler

from kyas.crawler import internals
from kyas.crawler.setup import get_setup
from kyas.scheduler.page_limit import PageLimit
from kyas.scheduler.slots import Slots, Speed

UNLIMITED = 1_000_000
EXPECTED_TICKS = 20  # of silence, after which a page limit no longer counts on a request's page


@dataclass(frozen=True)
class HostFilter:
    """The hosts whose URLs are worth leasing: all but the `barred`, or `only` these."""

    barred: frozenset[str] = frozenset()
    only: frozenset[str] | None = None


class Admission:
    def __init__(self, crawler: Crawler, limit: PageLimit | None) -> None:
        self._crawler = crawler
        self._limit = limit
        self._concurrency = crawler.settings.getint("CONCURRENT_REQUESTS")
        sockets = os.sysconf("SC_OPEN_MAX") // 2
        max_stalled = min(get_setup(crawler).config.max_stalled, sockets)
        self.slots = Slots(self._concurrency or UNLIMITED, max_stalled)
        self.opened: set[str] = set()  # hosts whose first page waits out the delay after robots.txt
        crawler.signals.connect(self._bytes_received, signals.bytes_received)
        # The first comes before rendering, and the second also for a response from a cache.
        crawler.signals.connect(self._answered, signals.response_downloaded)
        crawler.signals.connect(self._answered, signals.response_received)

    def host_test(self) -> Callable[[str], bool]:
        """Return a test of whether a host may be sent a request now."""
        speeds = self.slots.admitted()
        has_room = self._has_room()
        return lambda host: (
            (has_room or host in self.opened) and self.slots.speed_of(host) in speeds
        )

    def host_filter(self) -> HostFilter | None:
        """Return the hosts for which a lease could be used now, or None if there are none."""
        speeds = self.slots.admitted()
        if not (speeds and self._has_room()):
            return None
        if Speed.UNTRIED in speeds:
            return HostFilter(barred=frozenset(self.slots.hosts_with(set(Speed) - speeds)))
        return HostFilter(only=frozenset(self.slots.hosts_with(speeds)))

    def tick(self) -> None:
        self.slots.tick()
        if self._concurrency:
            internals.set_concurrency(self._crawler, self._concurrency + self.slots.stalled)

    def _has_room(self) -> bool:
        """Return whether the page limit allows a page besides those that are on their way."""
        if self._limit is None:
            return True
        return self.slots.count_active(EXPECTED_TICKS) + len(self.opened) < self._limit.left

    def _bytes_received(self, data: bytes, request: Request) -> None:
        self.slots.record_bytes(request, len(data))

    def _answered(self, request: Request) -> None:
        self.slots.record_response(request)
