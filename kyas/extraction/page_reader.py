"""Extracts and translates a page's candidates, for the extract stage and `kyas try` alike."""

from collections.abc import Container
from dataclasses import replace

from kyas.documents import Document
from kyas.documents.pdf import cited_page, link_to, page_of_quote
from kyas.extraction.extractor import Extraction, Extractor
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
        found = prefetched_extraction(page, self._job)
        if found is None:
            found = self._extractor.extract(page, self._sites.record_rules(page.url))
        for candidate in found.candidates:
            _add_pdf_pages(candidate, page.document)
        found.candidates = [self._in_job_language(candidate) for candidate in found.candidates]
        return found

    def would_translate(self, candidate: Candidate) -> bool:
        language, pool = self._job.language, self._pool
        if not (language and self._job.entries and pool and pool.offers("cheap")):
            return False
        failed = any(problem.startswith(NOT_TRANSLATED) for problem in candidate.problems)
        return not failed and needs_translation(candidate, language)

    def _in_job_language(self, candidate: Candidate) -> Candidate:
        """Return the candidate translated. If that fails, it is deferred with the reason."""
        language, pool = self._job.language, self._pool
        if not (language and pool and self.would_translate(candidate)):
            return candidate
        try:
            return translate(candidate, language, pool, self._job.shapes[candidate.shape])
        except BadReplyError as error:
            candidate.problems.append(f"{NOT_TRANSLATED}{error}")
            return candidate


def _add_pdf_pages(candidate: Candidate, unit: Document) -> None:
    """Set the PDF page of a candidate and of each of its facts, as a unit can span pages."""
    first = cited_page(unit.url)
    if first is None:
        return
    pages = [page_of_quote(unit, fact.quote) or first for fact in candidate.facts]
    candidate.facts = [
        replace(fact, source_url=link_to(unit.url, page))
        for fact, page in zip(candidate.facts, pages, strict=True)
    ]
    pages = pages or [page_of_quote(unit, e.quote) or first for e in candidate.evidence.values()]
    candidate.provenance.doc_page = min(pages, default=first)
