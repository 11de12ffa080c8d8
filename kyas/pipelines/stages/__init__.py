"""The stages, one to a file, and the item pipelines that run them. Their order is:

    intake/       asks the gate, so that no off-topic body is written, and stores the page
    split.py      cuts a PDF into pages
    gate.py       drops pages that are off topic
    classify.py   finds the page's shape
    extract.py    reads its candidates, which enrich.py may fill in from their own sites
    encode.py     prepares a candidate for matching
    decide.py     finds its subject, and whether it is new
    publish.py    writes the entry or record; the Sending extension delivers entries

A stage is a `Step` (base.py). The pipelines below and `kyas work` (worker/) call it via runner.py.
"""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Self

from scrapy.crawler import Crawler
from scrapy.exceptions import DropItem, NotConfigured

from kyas.crawler import internals
from kyas.crawler.services import PerCrawler
from kyas.crawler.signals import frontier_changed
from kyas.crawler.tasks import get_tasks
from kyas.errors import StoreError
from kyas.items import Stage, stage_of
from kyas.pipelines.stages.session import get_session


@PerCrawler
def get_finished_event(crawler: Crawler) -> asyncio.Event:
    """Return the event that says a record was finished. Only feeds that read the store ask."""
    return asyncio.Event()


class Pipeline:
    def __init__(self, crawler: Crawler) -> None:
        self.crawler = crawler
        self.session = get_session(crawler)
        self.tasks = get_tasks(crawler)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def run(self, thread: str, work: Callable[..., Sequence[Any]], *args: Any) -> Any:
        """Run `work` in a thread. Return one output, or else submit each and drop the input."""
        try:
            output = self.going_on(await self.tasks.call(thread, work, *args))
        except StoreError as error:
            raise DropItem(str(error), "DEBUG") from None
        finally:
            internals.wake(self.crawler)
        if len(output) == 1:
            return output[0]
        # A pipeline can return only one item, so several are submitted one by one.
        await asyncio.gather(*(internals.submit(self.crawler, item) for item in output))
        raise DropItem("stored", "DEBUG")

    def going_on(self, output: Sequence[Any]) -> Sequence[Any]:
        """Return a stage's output, less the finished records if feeds take those from the store."""
        finished = get_finished_event.if_built(self.crawler)
        if finished is None:
            return output
        waiting = [item for item in output if stage_of(item)]
        if len(waiting) < len(output):
            finished.set()
        return waiting


class StagePipeline(Pipeline):
    """Runs the `Step` of one stage on the items that wait for it, and passes the others on."""

    stage: ClassVar[Stage]

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self._runner = self.session.runner
        if self.stage not in self._runner.steps:
            raise NotConfigured

    async def process_item(self, item: Any) -> Any:
        if stage_of(item) is self.stage:
            return await self.run(self.stage, self._runner.run, self.stage, item)
        return item


class GatePipeline(StagePipeline):
    stage = Stage.GATE


class ClassifyPipeline(StagePipeline):
    stage = Stage.CLASSIFY


class ExtractPipeline(StagePipeline):
    stage = Stage.EXTRACT

    async def process_item(self, item: Any) -> Any:
        may_queue_visits = (
            stage_of(item) is self.stage and self.session.intake.enrichment.is_enabled
        )
        try:
            return await super().process_item(item)
        finally:
            if may_queue_visits:  # the crawl must not end before it has fetched them
                self.crawler.signals.send_catch_log(frontier_changed)


class EncodePipeline(StagePipeline):
    stage = Stage.ENCODE


class DecidePipeline(StagePipeline):
    stage = Stage.DECIDE


class PublishPipeline(StagePipeline):
    stage = Stage.PUBLISH
