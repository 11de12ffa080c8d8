"""The base of the extensions that work beside a crawl, from its start until it has ended."""

from __future__ import annotations

import asyncio
from abc import ABC, abstractmethod
from contextlib import suppress
from typing import ClassVar, Self

from scrapy import signals
from scrapy.crawler import Crawler

from kyas.runtime import Runtime


class Companion(ABC):
    part: ClassVar[str]  # as in `KYAS_<PART>_ENABLED`

    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._runtime = Runtime.of(crawler, self.part)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        companion = cls(crawler)
        crawler.signals.connect(companion._start, signals.spider_opened)
        return companion

    @abstractmethod
    async def _work(self) -> None: ...

    def _start(self) -> None:
        self._runtime.accompany(self._work())

    async def _ends_within(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._runtime.ended.wait(), seconds)
        return self._runtime.ended.is_set()
