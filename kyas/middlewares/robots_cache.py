"""Reads and writes the store's robots.txt files, without blocking the reactor."""

from collections.abc import Callable
from functools import partial

from scrapy.crawler import Crawler
from sqlalchemy import Connection

from kyas.crawler.setup import get_setup
from kyas.crawler.storage import get_store, write_async
from kyas.crawler.tasks import get_tasks
from kyas.scheduler.db import robots
from kyas.scheduler.db.robots import RobotsFile

THREAD = "robots"
PRUNE_BYTES = robots.MAX_TABLE_BYTES // 16  # written between two prunings


class RobotsCache:
    """Does nothing without our scheduler, since such a crawl keeps no state between its runs."""

    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._tasks = get_tasks(crawler)
        self._enabled = get_setup(crawler).config.scheduler_enabled
        self._until_pruning = 0

    async def get(self, scheme: str, host: str) -> RobotsFile | None:
        if not self._enabled:
            return None
        store = get_store(self._crawler)

        def read() -> RobotsFile | None:
            with store.read() as db:
                return robots.get(db, scheme, host)

        return await self._tasks.call(THREAD, read)

    def put(self, file: RobotsFile) -> None:
        self._write(partial(robots.put, file=file))
        self._until_pruning -= len(file.body) + robots.ROW_BYTES
        if self._until_pruning < 0:
            self._until_pruning = PRUNE_BYTES
            self._write(robots.prune)

    def forget(self, scheme: str, host: str) -> None:
        self._write(partial(robots.forget, scheme=scheme, host=host))

    def _write(self, step: Callable[[Connection], None]) -> None:
        if self._enabled:
            self._tasks.spawn(write_async(get_store(self._crawler), step))
