"""Obeys robots.txt for every request, and for every hop of a redirect."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass
from typing import Any, Self

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import StopDownload
from scrapy.http import Response
from scrapy.http.request import NO_CALLBACK
from scrapy.robotstxt import ProtegoRobotParser
from scrapy.utils.datatypes import LocalCache
from scrapy.utils.httpobj import urlparse_cached

from kyas.crawler import internals
from kyas.crawler.meta import ROBOTS
from kyas.crawler.setup import get_setup
from kyas.middlewares.failures import RefusedError, explain
from kyas.middlewares.responses import document_of
from kyas.middlewares.robots_cache import RobotsCache
from kyas.middlewares.waiting import HostPausedError, HostWaiter
from kyas.scheduler.db.robots import RobotsFile
from kyas.scheduler.hosts import get_pacing
from kyas.utils import robots
from kyas.utils.http import PRODUCT_TOKEN
from kyas.utils.urls import host_of

_MAX_SIZE = 32 * 1024 * 1024  # once decompressed; the download itself is stopped much sooner


@dataclass
class _Rules:
    asked_at: float
    parser: ProtegoRobotParser | None = None
    unreachable: str | None = None  # why
    answered: bool = True
    opening: str = ""
    unstored: RobotsFile | None = None  # until it allows a request


class RobotsMiddleware:
    def __init__(self, crawler: Crawler) -> None:
        setup = get_setup(crawler)
        setup.require("robots")
        self._job = setup.job
        self._pacing = get_pacing(crawler)
        self._waiter = HostWaiter(crawler)
        self._crawler = crawler
        self._token = crawler.settings["ROBOTSTXT_USER_AGENT"] or PRODUCT_TOKEN
        self._cache: LocalCache[str, _Rules] = LocalCache(20_000)
        self._stored = RobotsCache(crawler)
        self._fetching: dict[str, asyncio.Task[_Rules]] = {}
        self._received: Counter[Request] = Counter()
        crawler.signals.connect(self._bytes_received, signals.bytes_received)
        crawler.signals.connect(self._left_downloader, signals.request_left_downloader)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def process_request(self, request: Request) -> Request | None:
        if request.meta.get("dont_obey_robotstxt") or not host_of(request.url):
            return None
        url = urlparse_cached(request)
        origin = f"{url.scheme}://{host_of(request.url)}"
        rules = self._cached(origin)
        while rules is None:
            if postponed := await self._waiter.wait_for_host(request):
                return postponed
            rules = self._cached(origin) or await self._fetch_once(origin, request)
            if rules.unreachable is not None:
                self._pause_host(request, rules)
                rules = self._cached(origin)
        if rules.parser and not rules.parser.allowed(request.url.partition("#")[0], self._token):
            self._crawler.stats.inc_value("robotstxt/forbidden")
            raise RefusedError("forbidden by robots.txt", request.url)
        # A file that forbids all that we want is never stored, so the next run asks again.
        if rules.unstored:
            self._stored.put(rules.unstored)
            rules.unstored = None
        return None

    def process_response(self, request: Request, response: Response) -> Response:
        """Give a page the start of its robots.txt, which shows what platform the site runs on."""
        origin = f"{urlparse_cached(request).scheme}://{host_of(request.url)}"
        rules = self._cache.get(origin)
        if rules and rules.opening:
            document_of(response).robots_txt = rules.opening
        return response

    def _cached(self, origin: str) -> _Rules | None:
        rules = self._cache.get(origin)
        return rules if rules and self._is_fresh(origin, rules.asked_at) else None

    def _is_fresh(self, origin: str, asked_at: float) -> bool:
        """Return whether rules are neither old nor from before the host last failed to answer.

        Asking again then shows whether the host is gone or only one URL hangs.
        """
        oldest = time.time() - robots.CACHE_SECONDS
        return asked_at > max(oldest, self._pacing[host_of(origin)].silent_at)

    def _pause_host(self, request: Request, rules: _Rules) -> None:
        reason = f"robots.txt: {rules.unreachable}"
        if rules.answered:
            self._pacing.record_failure(host_of(request.url), reason, rules.asked_at)
        elif not self._waiter.pause_silent_host(request, reason, rules.asked_at):
            raise HostPausedError(reason)

    async def _fetch_once(self, origin: str, request: Request) -> _Rules:
        if origin not in self._fetching:
            self._fetching[origin] = asyncio.ensure_future(self._fetch(origin, request))
            self._fetching[origin].add_done_callback(lambda _: self._fetching.pop(origin))
        return await asyncio.shield(self._fetching[origin])

    async def _fetch(self, origin: str, cause: Request) -> _Rules:
        scheme, _, host = origin.partition("://")
        stored = await self._stored.get(scheme, host)
        if stored and self._is_fresh(origin, stored.fetched_at):
            self._crawler.stats.inc_value("robotstxt/cached")
            rules = self._parse(stored.body, stored.fetched_at)
        else:
            if stored:
                self._stored.forget(scheme, host)
            rules = await self._download(origin, cause)
        if rules.unreachable:
            self._crawler.stats.inc_value("robotstxt/unreachable")
            return rules
        self._cache[origin] = rules
        delay = rules.parser.crawl_delay(self._token) if rules.parser else None
        self._pacing[host].crawl_delay = delay or 0.0
        if rules.parser:
            await self._crawler.signals.send_catch_log_async(
                signals.robots_parsed, robotparser=rules.parser, request=cause
            )
        return rules

    async def _download(self, origin: str, cause: Request) -> _Rules:
        meta: dict[str, Any] = {
            ROBOTS: True,
            "dont_obey_robotstxt": True,
            "dont_retry": True,
            "allow_offsite": True,
            "redirect_ttl": robots.MAX_REDIRECTS,
            "download_maxsize": _MAX_SIZE,
        }
        if internals.has_own_proxy(cause):
            meta["proxy"] = cause.meta["proxy"]
        asked_at, stats = time.time(), self._crawler.stats
        stats.inc_value("robotstxt/request_count")
        try:
            response = await internals.download_uncounted(
                self._crawler, Request(f"{origin}/robots.txt", NO_CALLBACK, meta=meta)
            )
        except RefusedError as refusal:
            if host_of(refusal.url) == host_of(origin):
                raise
            return _Rules(asked_at, unreachable=f"redirects to {refusal.url}: {refusal}")
        except Exception as error:  # noqa: BLE001 - whatever it was, the rules are unknown
            if internals.is_redirect_loop(error):
                return _Rules(asked_at)
            return _Rules(asked_at, unreachable=explain(error), answered=False)
        stats.inc_value(f"robotstxt/response_status_count/{response.status}")
        if robots.is_unreachable(response.status):
            return _Rules(asked_at, unreachable=f"HTTP {response.status}")
        # One byte beyond the limit shows that the file was cut.
        body = response.body[: robots.MAX_BYTES + 1] if 200 <= response.status < 300 else b""
        rules = self._parse(body, asked_at)
        if robots.is_lasting(response.status, body):
            scheme, _, host = origin.partition("://")
            rules.unstored = RobotsFile(scheme, host, asked_at, body)
        return rules

    def _parse(self, body: bytes, asked_at: float) -> _Rules:
        if not body:
            return _Rules(asked_at)
        text = robots.rules_text(body, self._token)
        parser = ProtegoRobotParser(text.encode(), None)
        wanted = self._job is None or self._job.detection  # `try` fetches with none
        return _Rules(asked_at, parser, opening=robots.first_rules(text) if wanted else "")

    def _bytes_received(self, data: bytes, request: Request) -> None:
        if ROBOTS in request.meta:
            self._received[request] += len(data)
            if self._received[request] > robots.MAX_BYTES:
                raise StopDownload(fail=False)

    def _left_downloader(self, request: Request) -> None:
        self._received.pop(request, None)
