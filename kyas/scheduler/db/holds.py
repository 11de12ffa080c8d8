"""Hosts that no crawl may ask for now."""

from __future__ import annotations

import time
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, select

from kyas.store.engines import upsert
from kyas.store.tables.crawl import frontiers, holds, queues


@dataclass(frozen=True)
class Hold:
    host: str
    until: float
    reason: str
    asked: bool = False  # by the host itself, so that it binds the next run too


def put(connection: Connection, hold: Hold) -> None:
    row = asdict(hold)
    later = holds.c.until < hold.until
    connection.execute(
        upsert(connection, holds).on_conflict_do_update(
            index_elements=["host"], set_=row, where=later
        ),
        row,
    )


def forget_unasked(connection: Connection) -> None:
    connection.execute(delete(holds).where(~holds.c.asked | (holds.c.until < time.time())))


def with_waiting_urls(connection: Connection, job: str, frontier: str | None = None) -> list[Hold]:
    waiting = select(queues.c.host).join(frontiers)
    waiting = waiting.where(queues.c.best.is_not(None), frontiers.c.job == job)
    if frontier is not None:
        waiting = waiting.where(frontiers.c.name == frontier)
    query = select(holds).where(holds.c.until > time.time(), holds.c.host.in_(waiting))
    return [Hold(*row) for row in connection.execute(query.order_by(holds.c.host))]
