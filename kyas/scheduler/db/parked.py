"""Sets aside what other seeds have left in a frontier, for a run that is given its own."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import Connection, select, update

from kyas.scheduler.db import frontiers, leases
from kyas.scheduler.db.frontiers import Frontier
from kyas.store.tables.crawl import IS_PARKED, IS_WAITING, UrlState, runs, urls
from kyas.utils.batches import batched

IS_ASIDE = IS_PARKED & (urls.c.round == 0)  # of no round, so that a link brings it back


def bring_back(connection: Connection, frontier: Frontier) -> None:
    frontiers.requeue(connection, frontier, IS_ASIDE)


def all_but(connection: Connection, frontier: Frontier, seeds: Collection[str]) -> int:
    """Park the waiting URLs that only other seeds have led to, and return how many."""
    crawling = select(runs.c.id).where(
        runs.c.frontier_id == frontier.id, runs.c.expires_at.is_not(None)
    )
    if len(connection.scalars(crawling).all()) > 1:  # they are the other crawler's to fetch
        return 0
    own, others = _roots(connection, frontier, seeds)
    if not others:
        return 0
    foreign = _below(connection, frontier, others, own)
    waiting = select(urls.c.id, urls.c.url, urls.c.parent).where(frontier.holds_url, IS_WAITING)
    ids = [
        row.id
        for row in connection.execute(waiting.execution_options(yield_per=1000))
        if row.url in others or (row.parent in foreign and row.url not in own)
    ]
    park = update(urls).values(state=UrlState.PARKED, round=0)
    for batch in batched(ids, 1000):
        connection.execute(park.where(urls.c.id.in_(batch)))
    leases.refresh_all(connection, frontier.id)
    return len(ids)


def _roots(
    connection: Connection, frontier: Frontier, seeds: Collection[str]
) -> tuple[set[str], set[str]]:
    """These seeds with what they redirect to, and all other seeds."""
    query = select(urls.c.url, urls.c.same_as).where(frontier.holds_url, urls.c.parent.is_(None))
    target = {row.url: row.same_as for row in connection.execute(query)}
    own: set[str] = set()
    for seed in seeds:
        url: str | None = seed
        while url and url not in own:
            own.add(url)
            url = target.get(url)
    return own, target.keys() - own


def _below(
    connection: Connection, frontier: Frontier, roots: set[str], but: Collection[str]
) -> set[str]:
    """The roots, and the fetched pages that they led to by way of none of `but`."""
    query = select(urls.c.url, urls.c.parent).where(frontier.holds_url, urls.c.outcome.is_not(None))
    children = defaultdict(list)
    for url, parent in connection.execute(query.execution_options(yield_per=1000)):
        if url not in but:
            children[parent].append(url)
    found = list(roots)
    for url in found:
        found += children.pop(url, ())
    return set(found)
