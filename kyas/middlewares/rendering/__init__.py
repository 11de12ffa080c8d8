"""Replaces a page whose content comes from scripts by what a browser makes of it."""

from __future__ import annotations

import logging
import re
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Self

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.downloadermiddlewares.redirect import RedirectMiddleware
from scrapy.exceptions import NotConfigured
from scrapy.http import HtmlResponse, Response
from scrapy.http.request import NO_CALLBACK
from scrapy.utils.httpobj import urlparse_cached

from kyas.crawler.counts import get_counts
from kyas.crawler.meta import LEASE, NAVIGATED, OWN_AGENT
from kyas.crawler.setup import get_setup
from kyas.crawler.storage import get_run, get_store
from kyas.crawler.tasks import get_tasks
from kyas.documents import Document
from kyas.documents.shells import (
    FULL_TEXT,
    MIN_GAIN,
    SHADOW,
    UNRENDERED,
    is_shell,
    may_be_shell,
    rendering_gain,
)
from kyas.middlewares.failures import NoBrowserError, RenderingError
from kyas.middlewares.rendering import chromium, guards
from kyas.middlewares.rendering.hosts import RenderingPolicy
from kyas.middlewares.rendering.subrequests import Subrequests
from kyas.middlewares.rendering.traffic import Traffic
from kyas.middlewares.responses import document_of
from kyas.utils.urls import is_route, site_of

if TYPE_CHECKING:
    from kyas.middlewares.rendering.browser import Browser

logger = logging.getLogger(__name__)

THREAD = "rendering"
_FILE = re.compile(r"\.(txt|xml|gz|rss|atom|json|pdf)$", re.IGNORECASE)


