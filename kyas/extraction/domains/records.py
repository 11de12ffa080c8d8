"""A candidate as the record that a search index holds."""

import hashlib
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from kyas.extraction.domains.tally import TEXT
from kyas.items import Candidate, Detection
from kyas.jobs.shapes import Shape

# The layers of detection that `detected_via` names; all others count as `heuristic`.
_VIA = {name: name for name in ("json-ld", "microdata", "rdfa", "opengraph", "url")}
_VIA |= {"model": "llm", "site-config": "url"}  # a site config knows a page by its path


def record_of(candidate: Candidate, shape: Shape) -> dict[str, Any]:
    """Return a candidate's record. A property that the page did not give is null."""
    base: dict[str, Any] = {
        "objectID": candidate.candidate_id,
        "url": candidate.source_url,
        "content_domain": shape.content_domain,
    }
    values = dict.fromkeys(shape.properties) | candidate.attributes
    if values.get("url") is None:
        values.pop("url", None)
    if shape.content_domain is None:
        return base | values
    if not (shape.each or shape.subject or candidate.listed):  # these give a page several records
        base["objectID"] = object_id(candidate.source_url)
    return base | values | {k: v for k, v in _page_fields(candidate).items() if k not in values}


def object_id(url: str) -> str:
    return hashlib.sha256(url.encode(errors="replace")).hexdigest()[:32]


def is_unchanged(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    """Return whether two versions of a record differ at most in `crawled_at`."""
    return {**one, "crawled_at": None} == {**other, "crawled_at": None}


def _via(detection: Detection) -> str:
    # The text layer weighs the rules and so is often the surest, but a rule explains more.
    layer = detection.via
    if layer == TEXT:
        agreeing = [v for v in detection.votes if v.domain == detection.domain and v.layer != TEXT]
        layer = max(agreeing, key=lambda vote: vote.confidence).layer if agreeing else TEXT
    return _VIA.get(layer, "heuristic")


def _page_fields(candidate: Candidate) -> dict[str, Any]:
    detection, url = candidate.detection, urlsplit(candidate.source_url)
    return {
        "schema_org_type": detection.schema_type if detection else None,
        "detected_via": _via(detection) if detection else "heuristic",
        "detection_confidence": detection.confidence if detection else None,
        "language_code": candidate.source_language,
        "source_url_root": f"{url.scheme}://{url.netloc}",
        "crawled_at": candidate.crawled_at,
        "is_chunk": False,
        "status": "indexed",
    }
