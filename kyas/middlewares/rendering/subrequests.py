"""Fetches what a page in the browser asks for, through the crawler's own middlewares."""

import asyncio
import re
import time
from collections import OrderedDict
from collections.abc import Mapping
from weakref import WeakValueDictionary

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import Response
from scrapy.http.request import NO_CALLBACK

from kyas.crawler import internals
from kyas.crawler.counts import get_counts
from kyas.crawler.meta import PART_OF
from kyas.middlewares.failures import RenderingError
from kyas.middlewares.responses import header
from kyas.middlewares.waiting import HostWaiter
from kyas.scheduler.hosts import get_pacing
from kyas.utils.http import parse_retry_after
from kyas.utils.urls import host_of

CACHE_BYTES = 64 * 1024 * 1024
_ENTRY_BYTES = 4096  # roughly, beside the body
# Scrapy chooses the encodings that it can read, and the crawler names no language and no brand.
_NOT_SENT = re.compile(r"accept-(encoding|language)|content-length|sec-ch-.*|proxy-.*")


class Subrequests:
    """Fetches the scripts and data of pages in the browser.

    A page and its parts are one visit. They keep to the host's concurrency and to its holds, and
    the delay before its next page counts from the last of them.
    """

    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._pacing = get_pacing(crawler)
        self._counts = get_counts(crawler)
        self._waiter = HostWaiter(crawler)
        self._timeout = crawler.settings.getfloat("DOWNLOAD_TIMEOUT") / 3
        self._turns: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._cache: OrderedDict[tuple[str, str], Response] = OrderedDict()
        self._cached_bytes = 0

    def request(
        self, page: Request, url: str, method: str, headers: Mapping[str, str], body: bytes
    ) -> Request:
        """Make a request that follows no redirect, so that each hop comes here and is checked."""
        meta = {
            PART_OF: page.url,
            "allow_offsite": True,
            "dont_merge_cookies": True,
            "dont_obey_robotstxt": True,
            "dont_redirect": True,
            "dont_retry": True,
            "download_timeout": self._timeout,
        }
        sent = {name: value for name, value in headers.items() if not _NOT_SENT.fullmatch(name)}
        if internals.has_own_proxy(page):
            meta["proxy"] = page.meta["proxy"]
            if login := page.headers.get("Proxy-Authorization"):
                sent["Proxy-Authorization"] = login.decode()
        return Request(url, NO_CALLBACK, method, sent, body, meta=meta)

    async def fetch(self, request: Request) -> Response:
        name = host_of(request.url)
        host = self._pacing[name]
        async with self._turns.setdefault(name, asyncio.Semaphore(host.concurrency or 8)):
            while host.pause and host.pause.until > time.time():
                wait = host.pause.until - time.time()
                if wait > self._timeout:
                    raise RenderingError(f"{name} is paused: {host.pause.reason}")
                await asyncio.sleep(wait)
            sent_at = time.time()
            self._pacing.start(name)
            self._counts.count("rendering/parts")
            response = await internals.download_without_slot(self._crawler, request)
        if response.status in {429, 503}:
            asked = parse_retry_after(header(response, "Retry-After"), header(response, "Date"))
            self._pacing.record_failure(name, f"HTTP {response.status}", sent_at, asked)
        else:
            self._pacing.recover(name)
        return response

    async def fetch_again(self, request: Request) -> Response:
        """Fetch a page that reloads itself, after the host's delay."""
        await self._waiter.wait_for_host(request)
        return await self.fetch(request)

    async def fetch_once(self, request: Request) -> Response:
        """Fetch a script or a style through a cache that one site's pages share."""
        key = (host_of(request.meta[PART_OF]), request.url)
        if key in self._cache:
            self._cache.move_to_end(key)
            return self._cache[key]
        response = await self.fetch(request)
        lasts = response.status == 200 and "no-store" not in header(response, "Cache-Control")
        if lasts and key not in self._cache:
            self._cache[key] = kept = response.replace()
            kept.headers.pop("Set-Cookie", None)
            self._cached_bytes += len(kept.body) + _ENTRY_BYTES
            while self._cached_bytes > CACHE_BYTES:
                self._cached_bytes -= len(self._cache.popitem(last=False)[1].body) + _ENTRY_BYTES
        return response
