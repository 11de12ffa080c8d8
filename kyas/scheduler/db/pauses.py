"""Stores and reports the hosts that no crawl may ask for now."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, select

from kyas.store.engines import upsert
from kyas.store.tables.crawl import frontiers, pauses, queues
from kyas.utils.formatting import MAX_LINES, local_time, printable


@dataclass(frozen=True)
class Pause:
    host: str
    until: float
    reason: str
    asked: bool = False  # by the host itself, so that it binds the next run too


def put(db: Connection, pause: Pause) -> None:
    row = asdict(pause)
    insert = upsert(db, pauses)
    later = pauses.c.until < pause.until
    db.execute(insert.on_conflict_do_update(index_elements=["host"], set_=row, where=later), row)


def forget_unasked(db: Connection) -> None:
    db.execute(delete(pauses).where(~pauses.c.asked | (pauses.c.until < time.time())))


def with_waiting_urls(db: Connection, job: str, frontier: str | None = None) -> list[Pause]:
    waiting = select(queues.c.host).join(frontiers)
    waiting = waiting.where(queues.c.best.is_not(None), frontiers.c.job == job)
    if frontier is not None:
        waiting = waiting.where(frontiers.c.name == frontier)
    query = select(pauses).where(pauses.c.until > time.time(), pauses.c.host.in_(waiting))
    return [Pause(*row) for row in db.execute(query.order_by(pauses.c.host))]


def paused_lines(paused: Sequence[Pause]) -> Iterator[str]:
    for pause in paused[:MAX_LINES]:
        until = local_time(pause.until) if pause.asked else "the next run"
        yield f"Paused until {until}, with its URLs kept: {pause.host} ({printable(pause.reason)})"
    if len(paused) > MAX_LINES:
        yield f"... and {len(paused) - MAX_LINES:,} more paused hosts"
