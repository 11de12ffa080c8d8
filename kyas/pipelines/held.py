"""Keeps unfinished records out of the feeds and of a project's own pipelines."""

from typing import Any

from scrapy.exceptions import DropItem

from kyas.items import stage_of
from kyas.pipelines.stages import Pipeline


class HeldPipeline(Pipeline):
    def process_item(self, item: Any) -> Any:
        if stage := stage_of(item):
            raise DropItem(f"waits for the {stage} stage", "DEBUG")
        return item
