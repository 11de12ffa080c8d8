"""Writing points. A record has at most one at any millisecond, which makes replay harmless."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from kyas.store.prepared import PreparedQuery
from kyas.store.tables.events import events, retracted_events, series
from kyas.store.tables.flow import candidates

NANOSECONDS = 1_000_000  # in a millisecond
EARLIEST, LATEST = -(2**63 // NANOSECONDS) + 1, 2**63 // NANOSECONDS - 2  # the years 1677 to 2262


class Moment(NamedTuple):
    """A point's time, and the fetch that told of it."""

    time: int
    fetched: int
    run_id: int


_LAST = select(func.coalesce(func.max(events.alias().c.sequence), 0))
_NEXT = _LAST.scalar_subquery() + 1  # writers exclude each other, so it grows in commit order
_READER = (
    select(candidates.c.run_id)
    .where(candidates.c.candidate_id == bindparam("record"))
    .scalar_subquery()
)
_NEAR = select(events).where(
    events.c.record_id == bindparam("record"),
    events.c.fetched.between(bindparam("first_fetch"), bindparam("last_fetch"))
    | events.c.time_ns.between(bindparam("first"), bindparam("last")),
)
_TAKEN = PreparedQuery(select(events.c.sequence).where(events.c.time_ns == bindparam("which")))
_ADD = insert(events).values(sequence=_NEXT, read_by=_READER, revision=1, withdrawn=False).inline()
_CHANGE = (
    update(events)
    .where(events.c.time_ns == bindparam("which"))
    .values(sequence=_NEXT, revision=events.c.revision + 1)
)
_IS_RETRACTED = select(retracted_events).filter_by(time_ns=events.c.time_ns).exists()
_REVISE = _CHANGE.where(~_IS_RETRACTED).values(read_by=_READER, withdrawn=False)
_WITHDRAW = _CHANGE.where(~events.c.withdrawn).values(withdrawn=True)
_RESTORE = _CHANGE.where(~_IS_RETRACTED).values(withdrawn=False)


def event_id(record_id: str, time: int) -> str:
    return blake2b(f"{record_id}\n{time}".encode(), digest_size=16).hexdigest()


def put(
    connection: Connection,
    series_id: int,
    record_id: str,
    url: str,
    data: Mapping[str, Any],
    moments: Sequence[Moment],
) -> None:
    """Give a record these points, in place of what the same fetches gave it before. A later fetch
    revises a point and an earlier one does not."""
    times, fetches = {m.time for m in moments}, {m.fetched for m in moments}
    span = {"first": min(times) * NANOSECONDS, "last": (max(times) + 1) * NANOSECONDS - 1}
    span |= {"first_fetch": min(fetches), "last_fetch": max(fetches)}
    near = connection.execute(_NEAR, span | {"record": record_id})
    known = {row.time_ns // NANOSECONDS: row for row in near}
    for moment in moments:
        values = {"series_id": series_id, "data": data, "fetched": moment.fetched}
        values |= {"record": record_id, "run_id": moment.run_id}
        if (old := known.get(moment.time)) is None:
            place = {"time_ns": _free(connection, record_id, moment.time), "record_id": record_id}
            connection.execute(_ADD, values | place | {"url": url})
        elif moment.fetched >= old.fetched and (
            old.withdrawn or (old.series_id, old.data) != (series_id, data)
        ):
            connection.execute(_REVISE, values | {"which": old.time_ns})
    misread = [row for time, row in known.items() if row.fetched in fetches and time not in times]
    _change(connection, _WITHDRAW, (row.time_ns for row in misread))


def last_sequence(connection: Connection) -> int:
    last: int = connection.execute(_LAST).scalar_one()
    return last


def total(connection: Connection, job: str, after: int = 0) -> int:
    query = select(func.count()).select_from(events)
    if after:  # the sum has the planner start from the few that are new
        query = query.where(events.c.sequence > after, events.c.revision == 1)
    query = query.join(series, series.c.id == events.c.series_id + 0)
    return connection.execute(query.where(series.c.job == job, ~events.c.withdrawn)).scalar_one()


def by_run(connection: Connection, job: str) -> dict[int, int]:
    query = select(events.c.run_id, func.count()).join(series).group_by(events.c.run_id)
    return dict(connection.execute(query.where(series.c.job == job, ~events.c.withdrawn)).all())


def of_run(connection: Connection, job: str, run_id: int) -> dict[int, str]:
    """These give the points that a retraction may cover, as their URLs by `time_ns`."""
    return _covered(connection, job, (events.c.run_id == run_id) | (events.c.read_by == run_id))


def of_urls_with(connection: Connection, job: str, part: str) -> dict[int, str]:
    return _covered(connection, job, events.c.url.contains(part, autoescape=True))


def of_records(connection: Connection, job: str, ids: Collection[str]) -> dict[int, str]:
    return _covered(connection, job, events.c.record_id.in_(ids))


def retract(connection: Connection, retraction_id: int, points: Collection[int]) -> None:
    if rows := [{"time_ns": time_ns, "retraction_id": retraction_id} for time_ns in points]:
        connection.execute(insert(retracted_events), rows)
    _change(connection, _WITHDRAW, points)


def restore(connection: Connection, retraction_id: int) -> None:
    """A point that another retraction covers stays out."""
    lift = delete(retracted_events).filter_by(retraction_id=retraction_id)
    freed = connection.scalars(lift.returning(retracted_events.c.time_ns)).all()
    _change(connection, _RESTORE, freed)


def _covered(connection: Connection, job: str, which: ColumnElement[bool]) -> dict[int, str]:
    query = select(events.c.time_ns, events.c.url).join(series).where(series.c.job == job, which)
    return dict(connection.execute(query.where(~events.c.withdrawn | _IS_RETRACTED)).all())


def _change(connection: Connection, change: Any, points: Iterable[int]) -> None:
    if rows := [{"which": time_ns} for time_ns in sorted(points)]:
        connection.execute(change, rows)


def _free(connection: Connection, record_id: str, time: int) -> int:
    """InfluxDB keeps one point for a set of tags and a time, so no two points share a nanosecond.
    The record picks it, so that another store gives the same point the same one."""
    start = int(event_id(record_id, time), 16)
    for step in range(NANOSECONDS):
        time_ns = time * NANOSECONDS + (start + step) % NANOSECONDS
        if _TAKEN.scalar(connection, {"which": time_ns}) is None:
            return time_ns
    raise OverflowError("a million points have this very time")
