"""A frontier is one crawl's URLs in a queue a host. It is crawled in rounds."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, Connection, Insert, bindparam, delete, select, update
from sqlalchemy.dialects import postgresql, sqlite

from kyas.errors import InputError
from kyas.scheduler.db import holds, leases, turns
from kyas.store import runs
from kyas.store.engines import upsert
from kyas.store.store import Store
from kyas.store.tables import crawl
from kyas.store.tables.crawl import IS_LEASED, IS_PARKED, UrlState, frontiers, queues, urls
from kyas.store.urls import key_of
from kyas.utils.urls import host_of

URGENT = 1.25  # the priority of a URL that a stored record waits for: above every link's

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


def join(connection: Connection, store: Store, job: str, name: str, run_id: int) -> Frontier:
    """Open a frontier for a run, with the leases of dead runs back in their queues."""
    connection.execute(
        upsert(connection, frontiers).on_conflict_do_nothing(), {"job": job, "name": name}
    )
    frontier = _load(connection, (frontiers.c.job == job) & (frontiers.c.name == name))
    reclaim(connection, store)
    others = select(crawl.runs.c.id).where(
        crawl.runs.c.frontier_id == frontier.id, crawl.runs.c.expires_at.is_not(None)
    )
    if (other := connection.scalar(others.limit(1))) is None:
        holds.forget_unasked(connection)
        turns.forget_past(connection)
    elif connection.dialect.name == "sqlite":
        raise InputError(
            f"{store.home}: run {other} is already crawling {name} for {job}; "
            "two crawlers can share a frontier only on PostgreSQL (KYAS_DATABASE_URL)"
        )
    connection.execute(
        update(crawl.runs).where(crawl.runs.c.id == run_id).values(frontier_id=frontier.id)
    )
    return frontier


def reclaim(connection: Connection, store: Store) -> None:
    for run_id in runs.bury_dead(connection, store):
        leases.give_back(connection, run_id)


def change(connection: Connection, frontier: Frontier, **values: Any) -> Frontier:
    connection.execute(update(frontiers).where(frontiers.c.id == frontier.id).values(**values))
    return _load(connection, frontiers.c.id == frontier.id)


def begin_round(connection: Connection, frontier: Frontier) -> Frontier:
    connection.execute(update(queues).where(queues.c.frontier_id == frontier.id).values(spent=0))
    return change(connection, frontier, round=frontier.round + 1, finished=False, spent=0)


def clear(connection: Connection, frontier: Frontier) -> None:
    connection.execute(delete(urls).where(frontier.holds_url))
    connection.execute(delete(queues).where(queues.c.frontier_id == frontier.id))


def queues_of(connection: Connection, frontier: Frontier, hosts: Iterable[str]) -> dict[str, Any]:
    """The queue of each host; those that are missing are made."""
    wanted = sorted(set(hosts))
    asked = {"frontier": frontier.id, "hosts": wanted}
    found = {row.host: row for row in connection.execute(_QUEUES_OF, asked)}
    if new := [{"frontier_id": frontier.id, "host": h} for h in wanted if h not in found]:
        connection.execute(queues.insert(), new)
        found = {row.host: row for row in connection.execute(_QUEUES_OF, asked)}
    return found


def enqueue(
    connection: Connection,
    frontier: Frontier,
    rows: Sequence[Mapping[str, Any]],
    *,
    again: bool = False,
) -> int:
    """Have URLs wait. A row gives `key`, `url` and any other columns. A key that is known is
    left alone or, with `again`, takes the row's values. Returns how many now wait."""
    hosts = [host_of(row["url"]) for row in rows]
    queue = queues_of(connection, frontier, hosts) if rows else {}
    common = {"job": frontier.job, "round": frontier.round, "state": UrlState.WAITING.value}
    placed = [
        {**row, **common, "queue_id": queue[host].id} for row, host in zip(rows, hosts, strict=True)
    ]
    count = 0
    for columns, alike in groupby(placed, key=tuple):
        insert = _insert(connection.dialect.name, columns if again else ())
        count += connection.execute(insert, list(alike)).rowcount
    leases.refresh(connection, (row.id for row in queue.values()))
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


def requeue(
    connection: Connection, frontier: Frontier, *where: ColumnElement[bool], **values: Any
) -> None:
    """Have URLs that are settled or parked wait again."""
    idle = urls.c.state.in_([UrlState.SETTLED, UrlState.PARKED])
    values |= {"state": UrlState.WAITING, "round": frontier.round}
    if connection.execute(
        update(urls).where(frontier.holds_url, idle, *where).values(**values)
    ).rowcount:
        leases.refresh_all(connection, frontier.id)


def refetch(connection: Connection, job: str, wanted: Collection[str], **values: Any) -> None:
    """Have URLs wait in the frontiers that hold them, to be fetched soon and whole."""
    which = urls.c.key.in_([key_of(job, url) for url in wanted]) & urls.c.queue_id.is_not(None)
    change = update(urls).where(which, ~IS_LEASED).returning(urls.c.queue_id)
    values |= {"state": UrlState.WAITING, "priority": URGENT, "due": True}
    values |= {"etag": None, "last_modified": None}
    if wanted:
        leases.refresh(connection, set(connection.scalars(change.values(**values))))


def holding(connection: Connection, job: str, url: str) -> Frontier | None:
    """The frontier that led to a URL; None for a page that came from an archive."""
    query = select(queues.c.frontier_id).join(urls).where(urls.c.key == key_of(job, url))
    found = connection.scalar(query)
    return None if found is None else _load(connection, frontiers.c.id == found)


def is_crawled_by(connection: Connection, frontier: Frontier, run_id: int) -> bool:
    query = select(crawl.runs.c.frontier_id).where(crawl.runs.c.id == run_id)
    return bool(connection.scalar(query) == frontier.id)


def unpark(connection: Connection, frontier: Frontier, reason: str) -> None:
    requeue(connection, frontier, IS_PARKED, urls.c.reason == reason, reason=None)


def mark_seeded(connection: Connection, frontier: Frontier, hosts: Collection[str]) -> None:
    ids = [row.id for row in queues_of(connection, frontier, hosts).values()]
    connection.execute(update(queues).where(queues.c.id.in_(ids)).values(seeded=True))


def has_waiting(connection: Connection, frontier: Frontier) -> bool:
    query = select(queues.c.id).where(
        queues.c.frontier_id == frontier.id, queues.c.best.is_not(None)
    )
    return connection.scalar(query.limit(1)) is not None


def _load(connection: Connection, which: ColumnElement[bool]) -> Frontier:
    row = connection.execute(select(frontiers).where(which)).one()
    return Frontier(row.id, row.job, row.name, row.round, row.finished, row.rules)
