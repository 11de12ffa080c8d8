"""Stores what is known of each page of a mirrored site, and which are yet to be read."""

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


def due(db: Connection, job: str) -> list[Due]:
    query = select(mirrored.c.path, mirrored.c.page, mirrored.c.problem).filter_by(job=job)
    return [Due(*row) for row in db.execute(query.where(_IS_DUE).order_by("path"))]


def sweep(db: Connection, job: str, depth: Depth) -> None:
    """Mark pages to be read again, unless an interrupted sweep of this depth can be resumed."""
    own = mirrored.c.job == job
    unfinished = select(mirrored.c.path).where(own, mirrored.c.problem.is_(None))
    if db.scalar(unfinished.filter_by(due=depth).limit(1)) is None:
        which = [] if depth == "full" else [_IS_LISTING, ~_IS_DUE]
        db.execute(update(mirrored).where(own, *which).values(due=depth))


def last_page(db: Connection, job: str) -> int:
    return db.scalar(select(func.max(mirrored.c.page)).where(mirrored.c.job == job)) or 0


def queue_listings(db: Connection, job: str, pages: Iterable[Due]) -> None:
    _mark_due(db, job, [{"path": one.path, "page": one.page} for one in pages])


def queue_entries(db: Connection, job: str, cards: Mapping[str, str]) -> list[Due]:
    """Mark the entries whose cards are new or changed as due, and return them."""
    query = select(mirrored.c.path, mirrored.c.card).where(_at(job, cards))
    known = dict(db.execute(query).all())
    changed = [
        {"path": path, "card": card} for path, card in cards.items() if known.get(path) != card
    ]
    _mark_due(db, job, changed)
    return [Due(row["path"]) for row in changed]


def mark_read(db: Connection, job: str, path: str, row: dict[str, str] | None = None) -> None:
    """Mark a page as read. An entry's `row` is kept until it is imported."""
    values = {"due": None, "problem": None, "unimported": row}
    db.execute(update(mirrored).where(_at(job, [path])).values(**values))


def fail(db: Connection, job: str, path: str, problem: str) -> None:
    db.execute(update(mirrored).where(_at(job, [path])).values(problem=problem))


def forget_listings(db: Connection, job: str, from_page: int) -> None:
    db.execute(delete(mirrored).where(mirrored.c.job == job, mirrored.c.page >= from_page))


def unimported(db: Connection, job: str) -> dict[str, dict[str, str]]:
    query = select(mirrored.c.path, mirrored.c.unimported).filter_by(job=job).order_by("path")
    return dict(db.execute(query.where(mirrored.c.unimported.is_not(None))).all())


def mark_imported(db: Connection, job: str, paths: Collection[str]) -> None:
    db.execute(update(mirrored).where(_at(job, paths)).values(unimported=None))


def _mark_due(db: Connection, job: str, rows: list[dict[str, Any]]) -> None:
    if rows:
        insert = upsert(db, mirrored)
        changes: dict[str, Any] = {name: insert.excluded[name] for name in rows[0]}
        changes["due"] = func.coalesce(mirrored.c.due, "new")
        db.execute(
            insert.on_conflict_do_update(index_elements=["job", "path"], set_=changes),
            [row | {"job": job, "due": "new"} for row in rows],
        )


def _at(job: str, paths: Collection[str]) -> ColumnElement[bool]:
    return (mirrored.c.job == job) & mirrored.c.path.in_(list(paths))
