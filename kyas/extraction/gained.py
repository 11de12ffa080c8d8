"""Tells the values that a candidate gained from other pages from those of its own page."""

from collections.abc import Collection, Container
from dataclasses import replace
from typing import Any

from kyas.documents.locales import conventions
from kyas.extraction.fields.values import Converter, RawValue
from kyas.items import Candidate
from kyas.jobs.properties import Property
from kyas.jobs.shapes import Shape


def sources(candidate: Candidate) -> dict[str, str]:
    """Map the name of each gained value to the URL of the page that gave it."""
    return {name: seen.source_url for name, seen in candidate.evidence.items() if seen.source_url}


def names_from(candidate: Candidate, urls: Container[str]) -> list[str]:
    return [name for name, url in sources(candidate).items() if url in urls]


def without(candidate: Candidate, names: Collection[str]) -> Candidate:
    return replace(
        candidate,
        attributes={k: value for k, value in candidate.attributes.items() if k not in names},
        evidence={k: seen for k, seen in candidate.evidence.items() if k not in names},
    )


def carry_over(shape: Shape, earlier: Candidate, candidate: Candidate) -> Candidate:
    """Return a copy with what an earlier version gained, as far as it is still missing and fits."""
    values = {}
    for name, url in sources(earlier).items():
        if name in shape.properties and name not in candidate.attributes:
            value = earlier.attributes[name]
            if earlier.extraction_version != shape.fingerprint:
                value = _converted(value, shape.properties[name], url)
            if value is not None:
                values[name] = value
    evidence = {name: earlier.evidence[name] for name in values}
    return replace(
        candidate, attributes=candidate.attributes | values, evidence=candidate.evidence | evidence
    )


def _converted(value: Any, prop: Property, url: str) -> Any:
    """Return a value as a property that may have changed would hold it, or None."""
    if not prop.fields:
        raw = RawValue(list(map(_text, _items(value))), "", machine_made=True)
        return Converter(prop).convert(raw, conventions(None), url)[0]
    objects = [
        {key: _converted(item.get(key), field, url) for key, field in prop.fields.items()}
        for item in _items(value)
        if isinstance(item, dict)
    ]
    objects = [each for each in objects if any(part is not None for part in each.values())]
    return (objects if prop.is_list else objects[0]) if objects else None


def _items(value: Any) -> list[Any]:
    return [item for item in (value if isinstance(value, list) else [value]) if item is not None]


def _text(value: Any) -> str:
    if isinstance(value, dict):  # money, or an object, which has no text
        return f"{value.get('amount', '')} {value.get('currency') or ''}"
    return str(value)
