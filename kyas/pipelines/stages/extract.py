"""The extract stage reads the candidates of a page."""

import logging
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from kyas.documents.limits import truncation_reason
from kyas.documents.pdf import document_url
from kyas.extraction.db import candidates, pages, reasons, rejects
from kyas.extraction.extractor import Extraction
from kyas.extraction.page_reader import PageReader
from kyas.items import Candidate, Page, Stage
from kyas.matching.db import decisions
from kyas.matching.deferrals import UNTRANSLATED
from kyas.pipelines.stages.base import Context, PageStep
from kyas.pipelines.stages.enrich import Enrichment
from kyas.scheduler.outcomes import keep_records, lose_records
from kyas.store import excerpts

logger = logging.getLogger(__name__)


class ExtractStep(PageStep):
    stage = Stage.EXTRACT

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._reader = PageReader(self.job, context.sites, context.pool, context.known_names)
        self._enrichment = Enrichment(context)

    def run(self, item: Page) -> Sequence[Any]:
        found = self._reader.read(item)
        for candidate in found.candidates:
            candidate.waits_for = self.job.stage_after(self.stage)
        ready = self.store.write(lambda db: self._commit(db, item, found))
        if ready is None:
            return []
        if not found.candidates:
            pages.drop_unneeded(self.store, self.job.name, item.url)
        for _ in found.candidates:
            self.context.count("candidates")
        if found.faults and not self.job.entries:
            self.context.count("records/invalid")
        if found.limits:
            logger.warning("Read in part: %s (%s)", item.url, truncation_reason(found.limits))
        for limit in found.limits:
            self.context.count(f"problems/{limit}")
        return ready

    def reopen(self) -> None:
        """Extract again the pages whose candidates were deferred for want of a model."""
        if self.context.pool is None:
            return
        job = self.job.name
        with self.store.read() as db:
            deferred = decisions.deferred(db, job, UNTRANSLATED)
            found = (c for which in deferred for c in candidates.load(db, [which]) if not c.retired)
            wanted = {
                (c.source_url, c.content_hash) for c in found if self._reader.would_translate(c)
            }

        def commit(db: Connection) -> None:
            for url, content_hash in wanted:
                pages.reopen(db, job, url, content_hash, self.stage)

        self.store.write(commit)

    def _commit(self, db: Connection, page: Page, found: Extraction) -> list[Candidate] | None:
        """Return the candidates that go on now, or None if another worker came first."""
        job = self.job.name
        if not pages.advance(db, job, page, None):
            return None
        filled = [self._enrichment.carry_over(db, candidate) for candidate in found.candidates]
        if filled:
            keep_records(db, job, page.url, {each.candidate_id for each in filled})
        else:
            lose_records(db, job, page)
        candidates.put(db, job, self.context.run_id, filled)
        if found.excerpt:
            excerpts.put(db, job, page.url, found.excerpt)
        if not self.job.entries:
            rejects.put(db, job, page, found.faults)
        if found.problems or not found.candidates:
            reason = "; ".join(found.problems)[:500] or "nothing to extract"
            reasons.put(db, job, page.url, reason)
        if found.limits:
            reasons.add(db, job, document_url(page.url), truncation_reason(found.limits))
        return self._enrichment.begin(db, page.url, filled)
