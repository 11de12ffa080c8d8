"""Keeps each state of a corrected point, so that a retraction can go back to an earlier one."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, bindparam, delete, exists, insert, select

from kyas.store.tables.events import events, series
from kyas.store.tables.history import event_versions, retracted_versions

COLUMNS = ("series_id", "fetched", "run_id", "read_by", "withdrawn", "data")
IS_CORRECTED = exists().where(event_versions.c.time_ns == events.c.time_ns)

_SAVED = ("time_ns", *COLUMNS)
_STATE = select(*(events.c[name] for name in _SAVED)).where(events.c.time_ns == bindparam("which"))
_SAVE = insert(event_versions).from_select(_SAVED, _STATE)
_SAVE_FIRST = insert(event_versions).from_select(_SAVED, _STATE.where(~IS_CORRECTED))
_LATEST = (
    select(event_versions, retracted_versions.c.retraction_id)
    .outerjoin(retracted_versions)
    .where(event_versions.c.time_ns == bindparam("which"))
    .order_by(retracted_versions.c.retraction_id.is_not(None), event_versions.c.id.desc())
    .limit(1)
)


def save_first(db: Connection, time_ns: int) -> None:
    """Save a point's state, unless it has versions already."""
    db.execute(_SAVE_FIRST, {"which": time_ns})


def save(db: Connection, time_ns: int) -> None:
    db.execute(_SAVE, {"which": time_ns})


def standing(db: Connection, time_ns: int) -> dict[str, Any] | None:
    """Return a corrected point's latest state that is not retracted, or else a withdrawn one."""
    row = db.execute(_LATEST, {"which": time_ns}).first()
    if row is None:
        return None
    state = {name: getattr(row, name) for name in COLUMNS}
    return state if row.retraction_id is None else state | {"withdrawn": True}


def of_run(db: Connection, job: str, run_id: int) -> dict[int, int]:
    """Map the id of each version that a run fetched or extracted to its point's `time_ns`."""
    by_run = (event_versions.c.run_id == run_id) | (event_versions.c.read_by == run_id)
    query = select(event_versions.c.id, event_versions.c.time_ns).join(series)
    return dict(db.execute(query.where(series.c.job == job, by_run)).all())


def retract(db: Connection, retraction_id: int, ids: Collection[int]) -> None:
    if ids:
        rows = [{"version_id": which, "retraction_id": retraction_id} for which in ids]
        db.execute(insert(retracted_versions), rows)


def restore(db: Connection, retraction_id: int) -> list[int]:
    """Lift a retraction, and return the `time_ns` of the points whose versions it covered."""
    covered = retracted_versions.c.retraction_id == retraction_id
    query = select(event_versions.c.time_ns).join(retracted_versions).where(covered)
    points = list(db.scalars(query))
    db.execute(delete(retracted_versions).where(covered))
    return points
