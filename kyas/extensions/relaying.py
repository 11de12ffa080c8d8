"""Sends events to NATS beside a crawl."""

from __future__ import annotations

from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured

from kyas.extensions.companion import Companion

POLL_SECONDS = 0.5
RETRY_SECONDS = 3.0
_THREAD = "events"


class Relaying(Companion):
    """The crawl goes on while the broker is away, and does not wait for it at its end."""

    part = "publish"

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        runtime = self._runtime
        if not (runtime.config.nats_url and runtime.job and runtime.session.relay):
            raise NotConfigured
        self._relay = runtime.session.relay

    async def _work(self) -> None:
        runtime, relay = self._runtime, self._relay
        while self._crawler.crawling and runtime.failure is None:
            last = runtime.ended.is_set()
            if await runtime.call(_THREAD, relay.step):
                continue
            if last:
                return
            await self._ends_within(RETRY_SECONDS if relay.problem else POLL_SECONDS)
