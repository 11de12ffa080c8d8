"""Queries for the URLs, fetches and events of a factory session."""

import time
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select

from kyas.store.engines import put_rows, upsert
from kyas.store.tables.factory import events, fetches, found

LISTING, PAGE = "listing", "page"


def key_of(url: str) -> int:
    return int.from_bytes(blake2b(url.encode(), digest_size=8).digest(), signed=True)


def add_urls(db: Connection, session: int, urls: Iterable[str]) -> int:
    """Store URLs, and return how many were new. Their event refers to them by id, to save space."""
    rows = [{"session_id": session, "key": key_of(url), "url": url} for url in urls]
    if not rows:
        return 0
    last = select(func.coalesce(func.max(found.c.id), 0)).where(found.c.session_id == session)
    after = db.execute(last).scalar_one()
    db.execute(upsert(db, found).on_conflict_do_nothing(), rows)
    new = select(func.count()).where(found.c.session_id == session, found.c.id > after)
    count = db.execute(new).scalar_one()
    if count:
        emit(db, session, "urls", after=after, count=count)
    return count


def urls(db: Connection, session: int, after: int, limit: int) -> Sequence[Any]:
    """Return rows of `id`, `key` and `url`, in the order in which they were found."""
    query = select(found.c.id, found.c.key, found.c.url).order_by(found.c.id).limit(limit)
    return db.execute(query.where(found.c.session_id == session, found.c.id > after)).all()


def add_listings(db: Connection, session: int, wanted: Iterable[str], depth: int) -> None:
    rows = [{"session_id": session, "role": LISTING, "url": url, "depth": depth} for url in wanted]
    if rows:
        db.execute(upsert(db, fetches).on_conflict_do_nothing(), rows)


def next_listing(db: Connection, session: int) -> Any:
    query = select(fetches).filter_by(session_id=session, role=LISTING)
    query = query.where(fetches.c.data.is_(None)).order_by(fetches.c.id)
    return db.execute(query.limit(1)).first()


def save_fetch(db: Connection, session: int, role: str, url: str, data: dict[str, Any]) -> None:
    key = {"session_id": session, "role": role, "url": url}
    put_rows(db, fetches, [{**key, "data": data}], *key)


def forget_pages(db: Connection, session: int, unwanted: Sequence[str]) -> None:
    which = delete(fetches).filter_by(session_id=session, role=PAGE)
    db.execute(which.where(fetches.c.url.in_(unwanted)))


def pages(db: Connection, session: int) -> dict[str, dict[str, Any]]:
    query = select(fetches.c.url, fetches.c.data).filter_by(session_id=session, role=PAGE)
    return dict(db.execute(query.order_by(fetches.c.id)).all())


def count_pages(db: Connection, session: int) -> int:
    query = select(func.count()).select_from(fetches).filter_by(session_id=session, role=PAGE)
    return db.execute(query).scalar_one()


def emit(db: Connection, session: int, kind: str, /, **data: Any) -> None:
    """Store an event. Writers exclude each other, so events appear in the order of their ids."""
    row = {"session_id": session, "at": time.time(), "type": kind, "data": data}
    db.execute(insert(events), row)


def log(db: Connection, session: int, message: str, level: str = "info") -> None:
    emit(db, session, "log", level=level, message=message)


def events_after(db: Connection, session: int, after: int, limit: int) -> Sequence[Any]:
    query = select(events).where(events.c.session_id == session, events.c.id > after)
    return db.execute(query.order_by(events.c.id).limit(limit)).all()


def last_events(db: Connection, session: int, limit: int, kind: str | None = None) -> Sequence[Any]:
    query = select(events).filter_by(session_id=session)
    if kind:
        query = query.filter_by(type=kind)
    return db.execute(query.order_by(events.c.id.desc()).limit(limit)).all()[::-1]
