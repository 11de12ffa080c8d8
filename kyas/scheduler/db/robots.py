"""Caches robots.txt files for all runs, jobs and processes of a database."""

import time
import zlib
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, func, select, tuple_

from kyas.store.engines import put_rows
from kyas.store.tables.crawl import queues
from kyas.store.tables.downloads import robots_files as files
from kyas.utils.robots import CACHE_SECONDS

MAX_TABLE_BYTES = 64 * 1024 * 1024
ROW_BYTES = 200  # what a row takes besides its body

_FRESH = select(files.c.fetched_at, files.c.body).where(
    files.c.host == bindparam("host"),
    files.c.scheme == bindparam("scheme"),
    files.c.fetched_at > bindparam("oldest"),
)


@dataclass(frozen=True)
class RobotsFile:
    scheme: str
    host: str
    fetched_at: float
    body: bytes  # empty if the host has none


def get(db: Connection, scheme: str, host: str) -> RobotsFile | None:
    """Return a file, unless it has expired."""
    asked = {"scheme": scheme, "host": host, "oldest": time.time() - CACHE_SECONDS}
    row = db.execute(_FRESH, asked).first()
    return RobotsFile(scheme, host, row.fetched_at, zlib.decompress(row.body)) if row else None


def put(db: Connection, file: RobotsFile) -> None:
    row = {"host": file.host, "scheme": file.scheme, "fetched_at": file.fetched_at}
    put_rows(db, files, [row | {"body": zlib.compress(file.body)}], "host", "scheme")


def forget(db: Connection, scheme: str, host: str) -> None:
    db.execute(delete(files).filter_by(scheme=scheme, host=host))


def forget_hosts_of(db: Connection, frontier_id: int) -> None:
    hosts = select(queues.c.host).where(queues.c.frontier_id == frontier_id)
    db.execute(delete(files).where(files.c.host.in_(hosts)))


def prune(db: Connection, max_bytes: int = MAX_TABLE_BYTES) -> None:
    """Delete the expired files, and the oldest ones beyond `max_bytes`."""
    db.execute(delete(files).where(files.c.fetched_at <= time.time() - CACHE_SECONDS))
    total = func.sum(func.length(files.c.body) + ROW_BYTES).over(order_by=files.c.fetched_at.desc())
    sized = select(files.c.host, files.c.scheme, total.label("total")).subquery()
    beyond = select(sized.c.host, sized.c.scheme).where(sized.c.total > max_bytes)
    db.execute(delete(files).where(tuple_(files.c.host, files.c.scheme).in_(beyond)))
