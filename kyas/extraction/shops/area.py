"""The lines around a product's headline, where a shop shows its offer."""

from __future__ import annotations

import re
from collections.abc import Iterator

from kyas.documents import Document
from kyas.documents.layout import Box, Line
from kyas.documents.roles import Role

BEFORE, AFTER = 12, 70  # lines
MAX_DEPTH = 30
LIKE_CARDS = 3

# Not where another class shows it on wider screens.
_HIDDEN = re.compile(
    r"^(?!.*(?:sm|md|lg)[-:]).*(?:^| |(?<!overflow)-)(?:hidden|hide|d-none)(?: |$)"
)
_CART = re.compile(r"(?:add|btn|button)[\W_]?(?:to|2)?[\W_]?(?:cart|basket|bag)", re.IGNORECASE)
_FILTER = re.compile(r"(?<![a-z-])filter|-filters?\b|facet|refinement", re.IGNORECASE)


def near_headline(document: Document, after: int = AFTER) -> Iterator[tuple[int, Line]]:
    """Each line with its distance, which is negative above the headline."""
    at = document.headline_at
    start = max(0, at - BEFORE)
    return enumerate(document.lines[start : at + after], start - at)


def holders(line: Line, document: Document) -> Iterator[Box]:
    """The line's boxes, up to the one that it shares with the headline."""
    at = document.headline_at
    for box in line.box.lineage(MAX_DEPTH):
        if box.start <= at < box.end:
            return
        yield box


def is_hidden(line: Line, document: Document) -> bool:
    return any(
        box.role is Role.HIDDEN or _HIDDEN.search(box.names) for box in holders(line, document)
    )


def is_in_a_card(line: Line, document: Document) -> bool:
    """Whether it is in one of a row of like boxes that lead elsewhere: other products."""
    return any(_is_card(box, document) for box in holders(line, document))


def is_in_a_filter(line: Line) -> bool:
    """As `Under $50` and `Out of stock (12)` are, beside a list of products."""
    return any(_FILTER.search(box.names) for box in line.box.lineage(6))


def cart_control(document: Document) -> str | None:
    """A button known by its attributes, which are English in shops of every language. Many of
    them are those of a list."""
    found = [
        match[0]
        for node in document.tree.css('button, input[type="submit"], input[type="image"], a.btn')
        if "disabled" not in (attributes := node.attributes)
        if (match := _CART.search(" ".join(filter(None, attributes.values()))))
    ]
    return found[0] if 0 < len(found) < LIKE_CARDS else None


def _is_card(box: Box, document: Document) -> bool:
    if box.node is None or box.parent is None or box.parent.children < LIKE_CARDS:
        return False
    if box.end - box.start > 25 or not _leads_elsewhere(box):
        return False
    kind, lines, at = _kind(box), document.lines, document.headline_at
    alike = {
        sibling
        for line in lines[max(box.parent.start, box.start - 60) : min(box.parent.end, box.end + 60)]
        for sibling in line.box.lineage(8)
        if sibling.parent is box.parent and _kind(sibling) == kind
    }
    are_columns = any(sibling.start <= at < sibling.end for sibling in alike)
    return not are_columns and sum(map(_leads_elsewhere, alike)) >= LIKE_CARDS


def _kind(box: Box) -> tuple[str, list[str]]:
    return box.tag, box.names.split()[:1]


def _leads_elsewhere(box: Box) -> bool:
    node = box.node
    link = 'a[href]:not([href^="#"], [href^="javascript"])'
    return bool(node and node.css_first(link) and node.css_first("img, picture, h2, h3, h4"))
