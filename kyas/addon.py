"""The add-on that wires KYAS into a crawler."""

from collections.abc import Mapping
from typing import Self

from scrapy.crawler import Crawler
from scrapy.settings import Settings

from kyas.crawler import internals
from kyas.crawler.setup import read_setup
from kyas.crawler.tasks import get_tasks
from kyas.jobs.sites import Sites
from kyas.utils.urls import without_port

COMPONENTS = {
    "DOWNLOADER_MIDDLEWARES": {
        "kyas.middlewares.rendering.guards.NavigationGuardMiddleware": 90,
        "kyas.middlewares.robots.RobotsMiddleware": 100,
        "kyas.middlewares.recrawl.RecrawlMiddleware": 583,  # before rendering, which may undo it
        "kyas.middlewares.snapshots.SnapshotsMiddleware": 585,  # sees bodies decompressed
        "kyas.middlewares.rendering.RenderingMiddleware": 587,
        "kyas.middlewares.reader.ReaderMiddleware": 588,
        "kyas.middlewares.late.LateResponsesMiddleware": 910,  # before a host's turn is spent
        # These see a response before the redirect and retry middlewares do, and a request once
        # its proxy is chosen and the cache has missed.
        "kyas.middlewares.politeness.PolitenessMiddleware": 920,
        "kyas.middlewares.addresses.AddressesMiddleware": 930,
        "kyas.middlewares.sites.SitesMiddleware": 940,
        "kyas.middlewares.rendering.guards.DownloadGuardMiddleware": 990,  # last: it may download
    },
    "SPIDER_MIDDLEWARES": {"kyas.middlewares.pages.PagesMiddleware": 10},
    # Before a project's own pipelines, which so see finished records only.
    "ITEM_PIPELINES": {
        "kyas.pipelines.intake.IntakePipeline": 10,
        "kyas.pipelines.split.SplitPipeline": 15,
        "kyas.pipelines.stages.GatePipeline": 20,
        "kyas.pipelines.stages.ClassifyPipeline": 30,
        "kyas.pipelines.stages.ExtractPipeline": 40,
        "kyas.pipelines.stages.EncodePipeline": 50,
        "kyas.pipelines.stages.DecidePipeline": 60,
        "kyas.pipelines.stages.PublishPipeline": 70,
        "kyas.pipelines.held.HeldPipeline": 80,
    },
    "EXTENSIONS": {
        "kyas.extensions.monitoring.Monitoring": 490,
        "kyas.extensions.progress.Progress": 500,
        "kyas.extensions.feeding.Feeding": 505,
        "kyas.extensions.sending.Sending": 510,
        "kyas.extensions.relaying.Relaying": 515,
        "kyas.extensions.indexing.Indexing": 520,
    },
}
_FILE_STORAGES = dict.fromkeys(("", "file"), "kyas.scheduler.feeds.UnbufferedFileStorage")
_STOCK_ROBOTS = "scrapy.downloadermiddlewares.robotstxt.RobotsTxtMiddleware"
_STOCK_FEEDS = "scrapy.extensions.feedexport.FeedExporter"


class Addon:
    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    def update_settings(self, settings: Settings) -> None:
        setup = read_setup(self._crawler)
        config = setup.config
        get_tasks(self._crawler)  # which notes how the crawl ends, even if no component needs it
        _add_slots(settings, setup.sites)

        for name, components in COMPONENTS.items():
            _add(settings, name, components)
        internals.skip_remote_control(settings)
        if config.scheduler_enabled:
            settings.set("SCHEDULER", "kyas.scheduler.Scheduler", "addon")
        if hasattr(self._crawler.spider, "kyas_job") and _has_stock_feeds(settings):
            _add(
                settings, "EXTENSIONS", {_STOCK_FEEDS: None, "kyas.extensions.feeds.StoredFeeds": 0}
            )
        elif config.scheduler_enabled:
            storages = _FILE_STORAGES | settings.getdict("FEED_STORAGES")
            settings.set("FEED_STORAGES", storages, settings.getpriority("FEED_STORAGES") or 0)
        if config.robots_enabled:
            _add(settings, "DOWNLOADER_MIDDLEWARES", {_STOCK_ROBOTS: None})
        if config.politeness_enabled or config.robots_enabled:
            settings.set("USER_AGENT", config.user_agent, "addon")
            internals.use_bundled_suffix_list()


def _has_stock_feeds(settings: Settings) -> bool:
    """Return whether there are feeds, and the project has not changed what writes them."""
    has_feeds = bool(settings["FEEDS"] or settings["FEED_URI"])
    return has_feeds and _STOCK_FEEDS not in _listed(settings, "EXTENSIONS")


def _listed(settings: Settings, name: str) -> set[str]:
    """Return the paths of the components that the user has listed, by path or by class."""
    return {
        key if isinstance(key, str) else f"{key.__module__}.{key.__qualname__}"
        for key in settings.getdict(name)
    }


def _add(settings: Settings, name: str, components: Mapping[str, int | None]) -> None:
    """Add the components that the user has not listed."""
    listed = _listed(settings, name)
    added = {path: order for path, order in components.items() if path not in listed}
    settings.set(name, added | settings.getdict(name), settings.getpriority(name) or 0)


def _add_slots(settings: Settings, sites: Sites) -> None:
    """Put the delay and the concurrency of each site config into DOWNLOAD_SLOTS."""
    slots = {}
    for host, site in sites.by_host.items():
        if slot := site.model_dump(include={"delay", "concurrency"}, exclude_none=True):
            slots[without_port(host)] = slot
    priority = settings.getpriority("DOWNLOAD_SLOTS") or 0
    settings.set("DOWNLOAD_SLOTS", slots | settings.getdict("DOWNLOAD_SLOTS"), priority)
