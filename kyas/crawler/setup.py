"""Reads what a crawl was started with: its settings, job and site configs."""

from dataclasses import dataclass

from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured

from kyas.config import Config
from kyas.crawler.environment import check_numbers, read_config
from kyas.crawler.services import PerCrawler
from kyas.errors import InputError
from kyas.items import Stage
from kyas.jobs import Job, load_job
from kyas.jobs.site_checks import check_sites
from kyas.jobs.sites import Sites


@dataclass(frozen=True)
class CrawlSetup:
    config: Config
    sites: Sites
    job: Job | None
    job_reference: str | None
    owner: str  # the name under which the crawl's work is stored

    def require(self, part: str) -> None:
        """Raise NotConfigured if the setting `KYAS_<part>_ENABLED` is off."""
        if not getattr(self.config, f"{part}_enabled"):
            raise NotConfigured


@PerCrawler
def read_setup(crawler: Crawler) -> CrawlSetup:
    """Read the setup. The add-on does this, while the settings can still be changed."""
    spider = crawler.spider
    config = read_config(crawler.settings)
    check_numbers(crawler.settings)

    reference = getattr(spider, "job_reference", config.job)
    job = getattr(spider, "kyas_job", None)
    if job is None and reference:
        job = load_job(reference, config.domains)

    own_files = getattr(spider, "site_files", ())
    sites = Sites([*config.sites, *own_files])
    if job:
        check_sites(sites, job, own_files)
    if stored_site := getattr(spider, "stored_site", None):
        sites.add_stored(stored_site)

    if config.queues_enabled and job:
        config = config.only(_stages_that_find_urls(job))
    owner = job.name if job else f"spider:{spider.name if spider else crawler.spidercls.name}"
    return CrawlSetup(config, sites, job, reference, owner)


def get_setup(crawler: Crawler) -> CrawlSetup:
    """Return the setup that the add-on has read."""
    setup = read_setup.if_built(crawler)
    if setup is None:
        raise InputError('ADDONS: a KYAS component needs {"kyas.addon.Addon": 100}')
    return setup


def _stages_that_find_urls(job: Job) -> list[Stage]:
    """Return the stages that stay in a crawl when workers run the rest."""
    enriches = any(shape.enrich_from for shape in job.shapes.values())
    return [Stage.GATE, Stage.CLASSIFY, Stage.EXTRACT] if enriches else [Stage.GATE]
