"""An index page has little to say itself. What its links say counts instead."""

from __future__ import annotations

from kyas.documents import Document, Link

_MOSTLY_LINKS = 0.5
_TEASERS = 4  # linked headings
_TEASER_LINKS = 0.1  # an article with linked headings has less link text than this
_MOST_ENTRIES = 200


def entries_of(document: Document) -> list[Link]:
    """The first links of a category, tag or archive page; none for any other page."""
    share = document.link_share
    if share < _TEASER_LINKS or (share < _MOSTLY_LINKS and _teasers(document) < _TEASERS):
        return []
    return [link for link in document.links if link.in_main][:_MOST_ENTRIES]


def digest_of(document: Document) -> Document:
    """An index page's title and link texts, as a page that a gate can judge."""
    text = "\n\n".join([document.title, *(link.anchor for link in entries_of(document))])
    headers = {"content-type": "text/plain; charset=utf-8"}
    return Document(document.url, text.encode(errors="replace"), headers)


def _teasers(document: Document) -> int:
    return sum(block.kind == "heading" and block.link_share > 0.9 for block in document.blocks)
