"""Stores each fetched page with its links, through `stages/intake/`."""

from collections.abc import Sequence
from typing import Any

from kyas.crawler.tasks import INTAKE
from kyas.items import Page
from kyas.pipelines.stages import Pipeline
from kyas.utils import process_stats


class IntakePipeline(Pipeline):
    async def process_item(self, item: Any) -> Any:
        if isinstance(item, Page) and item.waits_for is None:
            return await self.run(INTAKE, self._store_page, item)
        return item

    def _store_page(self, page: Page) -> Sequence[Any]:
        with process_stats.timing(self.session.context.job.name, INTAKE):
            return self.session.intake.run(page)
