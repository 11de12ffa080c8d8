"""A job's stages up to extraction, run on a page without storing anything."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from kyas.documents import Document
from kyas.documents.limits import TOO_MANY_TAGS, truncation_reason
from kyas.documents.markdown import Excerpt, to_markdown
from kyas.documents.pdf import PdfOptions, Splitter, UnreadableError
from kyas.documents.shells import NEEDS_BROWSER, UNRENDERED
from kyas.errors import PausedError, describe
from kyas.extraction.domains.classifier import Classifier
from kyas.extraction.domains.overrides import apply_site_config
from kyas.extraction.domains.records import record_of
from kyas.extraction.gate.gate import THRESHOLD, build_gate
from kyas.extraction.gate.wikipedia import Mirrors
from kyas.extraction.page_reader import PageReader
from kyas.items import Candidate, Detection, Page
from kyas.jobs import Job
from kyas.jobs.sites import Sites
from kyas.providers import Pool


@dataclass
class Result:
    url: str
    relevant: bool = False
    relevance: float = 0.0
    title: str | None = None
    author: str | None = None
    published: str | None = None
    text: str | None = None
    markdown: str | None = None
    kind: str | None = None
    shape: str | None = None
    content_domain: str | None = None
    detection_confidence: float | None = None
    detection: Detection | None = None
    record: dict[str, Any] | None = None
    candidates: list[Candidate] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


class Trial:
    def __init__(self, job: Job, sites: Sites, pool: Pool | None) -> None:
        self._job = job
        self._sites = sites
        self._gate = build_gate(job) if job.topic else None
        self._mirrors = Mirrors(job.wikipedia)
        self._classifier = Classifier(job, pool)
        self._reader = PageReader(job, sites, pool)

    def results(self, document: Document, options: PdfOptions) -> Iterator[Result]:
        """Yield one result for a page, and one for each unit of a PDF."""
        if document.media != "pdf":
            yield self.run(document)
            return
        try:
            with Splitter(document, options) as splitter:
                for number, unit in enumerate(splitter):
                    objection = self._mirrors.objection(unit) if number == 0 else None
                    if objection:
                        raise UnreadableError(objection)
                    yield self.run(unit)
        except (UnreadableError, OSError) as error:
            yield Result(document.url, problems=[f"PDF skipped: {error}"])
        else:
            if splitter.note:
                yield Result(document.url, problems=[splitter.note])

    def run(self, document: Document) -> Result:
        result = Result(document.url)
        document.use_rules(self._sites.content_rules(document.url))
        if objection := self._mirrors.objection(document):
            result.title, result.text = document.title or None, ""
            result.problems.append(f"{objection}, so a crawl only follows its references")
            return result
        if document.media not in {"html", "text"}:
            result.problems.append(f"not a web page ({document.media})")
            return result
        if document.too_large:
            return Result(document.url, problems=[TOO_MANY_TAGS])
        try:
            self._fill(result, document)
        except PausedError as pause:
            result.problems.append(f"paused: {pause}")
        except Exception as error:  # noqa: BLE001 - one bad page stops nothing
            result.problems.append(f"failed: {describe(error)}")
        if cause := truncation_reason(document.problems):
            result.problems.append(cause)
        if document.problems[UNRENDERED]:
            result.problems.append(NEEDS_BROWSER)
        if document.noindex:
            result.problems.append("marked noindex, so a crawl keeps nothing of it")
        return result

    def _fill(self, result: Result, document: Document) -> None:
        result.title, result.text = document.title or None, document.text
        result.markdown = to_markdown(Excerpt.of(document))
        result.author, result.published = document.author, document.published
        result.relevance = round(self._gate.relevance(document), 4) if self._gate else 1.0
        result.relevant = result.relevance >= THRESHOLD
        if not (result.relevant and self._job.shapes):
            return
        page = Page(url=document.url, document=document, relevant=True, relevance=result.relevance)
        self._classifier.classify(page)
        apply_site_config(page, self._job, self._sites)
        result.kind, result.shape = page.kind, page.shape
        result.content_domain = page.content_domain
        result.detection_confidence = page.detection_confidence
        result.detection = page.detection
        found = self._reader.read(page)
        result.candidates, result.problems = found.candidates, found.problems
        if found.candidates and page.shape and not self._job.entries:
            result.record = record_of(found.candidates[0], self._job.shapes[page.shape])
