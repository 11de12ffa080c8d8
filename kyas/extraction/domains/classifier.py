"""Says whether a page is an index or an item, and which of the job's shapes it has."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Literal, NamedTuple

from kyas.documents import Document
from kyas.extraction.domains.detection import Detector, Unaided
from kyas.extraction.domains.layers import selects
from kyas.extraction.domains.peers import Peers
from kyas.extraction.fields.records import cards_of, is_about_a_thing, things_of
from kyas.extraction.fields.selection import SelectorError
from kyas.items import Detection, Page
from kyas.jobs import Job
from kyas.jobs.detection import PageRules
from kyas.jobs.regexes import SlowRegexError, matches_any
from kyas.jobs.shapes import Shape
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


class Look(NamedTuple):
    """All that classifying reads of a document."""

    kind: Kind
    unaided: Unaided | None
    fit: tuple[str, float] | None  # the first shape whose rules hold, should it have no domain


class Classifier:
    def __init__(self, job: Job, pool: Pool | None = None, peers: Peers | None = None) -> None:
        self._shapes = job.shapes
        self._detector = Detector(job, pool) if job.detection else None
        self._peers = peers or Peers()

    def look(self, document: Document) -> Look:
        kind: Kind = "listing" if is_index(document) else "item"
        unaided = self._detector.read(document) if self._detector else None
        if unaided and unaided.detection.domain and unaided.detection.colour == "green":
            return Look(kind, unaided, None)
        for name, shape in self._shapes_for(kind):
            if not (unaided and shape.content_domain) and (fit := _fit(shape, document, kind)):
                return Look(kind, unaided, (name, fit))
        return Look(kind, unaided, None)

    def classify(self, page: Page, look: Look | None = None) -> None:
        """Sets the page's kind, and its shape: that of the domain which it is detected to have,
        or else the first of the job's whose rules fit."""
        look = look or self.look(page.document)
        page.kind = look.kind
        page.shape = page.content_domain = page.detection_confidence = None
        if detection := self._detect(page.document, look):
            page.detection, page.content_domain = detection, detection.domain
            page.detection_confidence = detection.confidence
        if domain := page.content_domain:
            shapes = self._shapes_for(look.kind)
            page.shape = next((name for name, s in shapes if s.content_domain == domain), None)
        elif look.fit:
            page.shape, page.detection_confidence = look.fit
            page.content_domain = self._shapes[page.shape].content_domain

    def _shapes_for(self, kind: Kind) -> Iterator[tuple[str, Shape]]:
        return ((name, s) for name, s in self._shapes.items() if kind == "item" or s.each)

    def _detect(self, document: Document, look: Look) -> Detection | None:
        if self._detector is None:
            return None
        if look.kind == "listing":  # it is not of a kind with the pages that it lists
            return self._detector.detect(document, None, look.unaided)
        detection = self._detector.detect(document, self._peers, look.unaided)
        self._peers.note(document.url, detection)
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


def _fit(shape: Shape, document: Document, kind: Kind) -> float | None:
    with suppress(SlowRegexError, SelectorError):  # a rule that cannot run does not hold
        if shape.pages and (confidence := _by_rules(shape.pages, document)):
            return confidence
        if cards_of(shape, document):
            return BY_SELECTOR
    return BY_DEFAULT if shape.pages is None and kind == "item" else None


def _by_rules(rules: PageRules, document: Document) -> float | None:
    if rules.schema_types and things_of(rules.schema_types, document):
        return BY_SCHEMA_TYPE
    if document.meta.get("og:type", "").lower() in rules.og_types:
        return BY_OG_TYPE
    if matches_any(rules.urls, document.url):
        return BY_URL
    return BY_SELECTOR if selects(rules, document) else None
