"""Candidates that were extracted under another version of their shape."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import ColumnElement, Connection, exists, func, select, tuple_

from kyas.items import Provenance, Stage
from kyas.store import frontiers, urls
from kyas.store.serialise import from_json
from kyas.store.tables import crawl
from kyas.store.tables.flow import candidates, pages

UNREAD = "to be read again"  # in place of a URL's content hash, so that no fetch finds it unchanged


def count(connection: Connection, job: str, fingerprints: Mapping[str, str]) -> int:
    query = select(func.count()).select_from(candidates).where(_is_stale(job, fingerprints))
    return connection.execute(query).scalar_one()


def pages_to_redo(
    connection: Connection, job: str, fingerprints: Mapping[str, str] | None
) -> list[str]:
    """The URLs of stale candidates or, without fingerprints, of all relevant pages. Those that
    have yet to be extracted anyway are left out."""
    if fingerprints is None:
        url = crawl.urls.c.url
        query = select(url).where(crawl.urls.c.job == job, crawl.urls.c.relevant)
    else:
        url = candidates.c.url
        query = select(url).where(_is_stale(job, fingerprints)).distinct()
    on_its_way = exists().where(
        pages.c.job == job, pages.c.url == url, pages.c.stage.in_(list(Stage))
    )
    return list(connection.scalars(query.where(~on_its_way).order_by(url)))


def provenance(connection: Connection, job: str, row: Any) -> Provenance:
    """How the crawl came to the URL of a row."""
    query = select(candidates.c.data).where(candidates.c.job == job, candidates.c.url == row.url)
    if data := connection.scalar(query.order_by(candidates.c.run_id.desc()).limit(1)):
        return from_json(Provenance, data["provenance"])
    return Provenance(crawl_path=urls.path_to(connection, job, row.parent))


def refetch(connection: Connection, job: str, wanted: Collection[str]) -> None:
    urls.amend(connection, job, [{"url": url, "content_hash": UNREAD} for url in wanted])
    frontiers.refetch(connection, job, wanted, progress=None)


def _is_stale(job: str, fingerprints: Mapping[str, str]) -> ColumnElement[bool]:
    current = tuple_(candidates.c.shape, candidates.c.fingerprint).in_(list(fingerprints.items()))
    return (candidates.c.job == job) & ~candidates.c.retired & ~current