class RenderingMiddleware:
    """Renders shells: pages whose content only their scripts can bring.

    A shell's ETag and date say nothing of its content, so they are neither stored nor sent.
    """

    def __init__(self, crawler: Crawler) -> None:
        setup = get_setup(crawler)
        setup.require("rendering")
        self._crawler = crawler
        self._tasks = get_tasks(crawler)
        self._counts = get_counts(crawler)
        self._max_size = guards.max_size(crawler.settings)
        self._program = chromium.find(setup.config.browser)
        self._hosts = RenderingPolicy(crawler)
        self._parts = Subrequests(crawler)
        self._browser: Browser | None = None
        self._warned = False
        self._told_refusal = False
        self._redirects: RedirectMiddleware | None = None
        with suppress(NotConfigured):
            self._redirects = RedirectMiddleware.from_crawler(crawler)
        crawler.signals.connect(self._spider_opened, signals.spider_opened)
        crawler.signals.connect(self._spider_closed, signals.spider_closed)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def process_request(self, request: Request) -> None:
        if OWN_AGENT in request.meta:  # a redirect may have led to another site
            request.headers["User-Agent"] = request.meta.pop(OWN_AGENT)
        if not self._may_render(request):
            return
        lease = request.meta.get(LEASE)
        if lease and self._hosts.outdates(request.url, lease.fetched_at):
            request.headers.pop("If-None-Match", None)
            request.headers.pop("If-Modified-Since", None)
        if not self._hosts.is_stealthy(request.url):
            return
        if agent := await self._tasks.call(THREAD, lambda: self._desktop_agent):
            request.meta[OWN_AGENT] = request.headers.get("User-Agent")
            request.headers["User-Agent"] = agent

    async def process_response(self, request: Request, response: Response) -> Request | Response:
        if is_route(request.url):  # which is never sent, and so is not in the response's URL
            response = response.replace(url=request.url)
        if response.status != 200 or not self._may_render(request):
            return response
        mode = self._hosts.mode(request.url)
        if not (may_be_shell(response.body) or mode == "always"):
            return response
        document = document_of(response)
        is_plain = mode != "always" and not is_route(request.url) and SHADOW not in response.body
        if is_plain and document.is_adopted and len(document.text) >= FULL_TEXT:
            return response  # as below, without the trip to another thread
        if not await self._tasks.call(THREAD, self._hosts.wants, document):
            return response
        response = response.replace()
        response.headers.pop("ETag", None)
        response.headers.pop("Last-Modified", None)
        try:
            return await self._render(request, response, document)
        except NoBrowserError as error:
            self._warn(error)
            if await self._tasks.call(THREAD, is_shell, document):
                document_of(response).problems[UNRENDERED] += 1
            return response

    def _may_render(self, request: Request) -> bool:
        """Return whether a request is for a page that is ours to render.

        Files and sitemaps are not, for an application answers with its shell at any path.
        """
        lease, url = request.meta.get(LEASE), urlparse_cached(request)
        return not (
            request.callback is NO_CALLBACK
            or request.method != "GET"
            or request.meta.get("playwright")
            or (lease and lease.role == "listing")
            or url.scheme not in {"http", "https"}
            or _FILE.search(url.path)
            or self._hosts.mode(request.url) == "never"
        )

    async def _render(
        self, request: Request, response: Response, sent: Document
    ) -> Request | Response:
        browser = await self._open_browser()
        traffic = Traffic(self._parts, request, _with_html(response, sent.html), self._max_size)
        shown = await self._tasks.call(THREAD, lambda: len(sent.visible_text))
        stealth = self._hosts.is_stealthy(request.url)
        html = await browser.render(request, traffic, shown, stealth=stealth)
        self._counts.count("rendering/pages")
        if traffic.leads_to:
            return self._redirect(request, traffic.leads_to)

        rendered = _with_html(response, html)
        added = await self._tasks.call(THREAD, rendering_gain, sent, document_of(rendered))
        if added < MIN_GAIN and traffic.faults:
            await self._tasks.call(THREAD, _check_faults, sent, traffic.faults)
        if added < MIN_GAIN and traffic.refusals and not self._told_refusal:
            self._told_refusal = True
            url, reason = next(iter(traffic.refusals.items()))
            logger.warning("%s gained no text without %s (%s)", request.url, url[:200], reason)
        self._hosts.learn(request.url, paid=added >= MIN_GAIN)
        return rendered if added else response

    async def _open_browser(self) -> Browser:
        if self._program is None:
            raise NoBrowserError("Chromium was not found")
        if self._browser is None:
            module = await self._tasks.call(
                THREAD, import_module, "kyas.middlewares.rendering.browser"
            )
            self._browser = self._browser or module.Browser(self._crawler, self._program)
        return self._browser

    def _redirect(self, request: Request, target: str) -> Request | Response:
        response = Response(request.url, status=302, headers={"Location": target})
        if self._redirects is None:
            return response
        result = self._redirects.process_response(request, response)
        if isinstance(result, Request):
            result.meta[NAVIGATED] = True
        return result

    @cached_property
    def _desktop_agent(self) -> str | None:
        return chromium.desktop_agent(self._program) if self._program else None

    def _warn(self, error: NoBrowserError) -> None:
        if not self._warned:
            self._warned = True
            logger.warning(
                "Some pages need a browser, and %s. Install Chromium (on Debian: apt install "
                "chromium) or name its program in KYAS_BROWSER, and run the same command again.",
                error,
            )

    async def _spider_opened(self) -> None:
        # A crawl without a run, such as that of `kyas try`, stores nothing.
        if get_run.if_built(self._crawler) and self._tasks.failure is None:
            await self._tasks.call(THREAD, self._hosts.load, get_store(self._crawler))

    async def _spider_closed(self) -> None:
        if self._browser:
            await self._browser.close()


def _with_html(response: Response, html: str) -> Response:
    page = response.replace(
        cls=HtmlResponse,
        body=html.encode(errors="replace"),
        encoding="utf-8",
        flags=[*response.flags, "rendered"],
    )
    page.headers["Content-Type"] = "text/html; charset=utf-8"
    page.headers.pop("Content-Length", None)
    page.headers.pop("Content-Disposition", None)
    return page


def _check_faults(sent: Document, faults: dict[str, str]) -> None:
    """Raise RenderingError if a page stayed empty because one of its requests failed."""
    own = [url for url in faults if site_of(url) == site_of(sent.url)]
    causes = own
    if not own and is_shell(sent):
        causes = [*faults]
    if causes:
        raise RenderingError(f"stayed empty without {causes[0][:200]} ({faults[causes[0]]})")
