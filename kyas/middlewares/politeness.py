"""Keeps to each host's pace, and pauses one that asks for it or does not answer."""

import time
from typing import Self

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import IgnoreRequest
from scrapy.http import Response
from scrapy.utils.datatypes import LocalCache

from kyas.crawler.meta import PART_OF, ROBOTS
from kyas.crawler.setup import get_setup
from kyas.middlewares.failures import explain, transient_errors
from kyas.middlewares.responses import header
from kyas.middlewares.waiting import HostWaiter, is_retry
from kyas.scheduler.hosts import get_pacing
from kyas.utils.http import parse_retry_after
from kyas.utils.urls import host_of


class PolitenessMiddleware:
    def __init__(self, crawler: Crawler) -> None:
        setup = get_setup(crawler)
        setup.require("politeness")
        self._max_wait = setup.config.max_wait
        self._pacing = get_pacing(crawler)
        self._waiter = HostWaiter(crawler)
        self._stats = crawler.stats
        self._transient = transient_errors(crawler)
        self._sent_at: dict[Request, float] = {}
        self._replying: set[Request] = set()
        self._met_silence: LocalCache[str, float] = LocalCache(10_000)
        crawler.signals.connect(self._headers_received, signals.headers_received)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def process_request(self, request: Request) -> Request | None:
        host = host_of(request.url)
        if PART_OF in request.meta or not host:
            return None
        if postponed := await self._waiter.wait_for_turn(request):
            return postponed
        robots = ROBOTS in request.meta
        gap = self._pacing[host].gap
        self._pacing.start(host, robots=robots)
        self._sent_at[request] = time.time()
        if gap > self._max_wait and not robots:
            self._pacing.pause(host, gap, f"a delay of {gap:g} s a request", asked=True)
        return None

    def process_response(self, request: Request, response: Response) -> Response:
        self._replying.discard(request)
        sent_at = self._sent_at.pop(request, None)
        if sent_at is None:
            return response
        host = host_of(request.url)
        self._pacing.record_answer(host)
        if response.status in {429, 503}:
            asked = parse_retry_after(header(response, "Retry-After"), header(response, "Date"))
            reason = f"HTTP {response.status}" + ("" if asked is None else " with Retry-After")
            self._pacing.record_failure(host, reason, sent_at, asked, retry=is_retry(request))
            self._stats.inc_value(f"kyas/politeness/{response.status}")
        elif ROBOTS not in request.meta:
            self._pacing.recover(host)
        return response

    def process_exception(self, request: Request, exception: Exception) -> Request | None:
        """Pause a host that does not answer, and postpone the request without using up a retry."""
        replied = request in self._replying
        self._replying.discard(request)
        sent_at = self._sent_at.pop(request, None)
        if sent_at is None or replied or ROBOTS in request.meta:
            return None
        if isinstance(exception, IgnoreRequest) or not isinstance(exception, self._transient):
            return None
        host = host_of(request.url)
        earlier = self._met_silence.get(request.url)
        self._met_silence[request.url] = time.time()
        if earlier is not None and self._pacing[host].answered_at > earlier:
            return None  # the host is there, so it is this URL that hangs
        self._pacing[host].silent_at = time.time()
        self._stats.inc_value("kyas/politeness/silence")
        is_paused = self._waiter.pause_silent_host(request, explain(exception), sent_at)
        return request if is_paused and self._waiter.can_postpone(request) else None

    def _headers_received(self, request: Request) -> None:
        if request in self._sent_at:
            self._replying.add(request)
