"""Keeps the search indices current beside a crawl."""

from contextlib import closing
from functools import partial

from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured

from kyas.crawler.signals import summary_lines
from kyas.crawler.storage import get_store
from kyas.errors import SendingError, StoreError
from kyas.extensions.companion import Companion
from kyas.search.indexing.report import update_lines
from kyas.search.indexing.updater import IndexUpdater

POLL_SECONDS = 1.0
_THREAD = "search"


class Indexing(Companion):
    """Sends changes every second. Retries and rebuilds wait for the end."""

    part = "search"

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        job = self._setup.job
        if not (job and job.shapes):
            raise NotConfigured
        self._updater = IndexUpdater(get_store(crawler), self._setup.config, [job])

    async def _work(self) -> None:
        tasks = self._tasks
        with closing(self._updater) as updater:
            while not await tasks.ends_within(POLL_SECONDS):
                await tasks.call(_THREAD, updater.step)
            await tasks.wait_for_companions()  # an entry may still go out to its library
            if isinstance(tasks.failure, StoreError):
                return
            # A crawl that was told to stop should not begin a rebuild.
            is_whole = tasks.end_reason not in {"shutdown", "error"}
            await tasks.call(_THREAD, partial(updater.finish, final=is_whole))
        self._crawler.signals.send_catch_log(summary_lines, lines=list(update_lines(updater)))
        try:
            updater.check()
        except SendingError as error:
            tasks.fail_at_end(error)
