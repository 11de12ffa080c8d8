"""Parks what other seeds have left in a frontier, for a run that is given its own seeds."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import Connection, select, update

from kyas.scheduler.db import frontiers, leases
from kyas.scheduler.db.frontiers import Frontier
from kyas.store.tables.crawl import IS_PARKED, IS_WAITING, UrlState, runs, urls
from kyas.utils.batches import batched

OF_OTHER_SEEDS = IS_PARKED & (urls.c.round == 0)  # of no round, so that a link brings it back


def unpark_other_seeds(db: Connection, frontier: Frontier) -> None:
    frontiers.requeue(db, frontier, OF_OTHER_SEEDS)


def park_other_seeds(db: Connection, frontier: Frontier, seeds: Collection[str]) -> int:
    """Park the waiting URLs that only other seeds have led to, and return how many."""
    crawling = select(runs.c.id).where(
        runs.c.frontier_id == frontier.id, runs.c.expires_at.is_not(None)
    )
    if len(db.scalars(crawling).all()) > 1:  # they are the other crawler's to fetch
        return 0
    own, others = _roots(db, frontier, seeds)
    if not others:
        return 0
    foreign = _below(db, frontier, others, own)
    waiting = select(urls.c.id, urls.c.url, urls.c.parent).where(frontier.holds_url, IS_WAITING)
    ids = [
        row.id
        for row in db.execute(waiting.execution_options(yield_per=1000))
        if row.url in others or (row.parent in foreign and row.url not in own)
    ]
    park = update(urls).values(state=UrlState.PARKED, round=0)
    for batch in batched(ids, 1000):
        db.execute(park.where(urls.c.id.in_(batch)))
    leases.refresh_all(db, frontier.id)
    return len(ids)


def _roots(db: Connection, frontier: Frontier, seeds: Collection[str]) -> tuple[set[str], set[str]]:
    """Return these seeds with their redirect targets, and all other seeds."""
    query = select(urls.c.url, urls.c.same_as).where(frontier.holds_url, urls.c.parent.is_(None))
    target = {row.url: row.same_as for row in db.execute(query)}
    own: set[str] = set()
    for seed in seeds:
        url: str | None = seed
        while url and url not in own:
            own.add(url)
            url = target.get(url)
    return own, target.keys() - own


def _below(db: Connection, frontier: Frontier, roots: set[str], but: Collection[str]) -> set[str]:
    """Return the roots, and the fetched pages that they led to without passing `but`."""
    query = select(urls.c.url, urls.c.parent).where(frontier.holds_url, urls.c.outcome.is_not(None))
    children = defaultdict(list)
    for url, parent in db.execute(query.execution_options(yield_per=1000)):
        if url not in but:
            children[parent].append(url)
    found = list(roots)
    for url in found:
        found += children.pop(url, ())
    return set(found)
