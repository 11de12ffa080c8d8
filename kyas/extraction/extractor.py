"""Turns a page into the candidates of its shape."""

from __future__ import annotations

import hashlib
import json
from collections import Counter
from collections.abc import Container, Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from kyas.documents import Document
from kyas.documents.language import detect_language
from kyas.documents.limits import EXTRACTION_LIMITS
from kyas.documents.markdown import Excerpt
from kyas.errors import InputError
from kyas.extraction.fields import model, records
from kyas.extraction.fields.captions import caption_url
from kyas.extraction.fields.cascade import Cascade, FoundValues
from kyas.extraction.fields.induction import induce
from kyas.extraction.fields.labels import has_phrase, label_key
from kyas.extraction.fields.scopes import RecordScope
from kyas.extraction.fields.selection import SelectorError
from kyas.extraction.subjects import Subject, SubjectReader
from kyas.items import Candidate, ImageRef, Page, Source
from kyas.jobs import Job
from kyas.jobs.group_checks import shape_for
from kyas.jobs.regexes import SlowRegexError
from kyas.jobs.shapes import Shape
from kyas.jobs.site_rules import NO_RULES, RecordRules

if TYPE_CHECKING:
    from kyas.providers import Pool

MAX_IMAGES = 10
MIN_SAMPLE = 80  # bytes; the detector takes "Privacy policy" for Polish
# How far each layer is trusted. These order the layers; they are not measured rates.
TRUST = {
    "structured": 0.95, "selector": 0.95, "labelled": 0.9,
    "document": 0.85, "pattern": 0.8, "derived": 0.8, "model": 0.7,
}  # fmt: skip


class Fault(NamedTuple):
    """How a record fails its shape."""

    field: str | None
    reason: str


@dataclass
class Extraction:
    candidates: list[Candidate] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # why a record was not made
    faults: list[Fault] = field(default_factory=list)  # the same, by field
    limits: list[str] = field(default_factory=list)  # the `EXTRACTION_LIMITS` that it met
    cost: float = 0.0  # of the model, in dollars
    excerpt: bytes | None = None  # packed, if the page gives records


class Extractor:
    """Extracts any shape. Threads may share one; with a pool, it may raise `ExhaustedError`."""

    def __init__(
        self, job: Job, pool: Pool | None = None, known_names: Container[str] = ()
    ) -> None:
        self._job = job
        usable = pool if pool and pool.offers(model.CAPABILITY) else None
        self._shapes = {
            name: _ShapeExtractor(job, name, usable, known_names) for name in job.shapes
        }

    def extract(self, page: Page, site: RecordRules = NO_RULES) -> Extraction:
        """Return a page's candidates. `site` is what its site config says of it."""
        if page.shape is None:
            return Extraction()
        if page.shape not in self._shapes:
            return Extraction(problems=[f"the job has no shape {page.shape!r}"])
        is_for_another_shape = site.each and shape_for(site, self._job) != page.shape
        if site.each and (is_for_another_shape or self._job.shapes[page.shape].subject):
            site = RecordRules(selectors=site.selectors)
        try:
            return self._shapes[page.shape].extract(page, site)
        except (SelectorError, SlowRegexError) as error:
            return Extraction(problems=[f"each: {error}"])


@dataclass(frozen=True)
class _Draft:
    record: FoundValues
    subject: Subject | None = None


