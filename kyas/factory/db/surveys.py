"""What a factory session has found and fetched, and the events that tell of it."""

from __future__ import annotations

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


def add_urls(connection: Connection, session: int, urls: Iterable[str]) -> int:
    """Returns how many were new. Their event names their ids, so no URL is stored twice."""
    if not (rows := [{"session_id": session, "key": key_of(url), "url": url} for url in urls]):
        return 0
    last = select(func.coalesce(func.max(found.c.id), 0)).where(found.c.session_id == session)
    after = connection.execute(last).scalar_one()
    connection.execute(upsert(connection, found).on_conflict_do_nothing(), rows)
    new = select(func.count()).where(found.c.session_id == session, found.c.id > after)
    if count := connection.execute(new).scalar_one():
        emit(connection, session, "urls", after=after, count=count)
    return count


def urls(connection: Connection, session: int, after: int, limit: int) -> Sequence[Any]:
    """Rows of `id`, `key` and `url`, in the order in which they were found."""
    query = select(found.c.id, found.c.key, found.c.url).order_by(found.c.id).limit(limit)
    return connection.execute(query.where(found.c.session_id == session, found.c.id > after)).all()


def add_listings(connection: Connection, session: int, wanted: Iterable[str], depth: int) -> None:
    rows = [{"session_id": session, "role": LISTING, "url": url, "depth": depth} for url in wanted]
    if rows:
        connection.execute(upsert(connection, fetches).on_conflict_do_nothing(), rows)


def waiting_listings(connection: Connection, session: int, limit: int) -> Sequence[Any]:
    query = select(fetches).filter_by(session_id=session, role=LISTING)
    query = query.where(fetches.c.data.is_(None)).order_by(fetches.c.id)
    return connection.execute(query.limit(limit)).all()


def settle(connection: Connection, session: int, role: str, url: str, data: dict[str, Any]) -> None:
    key = {"session_id": session, "role": role, "url": url}
    put_rows(connection, fetches, [{**key, "data": data}], *key)


def forget_pages(connection: Connection, session: int, unwanted: Sequence[str]) -> None:
    which = delete(fetches).filter_by(session_id=session, role=PAGE)
    connection.execute(which.where(fetches.c.url.in_(unwanted)))


def pages(connection: Connection, session: int) -> dict[str, dict[str, Any]]:
    query = select(fetches.c.url, fetches.c.data).filter_by(session_id=session, role=PAGE)
    return dict(connection.execute(query.order_by(fetches.c.id)).all())


def count_pages(connection: Connection, session: int) -> int:
    query = select(func.count()).select_from(fetches).filter_by(session_id=session, role=PAGE)
    return connection.execute(query).scalar_one()


def emit(connection: Connection, session: int, kind: str, /, **data: Any) -> None:
    """Writers exclude each other, so events become visible in the order of their ids."""
    row = {"session_id": session, "at": time.time(), "type": kind, "data": data}
    connection.execute(insert(events), row)


def log(connection: Connection, session: int, message: str, level: str = "info") -> None:
    emit(connection, session, "log", level=level, message=message)


def events_after(connection: Connection, session: int, after: int, limit: int) -> Sequence[Any]:
    query = select(events).where(events.c.session_id == session, events.c.id > after)
    return connection.execute(query.order_by(events.c.id).limit(limit)).all()


def last_events(
    connection: Connection, session: int, limit: int, kind: str | None = None
) -> Sequence[Any]:
    query = select(events).filter_by(session_id=session, **({"type": kind} if kind else {}))
    return connection.execute(query.order_by(events.c.id.desc()).limit(limit)).all()[::-1]
