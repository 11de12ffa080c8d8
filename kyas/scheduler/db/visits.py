"""Pages of a record's own site, which a crawl fetches to fill that record and for nothing else."""

from __future__ import annotations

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
    connection: Connection,
    frontier: Frontier,
    wanted: Sequence[tuple[str, str, bool]],
    parent: str,
) -> None:
    """Have pages fetched. Each is given as its URL, a candidate's id and whether it is the home
    page. A page that a candidate has asked for before is not fetched again."""
    insert = upsert(connection, visits).on_conflict_do_nothing().returning(visits.c.url)
    rows = (
        {"url_key": urls.key_of(frontier.job, url), "url": url, "candidate_id": who, "home": home}
        for url, who, home in wanted
    )
    send(connection, frontier, {u for row in rows for u in connection.scalars(insert, row)}, parent)


def send(connection: Connection, frontier: Frontier, wanted: Collection[str], parent: str) -> None:
    """A URL that is a page of some crawl stays one. If it has been read, it is not extracted again,
    or two pages that change and name each other would be fetched for ever."""
    known = urls.find(connection, frontier.job, wanted)
    crawled = {url for url, row in known.items() if row.role != ROLE and row.queue_id}
    leased = {url for url, row in known.items() if row.state == UrlState.LEASED}
    settled = {url for url in crawled if known[url].state == UrlState.SETTLED}
    read = {url for url in settled if known[url].outcome == urls.Outcome.READ}
    frontiers.refetch(connection, frontier.job, read, progress={ROLE: True})
    frontiers.refetch(connection, frontier.job, crawled - read)
    place = {"role": ROLE, "priority": frontiers.URGENT, "parent": parent, "progress": None}
    blind = {"etag": None, "last_modified": None}
    rows = [
        {"key": urls.key_of(frontier.job, url), "url": url} | place | blind
        for url in sorted({*wanted} - crawled - leased)
    ]
    frontiers.enqueue(connection, frontier, rows, again=True)


def forget(connection: Connection, candidate_ids: Collection[str]) -> None:
    connection.execute(delete(visits).where(visits.c.candidate_id.in_(candidate_ids)))


def visitors(connection: Connection, job: str, url: str) -> dict[str, bool]:
    """The ids of the candidates that ask for a page, each with whether it is their home page."""
    query = select(visits.c.candidate_id, visits.c.home)
    rows = connection.execute(query.where(visits.c.url_key == urls.key_of(job, url)))
    return {row.candidate_id: row.home for row in rows}


def redirect(connection: Connection, frontier: Frontier, url: str, target: str) -> None:
    if asking := visitors(connection, frontier.job, url):
        add(connection, frontier, [(target, who, home) for who, home in asking.items()], url)


def any_open(connection: Connection, candidate_id: str) -> bool:
    joined = visits.join(crawl.urls, crawl.urls.c.key == visits.c.url_key)
    query = select(visits.c.url).select_from(joined).where(visits.c.candidate_id == candidate_id)
    return connection.scalar(query.where(IS_WAITING | IS_LEASED).limit(1)) is not None
