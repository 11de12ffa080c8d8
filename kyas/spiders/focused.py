"""Best-first across sites."""

from __future__ import annotations

from typing import Any

from kyas.errors import InputError
from kyas.frontier.bounds import Bounds
from kyas.jobs.crawl import read_seeds
from kyas.spiders.base import flag
from kyas.spiders.frontier import FrontierSpider
from kyas.stages.course import Plan


class FocusedSpider(FrontierSpider):
    name = "focused"

    def __init__(
        self, job: str | None = None, seeds: str | None = None, full: str = "0", **others: Any
    ) -> None:
        super().__init__(job, **others)
        self._full = flag("full", full)
        own = [*self.kyas_job.example_urls, *self.kyas_job.seeds]
        self._seeds = own if seeds is None else read_seeds(seeds)
        if not self._seeds:
            raise InputError(f"{job}: the job has no `seeds`; add some, or give -a seeds=URL")

    def make_plan(self) -> Plan:
        crawl = self.kyas_job.crawl
        return Plan(
            frontier=self.name,
            bounds=Bounds(crawl, self.runtime.sites),
            seeds=self._seeds,
            recrawls=crawl.recrawl == "conditional",
            full=self._full,
        )
