"""Inspects the lines around a product's headline, where a shop shows its offer."""

import re
from collections.abc import Iterator
from itertools import islice

from kyas.documents import Document
from kyas.documents.layout import Box, Line
from kyas.documents.roles import Role

BEFORE, AFTER = 12, 70  # lines
MAX_DEPTH = 30
MIN_CARDS = 3
MAX_REPEATS = 3

# Not where another class shows it on wider screens.
_HIDDEN = re.compile(
    r"^(?!.*(?:sm|md|lg)[-:]).*(?:^| |(?<!overflow)-)(?:hidden|hide|d-none)(?: |$)"
)
_CART = re.compile(r"(?:add|btn|button)[\W_]?(?:to|2)?[\W_]?(?:cart|basket|bag)", re.IGNORECASE)
_CONTROLS = 'button, input:is([type="submit"], [type="image"], [type="button"]), a.btn'
_FILTER = re.compile(r"(?<![a-z-])filter|-filters?\b|facet|refinement", re.IGNORECASE)


def near_headline(document: Document, after: int = AFTER) -> Iterator[tuple[int, Line]]:
    """Yield each line with its distance, which is negative above the headline."""
    at = document.headline_at
    start = max(0, at - BEFORE)
    return enumerate(document.lines[start : at + after], start - at)


def is_tagged_as_product(document: Document) -> bool:
    return document.meta.get("og:type", "").lower() in ("product", "og:product", "product.item")


def name_lines(document: Document) -> Iterator[int]:
    """Yield the index of the headline, then of the lines that repeat it, as a buy box does."""
    yield document.headline_at
    repeats = (
        at
        for at, line in enumerate(document.lines)
        if _is_the_name(line, document) and at != document.headline_at
    )
    yield from islice(repeats, MAX_REPEATS)


def _is_the_name(line: Line, document: Document) -> bool:
    # One word may be a category's name, which each of its cards repeats.
    return line.text == document.title and " " in line.text and not line.is_link


def _own_boxes(line: Line, document: Document) -> Iterator[Box]:
    """Yield the line's boxes, up to the one that it shares with the headline."""
    at = document.headline_at
    for box in line.box.lineage(MAX_DEPTH):
        if box.start <= at < box.end:
            return
        yield box


def is_hidden(line: Line, document: Document) -> bool:
    return any(
        box.role is Role.HIDDEN or _HIDDEN.search(box.names) for box in _own_boxes(line, document)
    )


def is_in_a_card(line: Line, document: Document) -> bool:
    """Return whether a line is in one of a row of cards for other products."""
    return any(_is_card(box, document) for box in _own_boxes(line, document))


def is_in_a_filter(line: Line) -> bool:
    """Return whether a line is a list's filter, such as `Out of stock (12)`."""
    return any(_FILTER.search(box.names) for box in line.box.lineage(6))


def cart_control(document: Document) -> str | None:
    """Find an add-to-cart button by its attributes, which are English in any shop.

    Several such buttons mean a list of products, and give None, unless one has that as its id.
    """
    found, by_id = [], []
    for node in document.tree.css(_CONTROLS):
        attributes = node.attributes
        match = _CART.search(" ".join(filter(None, attributes.values())))
        if match and "disabled" not in attributes:
            found.append(match[0])
            if _CART.match(attributes.get("id") or ""):
                by_id.append(match[0])
    return next((buttons[0] for buttons in (found, by_id) if 0 < len(buttons) < MIN_CARDS), None)


def _is_card(box: Box, document: Document) -> bool:
    if box.node is None or box.parent is None or box.parent.children < MIN_CARDS:
        return False
    if box.end - box.start > 25 or not _leads_elsewhere(box):
        return False
    lines = document.lines
    if any(_is_the_name(line, document) for line in lines[box.start : box.end]):
        return False
    kind = _kind(box)
    alike = {
        sibling
        for line in lines[max(box.parent.start, box.start - 60) : min(box.parent.end, box.end + 60)]
        for sibling in line.box.lineage(8)
        if sibling.parent is box.parent and _kind(sibling) == kind
    }
    are_columns = any(sibling.start <= document.headline_at < sibling.end for sibling in alike)
    return not are_columns and sum(map(_leads_elsewhere, alike)) >= MIN_CARDS


def _kind(box: Box) -> tuple[str, list[str]]:
    return box.tag, box.names.split()[:1]


def _leads_elsewhere(box: Box) -> bool:
    node = box.node
    link = 'a[href]:not([href^="#"], [href^="javascript"])'
    return bool(node and node.css_first(link) and node.css_first("img, picture, h2, h3, h4"))
