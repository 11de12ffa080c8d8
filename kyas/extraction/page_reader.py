"""Extraction as its stage and `kyas try` both do it."""

from __future__ import annotations

from collections.abc import Container

from kyas.extraction.extractor import Extraction, Extractor
from kyas.extraction.paging import add_pages
from kyas.extraction.prefetch.results import prefetched_extraction
from kyas.extraction.translation import needs_translation, translate
from kyas.items import Candidate, Page
from kyas.jobs import Job
from kyas.jobs.sites import Sites
from kyas.providers import BadReplyError, Pool

NOT_TRANSLATED = "not translated: "


class PageReader:
    def __init__(
        self, job: Job, sites: Sites, pool: Pool | None, known_names: Container[str] = ()
    ) -> None:
        self._job = job
        self._sites = sites
        self._pool = pool
        self._extractor = Extractor(job, pool, known_names)

    def read(self, page: Page) -> Extraction:
        found = prefetched_extraction(page, self._job) or self._extractor.extract(
            page, self._sites.selectors_for(page.url)
        )
        for candidate in found.candidates:
            add_pages(candidate, page.document)
        found.candidates = [self._in_job_language(candidate) for candidate in found.candidates]
        return found

    def would_translate(self, candidate: Candidate) -> bool:
        language, pool = self._job.language, self._pool
        if not (language and self._job.entries and pool and pool.offers("cheap")):
            return False
        failed = any(problem.startswith(NOT_TRANSLATED) for problem in candidate.problems)
        return not failed and needs_translation(candidate, language)

    def _in_job_language(self, candidate: Candidate) -> Candidate:
        """One that stays as it is gets deferred, with that reason."""
        language, pool = self._job.language, self._pool
        if not (language and pool and self.would_translate(candidate)):
            return candidate
        try:
            return translate(candidate, language, pool, self._job.shapes[candidate.shape])
        except BadReplyError as error:
            candidate.problems.append(f"{NOT_TRANSLATED}{error}")
            return candidate
