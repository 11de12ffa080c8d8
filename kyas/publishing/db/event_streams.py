"""How far each JetStream stream has been fed with points."""

from __future__ import annotations

import time
from typing import NamedTuple

from sqlalchemy import Connection, func, select, update

from kyas.store.engines import upsert
from kyas.store.tables.events import event_streams, events, series


class Position(NamedTuple):
    sent: int = 0
    unsure_after: int | None = None


def position(connection: Connection, stream: str) -> Position:
    query = select(event_streams.c.sent, event_streams.c.unsure_after).filter_by(stream=stream)
    return Position(*(connection.execute(query).first() or ()))


def begin(connection: Connection, stream: str, its_last: int) -> None:
    """Note where in the stream a batch will land, in case we do not live to see its end."""
    earliest = func.coalesce(event_streams.c.unsure_after, its_last)
    change = {"unsure_after": earliest, "used_at": time.time()}
    connection.execute(
        upsert(connection, event_streams).on_conflict_do_update(
            index_elements=["stream"], set_=change
        ),
        change | {"stream": stream, "sent": 0, "unsure_after": its_last},
    )


def end(connection: Connection, stream: str, sent: int) -> None:
    behind = update(event_streams).filter_by(stream=stream).where(event_streams.c.sent < sent)
    connection.execute(behind.values(sent=sent, unsure_after=None))


def any_fed(connection: Connection) -> bool:
    return connection.scalar(select(event_streams.c.stream).limit(1)) is not None


def unsent(connection: Connection, job: str) -> int:
    """How many messages the stream that was fed last has yet to get."""
    last = select(event_streams.c.sent).order_by(event_streams.c.used_at.desc()).limit(1)
    query = select(func.count()).select_from(events)
    query = query.where(events.c.sequence > (connection.scalar(last) or 0))
    query = query.join(series, series.c.id == events.c.series_id + 0)
    return connection.execute(query.where(series.c.job == job)).scalar_one()
