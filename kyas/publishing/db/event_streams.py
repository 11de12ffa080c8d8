"""Stores how far each JetStream stream has been sent the points."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, func, select, update

from kyas.store.engines import upsert
from kyas.store.tables.events import event_streams, events, series


class Position(NamedTuple):
    sent: int = 0
    unsure_after: int | None = None


def position(db: Connection, stream: str) -> Position:
    query = select(event_streams.c.sent, event_streams.c.unsure_after).filter_by(stream=stream)
    return Position(*(db.execute(query).first() or ()))


def begin(db: Connection, stream: str, last_seq: int) -> None:
    """Note where in the stream a batch will land, in case the process dies while sending it."""
    earliest = func.coalesce(event_streams.c.unsure_after, last_seq)
    change = {"unsure_after": earliest, "used_at": time.time()}
    insert = upsert(db, event_streams)
    insert = insert.on_conflict_do_update(index_elements=["stream"], set_=change)
    db.execute(insert, change | {"stream": stream, "sent": 0, "unsure_after": last_seq})


def end(db: Connection, stream: str, sent: int) -> None:
    behind = update(event_streams).filter_by(stream=stream).where(event_streams.c.sent < sent)
    db.execute(behind.values(sent=sent, unsure_after=None))


def any_fed(db: Connection) -> bool:
    return db.scalar(select(event_streams.c.stream).limit(1)) is not None


def unsent(db: Connection, job: str) -> int:
    """Count the messages that the most recently used stream has yet to get."""
    last = select(event_streams.c.sent).order_by(event_streams.c.used_at.desc()).limit(1)
    query = select(func.count()).select_from(events)
    query = query.where(events.c.sequence > (db.scalar(last) or 0))
    query = query.join(series, series.c.id == events.c.series_id + 0)
    return db.execute(query.where(series.c.job == job)).scalar_one()
