"""Reads schema.org things from JSON-LD and microdata into one form."""

from __future__ import annotations

import html
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count
from typing import TYPE_CHECKING, Any

from selectolax.lexbor import LexborNode

from kyas.documents.limits import MAX_JSON_LD, MAX_JSON_LD_DEPTH, MAX_REFERENCES

if TYPE_CHECKING:
    from lxml.html import HtmlElement

Thing = dict[str, Any]

_WRAPPING = re.compile(r"^(?:<!\[CDATA\[|[^\[{])*+")
_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+")|,\s*(?=[\]}])', re.DOTALL)
_VOCABULARY = re.compile(r"^(?:https?://(?:www\.)?schema\.org/|schema:)")
_SURROGATE = re.compile("[\0\ud800-\udfff]")


def read_json_ld(nodes: Iterable[LexborNode], problems: Counter[str]) -> list[Thing]:
    things: list[Thing] = []
    room = MAX_JSON_LD
    for node in filter(_is_json_ld, nodes):
        try:
            text = (node.text() or node.attributes.get("content") or "").strip()
            if len(text) > room:
                problems["too_much_json_ld"] = 1
            elif text:
                room -= len(text)
                things += _top_level(_cleaned(_parse(text), problems))
        except (ValueError, RecursionError):
            problems["json_ld"] += 1
    named = {
        thing["@id"]: thing
        for thing in descendants(things)
        if isinstance(thing.get("@id"), str) and not _is_reference(thing)
    }
    numbers = count(1)
    resolved = [_resolved(thing, named, numbers) for thing in things]
    if next(numbers) > MAX_REFERENCES + 1:
        problems["too_many_references"] = 1
    return resolved


def read_microdata(root: HtmlElement, url: str, problems: Counter[str]) -> list[Thing]:
    from extruct.w3cmicrodata import MicrodataExtractor

    try:
        items = MicrodataExtractor().extract_items(root, url)
        return [_cleaned(_from_microdata(item), problems) for item in items]
    except (ValueError, RecursionError):
        problems["microdata"] += 1
        return []


def as_list(value: Any) -> list[Any]:
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def types_of(thing: Thing) -> list[str]:
    return [name for name in as_list(thing.get("@type")) if isinstance(name, str)]


def with_main_entities(things: list[Thing]) -> list[Thing]:
    """Return the things, and those that they name as the page's subject."""
    subjects = (entity for thing in things for entity in as_list(thing.get("mainEntity")))
    return things + [entity for entity in subjects if isinstance(entity, dict)]


def _is_json_ld(node: LexborNode) -> bool:
    # Frameworks that build the head from a list of metadata put it into a meta tag.
    key = {"script": "type", "meta": "name"}.get(node.tag or "")
    return key is not None and "ld+json" in (node.attributes.get(key) or "").lower()


def _parse(text: str) -> Any:
    """Parse JSON despite comment or CDATA marks, HTML escapes, raw newlines and trailing commas."""
    decoder = json.JSONDecoder(strict=False, parse_constant=lambda _: None)
    text = _WRAPPING.sub("", text if '"' in text else html.unescape(text), count=1)
    try:
        return decoder.raw_decode(text)[0]
    except ValueError:
        return decoder.raw_decode(_TRAILING_COMMA.sub(r"\1", text))[0]


def _cleaned(value: Any, problems: Counter[str], depth: int = MAX_JSON_LD_DEPTH) -> Any:
    """Limit a value's depth, drop characters that cannot be stored, and shorten type names."""
    if isinstance(value, str):
        return _SURROGATE.sub("", value)
    if not depth:
        problems["deep_structured_data"] = 1
        return None
    if isinstance(value, list):
        return [_cleaned(item, problems, depth - 1) for item in value]
    if not isinstance(value, dict):
        return value
    thing = {k: _cleaned(item, problems, depth - 1) for k, item in value.items() if k != "@context"}
    if names := [_VOCABULARY.sub("", name) for name in types_of(thing)]:
        thing["@type"] = names if len(names) > 1 else names[0]
    return thing


def _top_level(value: Any) -> Iterator[Thing]:
    for item in as_list(value):
        if isinstance(item, list):
            yield from _top_level(item)
        elif isinstance(item, dict):
            graph = item.pop("@graph", None)
            if "@type" in item:
                yield item
            yield from _top_level(graph)


def descendants(value: Any) -> Iterator[Thing]:
    """Yield every thing in a value, at any depth."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from descendants(item)


def _is_reference(thing: Thing) -> bool:
    return isinstance(thing.get("@id"), str) and thing.keys() <= {"@id", "@type"}


def _resolved(value: Any, named: dict[str, Thing], numbers: Iterator[int]) -> Any:
    """Replace references with what they name, one step deep so that there are no cycles."""
    if isinstance(value, list):
        return [_resolved(item, named, numbers) for item in value]
    if not isinstance(value, dict):
        return value
    if _is_reference(value):
        return named.get(value["@id"], value) if next(numbers) <= MAX_REFERENCES else value
    return {key: _resolved(item, named, numbers) for key, item in value.items()}


def _from_microdata(value: Any) -> Any:
    if isinstance(value, list):
        return [_from_microdata(item) for item in value]
    if not isinstance(value, dict):
        return value
    thing = {f"@{key}": value[key] for key in ("type", "id") if key in value}
    return thing | {key: _from_microdata(item) for key, item in value.get("properties", {}).items()}
