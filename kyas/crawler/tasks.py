"""Runs work beside the reactor, and ends it in order when the crawl closes."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any, TypeVar

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.exceptions import CloseSpider

from kyas.crawler.services import PerCrawler
from kyas.errors import StoreError

logger = logging.getLogger(__name__)
failure_logger = logging.getLogger("kyas.failure")  # off when the command prints the failure

T = TypeVar("T")

INTAKE = "intake"  # the thread that stores what was fetched, and that closes the store


class Tasks:
    """The threads and background tasks of one crawl. The first of them to fail stops it."""

    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._threads: dict[str, ThreadPoolExecutor] = defaultdict(partial(ThreadPoolExecutor, 1))
        self._tasks: set[asyncio.Future[Any]] = set()
        self._companions: list[asyncio.Future[Any]] = []
        self._timers: list[asyncio.Future[None]] = []
        self._cleanups = ExitStack()
        self._ended = asyncio.Event()
        self._end_reason: str | None = None
        self._failure: BaseException | None = None
        crawler.signals.connect(self._spider_opened, signals.spider_opened)
        crawler.signals.connect(self._spider_closed, signals.spider_closed)

    @property
    def failure(self) -> BaseException | None:
        return self._failure

    @property
    def end_reason(self) -> str:
        return self._end_reason or "failed"

    @property
    def has_ended(self) -> bool:
        """Whether the last record has come. The store is still open for the companions."""
        return self._ended.is_set()

    async def call(self, thread: str, function: Callable[..., T], *args: Any) -> T:
        """Run a function off the reactor. Calls for one thread run one at a time, in order."""
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._threads[thread], function, *args)
        except StoreError as error:
            self.fail(error)
            raise

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        """Start a task. The crawl fails if it does, and does not close before it ends."""
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._task_done)

    def accompany(self, work: Coroutine[Any, Any, Any]) -> None:
        """Start a companion: a task that goes on until the crawl `has_ended`."""
        task = asyncio.ensure_future(work)
        self._companions.append(task)
        task.add_done_callback(self._task_done)

    def repeat(self, seconds: float, function: Callable[[], Any]) -> None:
        """Call a function on the reactor every so many seconds, until all tasks have ended."""

        async def loop() -> None:
            while True:
                await asyncio.sleep(seconds)
                function()

        self._timers.append(asyncio.ensure_future(loop()))

    async def wait_for_spawned(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def wait_for_companions(self) -> None:
        """Wait for all companions but the caller."""
        others = (task for task in self._companions if task is not asyncio.current_task())
        await asyncio.gather(*others, return_exceptions=True)

    async def ends_within(self, seconds: float) -> bool:
        """Sleep for so long or until the crawl has ended, and return whether it has."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._ended.wait(), seconds)
        return self.has_ended

    def on_close(self, cleanup: Callable[[], Any]) -> None:
        """Have a function called off the reactor after all tasks. The last one added runs first."""
        self._cleanups.callback(cleanup)

    def set_end_reason(self, reason: str) -> None:
        """Give a more exact reason than the one with which Scrapy will close the spider."""
        self._end_reason = reason

    def fail(self, error: BaseException) -> None:
        """Stop the crawl and make it fail, unless it has failed already."""
        if self._failure is not None:
            return
        self._failure = error
        failure_logger.error("Stopping: %s", error)
        engine = self._crawler.engine
        if engine.running:
            self._closing = asyncio.ensure_future(engine.close_spider_async(reason="error"))

    def fail_at_end(self, error: BaseException) -> None:
        """Make a crawl that has ended fail, for a fault that its summary already shows."""
        self._failure = self._failure or error

    def _task_done(self, task: asyncio.Future[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error is None:
            return
        if not isinstance(error, StoreError):
            logger.error("A background task failed", exc_info=error)
        self.fail(error)

    def _spider_opened(self) -> None:
        # This is the first moment at which Scrapy can close a crawl without tracebacks of its own.
        if self._failure:
            raise CloseSpider("error")

    async def _spider_closed(self, reason: str) -> None:
        self._end_reason = self._end_reason or reason
        await self.wait_for_spawned()
        self._ended.set()
        await self.wait_for_companions()
        for timer in self._timers:
            timer.cancel()
        try:
            with suppress(StoreError):  # `failure` has it
                await self.call(INTAKE, self._cleanups.close)
        finally:
            for thread in self._threads.values():
                thread.shutdown(wait=False)


@PerCrawler
def get_tasks(crawler: Crawler) -> Tasks:
    return Tasks(crawler)
