"""Finds the pages of a site at a host from which it has moved, and retires them."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from sqlalchemy import Connection, select

from kyas.documents.sketch import Sketch
from kyas.holds.changes import is_same_page
from kyas.scheduler.db.frontiers import Frontier
from kyas.scheduler.outcomes import record_outcome, refetch_copies
from kyas.store import urls
from kyas.store.tables import crawl
from kyas.store.tables.crawl import queues
from kyas.store.urls import Outcome
from kyas.utils.urls import host_of

SAMPLE = 20
MAX_HOSTS = 3

_URLS = crawl.urls.c
_PAGES = select(_URLS.url, _URLS.content_hash, _URLS.sketch).where(
    _URLS.content_hash.is_not(None), _URLS.role == "page"
)


@dataclass(frozen=True)
class EarlierHost:
    """A host at which another crawl of the job has read this site's pages."""

    host: str
    example: Any  # the row of one of them
    was_named: bool  # by the user, so it may have a private address


def earlier_hosts(db: Connection, frontier: Frontier) -> list[EarlierHost]:
    """Return the hosts that have the most of a sample of this site's pages."""
    sample = db.execute(_PAGES.where(frontier.holds_url).limit(SAMPLE)).all()
    others = _other_hosts(db, frontier)
    counts: Counter[str] = Counter()
    examples = {}
    for page in sample if others else ():
        for row in _copies(db, frontier.job, page, others):
            counts[host_of(row.url)] += 1
            examples[host_of(row.url)] = row
    common = [host for host, count in counts.most_common(MAX_HOSTS) if count > len(sample) / 2]
    return [EarlierHost(host, examples[host], others[host]) for host in common]


def give_way(db: Connection, frontier: Frontier, host: str) -> int:
    """Retire a host's copies of this site's pages, and return how many pages were retired.

    If most of its pages are copies, the whole site has moved, and the others are gone.
    """
    job = frontier.job
    moved = {
        row.url: page.url
        for page in db.execute(_PAGES.where(frontier.holds_url)).all()
        for row in _copies(db, job, page, {host})
    }
    of_host = select(queues.c.id).where(queues.c.host == host)
    known = db.scalars(_PAGES.where(_URLS.job == job, _URLS.queue_id.in_(of_host))).all()
    retired = known if len(moved) > len(known) / 2 else list(moved)
    for url in retired:
        outcome = Outcome.REDIRECT if url in moved else Outcome.GONE
        record_outcome(db, job, url, outcome, same_as=moved.get(url), reason="its site has moved")
    for url in retired:
        refetch_copies(db, job, url, None)
    return len(retired)


def _other_hosts(db: Connection, frontier: Frontier) -> dict[str, bool]:
    """Return the hosts of the job's other site crawls, and whether each was a seed's."""
    sites = select(crawl.frontiers.c.id).filter_by(job=frontier.job)
    sites = sites.where(crawl.frontiers.c.name.startswith("site "))
    own = set(db.scalars(select(queues.c.host).filter_by(frontier_id=frontier.id)))
    hosts = select(queues.c.host, queues.c.seeded).where(queues.c.frontier_id.in_(sites))
    return {host: seeded for host, seeded in db.execute(hosts) if host not in own}


def _copies(db: Connection, job: str, page: Any, hosts: Collection[str]) -> list[Any]:
    """Return the pages on these hosts that have a page's content, or its path and like text."""
    twins = db.execute(_PAGES.filter_by(job=job, content_hash=page.content_hash))
    found = {row.url: row for row in twins if host_of(row.url) in hosts}
    address = urlsplit(page.url)
    places = (address._replace(scheme=s, netloc=host) for host in hosts for s in ("http", "https"))
    sketch = Sketch.from_bytes(page.sketch)
    for row in urls.find(db, job, (place.geturl() for place in places)).values():
        if row.content_hash and is_same_page(row, page.content_hash, sketch):
            found[row.url] = row
    return list(found.values())
