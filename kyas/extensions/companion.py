"""The base of the extensions that work beside a crawl, from its start until it has ended."""

from abc import ABC, abstractmethod
from typing import ClassVar, Self

from scrapy import signals
from scrapy.crawler import Crawler

from kyas.crawler.setup import get_setup
from kyas.crawler.tasks import get_tasks


class Companion(ABC):
    part: ClassVar[str]  # as in `KYAS_<PART>_ENABLED`

    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._setup = get_setup(crawler)
        self._setup.require(self.part)
        self._tasks = get_tasks(crawler)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        companion = cls(crawler)
        crawler.signals.connect(companion._start, signals.spider_opened)
        return companion

    @abstractmethod
    async def _work(self) -> None: ...

    def _start(self) -> None:
        self._tasks.accompany(self._work())
