"""Writes one of Scrapy's FEEDS with Scrapy's own exporters, storages and batches."""

import logging
import os
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any
from uuid import uuid4

from scrapy import Spider, signals
from scrapy.extensions.feedexport import FeedExporter, FeedSlot, FileFeedStorage
from scrapy.extensions.postprocessing import PostProcessingManager
from scrapy.utils.defer import ensure_awaitable
from scrapy.utils.url import strip_url

from kyas.crawler import internals
from kyas.crawler.storage import get_store
from kyas.crawler.tasks import get_tasks
from kyas.errors import InputError, StoreError, describe
from kyas.extensions.feeds.db.ledger import Version
from kyas.extensions.feeds.lines import export
from kyas.extensions.feeds.source import THREAD, Finished, Source
from kyas.store import locks

logger = logging.getLogger(__name__)

LOCK_SECONDS = 600.0


class StagedFileStorage(FileFeedStorage):
    """Takes the bytes in a temporary file, so that the feed's own file changes in one step."""

    def open(self, spider: Spider) -> IO[bytes]:
        return TemporaryFile(dir=spider.settings["FEED_TEMPDIR"])


def local_path(slot: FeedSlot) -> Path | None:
    """Return a feed's file, unless it goes to a pipe, a device or another storage."""
    if type(slot.storage) not in {FileFeedStorage, StagedFileStorage}:
        return None
    path = Path(slot.storage.path)  # type: ignore[attr-defined]
    is_special = path.exists() and not (path.is_file() or path.is_dir())
    return None if is_special else path.resolve()


def _without_password(uri: str) -> str:
    return strip_url(uri) if "://" in uri else uri


class Feed(ABC):
    """Methods that are not coroutines may block, and run in the feeds' thread."""

    def __init__(self, exporter: FeedExporter, slot: FeedSlot, source: Source) -> None:
        self._exporter = exporter
        self._crawler = exporter.crawler
        self._tasks = get_tasks(self._crawler)
        self._store = get_store(self._crawler)
        self._source = source
        self._use(slot)
        uri = internals.uri_of_all_batches(exporter, slot)
        self._is_one_file = self._path is not None and uri == slot.uri
        if self._path:  # relative, so that it holds when a project's folder is moved
            uri = os.path.relpath(Path(FileFeedStorage(uri).path).resolve(), self._store.home)
        self._name = _without_password(uri)

    def open(self) -> None:
        """Fail now, and not after the crawl, if the file cannot be written."""
        if self._path is None:
            return
        if self._path.is_dir():
            raise InputError(f"{self._slot.uri}: a feed cannot be written to a folder")
        folder = self._path.parent
        try:
            folder.mkdir(parents=True, exist_ok=True)
            probe = self._path.open("ab") if self._path.exists() else TemporaryFile(dir=folder)  # noqa: SIM115
            probe.close()
        except OSError as error:
            raise InputError(f"{self._slot.uri}: {error.strerror}") from None

    @abstractmethod
    async def follow(self, *, final: bool) -> None:
        """Take records from the source. After the `final` call, the pipelines close."""

    async def add_unstored(self, items: Sequence[Any]) -> None:
        """Write items that are no records, and that so belong to this run alone."""
        for item in items:
            await self._add(Finished(uuid4().hex, Version(0, ""), item))

    @abstractmethod
    async def close(self, *, is_whole: bool) -> None:
        """Store what is left. Unless `is_whole`, the crawl has failed or was interrupted."""

    @abstractmethod
    def _commit(self, staged: IO[bytes] | None) -> None:
        """Put a batch's bytes into its local file, if it has one, and note that it is stored."""

    def _use(self, slot: FeedSlot) -> None:
        self._slot = slot
        self._path = local_path(slot)
        if self._path:
            slot.storage = StagedFileStorage(slot.uri, feed_options=slot.feed_options)

    async def _add(self, finished: Finished) -> None:
        slot = self._slot
        if finished.item is None or not slot.filter.accepts(finished.item):
            return
        with self._as_store_errors():
            if self._export(finished):
                slot.itemcount += 1
        batch_size = slot.feed_options["batch_item_count"]
        if batch_size and slot.itemcount >= batch_size:
            await self._close_batch()
            self._use(internals.next_feed_slot(self._exporter, slot.uri_template, slot))

    def _export(self, finished: Finished) -> bool:
        self._slot.start_exporting()
        assert self._slot.exporter
        return export(self._slot.exporter, finished.item)

    @property
    def _is_worth_storing(self) -> bool:
        slot = self._slot
        return bool(slot.itemcount or (slot.store_empty and slot.batch_id == 1))

    async def _close_batch(self) -> None:
        slot, stats = self._slot, self._crawler.stats
        storage = "FileFeedStorage" if self._path else type(slot.storage).__name__
        try:
            await self._store_batch()
        except Exception as error:
            stats.inc_value(f"feedexport/failed_count/{storage}")
            if isinstance(error, StoreError):
                raise
            raise StoreError(f"{self._shown_uri}: {describe(error)}") from error
        logger.info(
            "Stored %s feed (%d items) in: %s", slot.format, slot.itemcount, self._shown_uri
        )
        stats.inc_value(f"feedexport/success_count/{storage}")
        await self._crawler.signals.send_catch_log_async(signals.feed_slot_closed, slot=slot)

    async def _store_batch(self) -> None:
        slot = self._slot
        slot.start_exporting()
        slot.finish_exporting()
        file: Any = slot.file
        if isinstance(file, PostProcessingManager):
            file.close()
            file = file.file
        if self._path:
            with file:
                await self._tasks.call(THREAD, self._commit, file)
        else:
            file.flush()
            await ensure_awaitable(slot.storage.store(file))
            await self._tasks.call(THREAD, self._commit, None)

    @property
    def _shown_uri(self) -> str:
        return _without_password(self._slot.uri)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """Keep other crawls from this feed meanwhile."""
        lock = locks.exclusive(self._store, f"feed {self._name}", LOCK_SECONDS)
        with self._as_store_errors(), lock as is_held:
            if not is_held:
                raise StoreError(f"{self._shown_uri}: another crawl is still writing this feed")
            if self._path:
                self._path.parent.mkdir(parents=True, exist_ok=True)
            yield

    @contextmanager
    def _as_store_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StoreError(f"{self._shown_uri}: {error.strerror or error}") from None
