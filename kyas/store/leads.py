"""What a frontier knows of its waiting URLs, for scoring them again."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, select, update

from kyas.store import leases
from kyas.store.frontiers import Frontier
from kyas.store.tables.crawl import IS_WAITING, queues, urls

_LEADS = (
    select(urls, queues.c.judged, queues.c.relevant.label("host_relevant"))
    .join(queues)
    .where(IS_WAITING, queues.c.frontier_id == bindparam("frontier"))
)
_COUNT_VERDICT = (
    update(queues)
    .where(queues.c.id == bindparam("queue"))
    .values(judged=queues.c.judged + 1, relevant=queues.c.relevant + bindparam("kept"))
)
_PRIORITY = update(urls).where(urls.c.id == bindparam("which"))


def best(connection: Connection, frontier: Frontier, limit: int) -> list[Any]:
    """About `limit` of the best waiting URLs, from the hosts that have the best."""
    hosts = select(queues.c.id).where(
        queues.c.frontier_id == frontier.id, queues.c.best.is_not(None)
    )
    ids = connection.scalars(hosts.order_by(queues.c.best.desc()).limit(20)).all()
    top = _LEADS.where(urls.c.queue_id == bindparam("queue")).order_by(urls.c.priority.desc())
    top = top.limit(limit // max(1, len(ids)))
    return [
        row
        for queue in ids
        for row in connection.execute(top, {"frontier": frontier.id, "queue": queue}).all()
    ]


def after(connection: Connection, frontier: Frontier, url_id: int, span: int) -> list[Any] | None:
    """The waiting URLs among the next `span` ids; None past the last id."""
    if connection.scalar(select(urls.c.id).where(urls.c.id > url_id).limit(1)) is None:
        return None
    query = _LEADS.where(urls.c.id > url_id, urls.c.id <= url_id + span)
    return list(connection.execute(query, {"frontier": frontier.id}).all())


def prioritise(connection: Connection, rows: Sequence[tuple[Any, float]]) -> None:
    if rows:
        connection.execute(_PRIORITY, [{"which": row.id, "priority": new} for row, new in rows])
        leases.refresh(connection, {row.queue_id for row, _ in rows})


def count_verdict(connection: Connection, queue_id: int, *, relevant: bool) -> None:
    connection.execute(_COUNT_VERDICT, {"queue": queue_id, "kept": int(relevant)})
