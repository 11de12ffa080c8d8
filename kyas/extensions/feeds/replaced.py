"""The feed of `-O`, which holds all of a crawl's current records."""

import shutil
from typing import IO

from sqlalchemy import Connection

from kyas.extensions.feeds.base import Feed
from kyas.extensions.feeds.db import ledger
from kyas.extensions.feeds.files import replacing
from kyas.store import changes


class ReplacedFeed(Feed):
    """Is written when the crawl ends, for until then a record may change or go."""

    async def follow(self, *, final: bool) -> None:
        if final:
            async for finished in self._source.current():
                await self._add(finished)

    async def close(self, *, is_whole: bool) -> None:
        is_new = self._path is not None and not self._path.exists()
        has_records = self._slot.itemcount and not self._source.is_partial
        if self._is_worth_storing and (is_whole or has_records or is_new):
            await self._close_batch()

    def _commit(self, staged: IO[bytes] | None) -> None:
        if self._path is None or staged is None:
            return
        with self._writing():
            staged.seek(0)
            with replacing(self._path) as file:
                shutil.copyfileobj(staged, file)
            self._store.write(self._note_that_it_is_current)

    def _note_that_it_is_current(self, db: Connection) -> None:
        """Have a later `-o` go on from here."""
        feed_id, _ = ledger.find_or_add(db, self._name, 0)
        ledger.reset(db, feed_id, changes.latest(db))
