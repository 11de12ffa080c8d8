"""A crawl's side of the stage queues: it feeds them, and waits while one is full."""

from __future__ import annotations

import logging
from contextlib import suppress

from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured

from kyas import engine
from kyas.extensions.companion import Companion
from kyas.items import Stage
from kyas.providers.broker import Broker, BrokerError
from kyas.stages.queues import Queues
from kyas.store import backlog

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.5
_THREAD = "queues"


class Feeding(Companion):
    part = "queues"

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        runtime = self._runtime
        if runtime.job is None:
            raise NotConfigured
        self._job = runtime.job
        self._stages = [
            s for s in (Stage.SPLIT, *self._job.stages) if s not in runtime.config.stages
        ]
        self._reported: set[Stage] = set()

    async def _work(self) -> None:
        runtime, config = self._runtime, self._runtime.config
        assert config.nats_url
        with Broker(config.nats_url) as broker:
            queues = Queues(broker, runtime.store, config.lease_seconds)
            while not runtime.ended.is_set():
                self._hold_back(await runtime.call(_THREAD, self._look, queues))
                await self._ends_within(POLL_SECONDS)
            await runtime.call(_THREAD, self._look, queues)

    def _look(self, queues: Queues) -> Stage | None:
        """A stage that is full."""
        with suppress(BrokerError):  # workers feed their own queues too, and report an outage
            queues.feed(self._stages[:3])
        most = self._runtime.config.max_backlog
        with self._runtime.store.read() as db:
            return next(
                (s for s in self._stages if backlog.holds(db, self._job.name, s, most)), None
            )

    def _hold_back(self, full: Stage | None) -> None:
        room = self._runtime.room
        if full and not engine.is_closing(self._crawler):
            room.clear()
            self._crawler.engine.pause()
            self._runtime.count("queues/held_back")
            if full not in self._reported:
                self._reported.add(full)
                logger.warning(
                    "The %s stage is full (KYAS_MAX_BACKLOG), so the crawl keeps to the pace of "
                    "`kyas work --stage %s`",
                    *(full, full),
                )
        elif not room.is_set():
            room.set()
            self._crawler.engine.unpause()
            engine.wake(self._crawler)
