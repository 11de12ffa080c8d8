"""What all our spiders share: a job, and arguments that are checked."""

from __future__ import annotations

from inspect import Parameter, signature
from typing import Any, ClassVar, Self

from scrapy import Spider
from scrapy.crawler import Crawler
from scrapy.settings import SETTINGS_PRIORITIES, BaseSettings

from kyas.crawler.counts import Counts, get_counts
from kyas.crawler.environment import read_config
from kyas.crawler.tasks import Tasks, get_tasks
from kyas.errors import InputError, suggestion
from kyas.jobs import load_job
from kyas.jobs.sites import Site
from kyas.pipelines.stages.session import Session, get_session


class JobSpider(Spider):
    parts: ClassVar[tuple[str, ...]] = ("progress",)  # turned on unless a setting says otherwise
    failure: str | None = None  # why the run failed, though it ran to its end

    def __init__(self, job: str | None, **others: Any) -> None:
        # Scrapyd passes arguments of its own, whose names start with an underscore.
        if unknown := [name for name in others if not name.startswith("_")]:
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


def at_given_pace(stored: Site, settings: BaseSettings) -> Site:
    """A delay on the command line counts for more than the one that a crawler was made with."""
    given = settings.getpriority("DOWNLOAD_DELAY") == SETTINGS_PRIORITIES["cmdline"]
    return stored.model_copy(update={"delay": None}) if given else stored


def flag(name: str, value: str | bool) -> bool:
    words = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}
    if (word := str(value).lower()) not in words:
        raise InputError(f"-a {name}: should be 1 or 0, not {value!r}")
    return words[word]
