"""Shares what a crawler knows about hosts among its components."""

from scrapy.crawler import Crawler

from kyas.crawler.services import PerCrawler
from kyas.crawler.setup import get_setup
from kyas.crawler.storage import get_store
from kyas.scheduler.db import turns
from kyas.scheduler.pacing import Pacing
from kyas.utils.addresses import NamedHosts


@PerCrawler
def get_pacing(crawler: Crawler) -> Pacing:
    return Pacing(
        crawler.settings.getfloat("DOWNLOAD_DELAY"),
        crawler.settings.getint("CONCURRENT_REQUESTS_PER_DOMAIN"),
        crawler.settings.getdict("DOWNLOAD_SLOTS"),
        book_turn=lambda host, gap, wait: turns.book(get_store(crawler), host, gap, wait),
    )


@PerCrawler
def get_named_hosts(crawler: Crawler) -> NamedHosts:
    """Return the hosts that the user named, which may have private addresses."""
    setup = get_setup(crawler)
    return NamedHosts(
        [*setup.config.allowed_hosts, *setup.sites.named_hosts],
        trusts_seeds=getattr(crawler.spider, "trusts_seeds", True),
    )
