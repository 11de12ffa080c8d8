"""All that KYAS needs of Scrapy beyond its public interface. This is why its version is pinned."""

import asyncio
from importlib import import_module
from typing import TYPE_CHECKING, Any

from scrapy import Request
from scrapy.commands import BaseRunSpiderCommand
from scrapy.crawler import Crawler
from scrapy.downloadermiddlewares import cookies
from scrapy.exceptions import IgnoreRequest
from scrapy.extensions.feedexport import FeedExporter, FeedSlot, apply_uri_params
from scrapy.http import Response
from scrapy.robotstxt import ProtegoRobotParser, RobotParser
from scrapy.settings import BaseSettings

from kyas.utils.urls import suffix_list

if TYPE_CHECKING:
    from scrapy.core.downloader.handlers.http11 import HTTP11DownloadHandler

REMOTE_CONTROL = "scrapy.extensions.remote_control.RemoteControl"


def wake(crawler: Crawler) -> None:
    """Have the engine ask the scheduler now; left alone it waits for its heartbeat, of 5 s."""
    if crawler.engine._slot is not None and not is_closing(crawler):
        crawler.engine._slot.nextcall.schedule()


def is_closing(crawler: Crawler) -> bool:
    slot = crawler.engine._slot
    return slot is None or slot.closing is not None


def is_downloading(crawler: Crawler, request: Request) -> bool:
    return request in crawler.engine.downloader.active


def is_in_progress(crawler: Crawler, request: Request) -> bool:
    """Return True until a request's callback has run and its items have left the pipelines."""
    slot = crawler.engine._slot
    return slot is not None and request in slot.inprogress


def set_concurrency(crawler: Crawler, requests: int) -> None:
    """Change how many requests the downloader takes at once, from CONCURRENT_REQUESTS."""
    crawler.engine.downloader.total_concurrency = requests


async def download_without_slot(crawler: Crawler, request: Request) -> Response:
    """Download through the middlewares, but in no slot and without counting a page."""
    handle = crawler.engine.downloader.handlers.download_request_async
    return await _through_middlewares(crawler, handle, request)


async def download_uncounted(crawler: Crawler, request: Request) -> Response:
    """Download in the host's slot, but count neither a page nor one of CONCURRENT_REQUESTS."""
    return await _through_middlewares(crawler, crawler.engine.downloader._enqueue_request, request)


async def _through_middlewares(crawler: Crawler, handle: Any, request: Request) -> Response:
    result: Request | Response = request
    while isinstance(result, Request):
        result = await crawler.engine.downloader.middleware.download_async(handle, result)
    return result


def verifying_handler(crawler: Crawler) -> "HTTP11DownloadHandler":
    """Build a download handler that verifies certificates, whatever the settings say."""
    from scrapy.core.downloader.contextfactory import _ScrapyClientContextFactory
    from scrapy.core.downloader.handlers.http11 import HTTP11DownloadHandler

    factory = _ScrapyClientContextFactory.from_crawler(crawler)
    factory._verify_certificates = True
    handler = HTTP11DownloadHandler.from_crawler(crawler)
    handler._contextFactory = factory  # type: ignore[assignment]
    return handler


def submit(crawler: Crawler, item: Any) -> asyncio.Future[None]:
    """Send an item through the pipelines as one of its own. A crawl that closes waits for it."""
    scraper = crawler.engine.scraper

    async def process() -> None:
        if scraper.slot is None or (scraper.slot.closing and scraper.slot.closing.called):
            return  # it waits in the store
        await scraper.start_itemproc_async(item, response=None)
        # Scrapy looks for the end of its work only when a response is done with.
        scraper._check_if_closing()
        wake(crawler)

    return asyncio.shield(process())


class ClosingDelay:
    """Keeps a crawl that closes from shutting its downloader and pipelines, until `close`."""

    def __init__(self, crawler: Crawler) -> None:
        assert crawler.engine._slot
        self._scraper = crawler.engine.scraper
        self._slot = crawler.engine._slot
        self._request = Request("data:,")  # never sent, but the engine waits for it
        self._slot.add_request(self._request)

    @property
    def is_all_that_is_left(self) -> bool:
        """Whether the crawl is closing, and has no more responses or items to wait for."""
        is_scraping = self._scraper.slot is not None and not self._scraper.slot.is_idle()
        is_alone = self._slot.inprogress == {self._request}
        return self._slot.closing is not None and is_alone and not is_scraping

    def close(self) -> None:
        self._slot.remove_request(self._request)


def next_feed_slot(exporter: FeedExporter, template: str, previous: FeedSlot | None) -> FeedSlot:
    """Begin a feed's first or next batch, as Scrapy's extension does."""
    spider, options = exporter.crawler.spider, exporter.feeds[template]
    assert spider
    params = exporter._get_uri_params(spider, options["uri_params"], previous)
    batch_id = previous.batch_id + 1 if previous else 1
    uri = apply_uri_params(template, params)
    return exporter._start_new_batch(batch_id, uri, options, spider, template)


def uri_of_all_batches(exporter: FeedExporter, slot: FeedSlot) -> str:
    """Return a feed's URI with zero for the parameters that change between batches and runs."""
    params = exporter._get_uri_params(slot.spider, slot.feed_options["uri_params"])
    return apply_uri_params(slot.uri_template, params | {"time": 0, "batch_time": 0, "batch_id": 0})


def use_bundled_suffix_list() -> None:
    """Keep Scrapy from downloading the Public Suffix List, on the reactor, at the first cookie."""
    cookies._split_domain = suffix_list()


def skip_remote_control(settings: BaseSettings) -> None:
    """Unlist Scrapy's remote control if it is off, for merely importing its server takes 9 MB."""
    if not settings.getbool("REMOTE_CONTROL_ENABLED"):
        settings["EXTENSIONS_BASE"].pop(REMOTE_CONTROL, None)


def is_start(request: Request) -> bool:
    """Return whether `start()` made this very request. Retries and redirects inherit its mark."""
    meta = request.meta
    return bool(meta.get("is_start_request")) and "download_slot" not in meta


def has_own_proxy(request: Request) -> bool:
    """Return whether the spider, and not the environment, chose a request's proxy or none."""
    return "proxy" in request.meta and "_scheme_proxy" not in request.meta


def sitemaps_in(parser: RobotParser) -> list[str]:
    """Return the Sitemap lines of a robots.txt."""
    return list(parser.rp.sitemaps) if isinstance(parser, ProtegoRobotParser) else []


def is_redirect_loop(error: Exception) -> bool:
    """Return whether the redirect middleware gave a request up."""
    return isinstance(error, IgnoreRequest) and "max redirections" in str(error)


def create_crawler(command: BaseRunSpiderCommand, spider: str) -> Crawler:
    """Make the crawler as `scrapy crawl` does, with the command's own settings."""
    return command._create_crawler(spider)


def import_tls_early() -> None:
    """Import Scrapy's TLS module now, for its import searches all modules that are loaded."""
    import_module("scrapy.core.downloader.contextfactory")
