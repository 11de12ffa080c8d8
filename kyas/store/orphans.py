"""Finds blobs that no row names, which a kill between a blob and its row leaves behind."""

import time
from collections.abc import Callable, Collection, Iterator

from sqlalchemy import Connection, func, select

from kyas.store.blob_folders import shared_until
from kyas.store.blobs import trace_key
from kyas.store.store import Store
from kyas.store.tables.crawl import runs
from kyas.store.tables.deliveries import deliveries
from kyas.store.tables.flow import pages
from kyas.store.tables.library import decisions
from kyas.store.tables.pdfs import pdfs
from kyas.utils.batches import batched

_BATCH = 500
_SKEW = 60  # seconds by which a bucket's clock may be behind ours


def _bodies(db: Connection, keys: Collection[str]) -> Iterator[str]:
    for table in (pages, pdfs):
        yield from db.scalars(select(table.c.body_key).where(table.c.body_key.in_(keys)))


def _traces(db: Connection, keys: Collection[str]) -> Iterator[str]:
    which = decisions.c.decision_id.in_([key.rpartition("/")[2] for key in keys])
    return map(trace_key, db.scalars(select(decisions.c.decision_id).where(which)))


def _images(db: Connection, keys: Collection[str]) -> Iterator[str]:
    owners = (key.removeprefix("images/").partition("-")[0] for key in keys)
    which = deliveries.c.id.in_([int(owner) for owner in owners if owner.isdecimal()])
    for number, ledger in db.execute(select(deliveries.c.id, deliveries.c.ledger).where(which)):
        if picture := ledger.get("picture"):
            yield f"images/{number}-{picture['name']}"


# Which of some keys under each prefix are named. Nothing under another prefix is ever touched.
_NAMED: dict[str, Callable[[Connection, Collection[str]], Iterator[str]]] = {
    "bodies": _bodies,
    "traces": _traces,
    "images": _images,
}


def orphans(store: Store, age: float) -> Iterator[str]:
    """Yield the keys of the unused blobs that were written over `age` seconds ago.

    Only the database's own folder is searched. Blobs from before its first run or from a time
    when that folder was shared are spared, since they may be another's."""
    with store.read() as db:
        first_run = db.scalar(select(func.min(runs.c.started_at)))
        shared = shared_until(db)
    if first_run is None:
        return
    oldest = max(first_run - _SKEW, shared)
    newest = time.time() - age
    for prefix, named in _NAMED.items():
        old = (key for key, at in store.blobs.listing(prefix) if oldest < at <= newest)
        for keys in batched(old, _BATCH):
            with store.read() as db:
                kept = set(named(db, keys))
            yield from (key for key in keys if key not in kept)
