"""Scores a job against saved pages, by field and by layer."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from kyas.documents.structured import as_list
from kyas.extraction.domains.classifier import Classifier
from kyas.extraction.expectations import SUBJECT_FIELDS, ExpectedPage, fields_of, read_cases
from kyas.extraction.extractor import Extractor
from kyas.extraction.fields.labels import label_key
from kyas.items import Candidate, Page
from kyas.jobs import Job
from kyas.jobs.properties import Property

if TYPE_CHECKING:
    from kyas.providers import Pool

Result = Literal["right", "wrong", "missed", "unprinted"]


@dataclass(frozen=True)
class ValueOutcome:
    """The result for one value. Each item of a list is a value."""

    page: str
    field: str
    result: Result
    layer: str | None = None
    expected: Any = None
    got: Any = None


@dataclass
class Report:
    pages: int = 0
    cost: float = 0.0
    outcomes: list[ValueOutcome] = field(default_factory=list)

    def count(self, result: Result, name: str | None = None, layer: str | None = None) -> int:
        return sum(
            o.result == result and name in (None, o.field) and layer in (None, o.layer)
            for o in self.outcomes
        )

    @property
    def precision(self) -> float:
        """Return the share of the given values that is right; 0 when none was given."""
        return self.count("right") / max(1, self.count("right") + self.count("wrong"))

    @property
    def recall(self) -> float:
        """Return the share of the expected, printed values that was given."""
        wanted = sum(o.expected is not None and o.result != "unprinted" for o in self.outcomes)
        return self.count("right") / max(1, wanted)


def evaluate(job: Job, folder: Path, pool: Pool | None = None) -> Report:
    """Classify, extract and score every page of a folder. The gate is not asked."""
    classifier = Classifier(job, pool)
    extractor = Extractor(job, pool)
    fields = fields_of(job)
    report = Report()
    for case in read_cases(job, folder):
        page = Page(url=case.document.url, document=case.document)
        classifier.classify(page)
        extraction = extractor.extract(page)
        report.pages += 1
        report.cost += extraction.cost
        for expected, candidate in _paired(case.records, extraction.candidates, fields):
            for name in expected:
                report.outcomes += _scored(case, name, fields[name], expected[name], candidate)
    return report


def _paired(
    records: list[dict[str, Any]], candidates: list[Candidate], fields: dict[str, Property]
) -> Iterator[tuple[dict[str, Any], Candidate | None]]:
    """Pair records with the candidates that agree most. An unexpected one is all wrong."""
    agreement = {
        (r, c): sum(
            value is not None and _key(value) == _key(_value(candidate, name))
            for name, value in record.items()
        )
        for r, record in enumerate(records)
        for c, candidate in enumerate(candidates)
    }
    partner: dict[int, int] = {}
    for r, c in sorted(agreement, key=agreement.__getitem__, reverse=True):
        if r not in partner and c not in partner.values():
            partner[r] = c
    for r, record in enumerate(records):
        yield record, candidates[partner[r]] if r in partner else None
    for c, candidate in enumerate(candidates):
        if c not in partner.values():
            yield dict.fromkeys(fields), candidate


def _scored(
    case: ExpectedPage, name: str, prop: Property, expected: Any, candidate: Candidate | None
) -> Iterator[ValueOutcome]:
    page = str(case.path)
    got = _value(candidate, name) if candidate else None
    evidence = candidate.evidence.get(name) if candidate else None
    layer = evidence.layer if evidence else "subject"
    wanted, given = as_list(expected), as_list(got)
    if not prop.is_list and wanted and given and _key(expected) != _key(got):
        yield ValueOutcome(page, name, "wrong", layer, expected, got)
        return
    open_keys = Counter(map(_key, wanted))
    for value in given:
        if open_keys[_key(value)] > 0:
            open_keys[_key(value)] -= 1
            yield ValueOutcome(page, name, "right", layer, value, value)
        else:
            yield ValueOutcome(page, name, "wrong", layer, got=value)
    for value in wanted:
        if open_keys[_key(value)] > 0:
            open_keys[_key(value)] -= 1
            printed = name in SUBJECT_FIELDS or case.prints(prop, value)
            yield ValueOutcome(page, name, "missed" if printed else "unprinted", expected=value)


def _value(candidate: Candidate, name: str) -> Any:
    if name in SUBJECT_FIELDS and name not in candidate.attributes:
        return getattr(candidate, name)
    return candidate.attributes.get(name)


def _key(value: Any) -> str:
    # Texts are equal whatever their case and punctuation.
    return label_key(value) if isinstance(value, str) else json.dumps(value, sort_keys=True)
