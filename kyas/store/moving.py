"""Moves a whole project into another store, or backs it up."""

import shutil
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread
from uuid import uuid4

from sqlalchemy import Connection, delete, select

from kyas.documents.snapshots import SNAPSHOTS
from kyas.errors import InputError, StoreError
from kyas.store import Store, copying, runs
from kyas.store.blobs import Blobs
from kyas.store.copying import Report
from kyas.store.engines import put_rows
from kyas.store.folders import GITIGNORE, make_folder
from kyas.store.tables import crawl
from kyas.store.tables.processes import backups
from kyas.utils.batches import batched

_KEEP_SECONDS = 300.0
_THREADS = 8


def move(source: Store, target: Store, report: Report) -> None:
    """Copy a project. Blobs go first, so that a move that fails can be run again."""
    with source.read() as db:
        unended = db.execute(select(crawl.runs).where(crawl.runs.c.expires_at.is_not(None)))
        if run := next((run for run in unended if runs.is_alive(source, run)), None):
            raise InputError(
                f"run {run.id} ({run.command}) is still writing; stop it, or its work would be "
                "left behind. `kyas db backup` works beside a crawl"
            )
    if copying.is_empty(target):
        report("blobs", _copy_blobs(source.blobs, target.blobs))
    copying.copy_rows(source, target, report)


def back_up(source: Store, folder: Path, report: Report) -> None:
    """Make `folder` a home that holds the project as it is now. It appears whole, or not at all."""
    folder = folder.expanduser().resolve()
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise InputError(f"{folder}: already exists; name a new folder")
    if any(folder.is_relative_to(place) for place in (source.home, source.blobs.place)):
        raise InputError(f"{folder}: lies inside what it would back up")
    partial = folder.with_name(f".{folder.name}.{uuid4().hex[:8]}.partial")
    try:
        make_folder(partial)
        with Store(partial) as target, _keeping_bodies(source):
            copying.copy_rows(source, target, report)
            report("blobs", _copy_blobs(source.blobs, target.blobs))
        if (source.home / SNAPSHOTS).is_dir():
            shutil.copytree(source.home / SNAPSHOTS, partial / SNAPSHOTS)
        partial.replace(folder)
    except OSError as error:
        raise StoreError(f"{folder}: {error.strerror or error}") from error
    finally:
        shutil.rmtree(partial, ignore_errors=True)


@contextmanager
def _keeping_bodies(store: Store) -> Iterator[None]:
    """Keep crawls from dropping bodies that the copied rows still need."""
    if store.read_only:
        yield
        return
    token = uuid4().hex
    done = Event()

    def renew(db: Connection) -> None:
        row = {"token": token, "expires_at": time.time() + _KEEP_SECONDS}
        put_rows(db, backups, [row], "token")

    def keep() -> None:
        while not done.wait(_KEEP_SECONDS / 5):
            store.submit(renew)

    store.write(renew)
    keeper = Thread(target=keep, daemon=True)
    keeper.start()
    try:
        yield
    finally:
        done.set()
        keeper.join()
        over = (backups.c.token == token) | (backups.c.expires_at < time.time())
        store.write(lambda db: db.execute(delete(backups).where(over)).rowcount)


def _copy_blobs(source: Blobs, target: Blobs) -> int:
    def copy(key: str) -> bool:
        with suppress(FileNotFoundError):  # dropped since it was listed, so no row needs it
            source.copy(key, target)
            return True
        return False

    keys = (key for key in source.readable_keys() if key != GITIGNORE)
    with ThreadPoolExecutor(_THREADS) as pool:
        return sum(sum(pool.map(copy, batch)) for batch in batched(keys, 100 * _THREADS))
