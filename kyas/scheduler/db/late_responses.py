"""Stores the responses to stalled requests, until their pages are stored."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, delete, exists, select

from kyas.store.engines import put_rows
from kyas.store.tables.crawl import IS_LEASED, IS_WAITING, urls
from kyas.store.tables.downloads import late_responses


@dataclass(frozen=True)
class LateResponse:
    headers: bytes
    body: bytes


def put(db: Connection, url_id: int, response: LateResponse) -> None:
    current = db.scalar(select(urls.c.round).where(urls.c.id == url_id))
    row = {"url_id": url_id, "round": current, "headers": response.headers, "body": response.body}
    put_rows(db, late_responses, [row], "url_id")


def get(db: Connection, url_id: int) -> LateResponse | None:
    row = db.execute(select(late_responses).filter_by(url_id=url_id)).first()
    return LateResponse(row.headers, row.body) if row else None


def forget(db: Connection, url_ids: Collection[int]) -> None:
    db.execute(delete(late_responses).where(late_responses.c.url_id.in_(url_ids)))


def prune(db: Connection) -> set[int]:
    """Delete the responses that no URL waits for in their round, and return the others' URL ids."""
    awaited = exists().where(
        urls.c.id == late_responses.c.url_id,
        urls.c.round == late_responses.c.round,
        IS_WAITING | IS_LEASED,
    )
    db.execute(delete(late_responses).where(~awaited))
    return set(db.scalars(select(late_responses.c.url_id)))
