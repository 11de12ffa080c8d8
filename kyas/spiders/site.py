"""One site, whole: its links, sitemaps and feeds."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Self

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.robotstxt import ProtegoRobotParser, RobotParser

from kyas.documents.urls import host_of, normalise
from kyas.errors import InputError
from kyas.frontier.bounds import Bounds
from kyas.jobs.crawl import web_url
from kyas.jobs.sites import Site, Sites
from kyas.spiders.base import flag
from kyas.spiders.frontier import FrontierSpider
from kyas.stages.course import Plan


class SiteSpider(FrontierSpider):
    name = "site"

    def __init__(
        self,
        url: str | None = None,
        site: str | None = None,
        job: str = "site-search",
        full: str = "0",
        **others: Any,
    ) -> None:
        super().__init__(job, **others)
        self._full = flag("full", full)
        self.site_files = [Path(site)] if site else []
        if site and Path(site).is_dir():
            raise InputError(f"-a site: {site} is a folder; name one site's file")
        if not (url or site):
            raise InputError("the site spider needs -a url=URL or -a site=FILE")
        try:
            self._url = web_url(url) if url else None
        except ValueError as error:
            raise InputError(f"-a url: {error}") from None

    @classmethod
    def from_crawler(cls, crawler: Crawler, *args: Any, **kwargs: Any) -> Self:
        spider = super().from_crawler(crawler, *args, **kwargs)
        crawler.signals.connect(spider._robots_parsed, signals.robots_parsed)
        return spider

    def make_plan(self) -> Plan:
        sites, crawl = self.runtime.sites, self.kyas_job.crawl
        site = self._site(sites)
        seed = self._url or site.url
        return Plan(
            frontier=f"site {host_of(site.url).removeprefix('www.')}",
            bounds=Bounds(crawl, sites, site),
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
        if isinstance(robotparser, ProtegoRobotParser):
            origin = normalise("/robots.txt", request.url) or request.url
            found = [url for name in robotparser.rp.sitemaps if (url := normalise(name, origin))]
            await self.runtime.write(lambda db: self.course.add_listings(db, found, origin))
