"""Writes and reads points. A record has at most one a millisecond, so replay is harmless."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from kyas.publishing.db import event_versions
from kyas.publishing.db.event_versions import IS_CORRECTED
from kyas.store.prepared import PreparedQuery
from kyas.store.tables.events import events, retracted_events, series
from kyas.store.tables.flow import candidates

NANOSECONDS = 1_000_000  # in a millisecond
EARLIEST, LATEST = -(2**63 // NANOSECONDS) + 1, 2**63 // NANOSECONDS - 2  # the years 1677 to 2262


class PointTime(NamedTuple):
    """Holds a point's time, and the time and run of the fetch that it came from."""

    time: int
    fetched: int
    run_id: int


_LAST = select(func.coalesce(func.max(events.alias().c.sequence), 0))
_NEXT = _LAST.scalar_subquery() + 1  # writers exclude each other, so it grows in commit order
_READER = select(candidates.c.run_id).filter_by(candidate_id=bindparam("record")).scalar_subquery()
_TAKEN = PreparedQuery(select(events.c.sequence).where(events.c.time_ns == bindparam("which")))
_ADD = insert(events).values(sequence=_NEXT, read_by=_READER, revision=1, withdrawn=False).inline()
_CHANGE = (
    update(events)
    .where(events.c.time_ns == bindparam("which"))
    .values(sequence=_NEXT, revision=events.c.revision + 1)
)
_IS_RETRACTED = select(retracted_events).filter_by(time_ns=events.c.time_ns).exists()
_CORRECT = _CHANGE.values(read_by=_READER)
_ROW = select(events, _IS_RETRACTED.label("is_retracted"))
_ONE = _ROW.where(events.c.time_ns == bindparam("which"))
_NEAR = _ROW.where(
    events.c.record_id == bindparam("record"),
    events.c.fetched.between(bindparam("first_fetch"), bindparam("last_fetch"))
    | events.c.time_ns.between(bindparam("first"), bindparam("last")),
)


def event_id(record_id: str, time: int) -> str:
    return blake2b(f"{record_id}\n{time}".encode(), digest_size=16).hexdigest()


