"""A durable, best-first scheduler for any spider.

The frontier is a table of URLs (`db/`). The scheduler leases the best of them into a `buffer`, and
sends each when its host's `pacing` and the `admission` to a slot allow. In our own spiders,
`crawl_state` decides what goes into the frontier, by `scope`, `traps` and `link_model/`.
"""

import asyncio
import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, Self, runtime_checkable

from scrapy import Request, Spider
from scrapy.core.scheduler import BaseScheduler
from scrapy.crawler import Crawler
from scrapy.utils.defer import deferred_from_coro, ensure_awaitable
from sqlalchemy import Connection
from twisted.internet.defer import Deferred

from kyas.crawler import internals
from kyas.crawler.counts import get_counts
from kyas.crawler.internals import is_start
from kyas.crawler.meta import LEASE
from kyas.crawler.setup import get_setup
from kyas.crawler.signals import frontier_changed, summary_lines
from kyas.crawler.storage import get_run, get_store, write_async
from kyas.crawler.tasks import get_tasks
from kyas.errors import InputError, StoreError, describe
from kyas.items import Lease
from kyas.scheduler.admission import Admission
from kyas.scheduler.buffer import Buffer
from kyas.scheduler.client import FrontierClient
from kyas.scheduler.crawl_state import CrawlState
from kyas.scheduler.db import frontiers, leases, robots
from kyas.scheduler.db.frontiers import Frontier
from kyas.scheduler.db.leases import PageBudget
from kyas.scheduler.db.pauses import Pause, paused_lines
from kyas.scheduler.hosts import get_named_hosts, get_pacing
from kyas.scheduler.page_limit import PageLimit
from kyas.scheduler.requests import ROLE, StoredRequests
from kyas.scheduler.slots import TICK_SECONDS
from kyas.utils.urls import host_of

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.5  # for pauses that end, and for what other processes add
MAX_UNSTORED = 4  # fetched pages beyond the downloader's, which a kill would have fetched again


@runtime_checkable
class FrontierOwner(Protocol):
    """A spider that keeps its URLs in a frontier of its job, and not as stored requests."""

    async def open_crawl_state(self) -> CrawlState:
        """Open the frontier, and put the seeds into it."""

    def request_for(self, lease: Lease) -> Request:
        """Make the request for a leased URL."""

    def blocking_pauses(self, paused: Sequence[Pause]) -> list[Pause]:
        """Return the paused hosts for which the round stays open."""

    def check_for_failure(self, db: Connection, paused: Sequence[Pause]) -> None:
        """Decide whether the run has failed, in the transaction that closes it."""


@dataclass(eq=False)
class ScheduledRequest:
    request: Request
    host: str
    lease: Lease | None  # None for a request that could not be stored
    downloading: bool = False

    @property
    def priority(self) -> float:
        return self.lease.priority if self.lease else self.request.priority


