"""A pipeline for each stage. It takes the items that wait for that stage, and no others."""

from __future__ import annotations

from typing import Any, ClassVar

from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured

from kyas.crawler.signals import frontier_changed
from kyas.items import Stage, stage_of
from kyas.pipelines.stages.pipeline import Pipeline


class StagePipeline(Pipeline):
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
        """The crawl must not end before it has seen the sites that the candidates ask for."""
        asks = stage_of(item) is self.stage and self.session.intake.enrichment.wanted
        try:
            return await super().process_item(item)
        finally:
            if asks:
                self.crawler.signals.send_catch_log(frontier_changed)


class EncodePipeline(StagePipeline):
    stage = Stage.ENCODE


class DecidePipeline(StagePipeline):
    stage = Stage.DECIDE


class PublishPipeline(StagePipeline):
    stage = Stage.PUBLISH
