"""The base of the spiders that run a job, and what all our spiders share."""

from inspect import Parameter, signature
from typing import Any, ClassVar, Self

from scrapy import Spider
from scrapy.crawler import Crawler
from scrapy.robotstxt import RobotParser
from scrapy.settings import SETTINGS_PRIORITIES, BaseSettings

from kyas.crawler import internals
from kyas.crawler.counts import Counts, get_counts
from kyas.crawler.environment import read_config
from kyas.crawler.tasks import Tasks, get_tasks
from kyas.errors import InputError, suggestion
from kyas.jobs import load_job
from kyas.jobs.sites import Site
from kyas.pipelines.stages.session import Session, get_session
from kyas.utils.urls import normalise


class JobSpider(Spider):
    parts: ClassVar[tuple[str, ...]] = ("progress",)  # turned on unless a setting says otherwise
    failure: str | None = None  # why the run failed, though it ran to its end

    def __init__(self, job: str | None, **others: Any) -> None:
        # Scrapyd passes arguments of its own, whose names start with an underscore.
        unknown = [name for name in others if not name.startswith("_")]
        if unknown:
            known = self.argument_names()
            hint = suggestion(unknown[0], known) or f"; it takes {', '.join(known)}"
            raise InputError(f"-a {unknown[0]}: the {self.name} spider has no such argument{hint}")
        super().__init__(**others)
        if not job:
            raise InputError(f"the {self.name} spider needs a job: -a job=pdbi, or a job file")
        self.job_reference = job
        self.kyas_job = load_job(job)

    @classmethod
    def from_crawler(cls, crawler: Crawler, *args: Any, **kwargs: Any) -> Self:
        spider = super().from_crawler(crawler, *args, **kwargs)
        spider.kyas_job = spider.kyas_job.with_domains(read_config(crawler.settings).domains)
        return spider

    @classmethod
    def argument_names(cls) -> list[str]:
        parameters = signature(cls).parameters.values()
        return [p.name for p in parameters if p.kind is not Parameter.VAR_KEYWORD]

    @classmethod
    def update_settings(cls, settings: BaseSettings) -> None:
        super().update_settings(settings)
        for part in cls.parts:
            wanted = part != "robots" or settings.getbool("ROBOTSTXT_OBEY")
            settings.set(f"KYAS_{part.upper()}_ENABLED", wanted, "addon")

    @property
    def tasks(self) -> Tasks:
        return get_tasks(self.crawler)

    @property
    def counts(self) -> Counts:
        return get_counts(self.crawler)

    @property
    def session(self) -> Session:
        return get_session(self.crawler)


def without_overridden_delay(stored: Site, settings: BaseSettings) -> Site:
    """Return a crawler's site config, without its delay if the command line gives one."""
    given = settings.getpriority("DOWNLOAD_DELAY") == SETTINGS_PRIORITIES["cmdline"]
    return stored.model_copy(update={"delay": None}) if given else stored


def parse_flag(name: str, value: str | bool) -> bool:
    words = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}
    word = str(value).lower()
    if word not in words:
        raise InputError(f"-a {name}: should be 1 or 0, not {value!r}")
    return words[word]


def enable_politeness(settings: BaseSettings, *others: str) -> None:
    """Turn on the politeness of a crawl, and the `others`, for a spider that runs no job."""
    parts = ["POLITENESS", "ADDRESSES", "SITES", *others]
    if settings.getbool("ROBOTSTXT_OBEY"):
        parts.append("ROBOTS")
    settings.setdict({f"KYAS_{part}_ENABLED": True for part in parts}, "addon")


def sitemap_urls(parser: RobotParser, base: str) -> list[str]:
    """Return the valid sitemap URLs that a robots.txt names."""
    urls = (normalise(name, base) for name in internals.sitemaps_in(parser))
    return [url for url in urls if url]
