"""Says whether a page is an index or an item, and which of the job's shapes it has."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Literal, NamedTuple

from kyas.documents import Document
from kyas.extraction.domains.detection import Detector, OwnDetection
from kyas.extraction.domains.layers import selects
from kyas.extraction.domains.peers import Peers
from kyas.extraction.fields.cards import cards_of
from kyas.extraction.fields.records import is_about_a_thing, things_of
from kyas.extraction.fields.selection import SelectorError
from kyas.extraction.fields.shops import sells_one_product
from kyas.items import Detection, Page
from kyas.jobs import Job
from kyas.jobs.detection import PageRules
from kyas.jobs.regexes import SlowRegexError, matches_any
from kyas.jobs.shapes import Shape
from kyas.jobs.site_rules import NO_RULES
from kyas.utils.urls import site_of

if TYPE_CHECKING:
    from kyas.providers import Pool

# How much each kind of rule says. These order the rules; they are not measured rates.
BY_SCHEMA_TYPE, BY_OG_TYPE, BY_URL, BY_SELECTOR, BY_DEFAULT = 0.95, 0.8, 0.75, 0.6, 0.5

MOSTLY_LINKS = 0.5
ONLY_LINKS = 0.95
OWN_TEXT = 1000  # characters: with this much text a page is more than its links
TEASER = 500  # at most this much text under each linked heading of an index


Kind = Literal["item", "listing"]


class Analysis(NamedTuple):
    """All that classifying reads of a document."""

    kind: Kind
    own: OwnDetection | None
    fit: tuple[str, float] | None  # the first shape whose rules hold, should it have no domain


class Classifier:
    def __init__(self, job: Job, pool: Pool | None = None, peers: Peers | None = None) -> None:
        self._shapes = job.shapes
        self._detector = Detector(job, pool) if job.detection else None
        self._peers = peers or Peers()

    def analyse(self, document: Document) -> Analysis:
        kind: Kind = "listing" if is_index(document) else "item"
        own = self._detector.read(document) if self._detector else None
        if own and own.detection.domain and own.detection.colour == "green":
            return Analysis(kind, own, None)
        for name, shape in self._shapes_for(kind):
            if own and shape.content_domain:
                continue
            if fit := _fit(shape, document, kind):
                return Analysis(kind, own, (name, fit))
        return Analysis(kind, own, None)

    def classify(self, page: Page, analysis: Analysis | None = None) -> None:
        """Set the page's kind and shape: that of its detected domain, else the first that fits."""
        analysis = analysis or self.analyse(page.document)
        page.kind = analysis.kind
        page.shape = page.content_domain = page.detection_confidence = None
        if detection := self._detect(page.document, analysis):
            page.detection = detection
            page.content_domain = detection.domain
            page.detection_confidence = detection.confidence
        if domain := page.content_domain:
            shapes = self._shapes_for(analysis.kind)
            page.shape = next((name for name, s in shapes if s.content_domain == domain), None)
        elif analysis.fit:
            page.shape, page.detection_confidence = analysis.fit
            page.content_domain = self._shapes[page.shape].content_domain

    def _shapes_for(self, kind: Kind) -> Iterator[tuple[str, Shape]]:
        return ((name, s) for name, s in self._shapes.items() if kind == "item" or s.each)

    def _detect(self, document: Document, analysis: Analysis) -> Detection | None:
        if self._detector is None:
            return None
        if analysis.kind == "listing":  # an index is unlike the pages that it lists
            return self._detector.detect(document, None, analysis.own)
        detection = self._detector.detect(document, self._peers, analysis.own)
        self._peers.add(document.url, detection)
        return detection


def is_index(document: Document) -> bool:
    if not _looks_like_an_index(document):
        return False
    return not (is_about_a_thing(document) or sells_one_product(document))


def _looks_like_an_index(document: Document) -> bool:
    if document.lists_posts:
        return True
    if document.link_share > MOSTLY_LINKS and len(document.text) < OWN_TEXT:
        # A stub with a link or two is not an index, unless it only leads on within its site.
        targets = [site_of(link.url) for link in document.links if link.in_main]
        leads_on = document.link_share > ONLY_LINKS and set(targets) == {site_of(document.url)}
        return len(targets) not in (1, 2) or leads_on
    pieces = [0]  # the size of the text before the first linked heading, and after each
    for block in document.blocks:
        if block.kind == "heading" and block.link_share > MOSTLY_LINKS:
            pieces.append(0)
        else:
            pieces[-1] += len(block.text)
    return sum(size > 0 for size in pieces[1:]) >= 2 and max(pieces) <= TEASER


def _fit(shape: Shape, document: Document, kind: Kind) -> float | None:
    with suppress(SlowRegexError, SelectorError):  # a rule that cannot run does not hold
        confidence = by_rules(shape.pages, document) if shape.pages else None
        if confidence:
            return confidence
        if cards_of(shape, document, NO_RULES).elements:
            return BY_SELECTOR
    return BY_DEFAULT if shape.pages is None and kind == "item" else None


def by_rules(rules: PageRules, document: Document) -> float | None:
    """Return the confidence of the first rule that holds for a page, if any does."""
    if rules.schema_types and things_of(rules.schema_types, document):
        return BY_SCHEMA_TYPE
    if document.meta.get("og:type", "").lower() in rules.og_types:
        return BY_OG_TYPE
    if matches_any(rules.urls, document.url):
        return BY_URL
    return BY_SELECTOR if selects(rules, document) else None
