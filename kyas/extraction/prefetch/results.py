"""What the stages are likely to make of a page, worked out before it reaches them."""

from __future__ import annotations

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from kyas.documents import Document
from kyas.extraction.domains.classifier import Classifier, Look
from kyas.extraction.domains.overrides import obey_site
from kyas.extraction.extractor import Extraction, Extractor, stamp
from kyas.extraction.gate.gate import THRESHOLD
from kyas.extraction.gate.trained import TrainedGate
from kyas.items import Page
from kyas.jobs import Job
from kyas.jobs.sites import Sites

prefetched: WeakKeyDictionary[Document, Prefetched] = WeakKeyDictionary()


@dataclass
class Prefetched:
    look: Look
    taken_for: tuple[str, str | None, str | None]  # the URL, kind and shape that it assumes
    extraction: Extraction | None


class Forecaster:
    """Knows neither the page's peers nor a model, so the stages may come to another shape."""

    def __init__(
        self, job: Job, sites: Sites, known_names: frozenset[str], *, extracts: bool
    ) -> None:
        self._job, self._sites = job, sites
        self._classifier = Classifier(job)
        self._extractor = Extractor(job, None, known_names) if extracts else None
        self._gate = TrainedGate(job) if job.topic else None

    def prefetch(self, document: Document) -> Prefetched | None:
        """Return None for a page that the job's own gate would turn away."""
        if self._gate and self._gate.relevance(document) < THRESHOLD:
            return None
        page, look = Page(url=document.url, document=document), self._classifier.look(document)
        self._classifier.classify(page, look)
        obey_site(page, self._job, self._sites)
        selectors = self._sites.selectors_for(page.url)
        extraction = self._extractor.extract(page, selectors) if self._extractor else None
        return Prefetched(look, (page.url, page.kind, page.shape), extraction)


def prefetched_look(page: Page) -> Look | None:
    result = prefetched.get(page.document)
    return result.look if result else None


def prefetched_extraction(page: Page, job: Job) -> Extraction | None:
    """Given once, and only if the page has turned out to be what it was taken for."""
    result = prefetched.pop(page.document, None)
    if result is None or result.taken_for != (page.url, page.kind, page.shape):
        return None
    for candidate in result.extraction.candidates if result.extraction else ():
        stamp(candidate, page, job.shapes[candidate.shape])
    return result.extraction
