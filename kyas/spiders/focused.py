"""Crawls best-first across sites, for a job's topic."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from kyas.crawler.setup import get_setup
from kyas.crawler.storage import get_store
from kyas.crawler.tasks import INTAKE
from kyas.errors import InputError
from kyas.jobs.crawl import read_seeds
from kyas.scheduler.crawl_state import CrawlPlan, CrawlState
from kyas.scheduler.db import parked
from kyas.scheduler.db.pauses import Pause
from kyas.scheduler.fallbacks import enqueue_archived_copies
from kyas.scheduler.scope import CrawlScope
from kyas.seeds.base import Source
from kyas.seeds.pool import sources_of
from kyas.spiders.base import parse_flag
from kyas.spiders.frontier import NO_PAGE, FrontierSpider
from kyas.spiders.seeding import SeedingLoop
from kyas.utils.formatting import printable


class FocusedSpider(FrontierSpider):
    name = "focused"

    def __init__(
        self, job: str | None = None, seeds: str | None = None, full: str = "0", **others: Any
    ) -> None:
        super().__init__(job, **others)
        self._full = parse_flag("full", full)
        own = [*self.kyas_job.example_urls, *self.kyas_job.seeds]
        self._seeds = own if seeds is None else read_seeds(seeds)
        self._takes_sources = seeds is None

    @property
    def sources(self) -> dict[str, Source]:
        return (
            sources_of(self.kyas_job, get_setup(self.crawler).config) if self._takes_sources else {}
        )

    def make_plan(self) -> CrawlPlan:
        if not (self._seeds or self.sources):
            advice = "add some, or give -a seeds=URL"
            raise InputError(f"{self.job_reference}: the job has no `seeds`; {advice}")
        crawl = self.kyas_job.crawl
        return CrawlPlan(
            frontier=self.name,
            scope=CrawlScope(crawl, get_setup(self.crawler).sites),
            seeds=self._seeds,
            recrawls=crawl.recrawl in {"conditional", "sampled"},
            full=self._full,
            sourced=bool(self.sources),
        )

    async def open_crawl_state(self) -> CrawlState:
        crawl_state = await super().open_crawl_state()
        left = await self.tasks.call(INTAKE, get_store(self.crawler).write, self._keep_to_seeds)
        if left:
            self.logger.info("%d URLs that other seeds led to wait for a later crawl", left)
        if self.plan.sourced or self.kyas_job.wikipedia.references_only:
            self._seeding = await SeedingLoop.open(self.crawler, crawl_state, self.sources)
        return crawl_state

    def _keep_to_seeds(self, db: Connection) -> int:
        """Park what other seeds led to, if this run was given its own, and return how many."""
        parked.unpark_other_seeds(db, self.crawl_state.frontier)
        if self._takes_sources:
            return 0
        enqueue_archived_copies(
            db, self.crawl_state, idle=False
        )  # so that those copies are set aside too
        return parked.park_other_seeds(db, self.crawl_state.frontier, self._seeds)

    def check_for_failure(self, db: Connection, paused: Sequence[Pause]) -> None:
        super().check_for_failure(db, paused)
        if self.failure and self.plan.sourced:
            of_pages = self.failure.removeprefix(NO_PAGE)
            of_sources = (f"; {name}: {why}" for name, why in self._seeding.problems.items())
            self.failure = printable(f"no seed could be reached{of_pages}{''.join(of_sources)}")
