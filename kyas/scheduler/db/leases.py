"""Taking the best waiting URLs out of the hosts' queues, and giving them back."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from sqlalchemy import Connection, Select, bindparam, case, exists, select, true, update

from kyas.items import Lease
from kyas.store.prepared import PreparedQuery, PreparedUpdate
from kyas.store.tables.crawl import IS_LEASED, IS_WAITING, UrlState, frontiers, holds, queues, urls


@dataclass(frozen=True)
class PageBudget:
    """How many URLs a frontier may give out in a round."""

    total: int | None = None
    per_host: int | None = None


_UNLIMITED = 2**31 - 1
_ROW = [urls.c[field.name] for field in fields(Lease) if field.name in urls.c]
_waiting = select(urls.c.id, urls.c.priority).where(urls.c.queue_id == queues.c.id, IS_WAITING)
_waiting = _waiting.order_by(urls.c.priority.desc(), urls.c.id).correlate(queues)
_BEST = _waiting.with_only_columns(urls.c.priority).limit(1).scalar_subquery()
_OPEN = (
    queues.c.frontier_id == bindparam("frontier"),
    queues.c.best.is_not(None),
    queues.c.spent < bindparam("per_host"),
    ~exists().where(holds.c.host == queues.c.host, holds.c.until > bindparam("now")),
)
_QUEUES = (
    select(queues.c.id, queues.c.host, queues.c.best, queues.c.seeded, queues.c.spent)
    .where(*_OPEN)
    .order_by(queues.c.best.desc(), queues.c.served_at)
    .limit(bindparam("limit"))
)
_OTHERS = PreparedQuery(
    select(urls.c.id)
    .join(queues)
    .where(
        IS_LEASED, urls.c.run_id != bindparam("run"), queues.c.frontier_id == bindparam("frontier")
    )
    .limit(1)
)
_SPENT = PreparedQuery(select(frontiers.c.spent).where(frontiers.c.id == bindparam("frontier")))
_LEASE = (
    update(urls)
    .where(urls.c.id.in_(bindparam("ids", expanding=True)))
    .values(state=UrlState.LEASED.value, run_id=bindparam("run"))
    .returning(*_ROW)
)
_SERVE = PreparedUpdate(
    update(queues)
    .where(queues.c.id == bindparam("queue"))
    .values(best=_BEST, spent=queues.c.spent + bindparam("taken"), served_at=bindparam("now"))
)
_SPEND = PreparedUpdate(
    update(frontiers)
    .where(frontiers.c.id == bindparam("frontier"))
    .values(spent=frontiers.c.spent + bindparam("taken"))
)
_REFRESH = (
    update(queues).where(queues.c.id.in_(bindparam("ids", expanding=True))).values(best=_BEST)
)


def take(
    connection: Connection,
    frontier_id: int,
    run_id: int,
    limit: int,
    *,
    share: Callable[[str], int],
    busy: Collection[str] = (),
    budget: PageBudget = PageBudget(),
) -> list[Lease]:
    """Lease the best `limit` URLs: none of a held or `busy` host, at most `share` of another."""
    limit = min(limit, _left(connection, frontier_id, budget))
    asked = _parameters(frontier_id, budget, time.time()) | {"limit": limit + len(busy)}
    ready = [q for q in connection.execute(_QUEUES, asked).all() if q.host not in busy][:limit]
    if not ready:
        return []
    room = {q.id: min(share(q.host), asked["per_host"] - q.spent) for q in ready}
    # With that many hosts ready, nothing worse than the last one's best can be among the chosen.
    floor = ready[-1].best if len(ready) == limit else -1e300
    chosen = _choose(connection, room, floor, limit)
    rows = connection.execute(_LEASE, {"ids": list(chosen), "run": run_id}).all() if chosen else []
    taken = Counter(chosen.values())
    # A queue that promised more than it had is put right too.
    served = taken if len(chosen) == limit else room
    _account(connection, frontier_id, {queue: taken[queue] for queue in served})
    hosts = {q.id: (q.host, q.seeded) for q in ready}
    return [Lease(*row, *hosts[row[1]]) for row in rows]  # type: ignore[call-arg]


def _choose(
    connection: Connection, room: dict[int, int], floor: float, limit: int
) -> dict[int, int]:
    """URL ids with their queues. Among equals, hosts take turns."""
    asked = {"ids": list(room), "floor": floor, "each": min(limit, max(room.values()))}
    heads = connection.execute(_heads(connection.dialect.name), asked).all()
    rank: Counter[int] = Counter()
    order = []
    for negated, url_id, queue in sorted((-priority, i, queue) for i, priority, queue in heads):
        rank[queue] += 1
        if rank[queue] <= room[queue]:
            order.append((negated, rank[queue], url_id, queue))
    return {url_id: queue for _, _, url_id, queue in sorted(order)[:limit]}


@cache
def _heads(dialect: str) -> Select[int, float, int]:
    top = _waiting.where(urls.c.priority >= bindparam("floor")).limit(bindparam("each"))
    if dialect == "postgresql":
        head: Any = top.lateral()
        joined = queues.join(head, true())
    else:
        head = urls.alias()
        joined = queues.join(head, head.c.id.in_(top.with_only_columns(urls.c.id)))
    chosen = queues.c.id.in_(bindparam("ids", expanding=True))
    return select(head.c.id, head.c.priority, queues.c.id).select_from(joined).where(chosen)


def give_back(connection: Connection, run_id: int, ids: Collection[int] | None = None) -> None:
    """Return some or all of a run's leases to their queues, and to the budget."""
    _unlease(connection, run_id, ids, state=UrlState.WAITING)


