"""Writes the feeds of our own spiders from the store, so that no kill or re-run loses a record.

When such a crawl has feeds, the stages only store their finished records. From the store:

    source.py     takes them through the item pipelines, and so through a project's own
    replaced.py   writes all that are current when the crawl ends (`-O`)
    appended.py   adds those that a feed lacks (`-o`)
"""

import asyncio
from contextlib import closing, suppress
from typing import Any

from scrapy import Spider, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import CloseSpider, NotConfigured
from scrapy.extensions.feedexport import BlockingFeedStorage, FeedExporter
from sqlalchemy import Connection

from kyas.crawler import internals
from kyas.crawler.storage import get_store, write_async
from kyas.crawler.tasks import get_tasks
from kyas.errors import InputError, StoreError
from kyas.extensions.feeds.appended import AppendedFeed, LineFeed
from kyas.extensions.feeds.base import Feed, local_path
from kyas.extensions.feeds.lines import has_lines
from kyas.extensions.feeds.outputs import Outputs
from kyas.extensions.feeds.replaced import ReplacedFeed
from kyas.extensions.feeds.source import CUT_SHORT, THREAD, Source
from kyas.extraction.db import kept_pages
from kyas.pipelines.stages import get_finished_event
from kyas.pipelines.stages.session import get_session
from kyas.scheduler.db import frontiers
from kyas.store import changes, stale, urls
from kyas.utils.batches import batched

POLL_SECONDS = 1.0  # for what workers finish
TICK_SECONDS = 0.05  # so that a fast crawl is written in groups


class StoredFeeds(FeedExporter):
    """Takes the place of Scrapy's extension, which writes each item as it passes."""

    def __init__(self, crawler: Crawler) -> None:
        try:
            super().__init__(crawler)
        except NotConfigured:
            raise InputError("FEEDS: a feed cannot be written, as the log says") from None
        self._tasks = get_tasks(crawler)
        self._finished = get_finished_event(crawler)
        self._outputs = Outputs(crawler)
        self._writers: list[Feed] = []

    async def open_spider(self, spider: Spider) -> None:  # type: ignore[override]
        if self._tasks.failure:
            return
        source = Source(self.crawler, self._outputs.process)
        try:
            self._writers = [self._writer_of(template, source) for template in self.feeds]
            for feed in self._writers:
                await self._tasks.call(THREAD, feed.open)
            serial = await write_async(get_store(self.crawler), self._begin)
        except (InputError, StoreError) as error:
            self._tasks.fail(error)
            raise CloseSpider("error") from None
        self._tasks.accompany(self._work(source, serial, internals.ClosingDelay(self.crawler)))

    def item_scraped(self, item: Any, spider: Spider) -> None:
        """Do nothing, for `Outputs` hears this signal."""

    async def close_spider(self, spider: Spider) -> None:
        """Do nothing, for the crawl waits for `_work`."""

    def _writer_of(self, template: str, source: Source) -> Feed:
        slot = internals.next_feed_slot(self, template, None)
        is_remote = isinstance(slot.storage, BlockingFeedStorage)  # these overwrite by default
        if slot.feed_options.get("overwrite", is_remote):
            return ReplacedFeed(self, slot, source)
        if local_path(slot) and has_lines(slot):
            return LineFeed(self, slot, source)
        return AppendedFeed(self, slot, source)

    def _begin(self, db: Connection) -> int:
        """Have kept pages read again if their text is not stored, and return the last serial."""
        job = get_session(self.crawler).context.job
        for batch in batched([] if job.shapes else kept_pages.missing(db, job.name), 500):
            urls.amend(db, job.name, [{"url": url, "content_hash": stale.UNREAD} for url in batch])
            frontiers.refetch(db, job.name, batch)
        return changes.latest(db)

    async def _work(self, source: Source, serial: int, delay: internals.ClosingDelay) -> None:
        # A project's pipelines must stay open, and able to download, until the last record.
        with closing(source), closing(delay):
            while not delay.is_all_that_is_left:
                serial = await self._follow(source, serial, final=False)
                await self._wait_for_news(delay)
            await self._tasks.wait_for_spawned()
            await self._follow(source, serial, final=True)
        while not await self._tasks.ends_within(POLL_SECONDS):
            pass
        has_failed = source.has_failures or getattr(self.crawler.spider, "failure", None)
        is_whole = not has_failed and self._tasks.end_reason not in CUT_SHORT
        for feed in self._writers:
            await feed.close(is_whole=is_whole)
        await self.crawler.signals.send_catch_log_async(signals.feed_exporter_closed)

    async def _follow(self, source: Source, serial: int, *, final: bool) -> int:
        """Hand on what has changed after a serial, and return the last one."""
        self._finished.clear()
        # The pipelines get each new record now, even if no feed takes it yet.
        async for last, _ in source.changed(serial):
            serial = last
        others = self._outputs.take_others()
        for feed in self._writers:
            if others:
                await feed.add_unstored(others)
            await feed.follow(final=final)
        return serial

    async def _wait_for_news(self, delay: internals.ClosingDelay) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(POLL_SECONDS):
                await asyncio.sleep(TICK_SECONDS)
                while not (self._finished.is_set() or delay.is_all_that_is_left):
                    await asyncio.sleep(TICK_SECONDS)
