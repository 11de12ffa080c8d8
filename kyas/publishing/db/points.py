"""Reading points. Conditions are on the table of series."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, bindparam, select

from kyas.store.tables.events import events, series

Conditions = Sequence[ColumnElement[bool]]

_OTHER = events.alias()
_NEWEST = (
    select(_OTHER.c.time_ns)
    .where(_OTHER.c.series_id == series.c.id, ~_OTHER.c.withdrawn)
    .order_by(_OTHER.c.time_ns.desc())
    .limit(1)
    .scalar_subquery()
)
_SERIES = select(series, _NEWEST.label("newest")).order_by(series.c.id)
_AT = select(events).where(events.c.time_ns.in_(bindparam("times")))


def among(job: str | None, measurement: str | None, ids: Collection[int] | None) -> Conditions:
    named = {"job": job, "measurement": measurement}
    conditions = [series.c[name] == value for name, value in named.items() if value is not None]
    return conditions if ids is None else [*conditions, series.c.id.in_(ids)]


def with_newest(connection: Connection, which: Conditions, after: int, limit: int) -> Sequence[Any]:
    """Series, each with the `time_ns` of its latest point as `newest`."""
    return connection.execute(_SERIES.where(*which, series.c.id > after).limit(limit)).all()


def at(connection: Connection, times: Collection[int]) -> Sequence[Any]:
    return connection.execute(_AT, {"times": list(times)}).all()


def between(
    connection: Connection, which: Conditions, first: int, last: int, limit: int
) -> Sequence[Any]:
    query = select(events).where(events.c.time_ns.between(first, last), ~events.c.withdrawn)
    query = _of(query, which, events.c.series_id).order_by(events.c.time_ns)
    return connection.execute(query.limit(limit)).all()


def last_of(connection: Connection, series_id: int, limit: int) -> Sequence[Any]:
    query = select(events).where(events.c.series_id == series_id, ~events.c.withdrawn)
    return connection.execute(query.order_by(events.c.time_ns.desc()).limit(limit)).all()


def changed(
    connection: Connection, which: Conditions, after: int, last: int, limit: int
) -> Sequence[Any]:
    query = select(events).where(events.c.sequence.between(after + 1, last))
    # The sum keeps the planner from reading whole series to find the few that are new.
    query = _of(query, which, events.c.series_id + 0).order_by(events.c.sequence)
    return connection.execute(query.limit(limit)).all()


def _of(query: Select[Any], which: Conditions, series_id: ColumnElement[int]) -> Select[Any]:
    return query.where(series_id.in_(select(series.c.id).where(*which))) if which else query
