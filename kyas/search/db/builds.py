"""Stores the builds of each index at each target, and what each of them was sent."""

import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, update

from kyas.store.engines import put_rows
from kyas.store.tables.search import builds, ledger

FAILED = "failed"  # the state of a record that is to be sent again

_OF_TARGET = select(builds).where(builds.c.target == bindparam("target")).order_by(builds.c.id)


class BuildState(StrEnum):
    BUILDING = "building"
    SWAPPING = "swapping"  # the target may or may not have made it live yet
    LIVE = "live"
    PREVIOUS = "previous"
    DROPPING = "dropping"


@dataclass
class Build:
    id: int
    target: str
    name: str
    build: str
    layout: dict[str, Any]
    state: str
    frozen: bool
    cursors: dict[str, int]
    created_at: float


class SentRecord(NamedTuple):
    parts: Mapping[str, str] = {}  # the digest of each that the target may hold, by objectID
    present: bool = False
    state: str | None = None
    problem: str | None = None


class BuildTotals(NamedTuple):
    records: int
    failed: int


def of_target(db: Connection, target: str) -> list[Build]:
    return [Build(*row) for row in db.execute(_OF_TARGET, {"target": target})]


def add(db: Connection, target: str, name: str, build: str, layout: object) -> Build:
    empty = {"state": BuildState.BUILDING, "frozen": False, "cursors": {}}
    new = insert(builds).values(
        target=target, name=name, build=build, layout=layout, created_at=time.time(), **empty
    )
    return Build(**db.execute(new.returning(builds)).one()._asdict())


def change(db: Connection, build: Build, **values: Any) -> None:
    db.execute(update(builds).filter_by(id=build.id).values(**values))


def forget(db: Connection, build: Build) -> None:
    db.execute(delete(ledger).filter_by(build_id=build.id))
    db.execute(delete(builds).filter_by(id=build.id))


def sent(db: Connection, build: Build, keys: Collection[str]) -> dict[str, SentRecord]:
    query = select(ledger).where(ledger.c.build_id == build.id, ledger.c.key.in_(keys))
    return {
        row.key: SentRecord(row.parts, row.present, row.state, row.problem)
        for row in db.execute(query)
    }


def record(db: Connection, build: Build, outcomes: Mapping[str, SentRecord | None]) -> None:
    """Store what was sent for each record. None means that the target holds nothing of it."""
    rows = [
        each._asdict() | {"build_id": build.id, "key": key}
        for key, each in outcomes.items()
        if each is not None
    ]
    put_rows(db, ledger, rows, "build_id", "key")
    removed = [key for key, each in outcomes.items() if each is None]
    if removed:
        own = delete(ledger).filter_by(build_id=build.id)
        db.execute(own.where(ledger.c.key.in_(removed)))


def failed(db: Connection, build: Build) -> dict[str, str | None]:
    """Map the key of each record that could not be sent to its problem."""
    query = select(ledger.c.key, ledger.c.problem).filter_by(build_id=build.id, state=FAILED)
    return dict(db.execute(query).all())


def totals(db: Connection, build: Build) -> BuildTotals:
    groups = (ledger.c.state, ledger.c.present)
    query = select(*groups, func.count()).filter_by(build_id=build.id).group_by(*groups)
    rows = db.execute(query).all()
    return BuildTotals(
        records=sum(count for _, present, count in rows if present),
        failed=sum(count for state, _, count in rows if state == FAILED),
    )


def missing(db: Connection, live: Build, new: Build) -> int:
    other = ledger.alias()
    kept = exists().where(other.c.build_id == new.id, other.c.key == ledger.c.key, other.c.present)
    query = select(func.count()).where(ledger.c.build_id == live.id, ledger.c.present, ~kept)
    return db.scalar(query) or 0
