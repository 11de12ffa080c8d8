"""Asks whether a site has left another host, at which the job has read the same pages."""

from functools import partial

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import IgnoreRequest
from scrapy.http.request import NO_CALLBACK

from kyas.crawler.signals import summary_lines
from kyas.crawler.storage import get_store, write_async
from kyas.crawler.tasks import INTAKE, get_tasks
from kyas.holds.changes import is_same_page
from kyas.middlewares.failures import RefusedError, transient_errors
from kyas.middlewares.responses import document_of
from kyas.scheduler import moves
from kyas.scheduler.crawl_state import CrawlState
from kyas.scheduler.hosts import get_named_hosts
from kyas.scheduler.moves import EarlierHost
from kyas.scheduler.scope import CrawlScope
from kyas.utils.formatting import count_label


async def retire_earlier_hosts(crawler: Crawler, crawl_state: CrawlState) -> None:
    store, frontier = get_store(crawler), crawl_state.frontier

    def find() -> list[EarlierHost]:
        with store.read() as db:
            return moves.earlier_hosts(db, frontier)

    for earlier in await get_tasks(crawler).call(INTAKE, find):
        if await _has_left(crawler, earlier, crawl_state.scope):
            step = partial(moves.give_way, frontier=frontier, host=earlier.host)
            pages = count_label(await write_async(store, step), "pages")
            line = f"The site has moved here from {earlier.host}, which gives up {pages}"
            crawler.signals.send_catch_log(summary_lines, lines=[line])


async def _has_left(crawler: Crawler, earlier: EarlierHost, scope: CrawlScope) -> bool:
    """Ask for one of a host's pages. A mirror or a staging site still has it."""
    if earlier.was_named:
        get_named_hosts(crawler).add(earlier.host)
    request = Request(earlier.example.url, NO_CALLBACK)
    try:
        response = await crawler.engine.download_async(request)
    except RefusedError:
        return False
    except Exception as error:  # noqa: BLE001 - only a host that no longer answers has left
        return isinstance(error, (IgnoreRequest, *transient_errors(crawler)))
    if scope.is_on_site(response.url) or response.status in {404, 410}:
        return True
    document = document_of(response)
    is_other_page = not is_same_page(earlier.example, document.content_hash, document.sketch)
    return response.status == 200 and is_other_page