class _ShapeExtractor:
    def __init__(self, job: Job, name: str, pool: Pool | None, known_names: Container[str]) -> None:
        self._job = job
        self._name = name
        self._pool = pool
        shape = self._shape = job.shapes[name]
        induced = {key: found.expression for key, found in induce(shape, job.language).items()}
        self._cascade = Cascade(shape, job.language, induced)
        self._reader = SubjectReader(job, shape.subject, known_names) if shape.subject else None
        for key, prop in shape.properties.items():
            unknown = set(prop.categories) - {category.id for category in job.categories}
            if unknown:
                place = f"{job.name}: shapes.{name}.properties.{key}.categories"
                raise InputError(f"{place}: the job has no category {min(unknown)}")

    def extract(self, page: Page, site: RecordRules) -> Extraction:
        extraction = Extraction()
        for candidate_id, draft in self._with_ids(page, list(self._drafts(page, site))):
            record = draft.record
            hopeless = any(prop.required and not prop.model for prop in record.missing.values())
            if self._pool and not hopeless:
                name = self._name_of(draft)
                cost = model.ask_model(self._pool, self._cascade, record, name, candidate_id)
                extraction.cost += cost
            if reason := _rejection(draft, site):
                extraction.problems += [f"no {self._name}: {reason}", *record.problems]
                extraction.faults += _faults(record) or [Fault(None, reason)]
            else:
                extraction.candidates.append(self._candidate(page, candidate_id, draft))
        extraction.problems = list(dict.fromkeys(extraction.problems))
        extraction.limits = [name for name in EXTRACTION_LIMITS if page.document.problems[name]]
        if extraction.candidates and not self._job.entries:
            extraction.excerpt = Excerpt.of(page.document).pack()
        return extraction

    def _drafts(self, page: Page, site: RecordRules) -> Iterator[_Draft]:
        shape, document = self._shape, page.document
        if self._reader is None:
            scopes = records.scopes(shape, document, site)
            for scope in scopes:
                record = self._cascade.read(scope, shape.properties, site.selectors)
                is_list = scope.whole and (len(scopes) > 1 or page.kind == "listing")
                if not is_list or _is_more_than_a_heading(record):
                    yield _Draft(record)
            return
        for subject in self._reader.read(document):
            wanted = {
                key: prop
                for key, prop in shape.properties.items()
                if not prop.categories or subject.category_id in prop.categories
            }
            scope = RecordScope(document, "none", unit=subject.unit)
            if subject.unit.whole:
                thing = records.scopes(shape, document, site)[0].thing if wanted else None
                scope = RecordScope(document, "page", thing, unit=subject.unit)
            yield _Draft(self._cascade.read(scope, wanted, site.selectors), subject)

    def _with_ids(self, page: Page, drafts: list[_Draft]) -> Iterator[tuple[str, _Draft]]:
        """Return each draft with an id, and drop exact repeats.

        An id comes from the name, so it holds when a list grows or a price changes. Only records
        that share a name are told apart by their values.
        """
        several = self._shape.subject or self._shape.each or any(map(_is_card, drafts))
        names = [label_key(self._name_of(draft) or "") if several else "" for draft in drafts]
        counts = Counter(names)
        unique: dict[str, _Draft] = {}
        for name, draft in zip(names, drafts, strict=True):
            key: list[object] = [self._job.name, page.url, name]
            if counts[name] > 1:
                key += [draft.record.values, draft.subject.province_id if draft.subject else None]
            digest = hashlib.sha256(json.dumps(key, sort_keys=True).encode()).hexdigest()
            unique.setdefault(digest[:32], draft)
        return iter(unique.items())

    def _name_of(self, draft: _Draft) -> str | None:
        if draft.subject:
            return draft.subject.name
        return draft.record.values.get(self._shape.name_from or "")

    def _candidate(self, page: Page, candidate_id: str, draft: _Draft) -> Candidate:
        document, record, name = page.document, draft.record, self._name_of(draft)
        trust = [TRUST[evidence.layer] for evidence in record.evidence.values()]
        candidate = Candidate(
            candidate_id=candidate_id,
            shape=self._name,
            source_url=page.url,
            content_hash=document.content_hash,
            entity_name=name,
            attributes={key: record.values[key] for key in record.wanted if key in record.values},
            evidence=record.evidence,
            images=[] if self._shape.content_domain else _images(record.scope, name),
            problems=record.problems,
            listed=_is_card(draft),
            source=Source(
                title=document.title or None, site=document.site_name, published=document.published
            ),
            source_language=self._language_of(document),
            extraction_version=self._shape.fingerprint,
            extraction_confidence=round(fmean(trust or [0]), 3),
        )
        add_crawl_data(candidate, page, self._shape)
        if record.scope.whole and any(p.document == "text" for p in record.wanted.values()):
            candidate.outline = [
                (document.text.count("\n", 0, heading.offset), heading.text, heading.anchor)
                for heading in document.outline
            ]
        if any(prop.document == "captions" for prop in record.missing.values()):
            candidate.caption_url = caption_url(document) if record.scope.whole else None
        if subject := draft.subject:
            candidate.aliases = subject.aliases
            candidate.category_id = candidate.element_id = subject.category_id
            candidate.province_id = subject.province_id
            candidate.origin = subject.origin
            candidate.terms = self._terms(subject)
            candidate.facts = subject.facts
            candidate.source = replace(candidate.source, citable=subject.citable)
            candidate.evidence = subject.evidence | record.evidence
            candidate.source_language = subject.language or document.language
            candidate.extraction_confidence = subject.confidence
        site = document.meta.get("og:site_name")
        if site and self._shape.relations:
            candidate.terms["site"] = site
        return candidate

    def _language_of(self, document: Document) -> str | None:
        # The detector is costly to load, and only a content domain's record names a language.
        if document.language or not self._shape.content_domain:
            return document.language
        text = f"{document.title}\n{document.text}"
        if len(text.encode(errors="replace")) < MIN_SAMPLE:
            return self._job.language
        return detect_language(text, self._job.language)

    def _terms(self, subject: Subject) -> dict[str, str]:
        terms = {
            "category": self._job.category_name(subject.category_id),
            "province": self._job.province_name(subject.province_id),
            "people" if subject.is_of_people else "place": subject.origin,
        }
        return {key: name for key, name in terms.items() if name}


def add_crawl_data(candidate: Candidate, page: Page, shape: Shape) -> None:
    """Copy the page's provenance, detection and crawl time to a candidate."""
    candidate.provenance = deepcopy(page.provenance)
    if shape.content_domain:
        candidate.detection = page.detection
        candidate.crawled_at = int(page.crawled_at)


def _is_more_than_a_heading(record: FoundValues) -> bool:
    # A page that lists records has a title, and may mention a town, without being a record.
    quotes = {evidence.quote for evidence in record.evidence.values()}
    return record.scope.thing is not None or len(quotes) > 2


def _faults(record: FoundValues) -> list[Fault]:
    missing = record.missing_required
    return [Fault(name, record.refused.get(name, "required but not found")) for name in missing]


def _is_card(draft: _Draft) -> bool:
    return draft.record.scope.extent == "card"


def _rejection(draft: _Draft, site: RecordRules) -> str | None:
    record = draft.record
    if record.missing_required:
        return f"required but not found: {', '.join(record.missing_required)}"
    if _is_card(draft) and not site.each and len(record.values) == 1 and record.missing:
        return "a repeated element gave only one value"  # selectors also hit menus and teasers
    return None if record.values or draft.subject else "none of its properties was found"


def _images(scope: RecordScope, name: str | None) -> list[ImageRef]:
    # One of several records has only the images whose caption names it.
    key = label_key(name or "")
    return [
        ImageRef(
            source_url=image.url, caption=image.caption or None, license_hint=image.license_hint
        )
        for image in scope.document.images
        if scope.whole or (key and has_phrase(label_key(image.caption), key))
    ][:MAX_IMAGES]
