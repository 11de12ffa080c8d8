"""Keeps unfinished records out of the feeds and of a project's own pipelines."""

from __future__ import annotations

from typing import Any

from scrapy.crawler import Crawler
from scrapy.exceptions import DropItem, NotConfigured

from kyas.items import stage_of
from kyas.pipelines.base import Pipeline


class HeldPipeline(Pipeline):
    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        if self.runtime.job is None:
            raise NotConfigured

    def process_item(self, item: Any) -> Any:
        if stage := stage_of(item):
            raise DropItem(f"waits for the {stage} stage", "DEBUG")
        return item
