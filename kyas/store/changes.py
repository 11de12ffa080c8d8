"""Logs which records and entries have changed, in commit order, for the search indices."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, Text, bindparam, func, select, text

from kyas.items import Stage
from kyas.store.backlog import table_of
from kyas.store.engines import put_rows
from kyas.store.prepared import PreparedUpdate
from kyas.store.tables.crawl import jobs
from kyas.store.tables.deliveries import deliveries
from kyas.store.tables.flow import candidates, records
from kyas.store.tables.library import entries
from kyas.store.tables.search import changes, signals
from kyas.utils.urls import without_anchor

# Writers exclude each other, so a serial is never committed after a greater one.
_NEXT = "(SELECT coalesce(max(serial), 0) + 1 FROM search_changes)"
_NOTE = PreparedUpdate(
    text(
        f"""INSERT INTO search_changes (key, job, shape, page, serial) VALUES (:key, :job,
    coalesce((SELECT shape FROM candidates WHERE candidate_id = :key), ''), :page, {_NEXT})
    ON CONFLICT (key) DO UPDATE
    SET shape = excluded.shape, page = excluded.page, serial = excluded.serial"""
    ).bindparams(bindparam("key", type_=Text))
)
_TOUCH = text(f"UPDATE search_changes SET serial = {_NEXT} WHERE key = :key")


class Change(NamedTuple):
    key: str
    job: str
    shape: str
    serial: int


_CHANGES = select(*(changes.c[name] for name in Change._fields))


class RecordToIndex(NamedTuple):
    data: dict[str, Any] | None  # None once it is removed
    outline: list[Any] | None
    signals: dict[str, float] | None
    retracted: bool
    private: bool | None


class EntryToIndex(NamedTuple):
    data: dict[str, Any]
    is_out: bool  # at a library
    url: str | None


def note(db: Connection, job: str, key: str, url: str | None = None) -> None:
    """Log that a record or an entry was written."""
    _NOTE.execute(db, [{"key": key, "job": job, "page": page_key(url) if url else url}])


def touch(db: Connection, key: str) -> None:
    """Log that an already logged record or entry has changed or gone."""
    db.execute(_TOUCH, {"key": key})


def page_key(url: str) -> str:
    address = without_anchor(url).partition("://")[2].removeprefix("www.")
    return address.rstrip("/")[:600]


def latest(db: Connection) -> int:
    return db.scalar(select(func.max(changes.c.serial))) or 0


def is_any_waiting(db: Connection, stages: Collection[Stage]) -> bool:
    """Return whether a record waits for one of these stages and is not held back."""
    for stage in sorted(stages, key=list(Stage).index):  # so one that moves on is still seen
        table = table_of(stage)
        waiting = select(table.c.id).filter_by(stage=stage, reason=None)
        if db.scalar(waiting.where(table.c.job.in_(select(jobs.c.name))).limit(1)):
            return True
    return False


def has_any(db: Connection, job: str, shapes: Collection[str]) -> bool:
    query = select(changes.c.key).where(changes.c.job == job, changes.c.shape.in_(shapes))
    return db.scalar(query.limit(1)) is not None


def since(db: Connection, serial: int, limit: int) -> list[Change]:
    query = _CHANGES.where(changes.c.serial > serial)
    return [Change(*row) for row in db.execute(query.order_by("serial").limit(limit))]


def of_keys(db: Connection, keys: Collection[str]) -> list[Change]:
    query = _CHANGES.where(changes.c.key.in_(keys))
    return [Change(*row) for row in db.execute(query)]


def of_other_jobs(db: Connection, keys: Collection[str]) -> list[Change]:
    """Return the records that other jobs have of the same pages."""
    own = changes.alias()
    query = _CHANGES.where(own.c.key.in_(keys))
    query = query.join(own, (own.c.page == changes.c.page) & (own.c.job != changes.c.job))
    return [Change(*row) for row in db.execute(query.distinct())]


def stored_records(db: Connection, keys: Collection[str]) -> dict[str, RecordToIndex]:
    columns = (records.c.data, records.c.outline, signals.c.data, candidates.c.retracted)
    query = (
        select(changes.c.key, *columns, records.c.private)
        .join(candidates, candidates.c.candidate_id == changes.c.key)
        .outerjoin(records, records.c.candidate_id == changes.c.key)
        .outerjoin(signals, signals.c.page == changes.c.page)
        .where(changes.c.key.in_(keys))
    )
    return {key: RecordToIndex(*rest) for key, *rest in db.execute(query)}


def stored_entries(db: Connection, keys: Collection[str]) -> dict[str, EntryToIndex]:
    """Return the entries with these ids that are not withdrawn."""
    out = select(deliveries.c.entry_id, deliveries.c.remote_url).order_by(deliveries.c.id)
    out = out.where(deliveries.c.entry_id.in_(keys), deliveries.c.remote_id.is_not(None))
    urls = dict(db.execute(out).all())
    query = select(entries.c.entry_id, entries.c.data).where(~entries.c.withdrawn)
    rows = db.execute(query.where(entries.c.entry_id.in_(keys)))
    return {key: EntryToIndex(data, key in urls, urls.get(key)) for key, data in rows}


def put_signals(db: Connection, given: Mapping[str, Mapping[str, float]]) -> tuple[int, int]:
    """Store signals by `page_key`. Return how many pages changed, and how many have no record."""
    rows = db.execute(select(signals).where(signals.c.page.in_(given)))
    old = {row.page: row.data for row in rows}
    new = {page: old.get(page, {}) | dict(values) for page, values in given.items()}
    changed = {page: data for page, data in new.items() if data != old.get(page)}
    query = select(changes.c.page, changes.c.key).where(changes.c.page.in_(given))
    known = db.execute(query).all()
    put_rows(db, signals, [{"page": p, "data": data} for p, data in changed.items()], "page")
    if touched := [{"key": key} for page, key in known if page in changed]:
        db.execute(_TOUCH, touched)
    return len(changed), len(given.keys() - {page for page, _ in known})
