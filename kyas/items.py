"""The records that flow between stages."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from pydantic import computed_field

if TYPE_CHECKING:
    from kyas.documents import Document


# The sections of facts that every job has.
DEFINITION = "definition"
DESCRIPTION = "description"
STORY = "story"  # sentences that only make sense together, in their order
MIN_FACT_CONFIDENCE = 0.55  # the lowest confidence at which a fact may go into an entry
GOOD_DEFINITION = 0.75  # below this, an opening seldom says what kind of thing its subject is


def definition_score(claim: str, confidence: float) -> float:
    """Score a definition. Of two with similar confidence, the longer one wins."""
    return confidence + 0.005 * min(len(claim.split()), 20)


class Stage(StrEnum):
    """The stages, in the order in which a record meets them."""

    SPLIT = "split"  # only for PDFs
    GATE = "gate"
    CLASSIFY = "classify"
    EXTRACT = "extract"
    ENCODE = "encode"
    DECIDE = "decide"
    PUBLISH = "publish"


@dataclass(kw_only=True)
class Provenance:
    """How the crawl came to a page."""

    lead_chain: list[str] = field(default_factory=list)
    crawl_path: list[str] = field(default_factory=list)
    doc_page: int | None = None


@dataclass(frozen=True)
class Vote:
    """One detection layer's guess at a page's domain. None means "no domain"."""

    layer: str
    domain: str | None
    confidence: float
    reason: str


@dataclass(frozen=True)
class Detection:
    """The content domain of a page or of a group of pages, and the votes behind it."""

    GREEN: ClassVar[float] = 0.85
    YELLOW: ClassVar[float] = 0.65

    domain: str | None
    confidence: float
    via: str  # the most confident layer
    schema_type: str | None = None
    votes: tuple[Vote, ...] = ()

    @computed_field  # type: ignore[prop-decorator]
    @property
    def colour(self) -> Literal["green", "yellow", "amber"]:
        if self.confidence >= self.GREEN:
            return "green"
        return "yellow" if self.confidence >= self.YELLOW else "amber"


@dataclass(slots=True, eq=False)
class Lease:
    """A URL that only one run may fetch, with its row as it was when leased."""

    id: int
    queue_id: int
    url: str
    priority: float
    role: str
    request: bytes | None
    progress: dict[str, Any] | None
    depth: int
    parent: str | None
    tunnel: int
    due: bool
    outcome: str | None
    fetched_at: float | None
    etag: str | None
    last_modified: str | None
    host: str
    seeded: bool  # the user named its host
    settled: bool = False


@dataclass(kw_only=True)
class Page:
    """A fetched page. Its links and text are those of its document."""

    url: str
    document: Document = field(repr=False)
    status: int = 200
    crawled_at: float = field(default_factory=time.time, compare=False)
    lease: Lease | None = field(default=None, repr=False)  # if our own frontier led to it
    provenance: Provenance = field(default_factory=Provenance)
    relevant: bool | None = None
    relevance: float | None = None
    kind: Literal["item", "listing"] | None = None
    shape: str | None = None
    content_domain: str | None = None
    detection_confidence: float | None = None
    detection: Detection | None = None  # if the job detects content domains
    is_confirmed: bool = False  # its change was judged or confirmed, and is not held again
    waits_for: Stage | None = None


@dataclass(frozen=True, kw_only=True)
class Fact:
    """One statement about a subject, with the quote that supports it."""

    claim: str
    quote: str
    source_url: str
    source_lang: str | None = None
    context: str = ""  # the text around the quote, which outlives the body
    section: str | None = None  # where in an entry the job puts such a statement
    confidence: float | None = None  # that it is about its subject, says something and is whole

    @property
    def is_sound(self) -> bool:
        return self.confidence is None or self.confidence >= MIN_FACT_CONFIDENCE


@dataclass(frozen=True, kw_only=True)
class Evidence:
    """Where the value of a property came from."""

    layer: str
    quote: str
    source_url: str | None = None  # if that is not the candidate's own page


@dataclass(frozen=True, kw_only=True)
class ImageRef:
    source_url: str
    caption: str | None = None
    license_hint: str | None = None


@dataclass(frozen=True, kw_only=True)
class Source:
    """What a citation says about a page."""

    title: str | None = None
    site: str | None = None
    published: str | None = None
    citable: float | None = None  # the chance that it is neither scraped, spun nor an advert


@dataclass(kw_only=True)
class Candidate:
    """What one unit of a page says about one subject, in a declared shape."""

    candidate_id: str
    shape: str
    source_url: str
    content_hash: str
    canonical_entity_key: str | None = None
    entity_name: str | None = None
    aliases: list[str] = field(default_factory=list)
    category_id: int | None = None
    province_id: int | None = None
    element_id: int | None = None
    origin: str | None = None
    terms: dict[str, str] = field(default_factory=dict)  # for relations: `self.place` and such
    attributes: dict[str, Any] = field(default_factory=dict)
    evidence: dict[str, Evidence] = field(default_factory=dict)  # by field or attribute name
    facts: list[Fact] = field(default_factory=list)
    images: list[ImageRef] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    source: Source = field(default_factory=Source)
    provenance: Provenance = field(default_factory=Provenance)
    source_language: str | None = None
    language: str | None = None  # of claims and attributes once translated; else `source_language`
    extraction_version: str = ""  # the shape's fingerprint
    extraction_confidence: float = 0.0
    detection: Detection | None = None  # from its page, as is `crawled_at`, in a content domain
    crawled_at: int | None = None
    # (line, text, anchor) of each heading in the main text, if a property holds that text.
    outline: list[tuple[int, str, str | None]] = field(default_factory=list)
    listed: bool = False  # it is one element of a list, and not the whole page
    caption_url: str | None = None  # the track to make its transcript from
    baseline_id: str | None = None  # the original id of an imported, human-made record
    retired: bool = False  # its page no longer says this, or it was retracted
    waits_for: Stage | None = None


@dataclass(kw_only=True)
class Decision:
    """The verdicts on one candidate."""

    decision_id: str
    candidate_id: str
    source_url: str
    canonical_entity_key: str
    cultural_gate: Literal["pass", "reject"]
    novelty_verdict: Literal["net-new", "enrich", "supplement", "skip"] | None
    cross_validation: Literal["accept", "reject", "defer"]
    confidence: float
    rationale: str
    decided_by: str
    trace_id: str
    target_pdbi_id: str | None = None
    evidence_refs: dict[str, list[str]] = field(default_factory=dict)
    labels: dict[str, bool] = field(default_factory=dict)
    deferral: str | None = None  # what a deferred candidate waits for
    sensitive: bool = False
    independent_sources: int = 0
    waits_for: Stage | None = None

    @property
    def outcome(self) -> str:
        """Return `reject`, `defer`, or else the novelty verdict."""
        if self.cross_validation == "accept" and self.novelty_verdict:
            return self.novelty_verdict
        return self.cross_validation


@dataclass(frozen=True, kw_only=True)
class Citation:
    number: int
    source_url: str
    title: str | None = None
    site: str | None = None
    published: str | None = None
    pages: list[int] = field(default_factory=list)  # of a PDF; `source_url` opens the first


@dataclass(kw_only=True)
class Entry:
    """One subject as the library shows it."""

    entry_id: str
    candidate_id: str
    decision_id: str
    mode: Literal["shadow", "trickle", "live"]
    action: Literal["create", "update"]
    title: str
    field_category: int | None
    field_element: int | None
    field_province: int | None
    field_from: str | None
    field_description: str
    citations: list[Citation]
    canonical_entity_key: str
    made_by: str  # who decided on its facts: `rules`, or a model
    written_by: str = "rules"  # who wrote its prose: `rules` for extracts, or a model
    field_file: str | None = None
    image: dict[str, str] | None = None
    pdbi_id: str | None = None
    supplements: str | None = None  # the `baseline_id` of the human-made entry that it adds to
    publish_status: str = "shadow"
    reencoded: bool = False
    audit_sampled: bool = False
    sample_reason: str | None = None


def stage_of(item: object) -> Stage | None:
    """Return the stage that an item waits for, or None for a finished or foreign item."""
    return item.waits_for if isinstance(item, Page | Candidate | Decision) else None
