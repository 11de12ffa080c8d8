"""Turns a page into the candidates of its shape."""

from __future__ import annotations

import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from statistics import fmean
from types import MappingProxyType
from typing import Any

from kyas.extraction import records
from kyas.extraction.cascade import Cascade, Record
from kyas.extraction.labels import label_key
from kyas.extraction.scopes import Scope
from kyas.extraction.selection import SelectorError
from kyas.items import Candidate, ImageRef, Page, Source
from kyas.jobs import Job
from kyas.jobs.shapes import Property, Selectors, Shape

MAX_IMAGES = 10
# How far each layer is trusted. These are priors that order the layers, not measured rates.
TRUST = {
    "structured": 0.95, "selector": 0.95, "labelled": 0.9,
    "document": 0.85, "pattern": 0.8, "model": 0.7,
}  # fmt: skip


@dataclass
class Extraction:
    candidates: list[Candidate] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # why a record was not made


class Extractor:
    """Threads may share one."""

    def __init__(self, job: Job, pool: Any = None) -> None:
        self._job = job
        self._cascades = {name: Cascade(shape, job.language) for name, shape in job.shapes.items()}
        self._readers = {}
        for name, shape in job.shapes.items():
            if shape.subject is not None:
                from kyas.extraction.subjects import SubjectReader

                self._readers[name] = SubjectReader(job, shape.subject)

    def extract(
        self, page: Page, selectors: Mapping[str, Selectors] = MappingProxyType({})
    ) -> Extraction:
        """`selectors` are those of the site's config, by property."""
        if page.shape is None:
            return Extraction()
        if page.shape not in self._cascades:
            return Extraction(problems=[f"the job has no shape {page.shape!r}"])
        shape, extraction = self._job.shapes[page.shape], Extraction()
        read = self._of_subjects if shape.subject else self._of_records
        try:
            drafts = list(read(page, page.shape, selectors))
        except SelectorError as error:
            return Extraction(problems=[f"each: {error}"])
        for candidate, wanted in drafts:
            if reason := _shortfall(candidate, wanted):
                extraction.problems += [f"no {page.shape}: {reason}", *candidate.problems]
            else:
                extraction.candidates.append(candidate)
        extraction.candidates = self._identified(extraction.candidates, shape)
        extraction.problems = list(dict.fromkeys(extraction.problems))
        return extraction

    def _of_records(
        self, page: Page, name: str, selectors: Mapping[str, Selectors]
    ) -> Iterator[tuple[Candidate, Mapping[str, Property]]]:
        cascade, shape = self._cascades[name], self._job.shapes[name]
        scopes = records.scopes(shape, page.document)
        for scope in scopes:
            record = cascade.read(scope, shape.properties, selectors)
            if (
                scope.whole
                and (len(scopes) > 1 or page.kind == "listing")
                and len(record.values) < 2
            ):
                continue  # only the heading of a list of records
            candidate = _candidate(page, name, shape, record)
            candidate.entity_name = record.values.get(shape.name_from or "")
            trust = [TRUST[evidence.layer] for evidence in record.evidence.values()]
            candidate.extraction_confidence = round(fmean(trust or [0]), 3)
            candidate.images = _images(scope, candidate.entity_name)
            yield candidate, shape.properties

    def _of_subjects(
        self, page: Page, name: str, selectors: Mapping[str, Selectors]
    ) -> Iterator[tuple[Candidate, Mapping[str, Property]]]:
        cascade, shape = self._cascades[name], self._job.shapes[name]
        for subject in self._readers[name].read(page.document):
            wanted = {
                key: prop
                for key, prop in shape.properties.items()
                if not prop.categories or subject.category_id in prop.categories
            }
            scope = Scope(page.document, "none", unit=subject.unit)
            if subject.unit.whole:
                thing = records.scopes(shape, page.document)[0].thing if wanted else None
                scope = Scope(page.document, "page", thing, unit=subject.unit)
            candidate = _candidate(page, name, shape, cascade.read(scope, wanted, selectors))
            candidate.entity_name = subject.name
            candidate.aliases = list(subject.aliases)
            candidate.category_id = candidate.element_id = subject.category_id
            candidate.province_id = subject.province_id
            candidate.origin = subject.origin
            candidate.facts = list(subject.facts)
            candidate.evidence = {**subject.evidence, **candidate.evidence}
            candidate.source_language = subject.language or candidate.source_language
            candidate.extraction_confidence = subject.confidence
            candidate.images = _images(scope, subject.name)
            yield candidate, wanted

    def _identified(self, candidates: list[Candidate], shape: Shape) -> list[Candidate]:
        """Ids come from the name, so they hold when a list grows or a price changes. Only records
        that share a name are told apart by the rest, and exact repeats are dropped."""
        several = shape.subject or shape.each
        names = [label_key(c.entity_name or "") if several else "" for c in candidates]
        counts, unique = Counter(names), dict[str, Candidate]()
        for name, candidate in zip(names, candidates, strict=True):
            rest = (candidate.category_id, candidate.province_id, candidate.attributes)
            key = (self._job.name, candidate.source_url, name, rest if counts[name] > 1 else None)
            candidate.candidate_id = hashlib.sha256(json.dumps(key).encode()).hexdigest()[:32]
            unique.setdefault(candidate.candidate_id, candidate)
        return list(unique.values())


def _candidate(page: Page, name: str, shape: Shape, record: Record) -> Candidate:
    document = page.document
    return Candidate(
        candidate_id="",
        shape=name,
        source_url=page.url,
        content_hash=document.content_hash,
        attributes={key: record.values[key] for key in shape.properties if key in record.values},
        evidence=record.evidence,
        problems=record.problems,
        source=Source(
            title=document.title or None, site=document.site_name, published=document.published
        ),
        provenance=deepcopy(page.provenance),
        source_language=document.language,
        extraction_version=shape.fingerprint,
    )


def _shortfall(candidate: Candidate, wanted: Mapping[str, Property]) -> str | None:
    found = candidate.attributes
    if missing := [name for name, prop in wanted.items() if prop.required and name not in found]:
        return f"required but not found: {', '.join(missing)}"
    return None if found or candidate.entity_name else "none of its properties was found"


def _images(scope: Scope, name: str | None) -> list[ImageRef]:
    """One of several records has only the images whose caption names it."""
    key = label_key(name or "")
    return [
        ImageRef(
            source_url=image.url, caption=image.caption or None, license_hint=image.license_hint
        )
        for image in scope.document.images
        if scope.whole or (key and key in label_key(image.caption))
    ][:MAX_IMAGES]
