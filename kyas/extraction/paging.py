"""Says on which page of its PDF a candidate, and each of its facts, stands."""

from __future__ import annotations

from dataclasses import replace

from kyas.documents import Document
from kyas.documents.pdf import cited_page, link_to, page_of
from kyas.items import Candidate


def add_pages(candidate: Candidate, unit: Document) -> None:
    """A unit can span pages, and list many subjects. Does nothing for a web page."""
    if (first := cited_page(unit.url)) is None:
        return
    pages = [page_of(unit, fact.quote) or first for fact in candidate.facts]
    candidate.facts = [
        replace(fact, source_url=link_to(unit.url, page))
        for fact, page in zip(candidate.facts, pages, strict=True)
    ]
    pages = pages or [page_of(unit, e.quote) or first for e in candidate.evidence.values()]
    candidate.provenance.doc_page = min(pages, default=first)
