"""The feed of `-o`, which gets each version of a record once, however often the crawl is killed.

The store's ledger says what a feed has. An append to a file is announced in the store, and is
finished by the transaction that adds its records to the ledger. An unfinished one is undone.
"""

from collections.abc import Sequence
from typing import IO, Any

from scrapy.exporters import JsonLinesItemExporter
from scrapy.extensions.feedexport import FeedExporter, FeedSlot, StdoutFeedStorage
from sqlalchemy import Connection

from kyas.extensions.feeds import files
from kyas.extensions.feeds.base import Feed
from kyas.extensions.feeds.db import ledger
from kyas.extensions.feeds.db.ledger import Version
from kyas.extensions.feeds.db.records import Listed
from kyas.extensions.feeds.lines import further_lines, has_lines
from kyas.extensions.feeds.source import THREAD, Finished, Source
from kyas.store import changes


class AppendedFeed(Feed):
    """Is stored at the end of each batch or crawl, as most formats are whole only then."""

    def __init__(self, exporter: FeedExporter, slot: FeedSlot, source: Source) -> None:
        super().__init__(exporter, slot, source)
        self._id = self._since = self._cursor = 0
        self._pending: dict[str, Version] = {}  # taken, and not yet in the ledger
        self._held: dict[str, Version] = {}  # the ledger's, for the group that was read last

    def open(self) -> None:
        super().open()
        with self._writing():
            self._id, self._since = self._store.write(self._find)
            self._undo_unfinished()
            if self._is_one_file and self._is_empty:
                self._since = 0
                self._store.write(lambda db: ledger.reset(db, self._id, 0))
        self._cursor = self._since

    async def follow(self, *, final: bool) -> None:
        # A record may have been passed over before its URL was known to be this crawl's.
        after = self._since if final else self._cursor
        async for serial, group in self._source.changed(after, self._lacking):
            for finished in group:
                await self._take(finished)
            if self._pending:
                await self._flush()
            self._cursor = serial

    async def add_unstored(self, items: Sequence[Any]) -> None:
        await super().add_unstored(items)
        await self._flush()

    async def close(self, *, is_whole: bool) -> None:
        # Even no items have bytes in some formats, which would spoil a file that is there.
        if self._slot.itemcount or (self._is_worth_storing and self._is_empty):
            await self._close_batch()
        elif self._pending:
            await self._tasks.call(THREAD, self._commit, None)

    @property
    def _is_empty(self) -> bool:
        return self._path is None or not files.size_of(self._path)

    def _find(self, db: Connection) -> tuple[int, int]:
        """Find the feed. A file that is first met with content counts as up to date."""
        return ledger.find_or_add(db, self._name, 0 if self._is_empty else changes.latest(db))

    def _lacking(self, db: Connection, listed: list[Listed]) -> list[Listed]:
        self._held = ledger.versions(db, self._id, [record.key for record in listed])
        return [record for record in listed if self._version(record.key).serial != record.serial]

    def _version(self, key: str) -> Version:
        return self._pending.get(key) or self._held.get(key) or Version(0, "")

    async def _take(self, finished: Finished) -> None:
        is_new = self._version(finished.key).digest != finished.version.digest
        self._pending[finished.key] = finished.version
        if is_new:
            await self._add(finished)

    async def _flush(self) -> None:
        """Hand the lines so far to whoever reads the standard output."""
        slot = self._slot
        is_stream = isinstance(slot.storage, StdoutFeedStorage) and has_lines(slot)
        if is_stream and slot.file and isinstance(slot.exporter, JsonLinesItemExporter):
            with self._as_store_errors():
                slot.file.flush()
            await self._tasks.call(THREAD, self._commit, None)

    def _commit(self, staged: IO[bytes] | None) -> None:
        with self._writing():
            self._undo_unfinished()
            self._append(staged)

    def _append(self, content: IO[bytes] | None) -> None:
        if self._path and content:
            append = files.describe_append(self._path, content)
            self._store.write(lambda db: ledger.set_unfinished(db, self._id, append))
            files.append(self._path, content)
        self._store.write(lambda db: ledger.add(db, self._id, self._pending))
        self._pending = {}

    def _undo_unfinished(self) -> None:
        with self._store.read() as db:
            append = ledger.unfinished(db, self._id)
        if append:
            files.undo_append(**append)
            self._store.write(lambda db: ledger.set_unfinished(db, self._id, None))


class LineFeed(AppendedFeed):
    """A local JSON Lines or CSV file, which grows during the crawl and which crawls may share."""

    def __init__(self, exporter: FeedExporter, slot: FeedSlot, source: Source) -> None:
        super().__init__(exporter, slot, source)
        self._items: dict[str, Any] = {}

    async def close(self, *, is_whole: bool) -> None:
        if self._is_worth_storing:
            await self._close_batch()

    def _export(self, finished: Finished) -> bool:
        self._items[finished.key] = finished.item
        return True

    async def _flush(self) -> None:
        await self._store_batch()

    async def _store_batch(self) -> None:
        await self._tasks.call(THREAD, self._write_lines)

    def _write_lines(self) -> None:
        assert self._path
        with self._writing():
            self._undo_unfinished()
            with self._store.read() as db:
                held = ledger.versions(db, self._id, self._pending)
            # Another crawl may have written some of them since they were read.
            for key, version in held.items():
                own = self._pending[key]
                if version.serial >= own.serial or version.digest == own.digest:
                    self._items.pop(key, None)
                    self._pending[key] = max(version, own)
            items, self._items = list(self._items.values()), {}
            if self._is_worth_storing and not self._path.exists():
                self._path.touch()
            self._append(further_lines(self._slot, self._path, items) if items else None)
