"""Reads and updates a frontier's waiting URLs, for the link scorer."""

import time
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, case, exists, func, select, update

from kyas.scheduler.db import leases
from kyas.scheduler.db.frontiers import Frontier
from kyas.store.tables.crawl import IS_WAITING, UrlState, pauses, queues, urls

_BEST_HOSTS = 10
_SAMPLE_SPAN = 20  # ids that are looked through for each URL wanted

_WORDS = ("url", "anchor", "context", "in_main", "language", "parent")
_NUMBERS = ("id", "queue_id", "priority", "depth", "tunnel", "parents", "parent_relevance")
_LINKS = (
    select(
        *urls.c[(*_WORDS, *_NUMBERS, "relevant")],
        queues.c.judged,
        queues.c.relevant.label("host_relevant"),
    )
    .join(queues)
    .where(queues.c.frontier_id == bindparam("frontier"))
)
_BEST = (
    _LINKS.where(IS_WAITING, urls.c.queue_id == bindparam("queue"))
    .order_by(urls.c.priority.desc())
    .limit(bindparam("limit"))
)
# Not IS_WAITING, whose index would have the planner read every waiting URL.
_STILL_WAITS = urls.c.state + 0 == UrlState.WAITING.value
_LAST_ID = select(func.max(urls.c.id))
_WORDS_BETWEEN = select(urls.c.id, urls.c.url, urls.c.anchor).where(
    urls.c.id.between(bindparam("first"), bindparam("last")), _STILL_WAITS
)
_COUNT_VERDICT = (
    update(queues)
    .where(queues.c.id == bindparam("queue"))
    .values(judged=queues.c.judged + 1, relevant=queues.c.relevant + bindparam("kept"))
)
_BY_ID = update(urls).where(urls.c.id == bindparam("which"))


def best_queues(db: Connection, frontier: Frontier, per_host: int | None) -> list[int]:
    """Return the queues with the best URLs, among those that may give one out."""
    query = select(queues.c.id).where(
        queues.c.frontier_id == frontier.id, queues.c.best.is_not(None), *_open(per_host)
    )
    return list(db.scalars(query.order_by(queues.c.best.desc()).limit(_BEST_HOSTS)))


def best_of(
    db: Connection, frontier: Frontier, queue_ids: Collection[int], limit: int
) -> list[Any]:
    """Return the best waiting URLs in order, with an equal part of `limit` for each queue."""
    asked = {"frontier": frontier.id, "limit": limit // max(1, len(queue_ids))}
    rows = [row for q in queue_ids for row in db.execute(_BEST, asked | {"queue": q})]
    return sorted(rows, key=lambda row: -row.priority)


def sample(
    db: Connection, frontier: Frontier, place: float, per_host: int | None, limit: int
) -> list[Any]:
    """Return some waiting URLs, from `place` (0 to 1) on in the order of their discovery."""
    start = int(place * last_id(db))
    span = urls.c.id.between(start, start + _SAMPLE_SPAN * limit)
    query = _LINKS.where(span, _STILL_WAITS, *_open(per_host)).order_by(urls.c.id).limit(limit)
    return list(db.execute(query, {"frontier": frontier.id}))


def last_id(db: Connection) -> int:
    return db.scalar(_LAST_ID) or 0


def words_between(db: Connection, first: int, last: int) -> Sequence[Any]:
    """Return the id, URL and anchor of the waiting URLs in a range of ids, in any frontier."""
    return db.execute(_WORDS_BETWEEN, {"first": first, "last": last}).all()


def by_id(db: Connection, frontier: Frontier, ids: Collection[int]) -> Sequence[Any]:
    if not ids:
        return []
    return db.execute(_LINKS.where(urls.c.id.in_(ids)), {"frontier": frontier.id}).all()


def set_priorities(db: Connection, rows: Sequence[tuple[Any, float]]) -> None:
    db.execute(_BY_ID, [{"which": row.id, "priority": new} for row, new in rows])
    leases.refresh(db, {row.queue_id for row, _ in rows})


def count_verdict(db: Connection, queue_id: int, *, relevant: bool) -> None:
    db.execute(_COUNT_VERDICT, {"queue": queue_id, "kept": int(relevant)})


def forget(db: Connection, frontier: Frontier, relevance: float, highest: float) -> None:
    """Reset links to one parent of that relevance, verdicts, and priorities up to `highest`."""
    hosts = update(queues).where(queues.c.frontier_id == frontier.id)
    db.execute(hosts.values(judged=0, relevant=0))
    priority = case((urls.c.priority <= highest, 0.0), else_=urls.c.priority)
    db.execute(
        update(urls)
        .where(frontier.holds_url, urls.c.parents > 0)
        .values(parents=1, parent_relevance=relevance, prior=0, tunnel=0, priority=priority)
    )
    leases.refresh_all(db, frontier.id)


def to_judge_again(
    db: Connection, frontier: Frontier, after: int, limit: int, also: Collection[str]
) -> list[Any]:
    """Return the next URLs by id that wait, were judged off topic, or are among `also`."""
    wanted = IS_WAITING | urls.c.relevant.is_(False) | urls.c.url.in_(also)
    query = _LINKS.where(wanted, urls.c.id > after).order_by(urls.c.id).limit(limit)
    return list(db.execute(query, {"frontier": frontier.id}))


def reopen(db: Connection, frontier: Frontier, rows: Sequence[Any]) -> None:
    """Queue URLs to be fetched and judged as if they were new."""
    blank = dict.fromkeys(("content_hash", "etag", "last_modified", "relevant", "relevance"))
    again = {"state": UrlState.WAITING.value, "round": frontier.round, "due": True}
    if rows:
        db.execute(_BY_ID, [{"which": row.id} | blank | again for row in rows])
        leases.refresh(db, {row.queue_id for row in rows})


def _open(per_host: int | None) -> list[ColumnElement[bool]]:
    held = exists().where(pauses.c.host == queues.c.host, pauses.c.until > time.time())
    return [~held] if per_host is None else [~held, queues.c.spent < per_host]
