"""Asks the seed sources beside a focused crawl, and keeps it open while they may have more."""

from __future__ import annotations

import time
from collections.abc import Mapping
from functools import partial

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.exceptions import DontCloseSpider
from scrapy.settings import BaseSettings
from scrapy.utils.asyncio import create_looping_call

from kyas.crawler import internals
from kyas.crawler.signals import frontier_changed, summary_lines
from kyas.crawler.storage import get_store
from kyas.crawler.tasks import get_tasks
from kyas.pipelines.stages.session import get_session
from kyas.scheduler.crawl_state import CrawlState
from kyas.scheduler.fallbacks import enqueue_archived_copies
from kyas.scheduler.hosts import get_pacing
from kyas.scheduler.pacing import Pacing
from kyas.scheduler.seeding import Seeder
from kyas.seeds.base import Source
from kyas.seeds.client import PacedHttp
from kyas.seeds.report import problem_line

THREAD = "seeds"
POLL_SECONDS = 1.0
FALL_BACK_SECONDS = 10.0


def web_for(settings: BaseSettings, pacing: Pacing) -> PacedHttp:
    return PacedHttp(settings["USER_AGENT"], pacing, settings.getfloat("DOWNLOAD_TIMEOUT") or 60.0)


class SeedingLoop:
    def __init__(self, crawler: Crawler, crawl_state: CrawlState, seeder: Seeder | None) -> None:
        self._crawler = crawler
        self._tasks = get_tasks(crawler)
        self._store = get_store(crawler)
        self._crawl_state = crawl_state
        self._seeder = seeder
        self._busy = False
        self._spent = False  # the crawl was idle, and nothing could be added
        self._fell_back_at = time.monotonic()
        self._timer = create_looping_call(self._tick)
        crawler.signals.connect(self._spider_opened, signals.spider_opened)
        crawler.signals.connect(self._spider_idle, signals.spider_idle)
        crawler.signals.connect(self._spider_closed, signals.spider_closed)

    @classmethod
    async def open(
        cls, crawler: Crawler, crawl_state: CrawlState, sources: Mapping[str, Source]
    ) -> SeedingLoop:
        if not sources:
            return cls(crawler, crawl_state, None)
        web, context = web_for(crawler.settings, get_pacing(crawler)), get_session(crawler).context
        build = partial(
            Seeder, context.job, context.store, crawl_state, sources, web, context.count
        )
        return cls(crawler, crawl_state, await get_tasks(crawler).call(THREAD, build))

    @property
    def problems(self) -> dict[str, str]:
        """What is wrong with each source that failed, by its name."""
        return self._seeder.problems if self._seeder else {}

    def _spider_opened(self) -> None:
        self._timer.start(POLL_SECONDS, now=False)

    def _spider_closed(self) -> None:
        if self._timer.running:
            self._timer.stop()
        lines = [problem_line(name, problem) for name, problem in self.problems.items()]
        self._crawler.signals.send_catch_log(summary_lines, lines=lines)

    def _spider_idle(self) -> None:
        if self._busy or not self._spent:
            self._begin(idle=True)
            raise DontCloseSpider

    def _tick(self) -> None:
        if not internals.is_closing(self._crawler):
            self._begin(idle=False)
        elif self._seeder:
            self._seeder.close()

    def _begin(self, *, idle: bool) -> None:
        if not self._busy:
            self._busy = True
            self._tasks.spawn(self._supply(idle=idle))

    async def _supply(self, *, idle: bool) -> None:
        added = False
        try:
            while await self._tasks.call(THREAD, self._step, idle):
                added, idle = True, False
                self._crawler.signals.send_catch_log(frontier_changed)
                if internals.is_closing(self._crawler):
                    break
        finally:
            self._busy, self._spent = False, idle and not added
            internals.wake(self._crawler)

    def _step(self, idle: bool) -> bool:
        if idle or time.monotonic() > self._fell_back_at + FALL_BACK_SECONDS:
            self._fell_back_at = time.monotonic()
            if self._store.write(
                lambda db: enqueue_archived_copies(db, self._crawl_state, idle=idle)
            ):
                return True
        return self._seeder is not None and self._seeder.add_seeds(idle=idle)
