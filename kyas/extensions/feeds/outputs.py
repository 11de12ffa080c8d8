"""Finds out what the item pipelines make of a record, which may be quite another object."""

from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.http import Response

from kyas.crawler import internals

FAILED = object()  # in place of the output of a record on which a pipeline has failed


@dataclass
class _Passage:
    record: Any
    output: Any = FAILED


_PASSAGE: ContextVar[_Passage | None] = ContextVar("passage", default=None)


class Outputs:
    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._others: list[Any] = []
        crawler.signals.connect(self._scraped, signals.item_scraped)
        crawler.signals.connect(self._dropped, signals.item_dropped)

    async def process(self, record: Any) -> Any:
        """Return a record's output, None if it is dropped, or FAILED. Each call needs a task."""
        _PASSAGE.set(passage := _Passage(record))
        await internals.submit(self._crawler, record)
        return passage.output

    def take_others(self) -> list[Any]:
        """Return the items that a project's own spider middlewares have yielded meanwhile."""
        others, self._others = self._others, []
        return others

    def _scraped(self, item: Any, response: Response | None) -> None:
        passage = _PASSAGE.get()
        if passage and passage.output is FAILED and response is None:
            passage.output = item
        else:
            self._others.append(item)

    def _dropped(self, item: Any) -> None:
        passage = _PASSAGE.get()
        if passage and passage.record is item:
            passage.output = None
