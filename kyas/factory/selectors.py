"""Selectors that fill, on some samples, a field that the cascade finds only on others."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from kyas.documents import Document
from kyas.extraction.cascade import Cascade, Record
from kyas.extraction.induction import induce_one
from kyas.extraction.records import scopes
from kyas.extraction.scopes import Scope
from kyas.jobs.selectors import Selectors
from kyas.jobs.shapes import Shape

MIN_KNOWN = 2
MAX_EXAMPLE = 120  # characters


def helpful_selectors(
    shape: Shape, documents: Sequence[Document], language: str | None
) -> dict[str, Selectors]:
    """One is kept if it gives every value that is known, and at least one that was not."""
    cascade = Cascade(shape, language)
    pages = [scope for document in documents for scope in scopes(shape, document)[:1]]
    records = [cascade.read(scope, shape.properties, {}) for scope in pages]
    found = {}
    for name, prop in shape.properties.items():
        known = [record for record in records if name in record.values]
        if not MIN_KNOWN <= len(known) < len(records):
            continue
        examples = [text for record in known for text in _examples(record, name)]
        induced = induce_one(prop, examples, documents, language) if examples else None
        if induced is None:
            continue
        selectors = Selectors(
            **{"xpath" if "//" in induced.selector else "css": [induced.selector]}
        )
        given = [_by_selector(cascade, record.scope, shape, name, selectors) for record in records]
        pairs = [(r.values.get(name), value) for r, value in zip(records, given, strict=True)]
        agrees = all(old is None or old == new for old, new in pairs)
        if agrees and any(old is None and new is not None for old, new in pairs):
            found[name] = selectors
    return found


def _examples(record: Record, name: str) -> list[str]:
    value = record.values[name]
    texts = [*(value if isinstance(value, list) else [value]), record.evidence[name].quote]
    return [text for text in texts if isinstance(text, str) and 0 < len(text) <= MAX_EXAMPLE]


def _by_selector(cascade: Cascade, scope: Scope, shape: Shape, name: str, by: Selectors) -> Any:
    record = cascade.read(scope, {name: shape.properties[name]}, {name: by})
    evidence = record.evidence.get(name)
    return record.values[name] if evidence and evidence.layer == "selector" else None