def put(
    db: Connection,
    series_id: int,
    record_id: str,
    url: str,
    data: Mapping[str, Any],
    moments: Sequence[PointTime],
) -> None:
    """Replace the points that the same fetches gave a record. Only a later fetch revises one."""
    times = {moment.time for moment in moments}
    fetches = {moment.fetched for moment in moments}
    span = {"first": min(times) * NANOSECONDS, "last": (max(times) + 1) * NANOSECONDS - 1}
    span |= {"first_fetch": min(fetches), "last_fetch": max(fetches)}
    near = db.execute(_NEAR, span | {"record": record_id})
    known = {row.time_ns // NANOSECONDS: row for row in near}
    for moment in moments:
        values = {"series_id": series_id, "data": data, "fetched": moment.fetched}
        values |= {"run_id": moment.run_id}
        old = known.get(moment.time)
        if old is None:
            time_ns = _free_nanosecond(db, record_id, moment.time)
            place = {"time_ns": time_ns, "record": record_id, "record_id": record_id, "url": url}
            db.execute(_ADD, values | place)
        elif moment.fetched >= old.fetched and (
            old.withdrawn or (old.series_id, old.data) != (series_id, data)
        ):
            _correct(db, old, values | {"withdrawn": False})
    for time, row in known.items():
        if row.fetched in fetches and time not in times and not row.withdrawn:
            _correct(db, row, {"withdrawn": True})  # its time was misread


def withdraw_misread(db: Connection, record_id: str, fetches: Collection[int]) -> None:
    """Withdraw the points that these fetches gave a record which turns out to have no time."""
    query = _ROW.where(events.c.record_id == record_id, events.c.fetched.in_(fetches))
    for row in db.execute(query.where(~events.c.withdrawn)).all():
        _correct(db, row, {"withdrawn": True})


def _correct(db: Connection, row: Any, values: Mapping[str, Any]) -> None:
    if not row.is_retracted:
        event_versions.save_first(db, row.time_ns)
        db.execute(_CORRECT, {**values, "record": row.record_id, "which": row.time_ns})
        event_versions.save(db, row.time_ns)


def last_sequence(db: Connection) -> int:
    last: int = db.execute(_LAST).scalar_one()
    return last


def total(db: Connection, job: str, after: int = 0) -> int:
    query = select(func.count()).select_from(events)
    if after:  # the sum has the planner start from the few that are new
        query = query.where(events.c.sequence > after, events.c.revision == 1)
    query = query.join(series, series.c.id == events.c.series_id + 0)
    return db.execute(query.where(series.c.job == job, ~events.c.withdrawn)).scalar_one()


def by_run(db: Connection, job: str) -> dict[int, int]:
    query = select(events.c.run_id, func.count()).join(series).group_by(events.c.run_id)
    return dict(db.execute(query.where(series.c.job == job, ~events.c.withdrawn)).all())


def of_run(db: Connection, job: str, run_id: int) -> dict[int, str]:
    """Map the `time_ns` of each of a run's points that was never corrected to its URL."""
    by_run = (events.c.run_id == run_id) | (events.c.read_by == run_id)
    return _covered(db, job, by_run & ~IS_CORRECTED)


def of_urls_with(db: Connection, job: str, part: str) -> dict[int, str]:
    return _covered(db, job, events.c.url.contains(part, autoescape=True))


def of_records(db: Connection, job: str, ids: Collection[str]) -> dict[int, str]:
    return _covered(db, job, events.c.record_id.in_(ids))


def retract(
    db: Connection, retraction_id: int, points: Collection[int], versions: Mapping[int, int]
) -> None:
    """Withdraw whole points, and single versions, which are given with their `time_ns`."""
    if points:
        rows = [{"time_ns": time_ns, "retraction_id": retraction_id} for time_ns in points]
        db.execute(insert(retracted_events), rows)
    event_versions.retract(db, retraction_id, versions)
    _refresh(db, [*points, *versions.values()])


def restore(db: Connection, retraction_id: int) -> None:
    """Bring back a retraction's points, except those that another retraction covers."""
    lift = delete(retracted_events).filter_by(retraction_id=retraction_id)
    freed = db.scalars(lift.returning(retracted_events.c.time_ns)).all()
    _refresh(db, [*freed, *event_versions.restore(db, retraction_id)])


def _covered(db: Connection, job: str, which: ColumnElement[bool]) -> dict[int, str]:
    query = select(events.c.time_ns, events.c.url).join(series).where(series.c.job == job, which)
    return dict(db.execute(query.where(~events.c.withdrawn | _IS_RETRACTED | IS_CORRECTED)).all())


def _refresh(db: Connection, points: Iterable[int]) -> None:
    """Give points the state that the retractions now leave them."""
    for time_ns in sorted(set(points)):
        row = db.execute(_ONE, {"which": time_ns}).one()
        state = event_versions.standing(db, time_ns) or {"withdrawn": False}
        if row.is_retracted:
            state["withdrawn"] = True
        stays_withdrawn = row.withdrawn and state["withdrawn"]
        if not stays_withdrawn and any(getattr(row, name) != state[name] for name in state):
            db.execute(_CHANGE, state | {"which": time_ns})


def _free_nanosecond(db: Connection, record_id: str, time: int) -> int:
    """Return an unused `time_ns`, since InfluxDB keeps one point for a set of tags and a time."""
    # It follows from the record, so that another store gives the same point the same one.
    start = int(event_id(record_id, time), 16)
    for step in range(NANOSECONDS):
        time_ns = time * NANOSECONDS + (start + step) % NANOSECONDS
        if _TAKEN.scalar(db, {"which": time_ns}) is None:
            return time_ns
    raise OverflowError("a million points have this very time")


Conditions = Sequence[ColumnElement[bool]]  # on the table of series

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


def with_newest(db: Connection, which: Conditions, after: int, limit: int) -> Sequence[Any]:
    """Return a page of series, each with the `time_ns` of its latest point as `newest`."""
    return db.execute(_SERIES.where(*which, series.c.id > after).limit(limit)).all()


def at(db: Connection, times: Collection[int]) -> Sequence[Any]:
    return db.execute(_AT, {"times": list(times)}).all()


def between(db: Connection, which: Conditions, first: int, last: int, limit: int) -> Sequence[Any]:
    query = select(events).where(events.c.time_ns.between(first, last), ~events.c.withdrawn)
    query = _in_series(query, which, events.c.series_id).order_by(events.c.time_ns)
    return db.execute(query.limit(limit)).all()


def last_of(db: Connection, series_id: int, limit: int) -> Sequence[Any]:
    query = select(events).where(events.c.series_id == series_id, ~events.c.withdrawn)
    return db.execute(query.order_by(events.c.time_ns.desc()).limit(limit)).all()


def changed(db: Connection, which: Conditions, after: int, last: int, limit: int) -> Sequence[Any]:
    query = select(events).where(events.c.sequence.between(after + 1, last))
    # The sum keeps the planner from reading whole series to find the few that are new.
    query = _in_series(query, which, events.c.series_id + 0).order_by(events.c.sequence)
    return db.execute(query.limit(limit)).all()


def _in_series(query: Select[Any], which: Conditions, series_id: ColumnElement[int]) -> Select[Any]:
    return query.where(series_id.in_(select(series.c.id).where(*which))) if which else query
