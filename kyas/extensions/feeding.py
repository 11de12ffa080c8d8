"""Feeds the stage queues beside a crawl, and pauses the crawl while one is full."""

import logging
from contextlib import suppress

from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured

from kyas.crawler import internals
from kyas.crawler.counts import get_counts
from kyas.crawler.storage import get_store
from kyas.extensions.companion import Companion
from kyas.items import Stage
from kyas.pipelines.stages.worker.queues import Queues
from kyas.providers.broker import Broker, BrokerError
from kyas.store import backlog

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.5
_THREAD = "queues"


class Feeding(Companion):
    part = "queues"

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        if self._setup.job is None:
            raise NotConfigured
        self._job = self._setup.job
        self._config = self._setup.config
        self._store = get_store(crawler)
        self._counts = get_counts(crawler)
        self._is_holding = False
        self._stages = [s for s in (Stage.SPLIT, *self._job.stages) if s not in self._config.stages]
        self._reported: set[Stage] = set()

    async def _work(self) -> None:
        config = self._config
        assert config.nats_url
        with Broker(config.nats_url) as broker:
            queues = Queues(broker, self._store, config.lease_seconds)
            while not self._tasks.has_ended:
                self._hold_back(await self._tasks.call(_THREAD, self._look, queues))
                await self._tasks.ends_within(POLL_SECONDS)
            await self._tasks.call(_THREAD, self._look, queues)

    def _look(self, queues: Queues) -> Stage | None:
        """Feed the first queues, and return a stage that is full."""
        with suppress(BrokerError):  # workers feed their own queues too, and report an outage
            queues.feed(self._stages[:3])
        most = self._config.max_backlog
        with self._store.read() as db:
            return next(
                (s for s in self._stages if backlog.has_at_least(db, self._job.name, s, most)), None
            )

    def _hold_back(self, full: Stage | None) -> None:
        if full and not internals.is_closing(self._crawler):
            self._is_holding = True
            self._crawler.engine.pause()
            self._counts.count("queues/held_back")
            if full not in self._reported:
                self._reported.add(full)
                logger.warning(
                    "The %s stage is full (KYAS_MAX_BACKLOG), so the crawl keeps to the pace of "
                    "`kyas work --stage %s`",
                    full,
                    full,
                )
        elif self._is_holding:
            self._is_holding = False
            self._crawler.engine.unpause()
            internals.wake(self._crawler)
