"""Records and entries as the documents that are indexed."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Any

from selectolax.lexbor import LexborHTMLParser

from kyas.documents.language import detect_language
from kyas.jobs import Job
from kyas.search.layout import IndexLayout
from kyas.search.values import number_at, text_at

Document = dict[str, Any]

_INCIDENTAL = frozenset(["crawled_at", "detection_confidence"])  # alone, they make no change


def record_document(
    record: Mapping[str, Any], outline: Sequence[Sequence[Any]], layout: IndexLayout, job: Job
) -> Document:
    """`outline` has the line, text and anchor of each heading."""
    document = {key: value for key, value in record.items() if value is not None}
    document |= {"record_id": record["objectID"], "is_chunk": False}
    if "language_code" not in document:
        sample = " ".join(text_at(record, path)[:1000] for path in layout.searchable)
        document["language_code"] = detect_language(sample, job.language) or "en"
    for criterion in layout.ranking:
        if (number := number_at(record, criterion)) is not None:
            document[criterion.number_field] = number
    if isinstance(body := record.get(layout.body or ""), str) and outline:
        document["outline"] = _placed(body, outline)
    return document


def entry_record(entry: Mapping[str, Any], url: str | None, job: Job) -> dict[str, Any]:
    """`url` is the entry's at its library."""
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
    lasting = {key: value for key, value in document.items() if key not in _INCIDENTAL}
    return blake2b(json.dumps(lasting, sort_keys=True).encode(), digest_size=8).hexdigest()


def _placed(body: str, outline: Sequence[Sequence[Any]]) -> list[dict[str, Any]]:
    """A transform may have changed the text, so a heading must still be on its line."""
    lines, starts = body.split("\n"), [0]
    for line in lines:
        starts.append(starts[-1] + len(line) + 1)
    return [
        {"offset": starts[number], "heading": heading[:200], "anchor": anchor}
        for number, heading, anchor in outline
        if number < len(lines) and heading.partition(" ")[0] in lines[number]
    ]


def _prose(html: str) -> str:
    """Without what all entries share: headings, citations and the note on who wrote it."""
    page = LexborHTMLParser(html)
    page.strip_tags(["sup", "small", "h2", "h3"])
    blocks = (node for node in page.css("p, li, h4, td") if not node.css_first("a[rel~=nofollow]"))
    return "\n".join(filter(None, (" ".join(node.text().split()) for node in blocks)))
