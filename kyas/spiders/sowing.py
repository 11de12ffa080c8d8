"""Keeps a focused crawl supplied: runs its seeder beside it, and holds it open while that may
still find something."""

from __future__ import annotations

import time
from collections.abc import Mapping

from scrapy import signals
from scrapy.exceptions import DontCloseSpider
from scrapy.settings import BaseSettings
from scrapy.utils.asyncio import create_looping_call

from kyas import engine
from kyas.frontier.pacing import Pacing
from kyas.runtime import Runtime
from kyas.seeds.base import Source
from kyas.seeds.client import Web
from kyas.stages.course import Course
from kyas.stages.fallbacks import fall_back
from kyas.stages.seeding import Seeder

THREAD = "seeds"
POLL_SECONDS = 1.0
FALL_BACK_SECONDS = 10.0


def web_for(settings: BaseSettings, pacing: Pacing) -> Web:
    return Web(settings["USER_AGENT"], pacing, settings.getfloat("DOWNLOAD_TIMEOUT") or 60.0)


class Sowing:
    def __init__(self, runtime: Runtime, course: Course, seeder: Seeder | None) -> None:
        self._runtime = runtime
        self._crawler = crawler = runtime.crawler
        self._course = course
        self._seeder = seeder
        self._busy = False
        self._spent = False  # the crawl was idle, and nothing could be added
        self._fell_back_at = time.monotonic()
        self._timer = create_looping_call(self._tick)
        crawler.signals.connect(self._spider_opened, signals.spider_opened)
        crawler.signals.connect(self._spider_idle, signals.spider_idle)
        crawler.signals.connect(self._spider_closed, signals.spider_closed)

    @classmethod
    async def open(cls, runtime: Runtime, course: Course, sources: Mapping[str, Source]) -> Sowing:
        if not sources:
            return cls(runtime, course, None)
        web, context = web_for(runtime.crawler.settings, runtime.pacing), runtime.session.context
        seeder = await runtime.call(THREAD, Seeder, context, course, sources, web)
        runtime.seed_problems = seeder.problems
        return cls(runtime, course, seeder)

    def _spider_opened(self) -> None:
        self._timer.start(POLL_SECONDS, now=False)

    def _spider_closed(self) -> None:
        if self._timer.running:
            self._timer.stop()

    def _spider_idle(self) -> None:
        if self._busy or not self._spent:
            self._begin(idle=True)
            raise DontCloseSpider

    def _tick(self) -> None:
        if not engine.is_closing(self._crawler):
            self._begin(idle=False)
        elif self._seeder:
            self._seeder.close()

    def _begin(self, *, idle: bool) -> None:
        if not self._busy:
            self._busy = True
            self._runtime.spawn(self._supply(idle=idle))

    async def _supply(self, *, idle: bool) -> None:
        runtime, added = self._runtime, False
        try:
            while await runtime.call(THREAD, self._step, idle):
                added, idle = True, False
                assert runtime.scheduler
                runtime.scheduler.look_again()
                engine.wake(self._crawler)
                if engine.is_closing(self._crawler):
                    break
        finally:
            self._busy, self._spent = False, idle and not added
            engine.wake(self._crawler)

    def _step(self, idle: bool) -> bool:
        if idle or time.monotonic() > self._fell_back_at + FALL_BACK_SECONDS:
            self._fell_back_at = time.monotonic()
            if self._runtime.store.write(lambda db: fall_back(db, self._course, idle=idle)):
                return True
        return self._seeder is not None and self._seeder.sow(idle=idle)
