"""Takes the best waiting URLs out of the hosts' queues, and gives them back."""

import time
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from sqlalchemy import Connection, Select, bindparam, case, exists, select, true, update

from kyas.items import Lease
from kyas.store.prepared import PreparedQuery, PreparedUpdate
from kyas.store.tables.crawl import IS_LEASED, IS_WAITING, UrlState, frontiers, pauses, queues, urls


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
_IS_PAUSED = exists().where(pauses.c.host == queues.c.host, pauses.c.until > bindparam("now"))
_QUEUES = (
    select(queues.c.id, queues.c.host, queues.c.best, queues.c.seeded, queues.c.spent)
    .where(queues.c.frontier_id == bindparam("frontier"), queues.c.best.is_not(None))
    .where(queues.c.spent < bindparam("per_host"), ~_IS_PAUSED)
    .order_by(queues.c.best.desc(), queues.c.served_at)
    .limit(bindparam("limit"))
)
_QUEUES_AMONG = _QUEUES.where(queues.c.host.in_(bindparam("hosts", expanding=True)))
_OTHERS = PreparedQuery(
    select(urls.c.id)
    .join(queues)
    .where(IS_LEASED, urls.c.run_id != bindparam("run"))
    .where(queues.c.frontier_id == bindparam("frontier"))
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
    db: Connection,
    frontier_id: int,
    run_id: int,
    limit: int,
    *,
    share: Callable[[str], int],
    busy: Collection[str] = (),
    only: Collection[str] | None = None,
    budget: PageBudget = PageBudget(),
) -> list[Lease]:
    """Lease the best `limit` URLs: none of a paused or `busy` host, at most `share` of another.

    With `only`, all are of those hosts.
    """
    limit = min(limit, _left(db, frontier_id, budget))
    asked = _parameters(frontier_id, budget, time.time()) | {"limit": limit + len(busy)}
    if only is None:
        best = db.execute(_QUEUES, asked).all()
    else:
        best = db.execute(_QUEUES_AMONG, asked | {"hosts": list(only)}).all()
    ready = [q for q in best if q.host not in busy][:limit]
    if not ready:
        return []
    room = {q.id: min(share(q.host), asked["per_host"] - q.spent) for q in ready}
    # With that many hosts ready, nothing worse than the last one's best can be among the chosen.
    floor = ready[-1].best if len(ready) == limit else -1e300
    chosen = _choose(db, room, floor, limit)
    rows = db.execute(_LEASE, {"ids": list(chosen), "run": run_id}).all() if chosen else []
    taken = Counter(chosen.values())
    # If too few came, some queue's `best` was out of date, so all are refreshed.
    served = taken if len(chosen) == limit else room
    _account(db, frontier_id, {queue: taken[queue] for queue in served})
    hosts = {q.id: (q.host, q.seeded) for q in ready}
    return [Lease(*row, *hosts[row[1]]) for row in rows]  # type: ignore[call-arg]


def _choose(db: Connection, room: dict[int, int], floor: float, limit: int) -> dict[int, int]:
    """Map the ids of the best URLs to their queues. Among equals, hosts take turns."""
    asked = {"ids": list(room), "floor": floor, "each": min(limit, max(room.values()))}
    heads = db.execute(_heads(db.dialect.name), asked).all()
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


def give_back(db: Connection, run_id: int, ids: Collection[int] | None = None) -> None:
    """Return some or all of a run's leases to their queues, and to the budget."""
    _unlease(db, run_id, ids, state=UrlState.WAITING)


def park(db: Connection, run_id: int, ids: Collection[int], reason: str) -> None:
    """Park leased URLs. One that was fetched before keeps the reason for its outcome."""
    why = case((urls.c.outcome.is_(None), reason), else_=urls.c.reason)
    _unlease(db, run_id, ids, state=UrlState.PARKED, reason=why)


def finish(db: Connection, ids: Collection[int]) -> None:
    """Mark leases as done, when there is no outcome to record."""
    done = update(urls).where(urls.c.id.in_(ids), IS_LEASED)
    db.execute(done.values(state=UrlState.DONE, request=None))


def refresh(db: Connection, queue_ids: Iterable[int]) -> None:
    """Bring the queues' `best` up to date after their waiting URLs have changed."""
    ids = list(queue_ids)
    if ids:
        db.execute(_REFRESH, {"ids": ids})


def refresh_all(db: Connection, frontier_id: int) -> None:
    db.execute(update(queues).where(queues.c.frontier_id == frontier_id).values(best=_BEST))


def any_left(
    db: Connection, frontier_id: int, run_id: int, budget: PageBudget, before: float
) -> bool:
    """Return whether a URL can be taken by the time `before`, or may come from another run."""
    asked = _parameters(frontier_id, budget, before)
    if _left(db, frontier_id, budget) <= 0:
        return False
    if db.execute(_QUEUES, asked | {"limit": 1}).first():
        return True
    return bool(_OTHERS.scalar(db, {"frontier": frontier_id, "run": run_id}))


def spent(db: Connection, frontier_id: int) -> int:
    """Return how many URLs this round has given out."""
    return int(_SPENT.scalar(db, {"frontier": frontier_id}))


def has_room(db: Connection, frontier_id: int, budget: PageBudget) -> bool:
    return _left(db, frontier_id, budget) > 0


def has_better(
    db: Connection,
    frontier_id: int,
    budget: PageBudget,
    floor: float,
    wanted: int,
    *,
    per_host: int,
) -> bool:
    """Return whether `wanted` URLs of priority `floor` or more are ready, `per_host` a host."""
    asked = _parameters(frontier_id, budget, time.time()) | {"limit": wanted}
    room = {q.id: per_host for q in db.execute(_QUEUES, asked) if q.best >= floor}
    return bool(room) and len(_choose(db, room, floor, wanted)) == wanted


def _unlease(db: Connection, run_id: int, ids: Collection[int] | None, **values: Any) -> None:
    change = update(urls).where(IS_LEASED, urls.c.run_id == run_id).values(**values)
    if ids is not None:
        change = change.where(urls.c.id.in_(ids))
    returned = Counter(db.scalars(change.returning(urls.c.queue_id)))
    for queue, count in returned.items():
        owner = db.execute(select(queues.c.frontier_id).where(queues.c.id == queue))
        _account(db, owner.scalar_one(), {queue: -count})


def _account(db: Connection, frontier_id: int, taken: dict[int, int]) -> None:
    now = time.time()
    _SERVE.execute(db, [{"queue": q, "taken": n, "now": now} for q, n in taken.items()])
    _SPEND.execute(db, [{"frontier": frontier_id, "taken": sum(taken.values())}])


def _left(db: Connection, frontier_id: int, budget: PageBudget) -> int:
    if budget.total is None:
        return _UNLIMITED
    return max(0, budget.total - spent(db, frontier_id))


def _parameters(frontier_id: int, budget: PageBudget, now: float) -> dict[str, Any]:
    return {"frontier": frontier_id, "per_host": budget.per_host or _UNLIMITED, "now": now}
