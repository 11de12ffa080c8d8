"""Delivers the entries that the publish stage has queued, in trickle or live mode."""

import asyncio
import logging
from contextlib import closing

from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured

from kyas.crawler.counts import get_counts
from kyas.crawler.signals import summary_lines
from kyas.crawler.storage import get_store
from kyas.errors import SendingError
from kyas.extensions.companion import Companion
from kyas.publishing.delivery.downloads import Politeness
from kyas.publishing.delivery.outbox import Outbox
from kyas.publishing.delivery.report import sent_lines
from kyas.scheduler.hosts import get_named_hosts, get_pacing

logger = logging.getLogger(__name__)

POLL_SECONDS = 2.0
_THREAD = "outbox"


class Sending(Companion):
    """Works off the outbox. The crawl goes on when the library is down or refuses an entry.

    Unless it is interrupted, the crawl ends only when the outbox is empty or stopped.
    """

    part = "publish"

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        job = self._setup.job
        if self._setup.config.mode == "shadow" or not (job and job.entries):
            raise NotConfigured
        self._job = job

    async def _work(self) -> None:
        crawler, settings = self._crawler, self._crawler.settings
        politeness = Politeness(
            settings["USER_AGENT"],
            get_named_hosts(crawler),
            get_pacing(crawler),
            settings.getfloat("DOWNLOAD_TIMEOUT"),
            settings.getint("DOWNLOAD_MAXSIZE"),
        )
        count = get_counts(crawler).count
        outbox = Outbox(get_store(crawler), self._job, self._setup.config, politeness, count)
        with closing(outbox):
            await self._work_off(outbox)
        lines = await self._tasks.call(_THREAD, sent_lines, outbox)
        crawler.signals.send_catch_log(summary_lines, lines=lines)
        try:
            outbox.check()
        except SendingError as error:
            self._tasks.fail_at_end(error)

    async def _work_off(self, outbox: Outbox) -> None:
        tasks = self._tasks
        reported = None
        while self._crawler.crawling and tasks.failure is None:
            last = tasks.has_ended
            seconds = await tasks.call(_THREAD, outbox.step)
            if outbox.problem and outbox.problem != reported and not last:
                logger.warning("Sending has stopped, and the crawl goes on: %s", outbox.problem)
            reported = outbox.problem
            if seconds is not None:
                await asyncio.sleep(min(seconds, POLL_SECONDS))
            elif last:
                return
            else:
                await tasks.ends_within(POLL_SECONDS)
