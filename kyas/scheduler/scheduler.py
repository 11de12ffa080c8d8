"""Gives the engine the best stored request among the hosts that are ready."""

from __future__ import annotations

import asyncio
import logging
import time
from dataclasses import dataclass
from typing import Self

from scrapy import Request, Spider
from scrapy.core.scheduler import BaseScheduler
from scrapy.crawler import Crawler
from scrapy.utils.defer import deferred_from_coro, ensure_awaitable
from sqlalchemy import Connection
from twisted.internet.defer import Deferred

from kyas import engine
from kyas.documents.urls import host_of
from kyas.errors import InputError, StoreError, describe
from kyas.frontier.buffer import Buffer
from kyas.middlewares.meta import LEASE
from kyas.runtime import Runtime
from kyas.scheduler.requests import ROLE, StoredRequests, is_start
from kyas.scheduler.supply import Supply
from kyas.spiders.frontier import FrontierSpider
from kyas.store import frontiers
from kyas.store.frontiers import Frontier
from kyas.store.holds import Hold
from kyas.store.leases import Budget, Lease

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.5  # for holds that end, and for what other processes add
MAX_UNSTORED = 4  # fetched pages beyond the downloader's, which a kill would have fetched again


@dataclass(eq=False)
class Ticket:
    request: Request
    host: str
    lease: Lease | None  # None for a request that could not be stored
    downloading: bool = False


