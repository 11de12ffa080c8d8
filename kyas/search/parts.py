"""Splits a long record into parts that fit a target's size limit."""

import json
from collections.abc import Iterator
from itertools import pairwise
from typing import Any
from urllib.parse import quote

from kyas.search.documents import Document
from kyas.search.layout import IndexLayout
from kyas.utils.urls import is_route

_KEPT = frozenset(["objectID", "record_id", "url", "language_code", "is_chunk"])
_SHORT = 200  # characters of a text that is shortened
_MIN_ROOM = 800  # beside a huge URL, whose parts the target may then refuse
_OWN_KEYS = 150  # bytes for the keys that only a part has, and its number

Heading = dict[str, Any]


def split(document: Document, layout: IndexLayout) -> list[Document]:
    """Split a document. Each part repeats the small fields, to be filtered and shown alike."""
    limit = layout.max_bytes
    if limit is None or size(document) <= limit:
        return [document]
    shared, long = _share(document, layout, limit // 3)
    room = limit - size(shared) - _OWN_KEYS
    parts = [
        shared | {"is_chunk": True} | piece
        for field, text in long.items()
        for piece in _pieces(field, text, document if field == layout.body else {}, room)
    ]
    return [
        part | {"objectID": f"{document['objectID']}-{number}"} if number else part
        for number, part in enumerate(parts or [shared])
    ]


def link(url: str, anchor: str | None) -> str:
    if is_route(url):  # which has used up the fragment
        return url
    fragment = quote(anchor or "", safe="/:@!$&*+,;=?", errors="replace")
    return f"{url.partition('#')[0]}#{fragment}" if fragment else url


def size(value: object) -> int:
    """Return the size as JSON with every character escaped, which no client's JSON exceeds."""
    return len(json.dumps(value))


def _share(document: Document, layout: IndexLayout, room: int) -> tuple[Document, dict[str, str]]:
    """Return the fields that every part repeats, and the searchable texts too long for that."""
    shared = {key: value for key, value in document.items() if key != "outline"}
    long: dict[str, str] = {}
    sizes = {key: size(value) for key, value in shared.items() if key not in _KEPT}
    while sizes and size(shared) > room:
        key = max(sizes, key=sizes.__getitem__)
        del sizes[key]
        value = shared.pop(key)
        if key in layout.searchable:
            long[key] = "\n".join(map(str, value)) if isinstance(value, list) else str(value)
        if isinstance(value, str) and key == layout.title:
            shared[key] = value[: min(_SHORT, room // 20)]
        elif isinstance(value, list) and key in layout.facets:
            while size(value) > room // 4:
                value = value[: len(value) // 2]
            shared[key] = value
    return shared, long


def _pieces(field: str, text: str, document: Document, room: int) -> Iterator[Document]:
    """Yield the pieces of a text, each with as many whole sections as fit."""
    outline = [h for h in document.get("outline", []) if size(h) < room // 8]
    url = document.get("url")
    start = used = 0
    room -= size(field) + 3 * max((size(heading) for heading in outline), default=0)
    room = max(room, _MIN_ROOM)
    for left, cost in _sections(text, outline, room):
        if used + cost > room:
            yield _piece(field, text, start, left, outline, url)
            start = left
            used = 0
        used += cost
    yield _piece(field, text, start, len(text), outline, url)


def _sections(text: str, outline: list[Heading], room: int) -> Iterator[tuple[int, int]]:
    """Yield the start and size of each section, cutting a long one at a line or a word."""
    extra: dict[int, int] = {heading["offset"]: size(heading) + 2 for heading in outline}
    for start, end in pairwise(sorted({0, *extra, len(text)})):
        while start < end:
            heading = extra.get(start, 0)
            stop = min(end, start + room)
            free = room - heading
            cost = size(text[start:stop])
            while cost > free and stop > start + 1:
                stop = start + max(1, (stop - start) * max(free, 0) // (cost + 1))
                cost = size(text[start:stop])
            if stop < end:
                half = (start + stop) // 2
                stop = text.rfind("\n", half, stop) + 1 or text.rfind(" ", half, stop) + 1 or stop
            yield start, size(text[start:stop]) + heading
            start = stop


def _piece(
    field: str, text: str, start: int, end: int, outline: list[Heading], url: str | None
) -> Document:
    piece: Document = {field: text[start:end]}
    above = [heading for heading in outline if heading["offset"] <= start]
    anchor = next((h["anchor"] for h in reversed(above) if h["anchor"]), None)
    own: list[Heading] = [above[-1] | {"offset": start, "anchor": anchor}] if above else []
    own += [heading for heading in outline if start < heading["offset"] < end]
    if own:
        piece["outline"] = [heading | {"offset": heading["offset"] - start} for heading in own]
    if url and start:
        piece["url"] = link(url, anchor)
    return piece
