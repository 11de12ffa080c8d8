"""Stores and reports the hosts that no crawl may ask for now."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, select

from kyas.store.engines import upsert
from kyas.store.tables.crawl import frontiers, holds, queues
from kyas.utils.formatting import MAX_LINES, local_time, printable


@dataclass(frozen=True)
class Hold:
    host: str
    until: float
    reason: str
    asked: bool = False  # by the host itself, so that it binds the next run too


def put(db: Connection, hold: Hold) -> None:
    row = asdict(hold)
    insert = upsert(db, holds)
    later = holds.c.until < hold.until
    db.execute(insert.on_conflict_do_update(index_elements=["host"], set_=row, where=later), row)


def forget_unasked(db: Connection) -> None:
    db.execute(delete(holds).where(~holds.c.asked | (holds.c.until < time.time())))


def with_waiting_urls(db: Connection, job: str, frontier: str | None = None) -> list[Hold]:
    waiting = select(queues.c.host).join(frontiers)
    waiting = waiting.where(queues.c.best.is_not(None), frontiers.c.job == job)
    if frontier is not None:
        waiting = waiting.where(frontiers.c.name == frontier)
    query = select(holds).where(holds.c.until > time.time(), holds.c.host.in_(waiting))
    return [Hold(*row) for row in db.execute(query.order_by(holds.c.host))]


def held_lines(held: Sequence[Hold]) -> Iterator[str]:
    for hold in held[:MAX_LINES]:
        until = local_time(hold.until) if hold.asked else "the next run"
        yield f"Held until {until}, with its URLs kept: {hold.host} ({printable(hold.reason)})"
    if len(held) > MAX_LINES:
        yield f"... and {len(held) - MAX_LINES:,} more held hosts"
