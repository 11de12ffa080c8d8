"""Checks what a page in the browser asks for, whatever a project checks of its own requests."""

from typing import Self

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.http import Response
from scrapy.settings import BaseSettings
from scrapy.utils.httpobj import urlparse_cached

from kyas.crawler import internals
from kyas.crawler.meta import NAVIGATED, PART_OF
from kyas.crawler.setup import get_setup
from kyas.middlewares.addresses import get_address_rule

MAX_SIZE = 50 * 1024 * 1024  # in place of Scrapy's default, of 1 GiB


class NavigationGuardMiddleware:
    """Refuses a private address that a page leaves for, before its robots.txt is fetched."""

    def __init__(self, crawler: Crawler) -> None:
        get_setup(crawler).require("rendering")
        self._rule = get_address_rule(crawler)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def process_request(self, request: Request) -> None:
        if NAVIGATED in request.meta:
            await self._rule.check(request)


class DownloadGuardMiddleware:
    """Checks the address, the certificate and the size of what a page asks for.

    Scrapy verifies the certificates of all requests or of none. So in a project that has not
    chosen, a second download handler fetches these requests, over connections of its own.
    """

    def __init__(self, crawler: Crawler) -> None:
        get_setup(crawler).require("rendering")
        self._rule = get_address_rule(crawler)
        self._max_size = max_size(crawler.settings)
        self._handler = None
        if not _is_set(crawler.settings, "DOWNLOAD_VERIFY_CERTIFICATES"):
            self._handler = internals.verifying_handler(crawler)
            crawler.signals.connect(self._handler.close, signals.engine_stopped)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def process_request(self, request: Request) -> Response | None:
        if PART_OF not in request.meta and NAVIGATED not in request.meta:
            return None
        await self._rule.check(request)
        request.meta.setdefault("download_maxsize", self._max_size)
        if self._handler and urlparse_cached(request).scheme == "https":
            return await self._handler.download_request(request)
        return None


def max_size(settings: BaseSettings) -> int:
    """Return the limit in bytes on a rendered page, and on what it asks for."""
    if _is_set(settings, "DOWNLOAD_MAXSIZE"):
        return settings.getint("DOWNLOAD_MAXSIZE")
    return MAX_SIZE


def _is_set(settings: BaseSettings, name: str) -> bool:
    return bool(settings.getpriority(name))
