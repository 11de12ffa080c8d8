"""What the scheduler and the middlewares of one crawler know about hosts."""

from __future__ import annotations

from scrapy.crawler import Crawler

from kyas.crawler.services import PerCrawler
from kyas.crawler.setup import get_setup
from kyas.crawler.storage import get_store
from kyas.scheduler.db import turns
from kyas.scheduler.pacing import Pacing
from kyas.utils.addresses import NamedHosts


@PerCrawler
def get_pacing(crawler: Crawler) -> Pacing:
    settings = crawler.settings
    pacing = Pacing(
        settings.getfloat("DOWNLOAD_DELAY"),
        settings.getint("CONCURRENT_REQUESTS_PER_DOMAIN"),
        settings.getdict("DOWNLOAD_SLOTS"),
    )
    pacing.book = lambda host, gap, wait: turns.book_in(get_store(crawler), host, gap, wait)
    return pacing


@PerCrawler
def get_named_hosts(crawler: Crawler) -> NamedHosts:
    """Return the hosts that the user named, which may have private addresses."""
    setup = get_setup(crawler)
    return NamedHosts(
        [*setup.config.allowed_hosts, *setup.sites.named_hosts],
        trusts_seeds=getattr(crawler.spider, "trusts_seeds", True),
    )
