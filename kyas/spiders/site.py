"""Crawls one whole site, by its links, sitemaps and feeds."""

import asyncio
from typing import Any, Self

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.robotstxt import RobotParser

from kyas.crawler.environment import read_config
from kyas.crawler.setup import get_setup
from kyas.crawler.signals import crawl_ran_out
from kyas.crawler.storage import get_store, write_async
from kyas.errors import InputError
from kyas.factory.db import crawlers
from kyas.jobs import load_job
from kyas.jobs.crawl import url_argument
from kyas.jobs.group_checks import check_groups
from kyas.jobs.sites import Site, Sites
from kyas.scheduler.crawl_state import CrawlPlan
from kyas.scheduler.scope import CrawlScope
from kyas.spiders.base import parse_flag, sitemap_urls, without_overridden_delay
from kyas.spiders.frontier import FrontierSpider
from kyas.spiders.moves import retire_earlier_hosts
from kyas.store import Store
from kyas.utils.package_data import locate
from kyas.utils.urls import normalise

DEFAULT_JOB = "site-search"
WATCH_SECONDS = 2.0


class SiteSpider(FrontierSpider):
    name = "site"
    stored_site: Site | None = None  # the config of the site's crawler, if the factory made one

    def __init__(
        self,
        url: str | None = None,
        site: str | None = None,
        job: str | None = None,
        full: str = "0",
        trusted: str = "1",
        **others: Any,
    ) -> None:
        super().__init__(DEFAULT_JOB if job is None else job, **others)
        self._job_is_named = job is not None
        self._full = parse_flag("full", full)
        self.trusts_seeds = parse_flag("trusted", trusted)
        self.site_files = [locate(site)] if site else []
        if site and locate(site).is_dir():
            raise InputError(f"-a site: {site} is a folder; name one site's file")
        if not (url or site):
            raise InputError("the site spider needs -a url=URL or -a site=FILE")
        self._url = url_argument(url, "-a url") if url else None

    @classmethod
    def from_crawler(cls, crawler: Crawler, *args: Any, **kwargs: Any) -> Self:
        spider = super().from_crawler(crawler, *args, **kwargs)
        crawler.signals.connect(spider._robots_parsed, signals.robots_parsed)
        crawler.signals.connect(spider._opened, signals.spider_opened)
        crawler.signals.connect(spider._ran_out, crawl_ran_out)
        spider._use_stored_crawler()
        return spider

    def _use_stored_crawler(self) -> None:
        """Use the job and the config of the site's crawler, before the add-on reads them."""
        config = read_config(self.settings)
        if not config.has_store:
            return
        url = self._url or self._site(Sites(self.site_files)).url
        with Store(config.home, config.database_url) as store, store.read() as db:
            stored = crawlers.get(db, crawlers.id_of(url))
        if stored is None or (self._job_is_named and stored.job != self.kyas_job.name):
            return
        stored.require_live()
        if not self._job_is_named and stored.job_reference != self.job_reference:
            self.job_reference = stored.job_reference
            self.kyas_job = load_job(stored.job_reference, config.domains)
        self.stored_site = without_overridden_delay(stored.site, self.settings)

    def _opened(self) -> None:
        if self.stored_site:
            self.tasks.accompany(self._stop_if_paused(crawlers.id_of(self.stored_site.url)))

    async def _stop_if_paused(self, crawler_id: str) -> None:
        def status() -> str:
            with get_store(self.crawler).read() as db:
                return crawlers.status_of(db, crawler_id)

        while not self.tasks.has_ended:
            if await self.tasks.call("watch", status) != "live":
                closing = self.crawler.engine.close_spider_async(reason="paused")
                self._closing = asyncio.ensure_future(closing)
                return
            await self.tasks.ends_within(WATCH_SECONDS)

    async def _ran_out(self) -> None:
        await retire_earlier_hosts(self.crawler, self.crawl_state)

    def make_plan(self) -> CrawlPlan:
        sites, crawl = get_setup(self.crawler).sites, self.kyas_job.crawl
        site = self._site(sites)
        check_groups(site.groups, self.kyas_job, f"the site config of {site.url}")
        seed = self._url or site.url
        return CrawlPlan(
            frontier=crawlers.frontier_name(site.url),
            scope=CrawlScope(crawl, sites, site),
            seeds=[seed],
            listings=[*site.sitemaps, *filter(None, [normalise("/sitemap.xml", seed)])],
            recrawls=crawl.recrawl != "never",
            full=self._full,
        )

    def _site(self, sites: Sites) -> Site:
        if self._url is None or self.site_files:
            return sites.by_file[self.site_files[0].expanduser().resolve()]
        return sites.get(self._url) or Site(url=self._url)

    async def _robots_parsed(self, robotparser: RobotParser, request: Request) -> None:
        origin = normalise("/robots.txt", request.url) or request.url
        found = sitemap_urls(robotparser, origin)
        store = get_store(self.crawler)
        await write_async(store, lambda db: self.crawl_state.add_listings(db, found, origin))