class Scheduler(BaseScheduler):
    """A lease is settled when its request has left the engine, so after its errback or its items'
    pipelines. The pages of our own spiders settle theirs sooner, at intake."""

    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._runtime = Runtime.of(crawler)
        self._runtime.scheduler = self
        self._batch = crawler.settings.getint("CONCURRENT_REQUESTS") or 100
        self._buffer: Buffer[Ticket] = Buffer(self._runtime.pacing)
        self._sent: dict[Request, Ticket] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._spider: FrontierSpider | None = None
        self._opened = False

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    def open(self, spider: Spider) -> Deferred[None]:
        return deferred_from_coro(self._try_to_open(spider))

    def close(self, reason: str) -> Deferred[None] | None:
        return deferred_from_coro(self._close(reason)) if self._opened else None

    def has_pending_requests(self) -> bool:
        return bool(self._buffer or self._sent or self._supply.pending)

    def look_again(self) -> None:
        """For a stage that may have put URLs into the frontier."""
        self._supply.stale = True

    def sent(self, request: Request) -> bool:
        """Whether a middleware may return this very request, to have it wait again for free."""
        return request in self._sent

    def enqueue_request(self, request: Request) -> bool:
        if ticket := self._sent.pop(request, None):
            self._downloaded(ticket)
            self._put_back([ticket])
        elif ticket := self._continued_by(request):
            self._downloaded(ticket)
            self._keep(Ticket(request, host_of(request.url), ticket.lease))
        elif self._requests.is_duplicate(request):
            return False
        elif row := self._requests.to_row(request):
            self._supply.add(row, host_of(request.url) if is_start(request) else None)
        else:
            self._keep(Ticket(request, host_of(request.url), None))
        self._crawler.stats.inc_value("scheduler/enqueued")
        return True

    def next_request(self) -> Request | None:
        self._reap()
        if self._unstored() >= self._batch + min(self._batch, MAX_UNSTORED):
            return None
        now = time.time()
        while ticket := self._buffer.pop(now):
            if not self._passed_over(ticket):
                ticket.downloading = True
                self._buffer.sent(ticket.host, now)
                self._sent[ticket.request] = ticket
                self._crawler.stats.inc_value("scheduler/dequeued")
                return ticket.request
        self._supply.take(self._batch, self._buffer.busy_hosts(now))
        self._set_timer(now)
        return None

    async def _try_to_open(self, spider: Spider) -> None:
        try:
            await self._open(spider)
        except (InputError, StoreError) as error:
            self._runtime.fail(error)

    async def _open(self, spider: Spider) -> None:
        runtime = self._runtime
        if isinstance(spider, FrontierSpider):
            self._spider = spider
            course = await spider.open_course()
            self._frontier, budget = course.frontier, course.budget
        else:
            store, run_id, name = runtime.store, runtime.run.id, spider.name

            def join(db: Connection) -> Frontier:
                frontier = frontiers.join(db, store, f"spider:{name}", name, run_id)
                if frontier.finished or not runtime.config.resume:
                    frontiers.clear(db, frontier)
                    return frontiers.begin_round(db, frontier)
                return frontier

            self._frontier, budget = await runtime.write(join), Budget()
        self._requests = StoredRequests(
            self._crawler, f"{self._frontier.id} {self._frontier.round}"
        )
        self._supply = Supply(runtime, self._frontier, budget, self._received)
        runtime.pacing.on_hold = self._held
        self._opened = True
        await ensure_awaitable(self._requests.dupefilter.open())

    async def _close(self, reason: str) -> None:
        runtime = self._runtime
        if self._timer:
            self._timer.cancel()
        await ensure_awaitable(self._requests.dupefilter.close(reason))
        if runtime.failure:
            return  # the leases come back when the run is found dead
        self._reap()
        self._supply.flush()
        await runtime.settle()

        def step(db: Connection) -> tuple[str, list[Hold]]:
            why, held = self._supply.close(db, ran_out=reason == "finished")
            # A dead host at the edge of a site must not keep its next round from beginning.
            waits = self._spider.waits_for(held) if self._spider else held
            if reason == "finished" and not waits:
                frontiers.change(db, self._frontier, finished=True)
            # robots.txt counts towards a page limit, which may so be reached before any page.
            too_soon = reason == "shutdown" or (reason == "closespider_pagecount" and not held)
            if self._spider and not too_soon:
                self._spider.review(db, held)
            return why, held

        why, runtime.held = await runtime.write(step)
        if reason == "finished":
            runtime.end_reason = why
        if runtime.held and not runtime.config.progress_enabled:
            hosts = ", ".join(f"{hold.host} ({hold.reason})" for hold in runtime.held[:20])
            logger.warning("The next run will go on with the URLs of these hosts: %s", hosts)

    def _received(self, leases: list[Lease]) -> None:
        for lease in sorted(leases, key=lambda lease: lease.id):
            if lease.seeded:
                self._runtime.named_hosts.add(lease.host)
            if request := self._request_for(lease):
                self._keep(Ticket(request, lease.host, lease), lease.priority)
        engine.wake(self._crawler)

    def _request_for(self, lease: Lease) -> Request | None:
        try:
            if self._spider and lease.role != ROLE:
                return self._spider.request_for(lease)
            return self._requests.from_lease(lease)
        except Exception as error:  # noqa: BLE001 - a pickle can raise anything
            logger.error("Cannot restore the request for %s: %s", lease.url, describe(error))
            self._crawler.stats.inc_value("scheduler/unrestorable")
            self._supply.park(lease, describe(error))
            return None

    def _keep(self, ticket: Ticket, priority: float | None = None) -> None:
        wanted = ticket.request.priority if priority is None else priority
        self._buffer.add(ticket.host, wanted, ticket)
        if self._runtime.pacing.wait(ticket.host) > self._runtime.config.max_wait:
            self._put_back(self._buffer.remove(ticket.host))

    def _put_back(self, tickets: list[Ticket]) -> None:
        self._supply.give_back([ticket.lease for ticket in tickets if ticket.lease])
        for ticket in (ticket for ticket in tickets if ticket.lease is None):
            if self._runtime.pacing.wait(ticket.host) > self._runtime.config.max_wait:
                logger.warning(
                    "Dropping %s: its host is held, and it cannot be stored", ticket.request
                )
                self._crawler.stats.inc_value("scheduler/dropped")
            else:
                self._buffer.add(ticket.host, ticket.request.priority, ticket)

    def _held(self, hold: Hold) -> None:
        self._supply.hold(hold)
        self._put_back(self._buffer.remove(hold.host))

    def _continued_by(self, request: Request) -> Ticket | None:
        """The ticket of one of our own requests that a middleware has replaced with this one."""
        if (lease := request.meta.get(LEASE)) is None:
            return None
        earlier = next((r for r, ticket in self._sent.items() if ticket.lease is lease), None)
        return self._sent.pop(earlier) if earlier else None

    def _passed_over(self, ticket: Ticket) -> bool:
        lease = ticket.lease
        if not (lease and self._spider and (reason := self._spider.course.passes_over(lease))):
            return False
        self._runtime.count("pages/passed_over")
        self._supply.park(lease, reason)
        return True

    def _reap(self) -> None:
        for request, ticket in list(self._sent.items()):
            if ticket.downloading and not engine.is_downloading(self._crawler, request):
                self._downloaded(ticket)
            lease = ticket.lease
            if (lease and lease.settled) or not engine.is_in_progress(self._crawler, request):
                del self._sent[request]
                self._supply.stale = True
                if lease and not lease.settled and not self._runtime.failure:
                    self._supply.finish(lease)

    def _downloaded(self, ticket: Ticket) -> None:
        if ticket.downloading:
            ticket.downloading = False
            self._buffer.downloaded(ticket.host, timed=self._runtime.config.politeness_enabled)
            self._supply.stale = True

    def _unstored(self) -> int:
        return len(self._sent) if self._spider else 0

    def _set_timer(self, now: float) -> None:
        delay = min(POLL_SECONDS, (self._buffer.next_ready_at(now) or float("inf")) - now)
        loop = asyncio.get_running_loop()
        if self._timer is None or self._timer.when() > loop.time() + delay:
            if self._timer:
                self._timer.cancel()
            self._timer = loop.call_later(delay, self._tick)

    def _tick(self) -> None:
        self._timer = None
        self._supply.stale = True
        engine.wake(self._crawler)
