"""Stores frontiers. A frontier holds a crawl's URLs in one queue a host, and is done in rounds."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, Connection, Insert, bindparam, delete, select, update
from sqlalchemy.dialects import postgresql, sqlite

from kyas.errors import InputError
from kyas.scheduler.db import leases, pauses, turns
from kyas.store import runs
from kyas.store.engines import upsert
from kyas.store.store import Store
from kyas.store.tables import crawl
from kyas.store.tables.crawl import (
    IS_LEASED,
    IS_PARKED,
    IS_WAITING,
    UrlState,
    frontiers,
    queues,
    urls,
)
from kyas.store.urls import key_of
from kyas.utils.urls import host_of

URGENT = 1.25  # the priority of a URL that a stored record waits for: above every link's
NO_VALIDATORS = {"etag": None, "last_modified": None}  # so that the next fetch is unconditional

_QUEUES_OF = select(queues).where(
    queues.c.frontier_id == bindparam("frontier"),
    queues.c.host.in_(bindparam("hosts", expanding=True)),
)


@dataclass(frozen=True)
class Frontier:
    id: int
    job: str
    name: str
    round: int
    finished: bool
    rules: str | None

    @property
    def holds_url(self) -> ColumnElement[bool]:
        return urls.c.queue_id.in_(select(queues.c.id).where(queues.c.frontier_id == self.id))


def join(db: Connection, store: Store, job: str, name: str, run_id: int) -> Frontier:
    """Open a frontier for a run, with the leases of dead runs back in their queues."""
    db.execute(upsert(db, frontiers).on_conflict_do_nothing(), {"job": job, "name": name})
    frontier = _load(db, (frontiers.c.job == job) & (frontiers.c.name == name))
    reclaim(db, store)
    others = select(crawl.runs.c.id).where(
        crawl.runs.c.frontier_id == frontier.id, crawl.runs.c.expires_at.is_not(None)
    )
    other = db.scalar(others.limit(1))
    if other is None:
        pauses.forget_unasked(db)
        turns.forget_past(db)
    elif db.dialect.name == "sqlite":
        raise InputError(
            f"{store.home}: run {other} is already crawling {name} for {job}; "
            "two crawlers can share a frontier only on PostgreSQL (KYAS_DATABASE_URL)"
        )
    db.execute(update(crawl.runs).where(crawl.runs.c.id == run_id).values(frontier_id=frontier.id))
    return frontier


def reclaim(db: Connection, store: Store) -> None:
    for run_id in runs.close_dead(db, store):
        leases.give_back(db, run_id)


def change(db: Connection, frontier: Frontier, **values: Any) -> Frontier:
    db.execute(update(frontiers).where(frontiers.c.id == frontier.id).values(**values))
    return _load(db, frontiers.c.id == frontier.id)


def begin_round(db: Connection, frontier: Frontier) -> Frontier:
    db.execute(update(queues).where(queues.c.frontier_id == frontier.id).values(spent=0))
    return change(db, frontier, round=frontier.round + 1, finished=False, spent=0)


def clear(db: Connection, frontier: Frontier) -> None:
    db.execute(delete(urls).where(frontier.holds_url))
    db.execute(delete(queues).where(queues.c.frontier_id == frontier.id))


def queues_of(db: Connection, frontier: Frontier, hosts: Iterable[str]) -> dict[str, Any]:
    """Return the queue of each host, and create those that are missing."""
    wanted = sorted(set(hosts))
    asked = {"frontier": frontier.id, "hosts": wanted}
    found = {row.host: row for row in db.execute(_QUEUES_OF, asked)}
    new = [{"frontier_id": frontier.id, "host": host} for host in wanted if host not in found]
    if new:
        db.execute(queues.insert(), new)
        found = {row.host: row for row in db.execute(_QUEUES_OF, asked)}
    return found


def enqueue(
    db: Connection, frontier: Frontier, rows: Sequence[Mapping[str, Any]], *, again: bool = False
) -> int:
    """Queue rows that have a `key` and a `url`, and return how many were queued.

    A known key is left alone, or with `again` takes the row's values.
    """
    hosts = [host_of(row["url"]) for row in rows]
    queue = queues_of(db, frontier, hosts) if rows else {}
    common = {"job": frontier.job, "round": frontier.round, "state": UrlState.WAITING.value}
    placed = [
        {**row, **common, "queue_id": queue[host].id} for row, host in zip(rows, hosts, strict=True)
    ]
    count = 0
    for columns, alike in groupby(placed, key=tuple):
        insert = _insert(db.dialect.name, columns if again else ())
        count += db.execute(insert, list(alike)).rowcount
    leases.refresh(db, (row.id for row in queue.values()))
    return count


@cache
def _insert(dialect: str, replacing: tuple[str, ...]) -> Insert:
    insert = sqlite.insert(urls) if dialect == "sqlite" else postgresql.insert(urls)
    if replacing:
        changes = {name: insert.excluded[name] for name in replacing}
        insert = insert.on_conflict_do_update(index_elements=["key"], set_=changes)
    else:
        insert = insert.on_conflict_do_nothing(index_elements=["key"])
    return insert.execution_options(preserve_rowcount=True)


def requeue(db: Connection, frontier: Frontier, *where: ColumnElement[bool], **values: Any) -> None:
    """Queue finished or parked URLs again."""
    idle = urls.c.state.in_([UrlState.DONE, UrlState.PARKED])
    values |= {"state": UrlState.WAITING, "round": frontier.round}
    change = update(urls).where(frontier.holds_url, idle, *where).values(**values)
    if db.execute(change).rowcount:
        leases.refresh_all(db, frontier.id)


def refetch(db: Connection, job: str, wanted: Collection[str], **values: Any) -> None:
    """Queue URLs in their own frontiers, to be fetched soon and unconditionally."""
    which = urls.c.key.in_([key_of(job, url) for url in wanted]) & urls.c.queue_id.is_not(None)
    change = update(urls).where(which, ~IS_LEASED).returning(urls.c.queue_id)
    values |= {"state": UrlState.WAITING, "priority": URGENT, "due": True, **NO_VALIDATORS}
    if wanted:
        leases.refresh(db, set(db.scalars(change.values(**values))))


def frontier_of(db: Connection, job: str, url: str) -> Frontier | None:
    """Return the frontier that led to a URL, or None for a page from an archive."""
    query = select(queues.c.frontier_id).join(urls).where(urls.c.key == key_of(job, url))
    found = db.scalar(query)
    return None if found is None else _load(db, frontiers.c.id == found)


def is_crawled_by(db: Connection, frontier: Frontier, run_id: int) -> bool:
    query = select(crawl.runs.c.frontier_id).where(crawl.runs.c.id == run_id)
    return bool(db.scalar(query) == frontier.id)


def unpark(db: Connection, frontier: Frontier, reason: str) -> None:
    requeue(db, frontier, IS_PARKED, urls.c.reason == reason, reason=None)


def mark_seeded(db: Connection, frontier: Frontier, hosts: Collection[str]) -> None:
    ids = [row.id for row in queues_of(db, frontier, hosts).values()]
    db.execute(update(queues).where(queues.c.id.in_(ids)).values(seeded=True))


def start_hosts(db: Connection, frontier: Frontier) -> set[str]:
    """Return the hosts of the seeds, and of the redirects from them that were followed."""
    query = select(urls.c.url).where(frontier.holds_url).filter_by(parent=None, role="page")
    is_followed = urls.c.outcome.is_not(None) | (urls.c.state != UrlState.DONE)  # and not held
    return set(map(host_of, db.scalars(query.where(is_followed))))


def has_waiting(db: Connection, frontier: Frontier) -> bool:
    query = select(queues.c.id).where(
        queues.c.frontier_id == frontier.id, queues.c.best.is_not(None)
    )
    return db.scalar(query.limit(1)) is not None


def has_revisits(db: Connection, frontier_id: int) -> bool:
    """Return whether an unfinished round has yet to ask for a page that it has read before."""
    unfinished = select(queues.c.id).join(frontiers).where(~frontiers.c.finished)
    own = urls.c.queue_id.in_(unfinished.where(frontiers.c.id == frontier_id))
    known = select(urls.c.id).where(own, urls.c.content_hash.is_not(None)).limit(1)
    return any(db.scalar(known.where(state)) for state in (IS_LEASED, IS_WAITING))


def _load(db: Connection, which: ColumnElement[bool]) -> Frontier:
    row = db.execute(select(frontiers).where(which)).one()
    return Frontier(row.id, row.job, row.name, row.round, row.finished, row.rules)
