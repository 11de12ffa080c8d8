"""Learns selectors for fields that the cascade finds on some samples but not on others."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from kyas.documents import Document
from kyas.extraction.fields.cascade import Cascade, FoundValues
from kyas.extraction.fields.induction import induce_one
from kyas.extraction.fields.records import scopes
from kyas.extraction.fields.scopes import RecordScope
from kyas.jobs.selectors import Selectors
from kyas.jobs.shapes import Shape

TRAINING_PAGES = 2  # the samples that a selector is learnt from; all are used to check it
MAX_EXAMPLE, MAX_ITEMS = 120, 2  # of a value that can serve as an example


def helpful_selectors(
    shape: Shape, documents: Sequence[Document], language: str | None
) -> dict[str, Selectors]:
    """Return the selectors that give every known value, and at least one new value."""
    cascade = Cascade(shape, language)
    pages = [scope for document in documents for scope in scopes(shape, document)[:1]]
    records = [cascade.read(scope, shape.properties, {}) for scope in pages]
    found = {}
    for name, prop in shape.properties.items():
        known = [record for record in records if name in record.values]
        if not TRAINING_PAGES <= len(known) < len(records):
            continue
        training = known[:TRAINING_PAGES]
        examples = [_examples(record, name) for record in training]
        if not all(examples):
            continue
        shown = [record.scope.document for record in training]
        induced = induce_one(prop, [*chain(*examples)], shown, language)
        if induced is None:
            continue
        kind = "xpath" if "//" in induced.selector else "css"
        selectors = Selectors(**{kind: [induced.selector]})
        given = [_by_selector(cascade, record.scope, shape, name, selectors) for record in records]
        pairs = [(r.values.get(name), value) for r, value in zip(records, given, strict=True)]
        agrees = all(old is None or old == new for old, new in pairs)
        if agrees and any(old is None and new is not None for old, new in pairs):
            found[name] = selectors
    return found


def _examples(record: FoundValues, name: str) -> list[str]:
    value = record.values[name]
    items = value if isinstance(value, list) else [value]
    texts = dict.fromkeys([*map(str, items), record.evidence[name].quote])
    if len(items) > MAX_ITEMS or max(map(len, texts)) > MAX_EXAMPLE:
        return []
    return [*filter(None, texts)]


def _by_selector(
    cascade: Cascade, scope: RecordScope, shape: Shape, name: str, by: Selectors
) -> Any:
    record = cascade.read(scope, {name: shape.properties[name]}, {name: by})
    evidence = record.evidence.get(name)
    return record.values[name] if evidence and evidence.layer == "selector" else None
