"""Seed sources' queries, their tranches, and what those have yielded."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, exists, func, insert, select, update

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
        held = seed_queries.c
        edition = (held.source == self.source) & (held.fingerprint == self.fingerprint)
        return (held.job == self.job) & edition


@dataclass(frozen=True)
class SeedQuery:
    text: str
    cursor: dict[str, Any] | None  # None once it is read to its end
    cell: Cell = NO_CELL
    led_by: int | None = None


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
    tranches: int
    offered: int


def queries(connection: Connection, key: SourceKey) -> dict[str, SeedQuery]:
    rows = connection.execute(
        select(seed_queries).where(key.owns_query).order_by(seed_queries.c.id)
    )
    return {
        row.query: SeedQuery(
            row.query, row.cursor, Cell(row.category_id, row.province_id), row.led_by
        )
        for row in rows
    }


def asked(connection: Connection, key: SourceKey) -> set[str]:
    return set(connection.scalars(select(seed_queries.c.query).where(key.owns_query)))


def advance(
    connection: Connection,
    key: SourceKey,
    query: SeedQuery,
    cursor: dict[str, Any] | None,
    branches: Mapping[str, dict[str, Any]],
) -> int | None:
    """Note that a page is read, and return its tranche; None if another crawler has done so."""
    add = upsert(connection, seed_queries).on_conflict_do_nothing()
    first = {"query": query.text, "cursor": query.cursor, **query.cell._asdict()}
    connection.execute(add, asdict(key) | first)
    this = key.owns_query & (seed_queries.c.query == query.text)
    row = connection.execute(select(seed_queries.c.id, seed_queries.c.led_by).where(this)).one()
    if row.led_by != query.led_by:
        return None
    new = insert(tranches).values(query_id=row.id, added_at=time.time(), offered=0, size=0)
    tranche: int = connection.execute(new.returning(tranches.c.id)).scalar_one()
    connection.execute(update(seed_queries).where(this).values(cursor=cursor, led_by=tranche))
    for text, start in branches.items():
        connection.execute(add, asdict(key) | {"query": text, "cursor": start, "led_by": tranche})
    return tranche


def measure(connection: Connection, tranche: int, offered: int, size: int) -> None:
    change = update(tranches).where(tranches.c.id == tranche)
    connection.execute(change.values(offered=offered, size=size))


def totals(connection: Connection, key: SourceKey) -> SourceTotals:
    query = select(func.count(), func.coalesce(func.sum(tranches.c.offered), 0))
    return SourceTotals(*connection.execute(query.join(seed_queries).where(key.owns_query)).one())


def history(connection: Connection, key: SourceKey, limit: int | None = None) -> list[SeedBatch]:
    """A source's tranches, the latest first."""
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
    return [SeedBatch(r[0], Cell(r[1], r[2]), *r[3:]) for r in connection.execute(query)]


def coverage(connection: Connection, job: str) -> dict[Cell, int]:
    """How many subjects in each cell have an imported record or an entry."""
    imported = exists().where(baseline.c.subject_id == subjects.c.id)
    written = exists().where(entries.c.subject_id == subjects.c.id, ~entries.c.withdrawn)
    ids = (subjects.c.profile[name].as_integer().label(name) for name in Cell._fields)
    cells = select(*ids).where(subjects.c.job == job, imported | written).subquery()
    rows = connection.execute(select(cells, func.count()).group_by(*cells.c))
    return {Cell(category, province): count for category, province, count in rows}
