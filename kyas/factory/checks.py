"""Tests a site config by running the crawl's stages on pages, without storing records."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection

from kyas.documents import Document
from kyas.extraction.trial import Trial
from kyas.factory.models import FactorySession, PageCheck, Sample
from kyas.jobs import Job
from kyas.jobs.groups import NONE, SKIP
from kyas.jobs.sites import Sites
from kyas.providers import Pool
from kyas.utils.path_patterns import narrowest

LIVE_PAGES = 2  # of each group
MAX_TEXT, MAX_ITEMS = 200, 10


class Checker:
    def __init__(self, job: Job, sites: Sites, pool: Pool | None) -> None:
        self._sites = sites
        self._trial = Trial(job, sites, pool)

    def check(self, url: str, document: Document) -> PageCheck:
        result = self._trial.run(document)
        if result.record and not document.noindex:
            return PageCheck(url=url, outcome="record", record=shortened(result.record))
        site = self._sites.get(document.url)
        group = site.group_of(document.url) if site else None
        if group and group.domain in {NONE, SKIP}:
            result.problems = [f"its group is `{group.domain}`"]
        elif result.problems and not document.noindex:
            return PageCheck(url=url, outcome="failed", problems=result.problems)
        reason = "an index page" if result.kind == "listing" else "of no content domain"
        return PageCheck(url=url, outcome="passed over", problems=result.problems or [reason])


def live_urls(session: FactorySession, samples: Mapping[str, Sample]) -> list[str]:
    """Return URLs for a live test, preferring pages that the config was not made from."""
    return [
        url
        for group in session.path_groups
        if group.is_crawled
        for url in sorted(group.sample_urls, key=samples.__contains__)[:LIVE_PAGES]
    ]


def store_checks(
    field: str, checks: Sequence[PageCheck], _: Connection, session: FactorySession
) -> None:
    """Store each check in `field` of its group's blueprint."""
    blueprints = {g.pattern: g.blueprint for g in session.path_groups if g.blueprint}
    for pattern, blueprint in blueprints.items():
        setattr(blueprint, field, [c for c in checks if narrowest(c.url, blueprints) == pattern])


def shortened(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: shortened(inner) for name, inner in value.items()}
    if isinstance(value, list):
        return [shortened(inner) for inner in value[:MAX_ITEMS]]
    return f"{value[:MAX_TEXT]}…" if isinstance(value, str) and len(value) > MAX_TEXT else value
