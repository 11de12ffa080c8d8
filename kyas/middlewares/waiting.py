"""Makes a request wait for its host."""

import asyncio
import time
from functools import partial
from typing import Any, cast

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import IgnoreRequest

from kyas.crawler.meta import LEASE, ROBOTS
from kyas.crawler.setup import get_setup
from kyas.crawler.storage import get_run, get_store, write_async
from kyas.crawler.tasks import get_tasks
from kyas.scheduler import Scheduler
from kyas.scheduler.db import turns
from kyas.scheduler.hosts import get_pacing
from kyas.scheduler.pacing import SHORT_PAUSES
from kyas.utils.urls import host_of

BRIEF = 0.05  # seconds for which a request may as well keep its place in the downloader


class HostPausedError(IgnoreRequest):
    """The host cannot be asked for longer than KYAS_MAX_WAIT, and no store keeps the request."""


class HostWaiter:
    """Makes a request wait in the store if our scheduler has it, and else in the downloader."""

    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._pacing = get_pacing(crawler)
        self._max_wait = get_setup(crawler).config.max_wait

    def can_postpone(self, request: Request) -> bool:
        """Return whether a middleware may return this request, to have it wait in the store."""
        scheduler = our_scheduler(self._crawler)
        return scheduler is not None and scheduler.can_postpone(request)

    async def wait_for_host(self, request: Request) -> Request | None:
        """Return None once the host is ready, or else the request, which is to be postponed."""
        host = host_of(request.url)
        while wait := self._pacing.wait(host):
            if wait > BRIEF and self.can_postpone(request):
                return request
            if wait > self._max_wait:
                pause = self._pacing[host].pause
                self._crawler.stats.inc_value("kyas/politeness/dropped")
                raise HostPausedError(
                    f"{host} is paused: {pause.reason if pause else 'Crawl-delay'}"
                )
            await asyncio.sleep(wait)
        return None

    async def wait_for_turn(self, request: Request) -> Request | None:
        """Wait for the host, and for its turn among all crawls of the store.

        After None, the request must be sent at once.
        """
        while True:
            if postponed := await self.wait_for_host(request):
                return postponed
            if await self._claim_turn(request):
                return None

    def pause_silent_host(self, request: Request, reason: str, sent_at: float) -> bool:
        """Pause a host that did not answer. Return False if the request is to fail instead.

        Our own URLs are always kept. Another project's spider expects its errback in the end. So
        after the short pauses its requests fail as in stock Scrapy, once it is the host that seems
        dead and not the network.
        """
        name = host_of(request.url)
        host = self._pacing[name]
        if host.failures >= len(SHORT_PAUSES) and LEASE not in request.meta:
            network_is_up = self._pacing.answered_at > max(host.failing_since, host.answered_at)
            never_there = request.errback is not None and not host.answered_at
            if network_is_up or never_there or not self.can_postpone(request):
                return False
        retry = is_retry(request) and host.answered_at > host.failed_at
        self._pacing.record_failure(name, reason, sent_at, retry=retry)
        return True

    async def _claim_turn(self, request: Request) -> bool:
        name = host_of(request.url)
        host = self._pacing[name]
        if not (host.gap and our_scheduler(self._crawler)):
            return True
        store, asked_at = get_store(self._crawler), time.time()
        turn: dict[str, Any] = {"host": name, "run_id": get_run(self._crawler).id}
        turn["gap"] = host.delay if ROBOTS in request.meta else host.gap
        wait = await write_async(store, partial(turns.claim, **turn))
        if wait:
            host.taken_until = time.time() + wait
            return False
        if time.time() >= asked_at + turns.GRACE or self._pacing.wait(name):
            return False
        get_tasks(self._crawler).spawn(write_async(store, partial(turns.mark_used, **turn)))
        return True


def our_scheduler(crawler: Crawler) -> Scheduler | None:
    """Return the crawler's scheduler if it is KYAS's."""
    scheduler = crawler.engine.scheduler
    # Scrapy makes `isinstance` true for anything with a scheduler's methods.
    return cast(Scheduler, scheduler) if Scheduler in type(scheduler).__mro__ else None


def is_retry(request: Request) -> bool:
    if lease := request.meta.get(LEASE):
        return "retries" in (lease.progress or {})
    return "retry_times" in request.meta
