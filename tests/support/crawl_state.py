"""A focused crawl without Scrapy or a network: the caller says what each URL holds."""

from contextlib import contextmanager

from kyas.config import Config
from kyas.documents import Document
from kyas.items import Page
from kyas.jobs.sites import Sites
from kyas.pipelines.stages.session import Session
from kyas.scheduler.crawl_state import CrawlPlan
from kyas.scheduler.db import leases
from kyas.scheduler.scope import CrawlScope
from kyas.store import runs
from kyas.store.urls import Outcome


@contextmanager
def crawler(store, job, html_of):
    """Gives a function that takes in the best URL and returns it; None when none waits.
    A URL for which `html_of` has nothing is gone."""
    run, sites = runs.Run(store, job.name, "crawl"), Sites()
    session = Session(job, store, run.id, Config(), sites, lambda _: None)
    seeds = [*job.example_urls, *job.seeds]
    crawl_state = session.open_frontier(CrawlPlan("focused", CrawlScope(job.crawl, sites), seeds))

    def take(db):
        return leases.take(
            db, crawl_state.frontier.id, run.id, 1, share=len, budget=crawl_state.budget
        )

    def step():
        for lease in store.write(take):
            if html := html_of(lease.url):
                document = Document(lease.url, html.encode())
                session.intake.run(Page(url=lease.url, document=document, lease=lease))
            else:
                session.intake.responses.record(lease.url, lease, Outcome.GONE, "HTTP 404", 404)
            return lease.url
        return None

    try:
        yield step
    finally:
        session.close()
        run.end("finished")
