"""Gives a job's stages the records that were left waiting, and any spider's responses as pages."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Iterator
from functools import partial
from typing import Any, Self

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.exceptions import DontCloseSpider
from scrapy.http import Response

from kyas.crawler import internals
from kyas.crawler.counts import get_counts
from kyas.crawler.meta import LEASE
from kyas.crawler.signals import crawl_ran_out, frontier_changed
from kyas.crawler.tasks import INTAKE, get_tasks
from kyas.items import Page, Stage
from kyas.middlewares.responses import document_of
from kyas.pipelines.intake import IntakePipeline
from kyas.pipelines.split import SplitPipeline
from kyas.pipelines.stages.session import get_session
from kyas.store.backlog import PAUSED
from kyas.utils.urls import normalise

BACKLOG = "backlog"
OUTAGE = "most pages were lost or replaced at once, as in an outage; what they gave is kept"


class OutageError(Exception):
    """The crawl's changes are held."""


class PagesMiddleware:
    def __init__(self, crawler: Crawler) -> None:
        self._session = get_session(crawler)
        self._tasks = get_tasks(crawler)
        self._counts = get_counts(crawler)
        self._crawler = crawler
        self._draining = False
        self._drained = False
        crawler.signals.connect(self._spider_idle, signals.spider_idle)
        crawler.signals.connect(self._spider_closed, signals.spider_closed)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def process_start(self, start: AsyncIterator[Any]) -> AsyncIterator[Any]:
        # Nothing is fetched meanwhile, so no record is taken up twice.
        self._crawler.engine.pause()
        try:
            await self._tasks.call(INTAKE, self._session.settle)
            await self._tasks.call(INTAKE, self._session.mend)
            await self._drain("")
        finally:
            self._crawler.engine.unpause()
            internals.wake(self._crawler)
        if splitter := self._crawler.get_item_pipeline(SplitPipeline):
            splitter.start()
        async for output in start:
            yield output

    def process_spider_output(self, response: Response, result: Iterable[Any]) -> Iterator[Any]:
        yield from self._pages(response)
        yield from result

    async def process_spider_output_async(
        self, response: Response, result: AsyncIterator[Any]
    ) -> AsyncIterator[Any]:
        for page in self._pages(response):
            yield page
        async for output in result:
            yield output

    def _pages(self, response: Response) -> Iterator[Page]:
        """Yield a response as a page, unless one of our own spiders has made one of it."""
        self._drained = False
        if response.status != 200 or LEASE in response.meta:
            return
        if url := normalise(response.url):
            self._counts.count("pages/fetched")
            yield Page(url=url, document=document_of(response, url))

    def _spider_idle(self) -> None:
        """Stay open for the work that is left, such as deferred records with new sources."""
        if self._drained:
            return
        if not self._draining:
            self._draining = True
            self._tasks.spawn(self._drain_at_end())
        raise DontCloseSpider

    def _spider_closed(self) -> None:
        if self._session.settler.found_outage:
            self._tasks.fail_at_end(OutageError(OUTAGE))

    async def _drain_at_end(self) -> None:
        try:
            if splitter := self._crawler.get_item_pipeline(SplitPipeline):
                await splitter.finish()
            await self._join_articles()
            await self._tasks.call(BACKLOG, self._session.intake.enrichment.release)
            await self._drain(PAUSED)
            if not internals.is_closing(self._crawler):
                await self._settle()
        finally:
            self._draining, self._drained = False, True
            internals.wake(self._crawler)

    async def _join_articles(self) -> None:
        """Store the split articles that still lack a page, since none will come."""
        joined = await self._tasks.call(INTAKE, self._session.intake.articles.join_all)
        if intake := self._crawler.get_item_pipeline(IntakePipeline):
            going_on = intake.going_on(joined)
            await asyncio.gather(*(internals.submit(self._crawler, item) for item in going_on))

    async def _settle(self) -> None:
        """Judge the crawl's lost and replaced pages, mend others, and finish what comes of that."""
        await self._crawler.signals.send_catch_log_async(crawl_ran_out)
        await self._tasks.call(INTAKE, partial(self._session.settle, ran_out=True))
        await self._tasks.call(INTAKE, self._session.mend)
        await self._drain(PAUSED)
        self._crawler.signals.send_catch_log(frontier_changed)  # some are to be fetched again

    async def _drain(self, retrying: str) -> None:
        runner = self._session.runner
        await self._tasks.call(BACKLOG, runner.retry, retrying)
        batches = runner.waiting(skip=Stage.SPLIT)  # a book must not hold up the crawl
        while not internals.is_closing(self._crawler):
            batch = await self._tasks.call(BACKLOG, next, batches, None)
            if batch is None:
                return
            await asyncio.gather(*(internals.submit(self._crawler, item) for item in batch))
