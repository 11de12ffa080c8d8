"""The crawl's one Chromium: started when first needed, replaced when it fails or has aged."""

import asyncio
import logging
import os
import signal
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self

from playwright import async_api
from playwright.async_api import BrowserContext, Playwright, async_playwright
from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.utils.datatypes import LocalCache

from kyas.crawler import internals
from kyas.crawler.counts import get_counts
from kyas.crawler.setup import get_setup
from kyas.middlewares.failures import NoBrowserError, RenderingError
from kyas.middlewares.rendering import guards, launching
from kyas.middlewares.rendering.tab import Tab
from kyas.middlewares.rendering.traffic import Traffic
from kyas.utils.urls import host_of

logger = logging.getLogger(__name__)

PAGES_A_PROCESS = 100  # Chromium and Playwright's driver both grow with every page
GRACE = 10.0  # seconds for closing a context or a process

_NO_WEBDRIVER = "Object.defineProperty(Navigator.prototype, 'webdriver', {get: () => false})"


@dataclass(eq=False)
class _Process:
    """Playwright's driver, and the browser that it ends when this process dies."""

    driver: Playwright
    browser: async_api.Browser
    pid: int
    sandboxed: bool
    begun: int = 0
    open: int = 0
    sound: bool = True

    @classmethod
    async def start(cls, program: str) -> Self:
        driver = await async_playwright().start()
        try:
            browser, sandboxed = await launching.launch(driver, program, timeout=60)
            session = await browser.new_browser_cdp_session()
            running = (await session.send("SystemInfo.getProcessInfo"))["processInfo"]
        except BaseException:
            await driver.stop()
            raise
        pid = next(p["id"] for p in running if p["type"] == "browser")
        return cls(driver, browser, pid, sandboxed)

    @property
    def alive(self) -> bool:
        return self.sound and self.browser.is_connected()

    @property
    def spent(self) -> bool:
        return not self.alive or self.begun >= PAGES_A_PROCESS

    async def stop(self) -> None:
        with suppress(Exception):
            await asyncio.wait_for(self.browser.close(), GRACE)
        if self.browser.is_connected():
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)
        with suppress(Exception):
            await asyncio.wait_for(self.driver.stop(), GRACE)


class Browser:
    """Renders each page in a context of its own, with only its host's cookies."""

    def __init__(self, crawler: Crawler, program: str) -> None:
        self._crawler = crawler
        self._counts = get_counts(crawler)
        self._program = program
        self._timeout = crawler.settings.getfloat("DOWNLOAD_TIMEOUT") or 180
        self._max_size = guards.max_size(crawler.settings)
        self._tabs = asyncio.Semaphore(get_setup(crawler).config.browser_pages)
        self._starting = asyncio.Lock()
        self._processes: list[_Process] = []
        self._cookies: LocalCache[str, list[Any]] = LocalCache(1000)
        self._has_started = False
        self._has_warned = False
        self._refusal: str | None = None

    async def render(self, request: Request, traffic: Traffic, shown: int, *, stealth: bool) -> str:
        async with self._tabs:
            process = await self._process()
            try:
                return await self._render_in(process, request, traffic, shown, stealth=stealth)
            except TimeoutError:
                raise RenderingError("timed out in the browser") from None
            except RenderingError:
                raise
            except Exception as error:  # a driver that has died raises the bare class
                cause = launching.first_line(error)
                raise RenderingError(f"failed in the browser: {cause}") from error
            finally:
                process.open -= 1
                await self._stop([p for p in self._processes if p.spent and not p.open])

    async def close(self) -> None:
        async with self._starting:
            await self._stop([*self._processes])

    async def _render_in(
        self, process: _Process, request: Request, traffic: Traffic, shown: int, *, stealth: bool
    ) -> str:
        context, host = None, host_of(request.url)
        try:
            async with asyncio.timeout(self._timeout):
                context = await process.browser.new_context(
                    user_agent=(request.headers.get("User-Agent") or b"").decode("latin-1"),
                    accept_downloads=False,
                    service_workers="block",
                )
                await _add_cookies(context, request, self._cookies.get(host, []))
                if stealth:
                    await context.add_init_script(_NO_WEBDRIVER)
                tab = Tab(await context.new_page(), traffic)
                html = await tab.show(request.url, shown, self._timeout * 0.6, self._max_size)
                self._cookies[host] = [*await context.cookies()]
                return html
        finally:
            if context is None or not await _closed(context):
                process.sound = False

    async def _process(self) -> _Process:
        async with self._starting:
            if self._refusal:
                raise NoBrowserError(self._refusal)
            if not self._processes or self._processes[-1].spent:
                self._processes.append(await self._start())
            process = self._processes[-1]
            process.begun += 1
            process.open += 1
            return process

    async def _start(self) -> _Process:
        try:
            process = await _Process.start(self._program)
        except Exception as error:
            reason = f"{self._program} does not start ({launching.first_line(error)})"
            # Ctrl-C also reaches the driver, and ends one that is only just starting.
            if self._has_started or internals.is_closing(self._crawler):
                raise RenderingError(reason) from error
            self._refusal = reason
            raise NoBrowserError(reason) from error
        if not (process.sandboxed or self._has_warned):
            self._has_warned = True
            logger.warning("Chromium %s; %s.", launching.UNSANDBOXED, launching.ALLOW_SANDBOX)
        self._has_started = True
        self._counts.count("rendering/browsers")
        return process

    async def _stop(self, processes: list[_Process]) -> None:
        for process in processes:
            self._processes.remove(process)
        await asyncio.gather(*(process.stop() for process in processes))


async def _add_cookies(context: BrowserContext, request: Request, kept: list[Any]) -> None:
    """Add the cookies of the host's last rendered page, and those that the crawler sent."""
    known = {cookie["name"] for cookie in kept}
    pairs = (request.headers.get("Cookie") or b"").decode("latin-1").split("; ")
    root = "/".join(request.url.split("/")[:3]) + "/"
    sent: list[Any] = [
        {"name": name, "value": value, "url": root}
        for name, _, value in (pair.partition("=") for pair in pairs)
        if name and name not in known
    ]
    for cookies in filter(None, (kept, sent)):
        with suppress(async_api.Error):  # one that the browser finds malformed
            await context.add_cookies(cookies)


async def _closed(context: BrowserContext) -> bool:
    with suppress(Exception):
        await asyncio.wait_for(context.close(), GRACE)
        return True
    return False
