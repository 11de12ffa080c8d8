"""Reads pages again whose site's template was not yet known when they were read."""

from functools import partial
from typing import Any

from sqlalchemy import Connection

from kyas.documents.template import Marks, decisive, unpack
from kyas.extraction.db import kept_pages, marks, pages
from kyas.extraction.templates import Templates
from kyas.items import Page, Stage
from kyas.pipelines.stages.base import Context
from kyas.scheduler.db import frontiers
from kyas.store import stale, urls
from kyas.store.urls import Outcome
from kyas.utils.batches import batched

# A second request needs a clearer case than a kept body does, or a block that about the
# threshold's share of pages have would cost one for each of them.
SURELY_REPEATED = 0.75
SURELY_OWN = 0.4


class Mender:
    def __init__(self, context: Context, templates: Templates) -> None:
        self._context = context
        self._store = context.store
        self._job = context.job.name
        self._templates = templates

    def run(self) -> int:
        """Queue the pages that would now be read otherwise, and return their number."""
        with self._store.read() as db:
            hosts = marks.hosts_to_mend(db, self._job)
            approved = set(db.scalars(stale.approved_pages(self._job))) if hosts else set()
        if not hosts:
            return 0
        self._templates.forget()
        total = sum(self._mend_host(host, approved) for host in hosts)
        pages.drop_unneeded(self._store, self._job)
        return total

    def _mend_host(self, host: str, approved: set[str]) -> int:
        with self._store.read() as db:
            outdated = {
                row.url: (template, self._is_sure(db, row))
                for row in marks.of_host(db, self._job, host)
                if (template := self._templates.load(db, row.url) & unpack(row.marks))
                != unpack(row.repeated)
                and row.url not in approved
            }
        total = 0
        to_fetch = []
        for url, (repeated, is_sure) in outdated.items():
            page = self._kept_page(url)
            if page:
                total += self._read_again(page, repeated)
            elif is_sure:
                to_fetch.append(url)
        for batch in batched(to_fetch, 500):
            self._store.write(partial(self._refetch, batch))
        self._store.write(lambda db: marks.note_mended(db, self._job, host))
        return total + len(to_fetch)

    def _is_sure(self, db: Connection, row: Any) -> bool:
        """Return whether a page has plainly kept a part of the template, or lost its own text."""
        samples = self._templates.samples(db, row.url)
        repeated = unpack(row.repeated)
        for mark in decisive(unpack(row.marks)):
            share = max(sample.shares.get(mark, 0) for sample in samples)
            if share < SURELY_OWN if mark in repeated else share >= SURELY_REPEATED:
                return True
        return False

    def _kept_page(self, url: str) -> Page | None:
        with self._store.read() as db:
            row = urls.find(db, self._job, [url]).get(url)
        if not (row and row.content_hash and row.relevant is not False):
            return None
        return pages.read(self._store, self._job, url, row.content_hash)

    def _read_again(self, page: Page, repeated: Marks) -> bool:
        """Queue a kept page with its new template, and return whether that changes it."""
        document = page.document
        before = document.reading
        document.use_template(repeated)
        has_changed = document.reading != before

        def commit(db: Connection) -> None:
            marks.note_read(db, self._job, page.url, repeated)
            if has_changed and (self._context.job.shapes or page.waits_for):
                pages.read_again(db, self._job, page, Stage.CLASSIFY)
            elif has_changed:
                kept_pages.put(db, self._job, page)

        self._store.write(commit)
        if has_changed:
            self._context.count("pages/mended")
        return has_changed

    def _refetch(self, wanted: list[str], db: Connection) -> None:
        rows = urls.find(db, self._job, wanted).values()
        found = [r.url for r in rows if r.queue_id and r.relevant and r.outcome == Outcome.READ]
        urls.amend(db, self._job, [{"url": url, "content_hash": stale.UNREAD} for url in found])
        frontiers.refetch(db, self._job, found, progress=None)
