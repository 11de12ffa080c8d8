"""Fetches a few URLs for a command, as politely as a crawl and without a store."""

from collections.abc import AsyncIterator, Sequence
from typing import Any

from scrapy import Request, Spider
from scrapy.crawler import AsyncCrawlerProcess
from scrapy.http import Response
from scrapy.settings import Settings
from scrapy.spidermiddlewares.httperror import HttpError
from twisted.python.failure import Failure

from kyas.documents import Document
from kyas.middlewares.failures import explain
from kyas.middlewares.responses import document_of
from kyas.spiders.base import enable_politeness
from kyas.utils.urls import normalise


class _FetchSpider(Spider):
    """Fetches its start URLs. It has no name, so that `crawl` does not list it."""

    job_reference = None
    found: dict[str, Document | str]

    async def start(self) -> AsyncIterator[Any]:
        for url in dict.fromkeys(self.start_urls):
            yield Request(
                url,
                self._keep,
                errback=self._record_failure,
                cb_kwargs={"url": url},
                dont_filter=True,
            )

    def _keep(self, response: Response, url: str) -> None:
        self.found[url] = document_of(response, normalise(response.url))

    def _record_failure(self, failure: Failure) -> None:
        error, request = failure.value, failure.request  # type: ignore[attr-defined]
        assert error
        reason = f"HTTP {error.response.status}" if isinstance(error, HttpError) else explain(error)
        self.found[request.cb_kwargs["url"]] = reason


def fetch(urls: Sequence[str], settings: Settings) -> dict[str, Document | str]:
    """Return each URL's page, or why there is none. This runs the reactor, so call it once."""
    settings = settings.copy()
    enable_politeness(settings, "RENDERING")
    settings.setdict({"KYAS_SCHEDULER_ENABLED": False, "KYAS_SNAPSHOTS_ENABLED": False}, "cmdline")
    settings.set("KYAS_METRICS_PORT", None, "cmdline")
    settings.set("RETRY_GIVE_UP_LOG_LEVEL", "DEBUG")
    found: dict[str, Document | str] = {}
    process = AsyncCrawlerProcess(settings)
    task = process.crawl(_FetchSpider, name="fetch", start_urls=urls, found=found)
    process.start()
    if task.done() and not task.cancelled():
        task.result()
    return found
