"""Finds which URLs of a job belong to one of its crawls."""

from sqlalchemy import Connection, select

from kyas.scheduler.crawl_state import CrawlState
from kyas.store import urls
from kyas.store.tables.crawl import queues
from kyas.utils.urls import host_of


def crawled(crawl: CrawlState, db: Connection, asked: set[str]) -> set[str]:
    """Return those of the URLs that are in the crawl's frontier, or in scope on a host of it.

    A URL moves to the frontier that met it last, so the frontier alone would lose pages.
    """
    frontier = crawl.frontier
    query = select(queues.c.host).where(
        queues.c.frontier_id == frontier.id,
        queues.c.host.in_({host_of(url) for url in asked}),
        queues.c.served_at > 0,
    )
    hosts = set(db.scalars(query))
    in_scope = {url for url in asked if host_of(url) in hosts and not crawl.scope.excludes(url)}
    others = urls.find(db, frontier.job, asked - in_scope)
    return in_scope | {url for url, row in others.items() if row.frontier_id == frontier.id}