def park(connection: Connection, run_id: int, ids: Collection[int], reason: str) -> None:
    """A URL that was fetched before keeps the reason that goes with its outcome."""
    why = case((urls.c.outcome.is_(None), reason), else_=urls.c.reason)
    _unlease(connection, run_id, ids, state=UrlState.PARKED, reason=why)


def finish(connection: Connection, ids: Collection[int]) -> None:
    """Settle leases whose requests have run their course, with no more to record."""
    done = update(urls).where(urls.c.id.in_(ids), IS_LEASED)
    connection.execute(done.values(state=UrlState.SETTLED, request=None))


def refresh(connection: Connection, queue_ids: Iterable[int]) -> None:
    """Bring the queues' `best` up to date after their waiting URLs have changed."""
    if ids := list(queue_ids):
        connection.execute(_REFRESH, {"ids": ids})


def refresh_all(connection: Connection, frontier_id: int) -> None:
    connection.execute(update(queues).where(queues.c.frontier_id == frontier_id).values(best=_BEST))


def any_left(
    connection: Connection, frontier_id: int, run_id: int, budget: PageBudget, before: float
) -> bool:
    """Whether a URL can be taken by the time `before`, or may yet come from another run's."""
    asked = _parameters(frontier_id, budget, before)
    if _left(connection, frontier_id, budget) <= 0:
        return False
    if connection.execute(_QUEUES, asked | {"limit": 1}).first():
        return True
    return bool(_OTHERS.scalar(connection, {"frontier": frontier_id, "run": run_id}))


def spent(connection: Connection, frontier_id: int) -> int:
    """Return how many URLs the frontier has given out in this round."""
    return int(_SPENT.scalar(connection, {"frontier": frontier_id}))


def has_room(connection: Connection, frontier_id: int, budget: PageBudget) -> bool:
    return _left(connection, frontier_id, budget) > 0


def has_better(
    connection: Connection,
    frontier_id: int,
    budget: PageBudget,
    floor: float,
    wanted: int,
    *,
    per_host: int,
) -> bool:
    """Whether `wanted` URLs of at least that priority can be taken, at most `per_host` of one."""
    asked = _parameters(frontier_id, budget, time.time()) | {"limit": wanted}
    room = {q.id: per_host for q in connection.execute(_QUEUES, asked) if q.best >= floor}
    return bool(room) and len(_choose(connection, room, floor, wanted)) == wanted


def _unlease(
    connection: Connection, run_id: int, ids: Collection[int] | None, **values: Any
) -> None:
    change = update(urls).where(IS_LEASED, urls.c.run_id == run_id).values(**values)
    if ids is not None:
        change = change.where(urls.c.id.in_(ids))
    returned = Counter(connection.scalars(change.returning(urls.c.queue_id)))
    for queue, count in returned.items():
        owner = connection.execute(select(queues.c.frontier_id).where(queues.c.id == queue))
        _account(connection, owner.scalar_one(), {queue: -count})


def _account(connection: Connection, frontier_id: int, taken: dict[int, int]) -> None:
    now = time.time()
    _SERVE.execute(connection, [{"queue": q, "taken": n, "now": now} for q, n in taken.items()])
    _SPEND.execute(connection, [{"frontier": frontier_id, "taken": sum(taken.values())}])


def _left(connection: Connection, frontier_id: int, budget: PageBudget) -> int:
    if budget.total is None:
        return _UNLIMITED
    return max(0, budget.total - spent(connection, frontier_id))


def _parameters(frontier_id: int, budget: PageBudget, now: float) -> dict[str, Any]:
    return {"frontier": frontier_id, "per_host": budget.per_host or _UNLIMITED, "now": now}
