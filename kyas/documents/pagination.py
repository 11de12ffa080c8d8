"""Finds the other pages of an article that is split over several addresses."""

import re
from collections import Counter
from typing import NamedTuple

from kyas.documents.document import Document
from kyas.documents.layout import Box, Line
from kyas.documents.links import Link
from kyas.documents.page_numbers import (
    ALL,
    Place,
    is_next,
    is_pager,
    is_show_all,
    number_in,
    number_of,
    place_of,
    series_of,
)
from kyas.documents.roles import Role
from kyas.utils.urls import host_of, is_route, normalise

_SENTENCE = 60  # characters
_LIST_TYPES = frozenset(
    {"CollectionPage", "SearchResultsPage", "DiscussionForumPosting", "QAPage", "ProfilePage"}
)
# The names that publishing systems give to lists and comments, whatever the site's language.
_LIST_URL = re.compile(
    r"[?&](?:q|s|query|search|keywords?|cpage)=|[?&/]comments?(?:\b|_)"
    r"|/(?:category|tags?|author)/[^/?]+(?:/page/\d+)?/?(?:\?|$)"
)
_LIST_CLASSES = frozenset({"archive", "search-results"})
_PARTS_OF_TEXT = frozenset({"p", "blockquote", "section"})


class Pager(NamedTuple):
    """What a page says about its series. Whether that is one article shows when all have come."""

    series: str
    number: int  # 0 for the address without a number
    others: dict[str, int]  # the number of each other page that it names


def find_pager(url: str, document: Document, *, can_refetch: bool = True) -> Pager | None:
    """Return a page's pager, if it has one and is running text.

    Unless the page can be fetched again once another names it, a weaker sign is enough.
    """
    if document.media != "html" or is_route(url) or document.link_share >= 0.5:
        return None
    own = place_of(url)
    for place in filter(None, (Place(series_of(url), 0, is_labelled=False), own)):
        siblings = _siblings(url, document, place.series)
        may_be_later = not can_refetch and _may_be_later(document, place, siblings)
        if place.number > ALL or not (may_be_later or _is_paged(document, place, siblings)):
            continue
        if any(other.number > ALL and number_in(link.anchor) for link, other in siblings.items()):
            continue
        pager = read_pager(url, document, place.series, place.number)
        if _is_article(document, [url, *pager.others], place.series):
            return pager
    return None


def read_pager(url: str, document: Document, series: str, number: int) -> Pager:
    """Return the pager of a page whose place is known."""
    siblings = _siblings(url, document, series)
    following = _related(document, "next")
    others = {}
    for link, other in siblings.items():
        is_in_pager = number_in(link.anchor) or is_pager(link.anchor) or link.url in following
        if other.number <= ALL and (other.is_labelled or other.number == 0 or is_in_pager):
            others[link.url] = other.number
    for link in document.links:
        if link.url.startswith(_stem(series)) and is_show_all(link.anchor) and not link.nofollow:
            others[link.url] = ALL
    if document.canonical and series_of(document.canonical) == series:
        others[document.canonical] = 0
    others |= _previous(document, series)
    others.pop(url, None)
    return Pager(series, number, others)


def is_list(document: Document) -> bool:
    """Return whether the content is several items, such as teasers, whole posts or comments."""
    if not document.main_lines:
        return True
    span = range(document.main_lines[0], document.main_lines[-1] + 1)
    lines = document.lines[max(0, span.start - 1) : span.stop]  # with the first item's heading
    if sum(bool(line.level) and line.is_link for line in lines) > 1:
        return True
    prose = [line for line in map(document.lines.__getitem__, document.main_lines) if _says(line)]
    items = Counter(item for line in prose if (item := _item_of(line)))
    return len(items) > 1 or bool(_LIST_TYPES & document.schema_types)


def _stem(series: str) -> str:
    return series.partition("?")[0]


