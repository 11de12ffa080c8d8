"""Seed queries, their batches (the table `tranches`), and their yields."""

import time
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, exists, func, insert, select, update

from kyas.store.engines import upsert
from kyas.store.tables.collections import baseline
from kyas.store.tables.crawl import IS_LEASED, IS_WAITING, urls
from kyas.store.tables.library import entries, subjects
from kyas.store.tables.seeds import seed_queries, tranches


class Cell(NamedTuple):
    category_id: int | None = None
    province_id: int | None = None


NO_CELL = Cell()


@dataclass(frozen=True)
class SourceKey:
    job: str
    source: str
    fingerprint: str

    @property
    def owns_query(self) -> ColumnElement[bool]:
        return and_(*(seed_queries.c[name] == value for name, value in asdict(self).items()))


@dataclass(frozen=True)
class SeedQuery:
    text: str
    cursor: dict[str, Any] | None  # None once it is read to its end
    cell: Cell = NO_CELL
    led_by: int | None = None  # the batch that gave its cursor


@dataclass(frozen=True)
class SeedBatch:
    id: int
    cell: Cell
    added_at: float
    size: int
    waiting: int  # of its seeds
    fetched: int  # of its seeds and their references
    kept: int  # of those, the relevant ones

    @property
    def pending(self) -> bool:
        return bool(self.waiting and not self.fetched)


class SourceTotals(NamedTuple):
    batches: int
    offered: int


def queries(db: Connection, key: SourceKey) -> dict[str, SeedQuery]:
    rows = db.execute(select(seed_queries).where(key.owns_query).order_by(seed_queries.c.id))
    return {
        r.query: SeedQuery(r.query, r.cursor, Cell(r.category_id, r.province_id), r.led_by)
        for r in rows
    }


def asked_queries(db: Connection, key: SourceKey) -> set[str]:
    return set(db.scalars(select(seed_queries.c.query).where(key.owns_query)))


def advance(
    db: Connection,
    key: SourceKey,
    query: SeedQuery,
    cursor: dict[str, Any] | None,
    branches: Mapping[str, dict[str, Any]],
) -> int | None:
    """Record that a page was read. Return its batch's id, or None if another crawler was first."""
    add = upsert(db, seed_queries).on_conflict_do_nothing()
    first = {"query": query.text, "cursor": query.cursor, **query.cell._asdict()}
    db.execute(add, asdict(key) | first)
    this = key.owns_query & (seed_queries.c.query == query.text)
    row = db.execute(select(seed_queries.c.id, seed_queries.c.led_by).where(this)).one()
    if row.led_by != query.led_by:
        return None
    new = insert(tranches).values(query_id=row.id, added_at=time.time(), offered=0, size=0)
    batch_id: int = db.execute(new.returning(tranches.c.id)).scalar_one()
    db.execute(update(seed_queries).where(this).values(cursor=cursor, led_by=batch_id))
    for text, start in branches.items():
        db.execute(add, asdict(key) | {"query": text, "cursor": start, "led_by": batch_id})
    return batch_id


def set_batch_size(db: Connection, batch_id: int, offered: int, size: int) -> None:
    change = update(tranches).where(tranches.c.id == batch_id)
    db.execute(change.values(offered=offered, size=size))


def totals(db: Connection, key: SourceKey) -> SourceTotals:
    query = select(func.count(), func.coalesce(func.sum(tranches.c.offered), 0))
    return SourceTotals(*db.execute(query.join(seed_queries).where(key.owns_query)).one())


def history(db: Connection, key: SourceKey, limit: int | None = None) -> list[SeedBatch]:
    """Return a source's batches, the latest first."""
    cell = seed_queries.c.category_id, seed_queries.c.province_id
    latest = (
        select(tranches.c.id, *cell, tranches.c.added_at, tranches.c.size)
        .join(seed_queries)
        .where(key.owns_query)
        .order_by(tranches.c.id.desc())
        .limit(limit)
        .subquery()
    )
    count = func.count(urls.c.id)
    query = (
        select(
            latest,
            count.filter(IS_WAITING | IS_LEASED, urls.c.depth == 0),
            count.filter(urls.c.outcome != "redirect"),
            count.filter(urls.c.relevant),
        )
        .outerjoin(urls, urls.c.tranche_id == latest.c.id)
        .group_by(*latest.c)
        .order_by(latest.c.id.desc())
    )
    return [SeedBatch(r[0], Cell(r[1], r[2]), *r[3:]) for r in db.execute(query)]


def coverage(db: Connection, job: str) -> dict[Cell, int]:
    """Count the subjects in each cell that have an imported record or an entry."""
    imported = exists().where(baseline.c.subject_id == subjects.c.id)
    written = exists().where(entries.c.subject_id == subjects.c.id, ~entries.c.withdrawn)
    ids = (subjects.c.profile[name].as_integer().label(name) for name in Cell._fields)
    cells = select(*ids).where(subjects.c.job == job, imported | written).subquery()
    rows = db.execute(select(cells, func.count()).group_by(*cells.c))
    return {Cell(category, province): count for category, province, count in rows}
