"""Boxes that repeat, each a link with a few details: the items of a listing."""

from __future__ import annotations

from collections import defaultdict

from kyas.documents.layout import Box, Layout, Line

_FEWEST = 4
_LONG_LIST = 12
_MOST_LINES = 25
_MOST_DETAIL = 500
_SHORTEST_NAME = 8
_ALIKE_SHARE = 0.7
_LISTING_SHARE = 0.4  # of the content: cards that make less of it are teasers beside an article
_NO_CARDS = frozenset({"p", "tr", "ul", "ol"})


def listed_items(layout: Layout, chosen: list[int]) -> dict[int, list[int]]:
    """The line that names each item, with all its lines. Empty unless the page is a listing."""
    lines, usable = layout.lines, set(chosen)
    if sum(lines[index].is_link for index in chosen) < _FEWEST:
        return {}
    alike: dict[tuple[Box | str | None, str], list[Box]] = defaultdict(list)
    for box in layout.boxes:
        if 1 < box.end - box.start <= _MOST_LINES and box.tag not in _NO_CARDS:
            alike[box.names.lstrip().partition(" ")[0] or box.parent, box.tag].append(box)
    items: dict[int, list[int]] = {}
    is_long = False
    for boxes in (boxes for boxes in alike.values() if len(boxes) >= _FEWEST):
        contents = (sorted(usable.intersection(range(box.start, box.end))) for box in boxes)
        cards = {name: card for card in contents if (name := _name(lines, card)) is not None}
        if len(cards) >= max(_FEWEST, _ALIKE_SHARE * len(boxes)):
            items |= cards
            is_long = is_long or len(cards) >= _LONG_LIST
    listed = sum(len(lines[i].text) for i in {i for card in items.values() for i in card})
    is_most = listed >= _LISTING_SHARE * sum(len(lines[i].text) for i in chosen)
    return items if is_long or is_most else {}


def _name(lines: list[Line], card: list[int]) -> int | None:
    links = [i for i in card if lines[i].is_link and len(lines[i].text) >= _SHORTEST_NAME]
    details = sum(len(lines[i].text) for i in card if not lines[i].is_link)
    # A card may be one link from end to end.
    if details > _MOST_DETAIL or not (details or any(lines[i].level for i in links)):
        return None
    return max(links, key=lambda i: (lines[i].level > 0, len(lines[i].text)), default=None)
