"""Opens a crawl's store and its run, and closes them when it ends."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from scrapy.crawler import Crawler
from sqlalchemy import Connection

from kyas.crawler import launches
from kyas.crawler.counts import get_counts
from kyas.crawler.launches import Launch
from kyas.crawler.services import PerCrawler
from kyas.crawler.setup import get_setup
from kyas.crawler.tasks import get_tasks
from kyas.store import Store
from kyas.store.runs import Run

T = TypeVar("T")

HEARTBEAT_SECONDS = 5.0


@PerCrawler
def get_store(crawler: Crawler) -> Store:
    """Open the store. A crawl in which no component asks for it leaves no files."""
    config = get_setup(crawler).config
    store = Store(
        config.home, config.database_url, config.blobs_url, patience=lambda: crawler.crawling
    )
    get_tasks(crawler).on_close(store.close)
    return store


@PerCrawler
def get_run(crawler: Crawler) -> Run:
    """Begin the run that owns what the crawl stores and leases."""
    setup, spider = get_setup(crawler), crawler.spider
    store, tasks, counts = get_store(crawler), get_tasks(crawler), get_counts(crawler)
    assert spider
    lease_seconds = setup.config.lease_seconds
    run = Run(store, setup.owner, f"crawl {spider.name}", lease_seconds)
    if scrapyd_job := getattr(spider, "_job", None):
        launch = Launch(scrapyd_job, spider.name, getattr(spider, "_version", None), run.id)
        store.write(lambda db: launches.note(db, launch))
    interval = min(HEARTBEAT_SECONDS, lease_seconds / 4)
    tasks.repeat(interval, lambda: run.renew(counts.flush()))
    tasks.on_close(lambda: run.end(tasks.end_reason, counts.flush()))
    return run


def write_async(store: Store, step: Callable[[Connection], T]) -> Coroutine[Any, Any, T]:
    """Run a transaction without blocking. It is queued at once, not when it is awaited."""
    future = store.submit(step)

    async def result() -> T:
        waiter = asyncio.wrap_future(future)
        await asyncio.wait([waiter])
        waiter.exception()  # or asyncio logs it; `store.result` raises it as a StoreError
        return store.result(future)

    return result()
