"""Stores each fetched page with its links."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from scrapy.crawler import Crawler

from kyas import vitals
from kyas.items import Page
from kyas.pipelines.base import Pipeline
from kyas.runtime import INTAKE


class IntakePipeline(Pipeline):
    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self._session = self.runtime.session

    async def process_item(self, item: Any) -> Any:
        if isinstance(item, Page) and item.waits_for is None:
            return await self.run(INTAKE, self._take, item)
        return item

    def _take(self, page: Page) -> Sequence[Any]:
        with vitals.timing(self.runtime.owner, INTAKE):
            return self._session.intake.run(page)
