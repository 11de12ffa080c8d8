"""Says whether a page is an index or an item, and which of the job's shapes it has."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from kyas.documents import Document
from kyas.documents.urls import site_of
from kyas.dss.detection import Detector
from kyas.dss.layers import selects
from kyas.dss.peers import Peers
from kyas.extraction.records import cards_of, is_about_a_thing, things_of
from kyas.extraction.selection import SelectorError
from kyas.items import Detection, Page
from kyas.jobs import Job
from kyas.jobs.detection import PageRules
from kyas.jobs.regexes import SlowRegexError, matches_any
from kyas.jobs.shapes import Shape

if TYPE_CHECKING:
    from kyas.providers import Pool

# How much each kind of rule says. These order the rules; they are not measured rates.
BY_SCHEMA_TYPE, BY_OG_TYPE, BY_URL, BY_SELECTOR, BY_DEFAULT = 0.95, 0.8, 0.75, 0.6, 0.5

MOSTLY_LINKS = 0.5
ONLY_LINKS = 0.95
OWN_TEXT = 1000  # characters: with this much text a page is more than its links
TEASER = 500  # at most this much text under each linked heading of an index


class Classifier:
    def __init__(self, job: Job, pool: Pool | None = None, peers: Peers | None = None) -> None:
        self._shapes = job.shapes
        self._detector = Detector(job, pool) if job.detection else None
        self._peers = peers or Peers()

    def classify(self, page: Page) -> None:
        """Sets the page's kind, and its shape: that of the domain which it is detected to have,
        or else the first of the job's whose rules fit."""
        page.kind = "listing" if is_index(page.document) else "item"
        page.shape = page.content_domain = page.detection_confidence = None
        if detection := self._detect(page):
            page.detection, page.content_domain = detection, detection.domain
            page.detection_confidence = detection.confidence
        for name, shape in self._shapes.items():
            if page.kind == "listing" and not shape.each:
                continue
            if detection and (shape.content_domain or detection.domain):
                if shape.content_domain == detection.domain:
                    page.shape = name
                    return
            elif confidence := _fit(shape, page):
                page.shape, page.content_domain = name, shape.content_domain
                page.detection_confidence = confidence
                return

    def _detect(self, page: Page) -> Detection | None:
        if self._detector is None:
            return None
        if page.kind == "listing":  # it is not of a kind with the pages that it lists
            return self._detector.detect(page.document)
        detection = self._detector.detect(page.document, self._peers)
        self._peers.note(page.document.url, detection)
        return detection


def is_index(document: Document) -> bool:
    return _looks_like_an_index(document) and not is_about_a_thing(document)


def _looks_like_an_index(document: Document) -> bool:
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
    return sum(map(bool, pieces[1:])) >= 2 and max(pieces) <= TEASER


def _fit(shape: Shape, page: Page) -> float | None:
    with suppress(SlowRegexError, SelectorError):  # a rule that cannot run does not hold
        if shape.pages and (confidence := _by_rules(shape.pages, page)):
            return confidence
        if cards_of(shape, page.document):
            return BY_SELECTOR
    return BY_DEFAULT if shape.pages is None and page.kind == "item" else None


def _by_rules(rules: PageRules, page: Page) -> float | None:
    document = page.document
    if rules.schema_types and things_of(rules.schema_types, document):
        return BY_SCHEMA_TYPE
    if document.meta.get("og:type", "").lower() in rules.og_types:
        return BY_OG_TYPE
    if matches_any(rules.urls, page.url):
        return BY_URL
    return BY_SELECTOR if selects(rules, document) else None
