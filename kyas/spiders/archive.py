"""Runs a job's stages over saved pages, with no network."""

import asyncio
from collections.abc import AsyncIterator
from functools import cached_property, partial
from typing import Any

from kyas.crawler import internals
from kyas.crawler.setup import get_setup
from kyas.crawler.storage import get_store, write_async
from kyas.crawler.tasks import INTAKE
from kyas.documents.archives import Capture, read_archive
from kyas.documents.snapshots import PRIVATE_HEADER
from kyas.errors import InputError
from kyas.holds import db as holds
from kyas.holds.db import State
from kyas.items import Page
from kyas.middlewares.reader import ReaderMiddleware
from kyas.pipelines.stages.intake.responses import outcome_of
from kyas.publishing.events.backfill import Backfill
from kyas.spiders.base import JobSpider
from kyas.store import reclassifying
from kyas.store.urls import Outcome
from kyas.utils.package_data import locate
from kyas.utils.urls import host_of

WINDOW = 16  # pages in the pipelines at once
PAUSE_POLL_SECONDS = 0.1


class ArchiveSpider(JobSpider):
    name = "archive"
    parts = ("progress", "reader")

    def __init__(self, job: str | None = None, path: str | None = None, **others: Any) -> None:
        super().__init__(job, **others)
        if not path:
            raise InputError(
                "the archive spider needs -a path=PATH: a WARC file, a page or a folder"
            )
        self._path = path
        self._private_hosts: set[str] = set()
        self.saved_urls: set[str] = set()  # met so far; their records go into the feeds
        history = self.kyas_job.gives_events  # a series is made of the earlier captures too
        self._captures = read_archive(locate(path), self._problem, history=history)

    async def start(self) -> AsyncIterator[Any]:
        """Submit the pages, a few at a time. Scrapy would take yielded ones without limit."""
        limit = self.settings.getint("CLOSESPIDER_PAGECOUNT")
        window: dict[str, asyncio.Future[None]] = {}
        read = 0
        while capture := await self._next_capture():
            await self._wait_while_paused()
            if internals.is_closing(self.crawler):
                break
            if limit and read >= limit:
                self.tasks.set_end_reason("closespider_pagecount")
                break
            read += 1
            self.saved_urls.add(capture.document.url)
            if earlier := window.pop(capture.document.url, None):
                await earlier
            if await self._is_pending(capture.document.url):  # so the next crawl's captures begin
                await asyncio.gather(*window.values())
                await self.tasks.call(INTAKE, partial(self.session.settle, ran_out=True))
            if page := await self._page(capture):
                window[page.url] = internals.submit(self.crawler, page)
            if len(window) >= WINDOW:
                await window.pop(next(iter(window)))
        await asyncio.gather(*window.values())
        if not self.counts.flush().get("kyas/pages/fetched") and not internals.is_closing(
            self.crawler
        ):
            self.failure = f"{self._path}: no page could be read from it"
        nothing: tuple[Any, ...] = ()
        for output in nothing:
            yield output

    async def _next_capture(self) -> Capture | None:
        return await self.tasks.call("archive", next, self._captures, None)

    async def _wait_while_paused(self) -> None:
        """Keep to a pause of the engine, as when a stage's queue is full."""
        while self.crawler.engine.paused and not internals.is_closing(self.crawler):
            await asyncio.sleep(PAUSE_POLL_SECONDS)

    async def _page(self, capture: Capture) -> Page | None:
        document, status = capture.document, capture.status
        document.fetched_at = capture.fetched_at
        if PRIVATE_HEADER in document.headers:
            await self._make_private(document.url)
        if 200 <= status < 300:
            self.counts.count("pages/fetched")
        if await self._is_outdated(capture):
            self.counts.count("pages/outdated")
            return None
        if 200 <= status < 300:
            if reader := self.crawler.get_downloader_middleware(ReaderMiddleware):
                await reader.read(document)
            return Page(url=document.url, document=document, status=status)
        if status == 304:
            confirm = self.session.intake.responses.confirm
            await self.tasks.call(INTAKE, confirm, document.url, capture.fetched_at)
        else:
            outcome = Outcome.REDIRECT if 300 <= status < 400 else outcome_of(status)
            record = self.session.intake.responses.record
            await self.tasks.call(
                INTAKE, record, document.url, None, outcome, f"HTTP {status}", status
            )
        return None

    async def _make_private(self, url: str) -> None:
        """Keep the host of a private snapshot private, unless its site config publishes it."""
        host, site = host_of(url), get_setup(self.crawler).sites.get(url)
        if host in self._private_hosts or (site and site.private is False):
            return
        self._private_hosts.add(host)
        step = partial(reclassifying.add_host, job=self.kyas_job.name, host=host)
        await write_async(get_store(self.crawler), step)

    async def _is_pending(self, url: str) -> bool:
        """Return whether the last capture of a URL still waits to be judged."""

        def find() -> bool:
            with get_store(self.crawler).read() as db:
                change = holds.get(db, self.kyas_job.name, url)
            return change is not None and change.state == State.SEEN

        return self.kyas_job.gives_events and await self.tasks.call(INTAKE, find)

    async def _is_outdated(self, capture: Capture) -> bool:
        if self._backfill is None:
            return False
        return await self.tasks.call(INTAKE, self._backfill.take, capture)

    @cached_property
    def _backfill(self) -> Backfill | None:
        job, context = self.kyas_job, self.session.context
        if job.entries or not job.gives_events:  # only an accepted page gives such a job a point
            return None
        return Backfill(context.store, job.name, context.run_id)

    def _problem(self, message: str) -> None:
        self.logger.warning("%s", message)
        self.counts.count("problems/archive")
