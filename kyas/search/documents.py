"""Turns records and entries into the documents that are indexed."""

import json
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from itertools import accumulate
from typing import Any

from selectolax.lexbor import LexborHTMLParser

from kyas.documents.language import detect_language
from kyas.jobs import Job
from kyas.search.layout import IndexLayout
from kyas.search.values import number_at, text_at

Document = dict[str, Any]

IS_PRIVATE = "_private"  # marks a document that only the owner may find

_INCIDENTAL = frozenset(["crawled_at", "detection_confidence"])  # alone, they make no change


def record_document(
    record: Mapping[str, Any], outline: Sequence[Sequence[Any]], layout: IndexLayout, job: Job
) -> Document:
    """Return a record's document. `outline` has the line, text and anchor of each heading."""
    document = {key: value for key, value in record.items() if value is not None}
    document |= {"record_id": record["objectID"], "is_chunk": False}
    if "language_code" not in document:
        sample = " ".join(text_at(record, path)[:1000] for path in layout.searchable)
        document["language_code"] = detect_language(sample, job.language) or "en"
    for criterion in layout.ranking:
        number = number_at(record, criterion)
        if number is not None:
            document[criterion.number_field] = number
    body = record.get(layout.body or "")
    if isinstance(body, str) and outline:
        document["outline"] = _heading_offsets(body, outline)
    return document


def entry_record(entry: Mapping[str, Any], url: str | None, job: Job) -> dict[str, Any]:
    """Return the fields by which an entry is indexed. `url` is its address at its library."""
    return {
        "objectID": entry["entry_id"],
        "url": url,
        "title": entry["title"],
        "text": _prose(entry["field_description"]),
        "category": job.category_name(entry["field_category"]),
        "province": job.province_name(entry["field_province"]),
        "origin": entry["field_from"],
        "mode": entry["mode"],
        "sources": [citation["source_url"] for citation in entry["citations"]],
        "language_code": job.language or "en",
    }


def digest(document: Document) -> str:
    stable = {key: value for key, value in document.items() if key not in _INCIDENTAL}
    return blake2b(json.dumps(stable, sort_keys=True).encode(), digest_size=8).hexdigest()


def _heading_offsets(body: str, outline: Sequence[Sequence[Any]]) -> list[dict[str, Any]]:
    """Return the offsets of the headings that are still on their lines after any transform."""
    lines = body.split("\n")
    starts = list(accumulate((len(line) + 1 for line in lines), initial=0))
    return [
        {"offset": starts[number], "heading": heading[:200], "anchor": anchor}
        for number, heading, anchor in outline
        if number < len(lines) and heading.partition(" ")[0] in lines[number]
    ]


def _prose(html: str) -> str:
    """Return an entry's text without what all share: headings, citations and the author's note."""
    page = LexborHTMLParser(html)
    page.strip_tags(["sup", "small", "h2", "h3"])
    blocks = (node for node in page.css("p, li, h4, td") if not node.css_first("a[rel~=nofollow]"))
    return "\n".join(filter(None, (" ".join(node.text().split()) for node in blocks)))
