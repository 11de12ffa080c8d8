"""Runs the split stage beside the crawl."""

import asyncio
from collections.abc import Sequence
from typing import Any

from scrapy.crawler import Crawler
from scrapy.exceptions import DropItem

from kyas.crawler import internals
from kyas.items import Stage, stage_of
from kyas.pipelines.stages import StagePipeline


class SplitPipeline(StagePipeline):
    """Drops a PDF at once, as it would count against Scrapy's limits, and splits it in a task."""

    stage = Stage.SPLIT

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self._wanted = False
        self._idle = asyncio.Event()
        self._idle.set()

    def process_item(self, item: Any) -> Any:
        if stage_of(item) is Stage.SPLIT:
            self.start()
            raise DropItem("stored", "DEBUG")
        return item

    def start(self) -> None:
        self._wanted = True
        if self._idle.is_set():
            self._idle.clear()
            self.tasks.spawn(self._work())

    async def finish(self) -> None:
        """Wait until all PDFs are split, or the crawl closes."""
        self.start()
        await self._idle.wait()

    async def _work(self) -> None:
        try:
            while self._wanted and not internals.is_closing(self.crawler):
                self._wanted = False
                units = await self.tasks.call(Stage.SPLIT, self._next_units)
                if units is not None:
                    self._wanted = True
                    units = self.going_on(units)
                    await asyncio.gather(*(internals.submit(self.crawler, unit) for unit in units))
        finally:
            self._idle.set()

    def _next_units(self) -> Sequence[Any] | None:
        for _, pdf in self._runner.steps[Stage.SPLIT].waiting(0, 1):
            return self._runner.run(Stage.SPLIT, pdf)
        return None
