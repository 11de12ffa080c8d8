"""Keeps a version of a page that is replaced before it has given its points."""

import zlib
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, delete, exists, insert, select, update

from kyas.documents import Document
from kyas.items import Page, Stage
from kyas.publishing.db import fetch_times
from kyas.store import Store
from kyas.store.tables.flow import candidates, pages
from kyas.store.tables.history import replaced_pages
from kyas.store.tables.pdfs import pdfs, units

_HAS_WAITING_RECORD = exists().where(
    candidates.c.job == pages.c.job,
    candidates.c.url == pages.c.url,
    candidates.c.content_hash == pages.c.content_hash,
    candidates.c.stage.is_not(None),
    ~candidates.c.retired,
)
_IS_UNFINISHED = pages.c.stage.is_not(None) | _HAS_WAITING_RECORD
_HAS_UNFINISHED_UNIT = exists().where(
    units.c.job == pdfs.c.job,
    units.c.pdf_url == pdfs.c.url,
    units.c.pdf_hash == pdfs.c.content_hash,
    pages.c.job == units.c.job,
    pages.c.url == units.c.url,
    _IS_UNFINISHED,
)
_PAGE = select(pages.c.body_key, pages.c.content_hash, pages.c.stage, pages.c.data).where(
    pages.c.job == bindparam("job"), pages.c.url == bindparam("url"), _IS_UNFINISHED
)
_PDF = select(pdfs.c.body_key).where(
    pdfs.c.job == bindparam("job"),
    pdfs.c.url == bindparam("url"),
    pdfs.c.stage.is_not(None) | _HAS_UNFINISHED_UNIT,
)


@dataclass(frozen=True)
class ReplacedPage:
    id: int
    page: Page
    fetches: list[tuple[int, int]]


def keep_if_unfinished(store: Store, job: str, url: str) -> None:
    """Copy a URL's stored version, if it still waits for a stage. Call it before replacing that."""
    with store.read() as db:
        found = _unfinished(db, job, url)
    if found is None:
        return
    key, row = found
    with suppress(FileNotFoundError):  # a worker has finished it meanwhile
        row["packed"] = zlib.compress(store.blobs.get(key), 1)
        store.write(lambda db: db.execute(insert(replaced_pages), row).rowcount)


def add(db: Connection, job: str, document: Document, fetch: tuple[int, int]) -> int:
    """Keep a version that the gate has not seen, and return the id of the copy."""
    headers = {k: v for k, v in document.headers.items() if k.startswith("content-")}
    row = {"job": job, "url": document.url, "relevant": False, "headers": headers}
    content = {"packed": zlib.compress(document.body, 1), "fetches": [fetch]}
    which: int = db.scalar(insert(replaced_pages).returning(replaced_pages.c.id), row | content)
    return which


def add_fetch(db: Connection, which: int, fetch: tuple[int, int]) -> None:
    fetches = db.scalar(select(replaced_pages.c.fetches).filter_by(id=which)) or []
    db.execute(update(replaced_pages).filter_by(id=which).values(fetches=[*fetches, fetch]))


def next_after(db: Connection, job: str, after: int) -> ReplacedPage | None:
    query = select(replaced_pages).where(replaced_pages.c.job == job, replaced_pages.c.id > after)
    row = db.execute(query.order_by(replaced_pages.c.id).limit(1)).first()
    if row is None:
        return None
    document = Document(row.url, zlib.decompress(row.packed), row.headers)
    page = Page(url=row.url, document=document, relevant=row.relevant or None)
    return ReplacedPage(row.id, page, [(time, run) for time, run in row.fetches])


def remove(db: Connection, replaced: ReplacedPage) -> bool:
    """Return False if another worker came first."""
    return bool(db.execute(delete(replaced_pages).filter_by(id=replaced.id)).rowcount)


def _unfinished(db: Connection, job: str, url: str) -> tuple[str, dict[str, Any]] | None:
    """Return the key of the body, and the other columns of its copy."""
    version = fetch_times.get(db, job, url)
    if version is None:
        return None
    about = {"job": job, "url": url}
    row = about | {"fetches": version.fetches}
    if version.content_hash is None:
        key = db.scalar(_PDF.order_by(pdfs.c.stage.is_(None)), about)
        return (key, row | {"relevant": False, "headers": {}}) if key else None
    for page in db.execute(_PAGE, about):
        if page.content_hash == version.content_hash:
            columns = {"relevant": page.stage != Stage.GATE, "headers": page.data["headers"]}
            return page.body_key, row | columns
    return None