class Scheduler(BaseScheduler):
    """Leases URLs from the frontier, and gives the engine their requests.

    A lease is finished when its request has left the engine, so after its errback or its items'
    pipelines. The pages of our own spiders finish theirs sooner, at intake.
    """

    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._config = get_setup(crawler).config
        self._tasks = get_tasks(crawler)
        self._counts = get_counts(crawler)
        self._pacing = get_pacing(crawler)
        self._named_hosts = get_named_hosts(crawler)
        self._batch = crawler.settings.getint("CONCURRENT_REQUESTS") or 100
        limit = PageLimit(crawler) if isinstance(crawler.spider, FrontierOwner) else None
        self._admission = Admission(crawler, limit)
        self._slots = self._admission.slots
        self._buffer: Buffer[ScheduledRequest] = Buffer(self._pacing, self._slots.size)
        self._sent: dict[Request, ScheduledRequest] = {}
        self._passed_over: set[int] = set()  # counted at the end, as they may come back
        self._timer: asyncio.TimerHandle | None = None
        self._spider: FrontierOwner | None = None
        self._crawl_state: CrawlState | None = None
        self._opened = False

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    def open(self, spider: Spider) -> Deferred[None]:
        return deferred_from_coro(self._try_to_open(spider))

    def close(self, reason: str) -> Deferred[None] | None:
        return deferred_from_coro(self._close(reason)) if self._opened else None

    def has_pending_requests(self) -> bool:
        return bool(self._buffer or self._sent or self._client.pending)

    def can_postpone(self, request: Request) -> bool:
        """Return whether a middleware may return this very request, to have it wait again."""
        return request in self._sent

    def has_stalled(self, request: Request) -> bool:
        """Return whether a request that is being downloaded has ever given up its slot."""
        return self._slots.has_stalled(request)

    def enqueue_request(self, request: Request) -> bool:
        if scheduled := self._sent.pop(request, None):  # a middleware has postponed it
            self._downloaded(scheduled)
            self._postpone(scheduled)
        elif scheduled := self._pop_replaced(request):
            self._downloaded(scheduled)
            self._add_to_buffer(ScheduledRequest(request, host_of(request.url), scheduled.lease))
        elif self._requests.is_duplicate(request):
            return False
        elif row := self._requests.to_row(request):
            self._client.add(row, host_of(request.url) if is_start(request) else None)
        else:
            self._add_to_buffer(ScheduledRequest(request, host_of(request.url), None))
        self._crawler.stats.inc_value("scheduler/enqueued")
        return True

    def next_request(self) -> Request | None:
        self._collect_finished()
        unstored = len(self._sent) - self._slots.stalled
        if self._spider and unstored >= self._batch + min(self._batch, MAX_UNSTORED):
            return None
        now = time.time()
        while scheduled := self._buffer.pop(now, self._admission.host_test()):
            self._admission.opened.discard(scheduled.host)
            if not self._park_if_skipped(scheduled):
                scheduled.downloading = True
                self._buffer.sent(scheduled.host, now)
                self._slots.begin(scheduled.request, scheduled.host)
                self._sent[scheduled.request] = scheduled
                self._crawler.stats.inc_value("scheduler/dequeued")
                return scheduled.request
        if self._client.wants_take and (hosts := self._admission.host_filter()):
            self._client.take(self._batch, self._buffer.busy_hosts(now) | hosts.barred, hosts.only)
        self._set_timer(now)
        return None

    async def _try_to_open(self, spider: Spider) -> None:
        try:
            await self._open(spider)
        except (InputError, StoreError) as error:
            self._tasks.fail(error)

    async def _open(self, spider: Spider) -> None:
        store = self._store = get_store(self._crawler)
        run_id = get_run(self._crawler).id

        def join(db: Connection) -> Frontier:
            frontier = frontiers.join(db, store, f"spider:{spider.name}", spider.name, run_id)
            if frontier.finished or not self._config.resume:
                robots.forget_hosts_of(db, frontier.id)
                frontiers.clear(db, frontier)
                return frontiers.begin_round(db, frontier)
            return frontier

        if isinstance(spider, FrontierOwner):
            self._spider = spider
            self._crawl_state = await spider.open_crawl_state()
            self._frontier = self._crawl_state.frontier
            budget = self._crawl_state.budget
            if self._crawl_state.scope.site:
                await write_async(store, self._forget_robots_of_last_round)
        else:
            self._frontier = await write_async(store, join)
            budget = PageBudget()
        owner = f"{self._frontier.id} {self._frontier.round}"
        self._requests = StoredRequests(self._crawler, owner)
        self._client = FrontierClient(self._crawler, self._frontier, budget, self._on_leases)
        self._pacing.on_pause = self._on_pause
        self._crawler.signals.connect(self._frontier_changed, frontier_changed)
        self._tasks.repeat(TICK_SECONDS, self._watch_downloads)
        self._opened = True
        await ensure_awaitable(self._requests.dupefilter.open())

    def _forget_robots_of_last_round(self, db: Connection) -> None:
        """Have a round that is just beginning ask for robots.txt again, as it does for pages."""
        if not leases.spent(db, self._frontier.id):
            robots.forget_hosts_of(db, self._frontier.id)

    async def _close(self, reason: str) -> None:
        if self._timer:
            self._timer.cancel()
        for _ in self._passed_over:
            self._counts.count("pages/passed_over")
        await ensure_awaitable(self._requests.dupefilter.close(reason))
        if self._tasks.failure:
            return  # the leases come back when the run is found dead
        self._collect_finished()
        self._client.flush()
        await self._tasks.wait_for_spawned()

        def step(db: Connection) -> tuple[str, list[Pause]]:
            why, paused = self._client.close(db, ran_out=reason == "finished")
            # A dead host at the edge of a site must not keep its next round from beginning.
            waits = self._spider.blocking_pauses(paused) if self._spider else paused
            if reason == "finished" and not waits:
                frontiers.change(db, self._frontier, finished=True)
            if self._spider and reason != "shutdown":
                self._spider.check_for_failure(db, paused)
            return why, paused

        why, paused = await write_async(self._store, step)
        if reason == "finished":
            self._tasks.set_end_reason(why)
        self._crawler.signals.send_catch_log(summary_lines, lines=list(paused_lines(paused)))
        if paused and not self._config.progress_enabled:
            hosts = ", ".join(f"{pause.host} ({pause.reason})" for pause in paused[:20])
            logger.warning("The next run will go on with the URLs of these hosts: %s", hosts)

    def _on_leases(self, taken: list[Lease]) -> None:
        for lease in sorted(taken, key=lambda lease: lease.id):
            if lease.seeded:
                self._named_hosts.add(lease.host)
            if request := self._request_for(lease):
                self._add_to_buffer(ScheduledRequest(request, lease.host, lease), lease.priority)
        internals.wake(self._crawler)

    def _request_for(self, lease: Lease) -> Request | None:
        try:
            if self._spider and lease.role != ROLE:
                return self._spider.request_for(lease)
            return self._requests.from_lease(lease)
        except Exception as error:  # noqa: BLE001 - a pickle can raise anything
            logger.error("Cannot restore the request for %s: %s", lease.url, describe(error))
            self._crawler.stats.inc_value("scheduler/unrestorable")
            self._client.park(lease, describe(error))
            return None

    def _add_to_buffer(self, scheduled: ScheduledRequest, priority: float | None = None) -> None:
        wanted = scheduled.request.priority if priority is None else priority
        self._buffer.add(scheduled.host, wanted, scheduled)
        if self._pacing.wait(scheduled.host) > self._config.max_wait:
            self._put_back_host(scheduled.host)

    def _postpone(self, scheduled: ScheduledRequest) -> None:
        """Have a request wait for its host. After robots.txt it keeps its turn."""
        if self._pacing[scheduled.host].awaits_first_page:
            self._admission.opened.add(scheduled.host)
            self._add_to_buffer(scheduled, scheduled.priority)
        else:
            self._put_back([scheduled])

    def _put_back_host(self, host: str) -> None:
        self._admission.opened.discard(host)
        self._put_back(self._buffer.remove(host))

    def _put_back(self, waiting: list[ScheduledRequest]) -> None:
        self._client.give_back([scheduled.lease for scheduled in waiting if scheduled.lease])
        for unstored in (scheduled for scheduled in waiting if scheduled.lease is None):
            request = unstored.request
            if self._pacing.wait(unstored.host) > self._config.max_wait:
                logger.warning("Dropping %s: its host is paused, and it cannot be stored", request)
                self._crawler.stats.inc_value("scheduler/dropped")
            else:
                self._buffer.add(unstored.host, request.priority, unstored)

    def _on_pause(self, pause: Pause) -> None:
        self._client.pause(pause)
        self._put_back_host(pause.host)

    def _pop_replaced(self, request: Request) -> ScheduledRequest | None:
        """Remove and return the sent request that a middleware has replaced with this one."""
        lease = request.meta.get(LEASE)
        if lease is None:
            return None
        earlier = next((r for r, scheduled in self._sent.items() if scheduled.lease is lease), None)
        return self._sent.pop(earlier) if earlier else None

    def _park_if_skipped(self, scheduled: ScheduledRequest) -> bool:
        lease = scheduled.lease
        if not (lease and self._crawl_state):
            return False
        reason = self._crawl_state.skip_reason(lease)
        if reason is None:
            self._passed_over.discard(lease.id)
            return False
        self._passed_over.add(lease.id)
        self._client.park(lease, reason)
        return True

    def _collect_finished(self) -> None:
        for request, scheduled in list(self._sent.items()):
            if scheduled.downloading and not internals.is_downloading(self._crawler, request):
                self._downloaded(scheduled)
            lease = scheduled.lease
            if (lease and lease.settled) or not internals.is_in_progress(self._crawler, request):
                del self._sent[request]
                self._client.stale = True
                if lease and not lease.settled and not self._tasks.failure:
                    self._client.finish(lease)

    def _downloaded(self, scheduled: ScheduledRequest) -> None:
        if scheduled.downloading:
            scheduled.downloading = False
            self._buffer.downloaded(scheduled.host, timed=self._config.politeness_enabled)
            self._slots.end(scheduled.request)
            self._client.stale = True

    def _watch_downloads(self) -> None:
        if not self._sent or internals.is_closing(self._crawler):
            return
        self._collect_finished()
        stalled = self._slots.stalled
        self._admission.tick()
        if self._slots.stalled != stalled:
            self._frontier_changed()

    def _set_timer(self, now: float) -> None:
        delay = min(POLL_SECONDS, (self._buffer.next_ready_at(now) or float("inf")) - now)
        loop = asyncio.get_running_loop()
        if self._timer is None or self._timer.when() > loop.time() + delay:
            if self._timer:
                self._timer.cancel()
            self._timer = loop.call_later(delay, self._tick)

    def _tick(self) -> None:
        self._timer = None
        self._frontier_changed()

    def _frontier_changed(self) -> None:
        self._client.stale = True
        internals.wake(self._crawler)
