"""Keeps the search indices current beside a crawl."""

from __future__ import annotations

import asyncio
from contextlib import closing, suppress
from functools import partial
from typing import Self

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured

from kyas.errors import SendingError, StoreError
from kyas.reports.indices import upkeep_lines
from kyas.runtime import Runtime
from kyas.stages.upkeep import Upkeep

POLL_SECONDS = 5.0
_THREAD = "search"


class Indexing:
    """What has changed is sent every few seconds. Removals are judged at the end, together."""

    def __init__(self, crawler: Crawler) -> None:
        self._runtime = runtime = Runtime.of(crawler, "search")
        if not (runtime.job and runtime.job.shapes):
            raise NotConfigured
        self._upkeep = Upkeep(runtime.store, runtime.config, [runtime.job])
        crawler.signals.connect(self._start, signals.spider_opened)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    def _start(self) -> None:
        self._runtime.accompany(self._index())

    async def _index(self) -> None:
        runtime = self._runtime
        with closing(self._upkeep) as upkeep:
            while not await self._ends_within(POLL_SECONDS):
                await runtime.call(_THREAD, upkeep.step)
            await runtime.other_companions()  # an entry may still go out to its library
            if isinstance(runtime.failure, StoreError):
                return
            # A crawl that was cut short has not seen all that is gone.
            is_whole = runtime.end_reason not in {"shutdown", "error"}
            await runtime.call(_THREAD, partial(upkeep.finish, settle=is_whole))
        runtime.indexed = list(upkeep_lines(upkeep))
        try:
            upkeep.check()
        except SendingError as error:
            runtime.failure = runtime.failure or error

    async def _ends_within(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._runtime.ended.wait(), seconds)
        return self._runtime.ended.is_set()
