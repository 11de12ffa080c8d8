"""URLs that a seed source or a reference led to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, exists, or_, select

from kyas.scheduler.db.frontiers import Frontier
from kyas.store import urls
from kyas.store.tables import crawl
from kyas.store.tables.crawl import IS_WAITING, UrlState, holds, queues

_CHAINS = select(crawl.urls.c.url, crawl.urls.c.lead_chain).where(
    crawl.urls.c.key.in_(bindparam("keys", expanding=True)), crawl.urls.c.lead_chain.is_not(None)
)


def lead_chain(connection: Connection, job: str, path: Sequence[str]) -> list[str]:
    """That of the last URL in a crawl path that has one."""
    rows = connection.execute(_CHAINS, {"keys": [urls.key_of(job, url) for url in path]})
    chains = {row.url: row.lead_chain for row in rows}
    return next((chains[url] for url in reversed(path) if url in chains), [])


def to_fall_back(connection: Connection, frontier: Frontier, beyond: float) -> Sequence[Any]:
    """The URLs with an archived copy that are settled, or whose host is taken for dead until
    `beyond` or longer."""
    held = crawl.urls.c
    dead = exists().where(holds.c.host == queues.c.host, ~holds.c.asked, holds.c.until > beyond)
    query = select(crawl.urls).join(queues).where(queues.c.frontier_id == frontier.id)
    answered = or_(held.state == UrlState.SETTLED, IS_WAITING & dead)
    return connection.execute(query.where(held.archived.is_not(None), answered)).all()
