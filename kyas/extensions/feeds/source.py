"""Reads a crawl's records from the store, and takes each version through the pipelines once."""

import asyncio
import json
import pickle
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple

from scrapy.crawler import Crawler
from sqlalchemy import Connection

from kyas.crawler.tasks import get_tasks
from kyas.extensions.feeds.db.ledger import Version
from kyas.extensions.feeds.db.records import Listed, StoredRecords
from kyas.extensions.feeds.db.scope import crawled
from kyas.extensions.feeds.outputs import FAILED
from kyas.items import Entry
from kyas.pipelines.stages.session import get_session
from kyas.store.serialise import from_json

THREAD = "feeds"
CUT_SHORT = {"shutdown", "error", "start_error"}  # among the reasons for which a crawl ends

Listing = Callable[[Connection, int], list[Listed]]
Filter = Callable[[Connection, list[Listed]], list[Listed]]


class Finished(NamedTuple):
    key: str
    version: Version
    item: Any  # as the pipelines left it; None if they dropped it


class Source:
    """Keeps what the pipelines made of each record in a temporary database, for all feeds."""

    def __init__(self, crawler: Crawler, process: Callable[[Any], Awaitable[Any]]) -> None:
        self._crawler = crawler
        self._process = process
        self._session = get_session(crawler)
        self._job = self._session.context.job
        self._records = StoredRecords(self._job)
        self._outputs = sqlite3.connect("")
        self._outputs.execute("CREATE TABLE outputs (key PRIMARY KEY, seen, digest, item)")
        self.has_failures = False

    @property
    def is_partial(self) -> bool:
        """Whether some of the crawl's records are unknown, as in an archive that was cut short."""
        is_interrupted = get_tasks(self._crawler).end_reason in CUT_SHORT
        return is_interrupted and self._session.crawl_state is None

    def changed(
        self, after: int, wanted: Filter = lambda _, listed: listed
    ) -> AsyncIterator[tuple[int, list[Finished]]]:
        """Yield groups of the records that changed after a serial, each with its last serial."""
        return self._walk(self._records.changed, after, wanted)

    async def current(self) -> AsyncIterator[Finished]:
        async for _, group in self._walk(self._records.oldest_first, 0, lambda _, listed: listed):
            for finished in group:
                yield finished

    def close(self) -> None:
        self._outputs.close()

    async def _walk(
        self, listing: Listing, after: int, wanted: Filter
    ) -> AsyncIterator[tuple[int, list[Finished]]]:
        tasks = get_tasks(self._crawler)
        while found := await tasks.call(THREAD, self._read, listing, after, wanted):
            after, records = found
            group = await asyncio.gather(*(self._finish(*record) for record in records))
            yield after, [finished for finished in group if finished]

    def _read(
        self, listing: Listing, after: int, wanted: Filter
    ) -> tuple[int, Sequence[tuple[Listed, dict[str, Any]]]] | None:
        """Return the position of the next group, with those of its records that are wanted."""
        with self._session.context.store.read() as db:
            listed = listing(db, after)
            if not listed:
                return None
            own = wanted(db, [record for record in listed if record.job == self._job.name])
            sources = self._records.sources(db, [record.key for record in own])
            ours = self._of_this_crawl(db, set().union(*sources.values()))
            data = self._records.data(db, [key for key, urls in sources.items() if urls & ours])
        return listed[-1].position, [(each, data[each.key]) for each in own if each.key in data]

    def _of_this_crawl(self, db: Connection, urls: set[str]) -> set[str]:
        if crawl := self._session.crawl_state:
            return crawled(crawl, db, urls)
        saved: set[str] = self._crawler.spider.saved_urls  # type: ignore[union-attr]
        return {url for url in urls if url in saved}

    async def _finish(self, record: Listed, data: dict[str, Any]) -> Finished | None:
        """Return what the pipelines make of a record, or None if they fail on it."""
        seen = blake2b(json.dumps(data).encode(), digest_size=12).hexdigest()
        query = "SELECT seen, digest, item FROM outputs WHERE key = ?"
        known = self._outputs.execute(query, [record.key]).fetchone()
        seen_before, digest, pickled = known or ("", "", None)
        if seen != seen_before:
            item = await self._process(from_json(Entry, data) if self._job.entries else data)
            if item is FAILED:
                self.has_failures = True
            # A pipeline that drops repeats drops a record's later versions, so the earlier stays.
            elif item is not None or pickled is None:
                digest, pickled = seen, pickle.dumps(item)
            row = record.key, seen, digest, pickled
            self._outputs.execute("REPLACE INTO outputs VALUES (?, ?, ?, ?)", row)
        if pickled is None:
            return None
        return Finished(record.key, Version(record.serial, digest), pickle.loads(pickled))
