"""Best-first across sites."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from kyas.crawler.setup import get_setup
from kyas.crawler.storage import get_store
from kyas.crawler.tasks import INTAKE
from kyas.errors import InputError
from kyas.jobs.crawl import read_seeds
from kyas.scheduler.crawl_state import Course, Plan
from kyas.scheduler.db import parked
from kyas.scheduler.db.holds import Hold
from kyas.scheduler.fallbacks import fall_back
from kyas.scheduler.scope import Bounds
from kyas.seeds.base import Source
from kyas.seeds.pool import sources_of
from kyas.spiders.base import flag
from kyas.spiders.frontier import NO_PAGE, FrontierSpider
from kyas.spiders.seeding import Sowing
from kyas.utils.formatting import printable


class FocusedSpider(FrontierSpider):
    name = "focused"

    def __init__(
        self, job: str | None = None, seeds: str | None = None, full: str = "0", **others: Any
    ) -> None:
        super().__init__(job, **others)
        self._full = flag("full", full)
        own = [*self.kyas_job.example_urls, *self.kyas_job.seeds]
        self._seeds = own if seeds is None else read_seeds(seeds)
        self._takes_sources = seeds is None

    @property
    def sources(self) -> dict[str, Source]:
        return (
            sources_of(self.kyas_job, get_setup(self.crawler).config) if self._takes_sources else {}
        )

    def make_plan(self) -> Plan:
        if not (self._seeds or self.sources):
            advice = "add some, or give -a seeds=URL"
            raise InputError(f"{self.job_reference}: the job has no `seeds`; {advice}")
        crawl = self.kyas_job.crawl
        return Plan(
            frontier=self.name,
            bounds=Bounds(crawl, get_setup(self.crawler).sites),
            seeds=self._seeds,
            recrawls=crawl.recrawl == "conditional",
            full=self._full,
            sourced=bool(self.sources),
        )

    async def open_course(self) -> Course:
        course = await super().open_course()
        left = await self.tasks.call(INTAKE, get_store(self.crawler).write, self._keep_to_seeds)
        if left:
            self.logger.info("%d URLs that other seeds led to wait for a later crawl", left)
        if self.plan.sourced or self.kyas_job.wikipedia.references_only:
            self._sowing = await Sowing.open(self.crawler, course, self.sources)
        return course

    def _keep_to_seeds(self, db: Connection) -> int:
        parked.bring_back(db, self.course.frontier)
        if self._takes_sources:
            return 0
        fall_back(db, self.course, idle=False)  # so that those copies are set aside too
        return parked.all_but(db, self.course.frontier, self._seeds)

    def review(self, db: Connection, held: Sequence[Hold]) -> None:
        super().review(db, held)
        if self.failure and self.plan.sourced:
            of_pages = self.failure.removeprefix(NO_PAGE)
            of_sources = (f"; {name}: {why}" for name, why in self._sowing.problems.items())
            self.failure = printable(f"no seed could be reached{of_pages}{''.join(of_sources)}")
