"""Finds the repeated elements of a list, each of which gives a record."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import partial

from lxml.html import HtmlElement

from kyas.documents import Document
from kyas.extraction.fields import repeats
from kyas.extraction.fields.selection import select
from kyas.jobs.selectors import Selectors
from kyas.jobs.shapes import Shape
from kyas.jobs.site_rules import RecordRules


@dataclass(frozen=True)
class Cards:
    elements: Sequence[HtmlElement] = ()
    titles: Sequence[str] = ()  # of each element, if the list was found by them
    rest: Callable[[], HtmlElement] | None = None  # makes a copy of the page without the cards
    stated: bool = False  # by the site config's `each`, so they are not in doubt


def cards_of(shape: Shape, document: Document, site: RecordRules) -> Cards:
    """Return the cards that the site config points at, or else those that the shape finds."""
    root = document.xpath_tree if shape.each or site.each else None
    if root is None:
        return Cards()
    if site.each:
        elements = _selected(site.each, root)
        return Cards(elements, rest=partial(_without, root, elements), stated=True)
    assert shape.each
    elements = _around_names(shape, site.selectors, root)
    if not elements:
        elements = _selected(shape.each, root, skip_headline=True)
        found = repeats.find_list(shape.each.repeats, document) if shape.each.repeats else None
        if found and len(found.runs) > len(elements):
            return Cards(found.elements(), [run.title for run in found.runs], found.rest)
    return Cards(elements, rest=partial(_without, root, elements))


def selects_a_record(shape: Shape, document: Document, site: RecordRules) -> bool:
    """Return whether the site's selectors find a name and another value, as on a profile."""
    if not (shape.each and shape.name_from in site.selectors):
        return False
    found = {
        name
        for name, selectors in site.selectors.items()
        if name in shape.properties
        and any(select(expression, document.xpath_tree) for expression in selectors.expressions)
    }
    return shape.name_from in found and len(found) > 1


def _selected(
    selectors: Selectors, root: HtmlElement, *, skip_headline: bool = False
) -> list[HtmlElement]:
    """Return the innermost matches of the first selector that has some."""
    for expression in selectors.expressions:
        found = _elements([expression], root)
        wrappers = {ancestor for node in found for ancestor in node.iterancestors()}
        cards = [node for node in found if node not in wrappers]
        headed = [card for card in cards if card.find(".//h1") is not None]
        if skip_headline and len(headed) == 1:  # that one is the page's own subject
            cards.remove(headed[0])
        if cards:
            return cards
    return []


def _around_names(
    shape: Shape, selectors: Mapping[str, Selectors], root: HtmlElement
) -> list[HtmlElement]:
    """Return the largest element around each name, if the site's selector finds several names."""
    if shape.name_from is None or shape.name_from not in selectors:
        return []
    # `h3::text` and `a::attr(title)` point into an element.
    paths = (
        f"{path}/.." if path.endswith("text()") or path.rpartition("/")[2][:1] == "@" else path
        for path in selectors[shape.name_from].expressions
    )
    names = list(dict.fromkeys(_elements(paths, root)))
    if len(names) < 2:
        return []
    held = Counter(node for name in names for node in (name, *name.iterancestors()))
    cards = []
    for name in names:
        own = [node for node in name.iterancestors() if held[node] == 1]
        if own and own[-1].text_content().strip() != name.text_content().strip():
            cards.append(own[-1])
    return cards if len(cards) > 1 else []


def _elements(expressions: Iterable[str], root: HtmlElement) -> list[HtmlElement]:
    found = (node for expression in expressions for node in select(expression, root))
    return [node for node in found if isinstance(node, HtmlElement)]


def _without(root: HtmlElement, cards: Sequence[HtmlElement]) -> HtmlElement:
    copy = deepcopy(root)
    left_out = set(cards)
    for twin in [b for a, b in zip(root.iter(), copy.iter(), strict=True) if a in left_out]:
        twin.clear(keep_tail=True)
    return copy
