"""Stores the pages of split articles while they wait for each other."""

import zlib
from collections.abc import Collection, Mapping
from dataclasses import asdict
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, Select, bindparam, delete, exists, select, update

from kyas.documents.pagination import Pager
from kyas.extraction.db import pages
from kyas.items import Lease, Page
from kyas.store.engines import upsert
from kyas.store.prepared import PreparedQuery
from kyas.store.tables.articles import article_pages as table
from kyas.store.tables.crawl import UrlState, urls
from kyas.store.urls import key_of


class State(StrEnum):
    AWAITED = "awaited"
    FETCHED = "fetched"
    JOINED = "joined"


_PLACE = PreparedQuery(select(table.c.series, table.c.number).filter_by(key=bindparam("which")))
_IS_COMING = urls.c.state.in_([UrlState.WAITING, UrlState.LEASED])
_OTHER = table.alias()
_IS_AWAITED = exists().where(_OTHER.c.article == table.c.article, _OTHER.c.state == State.AWAITED)
_NO_PAGE = {"page": None, "body": None}


def place_of(db: Connection, job: str, url: str) -> tuple[str, int] | None:
    """Return the series and the number of a URL that an article has named."""
    rows = _PLACE.rows(db, {"which": key_of(job, url)})
    return (rows[0][0], rows[0][1]) if rows else None


def add(db: Connection, job: str, page: Page, pager: Pager) -> list[str]:
    """Store a page, and return the URLs of its article that are awaited from now on."""
    article = key_of(job, pager.series)
    joined = update(table).filter_by(article=article, state=State.JOINED)
    awaited = [*db.scalars(joined.values(state=State.AWAITED).returning(table.c.url))]
    awaited += expect(db, job, pager.series, {page.url: pager.number} | pager.others)
    lease = asdict(page.lease) | {"request": None} if page.lease else None
    data = pages.to_data(page) | {"lease": lease, "others": list(pager.others)}
    own = update(table).filter_by(key=key_of(job, page.url))
    db.execute(own.values(state=State.FETCHED, page=data, body=zlib.compress(page.document.body)))
    return [url for url in awaited if url != page.url]


def expect(db: Connection, job: str, series: str, numbers: Mapping[str, int]) -> list[str]:
    """Add pages to an article, and return the URLs of those that are new."""
    common = {"job": job, "article": key_of(job, series), "series": series}
    common |= {"state": State.AWAITED}
    insert = upsert(db, table).values(is_source=False).on_conflict_do_nothing()
    rows = [common | {"key": key_of(job, u), "url": u, "number": n} for u, n in numbers.items()]
    return list(db.scalars(insert.returning(table.c.url), rows))


def any_fetched(db: Connection, job: str) -> bool:
    return db.scalar(_fetched(job).limit(1)) is not None


def unjoined(db: Connection, job: str) -> list[bytes]:
    """Return the articles that have fetched pages."""
    return list(db.scalars(_fetched(job).distinct()))


def with_none_queued(db: Connection, job: str) -> list[bytes]:
    """Return the unjoined articles of which the crawl will bring no more."""
    is_queued = _IS_AWAITED.where(urls.c.key == _OTHER.c.key, _IS_COMING)
    return list(db.scalars(_fetched(job).where(~is_queued).distinct()))


def completed_by(db: Connection, job: str, url: str) -> list[bytes]:
    """Return a page's article, if all its pages have come."""
    return list(db.scalars(_fetched(job).filter_by(key=key_of(job, url)).where(~_IS_AWAITED)))


def _fetched(job: str) -> Select[bytes]:
    return select(table.c.article).filter_by(job=job, state=State.FETCHED)


def rows_of(db: Connection, article: bytes) -> list[Any]:
    query = select(table).filter_by(article=article)
    return list(db.execute(query.order_by(table.c.number, table.c.url)))


def load(row: Any) -> Page:
    page = pages.from_data(row.url, row.page, zlib.decompress(row.body))
    page.document.fetched_at = page.crawled_at
    page.lease = Lease(**row.page["lease"]) if row.page["lease"] else None
    return page


def drop_bodies(db: Connection, article: bytes) -> None:
    db.execute(update(table).filter_by(article=article).values(state=State.JOINED, **_NO_PAGE))


def keep_only(
    db: Connection, article: bytes, sources: Collection[str], copies: Collection[str]
) -> None:
    """Remember which pages make an article, and forget the others."""
    others = table.c.url.not_in([*sources, *copies])
    db.execute(delete(table).filter_by(article=article).where(others))
    own = update(table).filter_by(article=article)
    db.execute(own.values(is_source=table.c.url.in_(sources)))
    drop_bodies(db, article)
