"""Splits a record into what is grouped by and what is measured, as its shape declares."""

import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from hashlib import blake2b
from typing import Any

from kyas.extraction.entities.mentions import mentions_of
from kyas.extraction.entities.names import printable_line
from kyas.items import Candidate
from kyas.jobs.properties import Property
from kyas.jobs.shapes import Shape
from kyas.publishing.db.series import Identity, Tag
from kyas.publishing.events.points import milliseconds

MAX_FIELD = 500  # characters; a longer value is stored apart, and the point refers to it
MAX_TAG = 200


@dataclass
class Measurement:
    identity: Identity
    time: int | None  # as the record states it
    fields: dict[str, Any] = field(default_factory=dict)
    references: dict[str, str] = field(default_factory=dict)
    bodies: dict[str, bytes] = field(default_factory=dict)  # by reference
    problems: list[str] = field(default_factory=list)


def measure(job: str, record: Candidate, shape: Shape) -> Measurement:
    tags = _tags(record, shape)
    identity = Identity(job, record.shape, list(tags.values()), shape.of)
    if shape.observation:  # a series of its own: two products of one company are two lines
        name = printable_line(record.entity_name or "") or None
        identity = replace(identity, record_id=record.candidate_id, name=name)
    result = Measurement(identity, _time(record.attributes.get(shape.time or "")))
    for name, prop in shape.properties.items():
        value = record.attributes.get(name)
        if name in tags or name == shape.time or value is None:
            continue
        if prop.tag:
            result.problems.append(f"a value that cannot be the tag `{name}` is kept as a field")
        for key, part in _parts(name, prop, value):
            if prop.document == "text" or len(_text(part)) > MAX_FIELD:
                reference, packed = _pack(part)
                result.references[key] = reference
                result.bodies[reference] = packed
            elif key == name or key not in shape.properties:
                result.fields[key] = part
    if shape.of and shape.of not in tags:
        result.problems.append(f"no `{shape.of}`, so the subject ends in `_`")
    return result


def _parts(name: str, prop: Property, value: Any) -> Iterator[tuple[str, Any]]:
    """Yield a value's fields, taking numbers out of objects so that they can be plotted."""
    if prop.type == "money" and isinstance(value, dict):
        yield name, value["amount"]
        if value.get("currency"):
            yield f"{name}_currency", value["currency"]
        return
    first, *others = value if isinstance(value, list) and value else [value]
    is_object = bool(prop.fields) and isinstance(first, dict)
    for key, inner in prop.fields.items() if is_object else ():
        if first.get(key) is not None:
            yield from _parts(f"{name}_{key}", inner, first[key])
    if others or not is_object:
        yield name, value


def _tags(record: Candidate, shape: Shape) -> dict[str, Tag]:
    declared = [name for name, prop in shape.properties.items() if prop.tag]
    wanted = {shape.of, *shape.relations, *declared}
    tags: dict[str, Tag] = {}
    for mention in mentions_of(record, shape):
        if mention.role in wanted:  # of several authors, the first
            tag = Tag(mention.role, mention.name, mention.kind, mention.entity_id)
            tags.setdefault(mention.role, tag)
    for name in declared:
        value = record.attributes.get(name)
        if value is not None and not shape.properties[name].entity:
            text = printable_line(_text(value))
            if 0 < len(text) <= MAX_TAG:
                tags[name] = Tag(name, text)
    return tags


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _time(value: Any) -> int | None:
    with suppress(TypeError, ValueError):
        return milliseconds(datetime.fromisoformat(value))
    return None


def _pack(value: Any) -> tuple[str, bytes]:
    """Return a reference and the packed value. The reference is a hash, so it outlives the page."""
    data = json.dumps(value, ensure_ascii=False).encode(errors="replace")
    return f"body:{blake2b(data, digest_size=16).hexdigest()}", zlib.compress(data, 1)
