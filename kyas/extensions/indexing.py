"""Keeps the search indices current beside a crawl."""

from __future__ import annotations

from contextlib import closing
from functools import partial

from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured

from kyas.errors import SendingError, StoreError
from kyas.extensions.companion import Companion
from kyas.reports.indices import upkeep_lines
from kyas.stages.upkeep import Upkeep

POLL_SECONDS = 1.0
_THREAD = "search"


class Indexing(Companion):
    """What has changed is sent every second. Removals are judged at the end, together."""

    part = "search"

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        runtime = self._runtime
        if not (runtime.job and runtime.job.shapes):
            raise NotConfigured
        self._upkeep = Upkeep(runtime.store, runtime.config, [runtime.job])

    async def _work(self) -> None:
        runtime = self._runtime
        with closing(self._upkeep) as upkeep:
            while not await self._ends_within(POLL_SECONDS):
                await runtime.call(_THREAD, upkeep.step)
            await runtime.other_companions()  # an entry may still go out to its library
            if isinstance(runtime.failure, StoreError):
                return
            # A crawl that was cut short has not seen all that is gone.
            is_whole = runtime.end_reason not in {"shutdown", "error"}
            await runtime.call(_THREAD, partial(upkeep.finish, settle=is_whole))
        runtime.indexed = list(upkeep_lines(upkeep))
        try:
            upkeep.check()
        except SendingError as error:
            runtime.failure = runtime.failure or error
