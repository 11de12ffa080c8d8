"""Takes pages through extraction again, each from the nearest copy of it."""

import logging
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import Connection

from kyas.documents import Document
from kyas.documents.archives import read_archive
from kyas.documents.pdf import document_url
from kyas.documents.snapshots import site_folder
from kyas.errors import InputError
from kyas.extraction.db import pages, pdfs, reasons
from kyas.extraction.templates import Templates
from kyas.items import Page, Stage
from kyas.jobs.sites import Sites
from kyas.pipelines.stages.runner import BATCH, StageRunner
from kyas.scheduler.db import frontiers
from kyas.scheduler.outcomes import store_for_stage
from kyas.store import stale, urls
from kyas.utils.batches import batched
from kyas.utils.urls import normalise

logger = logging.getLogger(__name__)

KEPT, SNAPSHOT, QUEUED, ARCHIVED = "kept", "snapshot", "queued", "archived"
APPROVED = "approved"
_CHUNK = 500


class Reextraction:
    """Uses a kept body or a snapshot, if it has the content that the last crawl found."""

    def __init__(self, runner: StageRunner, snapshots: Path) -> None:
        self._runner = runner
        self._store = runner.context.store
        self._job = runner.context.job.name
        self._snapshots = snapshots
        self._templates = Templates(self._job)

    def run(self, wanted: Sequence[str]) -> Counter[str]:
        """Redo these pages and those that a crawl has held. Return how many went each way."""
        with self._store.read() as db:
            approved = set(db.scalars(stale.approved_pages(self._job)))
        ways: Counter[str] = Counter()
        sites = self._runner.context.sites
        by_site = defaultdict(list)
        for url in dict.fromkeys(map(document_url, wanted)):
            if url in approved:
                ways[APPROVED] += 1
            else:
                by_site[site_folder(self._snapshots, url)].append(url)
        for folder, found in by_site.items():
            with self._store.read() as db:
                left = urls.find(db, self._job, found)
            for url in self._split_again(left):
                del left[url]
                ways[KEPT] += 1
            for way, copies in (
                (KEPT, self._kept(left)),
                (SNAPSHOT, _captured(folder, left, sites)),
            ):
                for url, document in copies:
                    self._resubmit(left.pop(url), document)
                    ways[way] += 1
                    if ways[way] % BATCH == 0:  # so that bodies do not pile up
                        self._runner.work()
            self._store.write(partial(self._queue, wanted=list(left)))
            ways.update(QUEUED if row.queue_id else ARCHIVED for row in left.values())
        if held := self._store.write(lambda db: stale.release(db, self._job)):
            ways[KEPT] += held
        self._runner.work()
        return ways

    def _split_again(self, rows: dict[str, Any]) -> list[str]:
        """Send the kept PDFs among these rows back to the split stage, and return their URLs."""

        def commit(db: Connection) -> list[str]:
            hashes = {url: row.content_hash or "" for url, row in rows.items()}
            return [url for url in hashes if pdfs.reopen(db, self._job, url, hashes[url])]

        return self._store.write(commit)

    def _kept(self, rows: dict[str, Any]) -> Iterator[tuple[str, Document]]:
        for url, row in list(rows.items()):
            if document := pages.read_document(self._store, self._job, url, row.content_hash):
                yield url, document

    def _resubmit(self, row: Any, document: Document) -> None:
        with self._store.read() as db:
            document.use_template(self._templates.load(db, row.url))
        page = Page(url=row.url, document=document, relevant=True, relevance=row.relevance)
        self._store.blobs.put(pages.key_of(self._job, page), document.body)

        def commit(db: Connection) -> None:
            if urls.find(db, self._job, [row.url])[row.url].content_hash == row.content_hash:
                page.provenance = stale.provenance(db, self._job, row)
                stage = Stage.SPLIT if document.media == "pdf" else Stage.CLASSIFY
                store_for_stage(db, self._job, page, stage, replaces=False)
                reasons.put(db, self._job, row.url, None)

        self._store.write(commit)

    def _queue(self, db: Connection, wanted: list[str]) -> None:
        for batch in batched(wanted, _CHUNK):
            refetch(db, self._job, batch)


def _captured(folder: Path, rows: dict[str, Any], sites: Sites) -> Iterator[tuple[str, Document]]:
    if not (rows and folder.is_dir()):
        return
    try:
        captures = read_archive(folder, logger.warning)
    except InputError as error:
        logger.warning("%s", error)
        return
    for capture in captures:
        url = normalise(capture.document.url) or ""
        capture.document.use_rules(sites.content_rules(url))
        if url in rows and capture.document.content_hash == rows[url].content_hash:
            yield url, capture.document


def refetch(db: Connection, job: str, wanted: Collection[str]) -> None:
    """Have the next crawl fetch these pages, and read them even if they are unchanged."""
    urls.amend(db, job, [{"url": url, "content_hash": stale.REQUESTED} for url in wanted])
    frontiers.refetch(db, job, wanted, progress=None)
