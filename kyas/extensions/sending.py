"""Sends entries beside a crawl in trickle or live mode."""

from __future__ import annotations

import asyncio
import logging
from contextlib import closing

from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured

from kyas.errors import SendingError
from kyas.extensions.companion import Companion
from kyas.publishing.downloads import Manners
from kyas.reports.outbox import sent_lines
from kyas.stages.sending import Outbox

logger = logging.getLogger(__name__)

POLL_SECONDS = 2.0
_THREAD = "outbox"


class Sending(Companion):
    """The crawl goes on when the library is down or refuses it. It ends once the outbox is empty
    or stopped, unless it is interrupted."""

    part = "publish"

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        runtime = self._runtime
        if runtime.config.mode == "shadow" or not (runtime.job and runtime.job.entries):
            raise NotConfigured

    async def _work(self) -> None:
        runtime, settings = self._runtime, self._crawler.settings
        assert runtime.job
        manners = Manners(
            settings["USER_AGENT"],
            runtime.named_hosts,
            runtime.pacing,
            settings.getfloat("DOWNLOAD_TIMEOUT"),
            settings.getint("DOWNLOAD_MAXSIZE"),
        )
        outbox = Outbox(runtime.store, runtime.job, runtime.config, manners, runtime.count)
        with closing(outbox):
            await self._work_off(outbox)
        runtime.sent = await runtime.call(_THREAD, sent_lines, outbox)
        try:
            outbox.check()
        except SendingError as error:
            runtime.failure = runtime.failure or error

    async def _work_off(self, outbox: Outbox) -> None:
        runtime, told = self._runtime, None
        while self._crawler.crawling and runtime.failure is None:
            last = runtime.ended.is_set()
            seconds = await runtime.call(_THREAD, outbox.step)
            if outbox.problem and outbox.problem != told and not last:
                logger.warning("Sending has stopped, and the crawl goes on: %s", outbox.problem)
            told = outbox.problem
            if seconds is not None:
                await asyncio.sleep(min(seconds, POLL_SECONDS))
            elif last:
                return
            else:
                await self._ends_within(POLL_SECONDS)
