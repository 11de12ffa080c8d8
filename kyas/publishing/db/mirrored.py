"""What is known of each page of a mirrored site, and which are yet to be read."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, select, update

from kyas.store.engines import upsert
from kyas.store.tables.collections import mirrored

Depth = Literal["new", "scan", "full"]

_IS_LISTING = mirrored.c.page.is_not(None)
_IS_DUE = mirrored.c.due.is_not(None)


class Due(NamedTuple):
    path: str
    page: int | None = None  # of a listing
    problem: str | None = None  # why an earlier run could not read it


def due(connection: Connection, job: str) -> list[Due]:
    query = select(mirrored.c.path, mirrored.c.page, mirrored.c.problem).filter_by(job=job)
    return [Due(*row) for row in connection.execute(query.where(_IS_DUE).order_by("path"))]


def sweep(connection: Connection, job: str, depth: Depth) -> None:
    """Have pages read again, unless such a sweep was cut short and is to go on."""
    own = mirrored.c.job == job
    unfinished = select(mirrored.c.path).where(own, mirrored.c.problem.is_(None))
    if connection.scalar(unfinished.filter_by(due=depth).limit(1)) is None:
        which = [] if depth == "full" else [_IS_LISTING, ~_IS_DUE]
        connection.execute(update(mirrored).where(own, *which).values(due=depth))


def last_page(connection: Connection, job: str) -> int:
    return connection.scalar(select(func.max(mirrored.c.page)).where(mirrored.c.job == job)) or 0


def want_listings(connection: Connection, job: str, pages: Iterable[Due]) -> None:
    _want(connection, job, [{"path": one.path, "page": one.page} for one in pages])


def want_entries(connection: Connection, job: str, cards: Mapping[str, str]) -> list[Due]:
    """Those whose cards are new or have changed."""
    query = select(mirrored.c.path, mirrored.c.card).where(_at(job, cards))
    known = dict(connection.execute(query).all())
    news = [{"path": path, "card": card} for path, card in cards.items() if known.get(path) != card]
    _want(connection, job, news)
    return [Due(row["path"]) for row in news]


def settle(connection: Connection, job: str, path: str, row: dict[str, str] | None = None) -> None:
    """An entry's `row` waits here until it is imported."""
    values = {"due": None, "problem": None, "unimported": row}
    connection.execute(update(mirrored).where(_at(job, [path])).values(**values))


def fail(connection: Connection, job: str, path: str, problem: str) -> None:
    connection.execute(update(mirrored).where(_at(job, [path])).values(problem=problem))


def forget_listings(connection: Connection, job: str, from_page: int) -> None:
    connection.execute(delete(mirrored).where(mirrored.c.job == job, mirrored.c.page >= from_page))


def unimported(connection: Connection, job: str) -> dict[str, dict[str, str]]:
    query = select(mirrored.c.path, mirrored.c.unimported).filter_by(job=job).order_by("path")
    return dict(connection.execute(query.where(mirrored.c.unimported.is_not(None))).all())


def mark_imported(connection: Connection, job: str, paths: Collection[str]) -> None:
    connection.execute(update(mirrored).where(_at(job, paths)).values(unimported=None))


def _want(connection: Connection, job: str, rows: list[dict[str, Any]]) -> None:
    if rows:
        insert = upsert(connection, mirrored)
        changes: dict[str, Any] = {name: insert.excluded[name] for name in rows[0]}
        changes["due"] = func.coalesce(mirrored.c.due, "new")
        connection.execute(
            insert.on_conflict_do_update(index_elements=["job", "path"], set_=changes),
            [row | {"job": job, "due": "new"} for row in rows],
        )


def _at(job: str, paths: Collection[str]) -> ColumnElement[bool]:
    return (mirrored.c.job == job) & mirrored.c.path.in_(list(paths))