def _siblings(url: str, document: Document, series: str) -> dict[Link, Place]:
    """Return the links to the other pages of a series."""
    stem = _stem(series)
    found = {}
    for link in document.links:
        if link.url == url or link.nofollow or not link.url.startswith(stem) or is_route(link.url):
            continue
        if series_of(link.url) == series:
            found[link] = Place(series, 0, is_labelled=False)
        elif (place := place_of(link.url)) and place.series == series:
            found[link] = place
    return found


def _is_paged(document: Document, own: Place, siblings: dict[Link, Place]) -> bool:
    """Return whether the links are a pager. Posts and chapters may be numbered as pages are."""
    for link, other in siblings.items():
        # Some sites count from 0 in their URLs.
        if number_in(link.anchor) in {other.number or 1, other.number + 1}:
            return True
        follows = other.number in {own.number + 1, max(own.number, 1) + 1}
        is_sure = other.is_labelled or own.number == 0
        if follows and is_sure and (is_next(link.anchor) or link.url in _related(document, "next")):
            return True
    return own.is_labelled and _leads_back(document, own, siblings)


def _may_be_later(document: Document, own: Place, siblings: dict[Link, Place]) -> bool:
    names_first = series_of(document.canonical or "") == own.series
    return own.number > 0 and (
        own.is_labelled or names_first or _leads_back(document, own, siblings)
    )


def _leads_back(document: Document, own: Place, siblings: dict[Link, Place]) -> bool:
    if any(other.number < own.number and is_pager(link.anchor) for link, other in siblings.items()):
        return True
    return own.number > 1 and bool(_previous(document, own.series))


def _previous(document: Document, series: str) -> dict[str, int]:
    """Return the page that `rel=prev` names with its number, if it is of the series."""
    numbers = {url: number_of(url, series) for url in _related(document, "prev") if url}
    return {url: number for url, number in numbers.items() if number is not None and number < ALL}


def _related(document: Document, relation: str) -> set[str | None]:
    nodes = document.tree.css(f':is(a, link)[rel~="{relation}" i][href]')
    return {normalise(node.attributes["href"] or "", document.base) for node in nodes}


def _is_article(document: Document, urls: list[str], series: str) -> bool:
    is_front_page = series.partition("://")[2] == host_of(series)
    if is_front_page or any(map(_LIST_URL.search, urls)) or is_list(document):
        return False
    body = document.tree.body
    if body and _LIST_CLASSES.intersection((body.attributes.get("class") or "").split()):
        return False
    prose: Counter[Box | None] = Counter()
    for line in filter(_says, map(document.lines.__getitem__, document.main_lines)):
        prose[_text_box(line)] += len(line.text)
    if _is_declared_article(document):
        return bool(prose)
    # An article's paragraphs stand side by side, and a list's each in a box of its own.
    side_by_side = max(prose.values(), default=0)
    if document.meta.get("og:type") == "article":  # which many sites say of every page
        return 2 * side_by_side > prose.total()
    has_teasers = sum(line.is_link and not is_pager(line.text) for line in _span(document)) > 2
    return not has_teasers and 2 * side_by_side > len(document.text)


def _text_box(line: Line) -> Box | None:
    """Return the box that holds a line together with the paragraphs around it."""
    return next((box for box in line.box.lineage(6) if box.tag not in _PARTS_OF_TEXT), None)


def _is_declared_article(document: Document) -> bool:
    return any(name.endswith(("Article", "BlogPosting")) for name in document.schema_types)


def _span(document: Document) -> list[Line]:
    return document.lines[document.headline_at : document.main_lines[-1] + 1]


def _says(line: Line) -> bool:
    return len(line.text) >= _SENTENCE and not (line.is_link or line.level)


def _item_of(line: Line) -> Box | None:
    """Return the post or the comment that a line lies in."""
    boxes = line.box.lineage(6)
    return next((box for box in boxes if box.tag == "article" or box.role is Role.COMMENTS), None)
