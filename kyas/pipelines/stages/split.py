"""The split stage cuts a PDF into units, a few at a time, which then go on as pages."""

import logging
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from sqlalchemy import Connection

from kyas.config import Config
from kyas.documents import Document
from kyas.documents.pdf import DamagedError, PdfOptions, Splitter, UnreadableError, cited_page
from kyas.extraction.db import kept_pages, pages, pdfs, reasons
from kyas.extraction.gate.wikipedia import Mirrors
from kyas.items import Page, Stage
from kyas.jobs import Job
from kyas.pipelines.stages.base import Context, Step
from kyas.scheduler.db.frontiers import NO_VALIDATORS
from kyas.scheduler.outcomes import record_outcome, withdraw
from kyas.store import backlog, stale
from kyas.store.urls import Outcome

logger = logging.getLogger(__name__)

UNITS_AT_ONCE = 16
SLICE_SECONDS = 1.0  # the longest that a crawl which closes waits for this stage


def pdf_options(job: Job, config: Config) -> PdfOptions:
    rules = (shape.subject for shape in job.shapes.values() if shape.subject)
    phrases = [each for subject in rules for each in subject.phrases.values()]
    parts = [word for p in phrases for word in (*p.aspects, *p.procedures, *p.appendices)]
    return PdfOptions(
        max_pages=config.pdf_max_pages,
        timeout=config.pdf_timeout,
        memory_mb=config.pdf_memory_mb,
        tesseract=config.tesseract,
        ocr_languages=config.ocr_languages,
        language=job.language,
        subheadings=[*job.subheadings, *parts],
    )


@dataclass
class _Reading:
    pdf: Page
    key: str
    splitter: Splitter | None = None
    taken: int = 0


class SplitStep(Step[Page]):
    """Commits the count of a PDF's stored units with them, so that a later run can resume."""

    stage = Stage.SPLIT

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._mirrors = Mirrors(self.job.wikipedia)
        self._reading: _Reading | None = None

    def waiting(self, after: int, limit: int) -> Sequence[tuple[int, Page]]:
        """Return one PDF at a time, and the same one until its last unit is stored."""
        while True:
            with self.store.read() as db:
                row = pdfs.next_waiting(db, self.job.name)
            if self._reading and row and self._reading.key == row.body_key:
                return [(after, self._reading.pdf)]
            self.close()
            if row is None:
                return []
            try:
                return [(after, pdfs.load(self.store, row))]
            except FileNotFoundError:
                self._set_aside(row.body_key, backlog.FAILED + self.store.blobs.missing)

    def run(self, item: Page) -> Sequence[Any]:
        key = pages.key_of(self.job.name, item)
        with self.store.read() as db:
            done = pdfs.units_done(db, key)
        if done is None:
            return []
        if not self._reading or self._reading.key != key or self._reading.taken > done:
            self.close()
            self._reading = _Reading(item, key)
        try:
            return self._store_next(self._reading, done)
        except UnreadableError as error:
            self._skip(item, key, done, error)
            self._finish(key)
            return []

    def set_aside(self, item: Page, reason: str) -> None:
        self.close()
        self._set_aside(pages.key_of(self.job.name, item), reason)

    def close(self) -> None:
        if self._reading and self._reading.splitter:
            self._reading.splitter.close()
        self._reading = None

    def _store_next(self, reading: _Reading, done: int) -> Sequence[Any]:
        job = self.job.name
        pdf = reading.pdf
        if reading.splitter is None:
            reading.splitter = Splitter(pdf.document, self.context.pdf, self._cache(reading.key))
        splitter = reading.splitter
        taken = splitter.take(done - reading.taken or UNITS_AT_ONCE, SLICE_SECONDS)
        fresh = taken if reading.taken == done else []
        reading.taken += len(taken)
        if not (fresh or splitter.finished):
            return []
        objection = self._mirrors.objection(fresh[0]) if fresh and not done else None
        if objection:
            raise UnreadableError(objection)  # a printed article says so only at its head
        units = [self._unit(pdf, each) for each in fresh if not self._mirrors.objection(each)]

        def commit(db: Connection) -> bool:
            stage = None if splitter.finished else self.stage
            if not pdfs.advance(db, reading.key, done, stage=stage, units_done=done + len(fresh)):
                return False
            self._add(db, pdf, units)
            if splitter.finished:
                version = pdf.document.content_hash
                for url in pdfs.remove_units(db, job, pdf.url, version, splitter.unread_pages):
                    withdraw(db, job, url)
                reasons.put(db, job, pdf.url, splitter.note)
            return True

        if not self.store.write(commit):
            return []
        for _ in units:
            self.context.count("pdfs/units")
        if splitter.finished:
            self.context.count("pdfs/split")
            if splitter.note:
                logger.warning("%s: %s", pdf.url, splitter.note)
                self.context.count("problems/unread_pdf_pages")
            self._finish(reading.key)
        return [unit if unit.waits_for else kept_pages.page_record(unit) for unit in units]

    def _add(self, db: Connection, pdf: Page, units: Sequence[Page]) -> None:
        pdfs.add_units(db, self.job.name, pdf, [unit.url for unit in units])
        for unit in units:
            if unit.waits_for:
                pages.add(db, self.job.name, unit, unit.waits_for)
            else:
                kept_pages.put(db, self.job.name, unit)
        if units and units[0].relevant:
            pdfs.update_relevance(db, self.job.name, units[0])

    def _unit(self, pdf: Page, document: Document) -> Page:
        unit = Page(
            url=document.url,
            document=document,
            provenance=replace(pdf.provenance, doc_page=cited_page(document.url)),
            waits_for=self.job.stage_after(self.stage),
        )
        if self.job.topic is None:
            unit.relevant, unit.relevance = True, 1.0
        if unit.waits_for:
            self.store.blobs.put(pages.key_of(self.job.name, unit), document.body)
        return unit

    def _skip(self, pdf: Page, key: str, done: int, error: UnreadableError) -> None:
        outcome = Outcome.ERROR if isinstance(error, DamagedError) else Outcome.UNSUPPORTED
        # The next fetch is not to be taken for unchanged.
        columns = {"content_hash": stale.UNREAD, **NO_VALIDATORS}

        def commit(db: Connection) -> None:
            if pdfs.advance(db, key, done, stage=None):
                reason = f"PDF skipped: {error}"
                record_outcome(db, self.job.name, pdf.url, outcome, reason=reason, **columns)

        self.store.write(commit)
        logger.warning("PDF skipped: %s (%s)", pdf.url, error)
        self.context.count("pages/pdf_skipped")

    def _finish(self, key: str) -> None:
        self.close()
        shutil.rmtree(self._cache(key), ignore_errors=True)
        pdfs.drop_unneeded(self.store, self.job.name, thorough=False)

    def _set_aside(self, key: str, reason: str) -> None:
        self.store.write(lambda db: pdfs.hold_back(db, key, reason))

    def _cache(self, key: str) -> Path:
        return self.store.folder("ocr") / key.rpartition("/")[2]
