"""Sends events to NATS beside a crawl."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import Self

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured

from kyas.runtime import Runtime

POLL_SECONDS = 0.5
RETRY_SECONDS = 3.0
_THREAD = "events"


class Relaying:
    """The crawl goes on while the broker is away, and does not wait for it at its end."""

    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._runtime = runtime = Runtime.of(crawler, "publish")
        if not (runtime.config.nats_url and runtime.job and runtime.session.relay):
            raise NotConfigured
        self._relay = runtime.session.relay
        crawler.signals.connect(self._start, signals.spider_opened)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    def _start(self) -> None:
        self._runtime.accompany(self._send())

    async def _send(self) -> None:
        runtime, relay = self._runtime, self._relay
        while self._crawler.crawling and runtime.failure is None:
            last = runtime.ended.is_set()
            if await runtime.call(_THREAD, relay.step):
                continue
            if last:
                return
            with suppress(TimeoutError):
                pause = RETRY_SECONDS if relay.problem else POLL_SECONDS
                await asyncio.wait_for(runtime.ended.wait(), pause)
