"""Queues visits: pages of a record's own site, fetched only to fill it in."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, delete, select

from kyas.items import Lease
from kyas.scheduler.db import frontiers
from kyas.scheduler.db.frontiers import Frontier
from kyas.store import urls
from kyas.store.engines import upsert
from kyas.store.tables import crawl
from kyas.store.tables.crawl import IS_LEASED, IS_WAITING, UrlState
from kyas.store.tables.flow import visits

ROLE = "visit"
HELD = "its own site is still to be read"


def is_visit(lease: Lease) -> bool:
    return lease.role == ROLE or ROLE in (lease.progress or {})


def add(
    db: Connection, frontier: Frontier, wanted: Sequence[tuple[str, str, bool]], parent: str
) -> None:
    """Queue visits, given as (URL, candidate id, is the home page), unless asked for before."""
    insert = upsert(db, visits).on_conflict_do_nothing().returning(visits.c.url)
    rows = (
        {"url_key": urls.key_of(frontier.job, url), "url": url, "candidate_id": who, "home": home}
        for url, who, home in wanted
    )
    new = {url for row in rows for url in db.scalars(insert, row)}
    enqueue(db, frontier, new, parent)


def enqueue(db: Connection, frontier: Frontier, wanted: Collection[str], parent: str) -> None:
    """Queue URLs as visits. One that is a page of some crawl stays a page."""
    known = urls.find(db, frontier.job, wanted)
    crawled = {url for url, row in known.items() if row.role != ROLE and row.queue_id}
    leased = {url for url, row in known.items() if row.state == UrlState.LEASED}
    done = {url for url in crawled if known[url].state == UrlState.DONE}
    read = {url for url in done if known[url].outcome == urls.Outcome.READ}
    # These are not extracted again, or two changing pages that name each other would never end.
    frontiers.refetch(db, frontier.job, read, progress={ROLE: True})
    frontiers.refetch(db, frontier.job, crawled - read)
    place = {"role": ROLE, "priority": frontiers.URGENT, "parent": parent, "progress": None}
    rows = [
        {"key": urls.key_of(frontier.job, url), "url": url} | place | frontiers.NO_VALIDATORS
        for url in sorted({*wanted} - crawled - leased)
    ]
    frontiers.enqueue(db, frontier, rows, again=True)


def forget(db: Connection, candidate_ids: Collection[str]) -> None:
    db.execute(delete(visits).where(visits.c.candidate_id.in_(candidate_ids)))


def visitors(db: Connection, job: str, url: str) -> dict[str, bool]:
    """Map the id of each candidate that asks for a page to whether that is its home page."""
    query = select(visits.c.candidate_id, visits.c.home)
    rows = db.execute(query.where(visits.c.url_key == urls.key_of(job, url)))
    return {row.candidate_id: row.home for row in rows}


def redirect(db: Connection, frontier: Frontier, url: str, target: str) -> None:
    if asking := visitors(db, frontier.job, url):
        add(db, frontier, [(target, who, home) for who, home in asking.items()], url)


def any_pending(db: Connection, candidate_id: str) -> bool:
    joined = visits.join(crawl.urls, crawl.urls.c.key == visits.c.url_key)
    query = select(visits.c.url).select_from(joined).where(visits.c.candidate_id == candidate_id)
    return db.scalar(query.where(IS_WAITING | IS_LEASED).limit(1)) is not None
