"""A candidate as the record that a search index holds."""

from __future__ import annotations

from typing import Any

from kyas.items import Candidate
from kyas.jobs.shapes import Shape


def record_of(candidate: Candidate, shape: Shape) -> dict[str, Any]:
    """Every declared property is there, null if the page did not give it."""
    base = {
        "objectID": candidate.candidate_id,
        "url": candidate.source_url,
        "content_domain": shape.content_domain,
    }
    values = dict.fromkeys(shape.properties) | candidate.attributes
    if values.get("url") is None:
        values.pop("url", None)
    return base | values
