"""All that KYAS needs of Scrapy beyond its public interface."""

from __future__ import annotations

import asyncio
from typing import Any

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.downloadermiddlewares import cookies
from scrapy.http import Response

from kyas.documents.urls import suffix_list


def wake(crawler: Crawler) -> None:
    """Have the engine ask the scheduler now; left alone it waits for its heartbeat, of 5 s."""
    if crawler.engine._slot is not None and not is_closing(crawler):
        crawler.engine._slot.nextcall.schedule()


def is_closing(crawler: Crawler) -> bool:
    slot = crawler.engine._slot
    return slot is None or slot.closing is not None


def is_downloading(crawler: Crawler, request: Request) -> bool:
    return request in crawler.engine.downloader.active


def is_in_progress(crawler: Crawler, request: Request) -> bool:
    """True until the callback or errback has run and its items have left the pipelines."""
    slot = crawler.engine._slot
    return slot is not None and request in slot.inprogress


async def download_aside(crawler: Crawler, request: Request) -> Response:
    """Through the downloader's middlewares, but in no slot, and not counted as a page."""
    downloader = crawler.engine.downloader
    result: Request | Response = request
    while isinstance(result, Request):
        handle = downloader.handlers.download_request_async
        result = await downloader.middleware.download_async(handle, result)
    return result


def submit(crawler: Crawler, item: Any) -> asyncio.Future[None]:
    """Send an item through the pipelines as one of its own. A crawl that closes waits for it."""
    scraper = crawler.engine.scraper

    async def process() -> None:
        if scraper.slot is None or (scraper.slot.closing and scraper.slot.closing.called):
            return  # it waits in the store
        await scraper.start_itemproc_async(item, response=None)
        # Scrapy looks for the end of its work only when a response is done with.
        scraper._check_if_closing()
        wake(crawler)

    return asyncio.shield(process())


def use_bundled_suffix_list() -> None:
    """Or the first cookie has Scrapy download the Public Suffix List, on the reactor."""
    cookies._split_domain = suffix_list()
