"""What the reader's process sends back: a page's links, and what the stages will make of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from kyas.documents import Document, Link
from kyas.extraction.domains.classifier import Analysis, Classifier
from kyas.extraction.domains.overrides import apply_site_config
from kyas.extraction.extractor import Extraction, Extractor, add_crawl_data
from kyas.extraction.gate.gate import THRESHOLD
from kyas.extraction.gate.trained import TrainedGate
from kyas.items import Page
from kyas.jobs import Job
from kyas.jobs.sites import Sites

prefetched: WeakKeyDictionary[Document, Prefetched] = WeakKeyDictionary()
REMEMBERED = 5000  # links


@dataclass
class Prefetched:
    analysis: Analysis
    assumed: tuple[str, str | None, str | None]  # the page's URL, kind and shape
    extraction: Extraction | None


class Prefetcher:
    """Runs the stages without a page's peers or a model, so the real shape may differ."""

    def __init__(
        self, job: Job, sites: Sites, known_names: frozenset[str], *, extracts: bool
    ) -> None:
        self._job = job
        self._sites = sites
        self._classifier = Classifier(job)
        self._extractor = Extractor(job, None, known_names) if extracts else None
        self._gate = TrainedGate(job) if job.topic else None

    def prefetch(self, document: Document) -> Prefetched | None:
        """Run the stages on a page. Return None if the job's trained gate would refuse it."""
        if self._gate and self._gate.relevance(document) < THRESHOLD:
            return None
        page = Page(url=document.url, document=document)
        analysis = self._classifier.analyse(document)
        self._classifier.classify(page, analysis)
        apply_site_config(page, self._job, self._sites)
        rules = self._sites.record_rules(page.url)
        extraction = self._extractor.extract(page, rules) if self._extractor else None
        return Prefetched(analysis, (page.url, page.kind, page.shape), extraction)


def prefetched_analysis(page: Page) -> Analysis | None:
    result = prefetched.get(page.document)
    return result.analysis if result else None


def prefetched_extraction(page: Page, job: Job) -> Extraction | None:
    """Return the prefetched extraction once, if the page has the shape it assumed."""
    result = prefetched.pop(page.document, None)
    if result is None or result.assumed != (page.url, page.kind, page.shape):
        return None
    for candidate in result.extraction.candidates if result.extraction else ():
        add_crawl_data(candidate, page, job.shapes[candidate.shape])
    return result.extraction


class PackedLinks(NamedTuple):
    known: int  # how many of the links sent before still count
    new: list[tuple[Any, ...]]  # plain tuples are pickled several times faster than named ones
    numbers: list[int]


class LinkPacker:
    """Sends each link once, as most of a page's links were on the last page too."""

    def __init__(self) -> None:
        self._numbers: dict[Link, int] = {}

    def pack(self, links: Sequence[Link]) -> PackedLinks:
        numbers = self._numbers
        if len(numbers) > REMEMBERED:
            numbers.clear()
        known = len(numbers)
        found = [numbers.setdefault(link, len(numbers)) for link in links]
        return PackedLinks(known, [*map(tuple, islice(numbers, known, None))], found)


class LinkUnpacker:
    """Restores links. It must be given all that its packer made, in order."""

    def __init__(self) -> None:
        self._links: list[Link] = []

    def unpack(self, packed: PackedLinks) -> list[Link]:
        self._links[packed.known :] = map(Link._make, packed.new)
        return list(map(self._links.__getitem__, packed.numbers))
