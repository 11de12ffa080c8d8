"""Has pages read by a second process, if the crawl keeps its own busy."""

import logging
import time
from typing import Self

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured
from scrapy.http import Response
from scrapy.http.request import NO_CALLBACK

from kyas.crawler.counts import get_counts
from kyas.crawler.setup import get_setup
from kyas.documents import Document
from kyas.extraction.fields.model import CAPABILITY
from kyas.extraction.prefetch.launch import UNPACED, has_spare_core
from kyas.extraction.prefetch.process import ReaderProcess
from kyas.items import Stage
from kyas.middlewares.responses import document_of
from kyas.middlewares.robots import RobotsMiddleware
from kyas.pipelines.stages.session import get_session

logger = logging.getLogger(__name__)

PAGES = 16  # over which the load is judged
BUSY = 0.4  # of one core


class ReaderMiddleware:
    def __init__(self, crawler: Crawler) -> None:
        setup = get_setup(crawler)
        setup.require("reader")
        if setup.job is None or not has_spare_core():
            raise NotConfigured
        self._crawler = crawler
        self._session = get_session(crawler)
        self._counts = get_counts(crawler)
        self._at_once = crawler.settings.getfloat("DOWNLOAD_DELAY") < UNPACED
        self._reader = self._start() if self._at_once else None
        self._pages = 0
        self._cpu_before = self._wall_before = 0.0
        crawler.signals.connect(self._spider_closed, signals.spider_closed)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def process_response(self, request: Request, response: Response) -> Response:
        if response.status != 200 or request.callback is NO_CALLBACK:
            return response
        document = document_of(response)
        if robots := self._crawler.get_downloader_middleware(RobotsMiddleware):
            robots.process_response(request, response)  # detection needs what that adds
        await self.read(document)
        return response

    async def read(self, document: Document) -> None:
        """Have the second process fill in a document, if it is running or worth starting."""
        if self._reader is None and self._is_busy():
            self._reader = self._start()
        if self._reader is None or not (self._reader.is_ready or self._at_once):
            return
        document.use_rules(self._session.context.sites.content_rules(document.url))
        document.use_template(self._session.intake.templates.known(document.url))
        if document.media == "html" and await self._reader.read(document):
            self._counts.count("reader/pages")

    def _is_busy(self) -> bool:
        self._pages += 1
        if self._pages % PAGES != 1:
            return False
        cpu = time.process_time() - self._cpu_before
        wall = time.monotonic() - self._wall_before
        self._cpu_before += cpu
        self._wall_before += wall
        return self._pages > 1 and cpu > BUSY * wall

    def _start(self) -> ReaderProcess | None:
        """Start the process. It leaves a gate that learns, and any model, to the crawl."""
        context, steps = self._session.context, self._session.runner.steps
        topic = context.job.topic
        classifies = (topic is None or topic.model is not None) and Stage.CLASSIFY in steps
        has_model = context.pool is not None and context.pool.offers(CAPABILITY)
        extracts = Stage.EXTRACT in steps and not has_model
        try:
            return ReaderProcess(
                context.job,
                context.sites,
                classifies=classifies,
                extracts=extracts,
                known_names=context.known_names,
            )
        except OSError as error:
            logger.debug("Could not start the reader: %s", error)
            return None

    async def _spider_closed(self) -> None:
        if self._reader:
            await self._reader.close()
