"""Serves a crawl's metrics and health."""

from contextlib import ExitStack
from typing import Self

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured
from scrapy.http import Response

from kyas.crawler.setup import get_setup
from kyas.crawler.storage import get_store
from kyas.extensions.monitoring.serving import monitored


class Monitoring:
    def __init__(self, crawler: Crawler) -> None:
        setup = get_setup(crawler)
        if setup.config.metrics_port is None:
            raise NotConfigured
        self._job = setup.owner
        has_store = setup.job or setup.config.scheduler_enabled
        self._stack = ExitStack()
        self._metrics = self._stack.enter_context(
            monitored(setup.config, get_store(crawler) if has_store else None)
        )
        crawler.signals.connect(self._downloaded, signals.response_downloaded)
        crawler.signals.connect(self._stop, signals.engine_stopped)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    def _downloaded(self, response: Response, request: Request) -> None:
        assert self._metrics
        seconds = request.meta.get("download_latency")
        self._metrics.downloaded(self._job, response.status, len(response.body), seconds)

    def _stop(self) -> None:
        self._stack.close()
