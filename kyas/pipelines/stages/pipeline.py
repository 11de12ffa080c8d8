"""What the pipelines that run stages share."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, Self

from scrapy.crawler import Crawler
from scrapy.exceptions import DropItem

from kyas.crawler import internals
from kyas.crawler.tasks import get_tasks
from kyas.errors import StoreError
from kyas.pipelines.stages.session import get_session


class Pipeline:
    def __init__(self, crawler: Crawler) -> None:
        self.crawler = crawler
        self.session = get_session(crawler)
        self.tasks = get_tasks(crawler)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def run(self, thread: str, work: Callable[..., Sequence[Any]], *args: Any) -> Any:
        """Do `work` off the reactor and pass on its output. A pipeline can return one item only,
        so several are each submitted as an item of its own."""
        try:
            output = await self.tasks.call(thread, work, *args)
        except StoreError as error:
            raise DropItem(str(error), "DEBUG") from None
        finally:
            internals.wake(self.crawler)
        if len(output) == 1:
            return output[0]
        await asyncio.gather(*(internals.submit(self.crawler, item) for item in output))
        raise DropItem("stored", "DEBUG")
