"""Finds the records of a page, and the element and the schema.org thing of each."""

from collections.abc import Collection, Iterator
from itertools import zip_longest
from typing import Any
from urllib.parse import urlsplit

from lxml.html import HtmlElement
from rapidfuzz.fuzz import token_sort_ratio

from kyas.documents import Document
from kyas.documents.structured import Thing, as_list, types_of
from kyas.extraction.fields import structured
from kyas.extraction.fields.cards import cards_of
from kyas.extraction.fields.labels import has_phrase, label_key
from kyas.extraction.fields.scopes import RecordScope
from kyas.extraction.fields.selection import select
from kyas.jobs.detection import PageRules
from kyas.jobs.regexes import matches_any
from kyas.jobs.shapes import Shape
from kyas.jobs.site_rules import NO_RULES, RecordRules
from kyas.utils.urls import normalise, site_of

# Things that describe the site or the page, which nearly every page has.
_SCAFFOLDING = {
    *("BreadcrumbList", "CollectionPage", "ImageObject", "ItemList", "ItemPage", "ListItem"),
    *("Organization", "Person", "SiteNavigationElement", "WebPage", "WebSite", "WPFooter"),
    *("WPHeader", "WPSideBar"),
}
_LIKE_THE_TITLE = 70  # of 100
_MAX_NEIGHBOURS = 12  # a page with more cards is a list, unless its markup names its subject
_ALSO_ON_INDEXES = ("Article", "BlogPosting", "JobPosting", "SocialMediaPosting")
_CONTAINING_KEYS = ("mainEntity", "about", "itemListElement", "item")


def things_in(schema_types: Collection[str], document: Document) -> list[Thing]:
    """Return the things of these types; with no types, all but the scaffolding."""
    return [thing for thing in _contained(document.structured) if _has_type(thing, schema_types)]


def things_of(schema_types: Collection[str], document: Document) -> list[Thing]:
    """Return those of `things_in` that the page may be about."""
    return [
        thing
        for thing in things_in(schema_types, document)
        if _is_named_in(thing, label_key(document.title)) or not _is_site_owner(thing, document)
    ]


def is_about_a_thing(document: Document) -> bool:
    """Return whether the headline names a product, a thread or the like in the markup."""
    title = label_key(document.title)
    return any(
        _is_named_in(thing, title) and not "".join(types_of(thing)).endswith(_ALSO_ON_INDEXES)
        for thing in things_of((), document)
    )


def _contained(things: Any) -> Iterator[Thing]:
    """Yield the things, with those that they list or are about."""
    for thing in as_list(things):
        if isinstance(thing, dict):
            yield thing
            for key in _CONTAINING_KEYS:
                yield from _contained(thing.get(key))


def scopes(shape: Shape, document: Document, site: RecordRules = NO_RULES) -> list[RecordScope]:
    """Return a scope for each record: first the page's own, unless it is only a list."""
    things = _fullest_first(shape, document)
    title = label_key(document.title)
    cards = cards_of(shape, document, site)
    is_single = shape.each is None and not cards.elements
    if shape.content_domain and is_single:
        return [RecordScope(document, thing=_subject_among(things, title))]
    own = next((thing for thing in things if _is_named_in(thing, title)), None)
    if is_single:
        return [RecordScope(document, thing=own or next(iter(things), None))]

    if own is None and not cards.elements and len(things) == 1:
        own = things[0]
    others = [thing for thing in things if own is None or name_of(thing) != name_of(own)]
    found = []
    if not cards.elements:
        found.append(RecordScope(document, thing=own))
    elif cards.rest and not cards.stated and (own or len(cards.elements) <= _MAX_NEIGHBOURS):
        rest = cards.rest()
        if own or shape.pages is None or _is_a_profile(shape.pages, document, rest):
            found.append(RecordScope(document, thing=own, rest=rest))
    for card, card_title in zip_longest(cards.elements, cards.titles):
        text = label_key(" ".join(card.itertext()))
        named = [thing for thing in others if _is_named_in(thing, text)]
        # A card may mention another record, but names its own first.
        thing = min(named, key=lambda t: (text.find(name_of(t)), -len(name_of(t))), default=None)
        others = [other for other in others if other is not thing]
        found.append(RecordScope(document, "card", thing, card, title=card_title))
    if cards.stated and cards.elements:
        return found
    return found + [RecordScope(document, "none", thing) for thing in others]


def _is_a_profile(rules: PageRules, document: Document, rest: HtmlElement) -> bool:
    """Return whether a page would be a record's own without its cards, which are then others'."""
    return (
        document.meta.get("og:type", "").lower() in rules.og_types
        or matches_any(rules.urls, document.url)
        or any(select(expression, rest) for expression in rules.expressions)
    )


def _subject_among(things: list[Thing], title: str) -> Thing | None:
    """Return the thing named most like the page, among those of the fullest one's type.

    Return None if the page only lists them, as a shop's category page does.
    """
    alike = [thing for thing in things if types_of(thing) == types_of(things[0])]
    if len({name_of(thing) for thing in alike}) <= 1:
        return next(iter(alike), None)
    best = max(alike, key=lambda thing: token_sort_ratio(name_of(thing), title))
    if _is_named_in(best, title) or token_sort_ratio(name_of(best), title) >= _LIKE_THE_TITLE:
        return best
    return alike[0] if len(alike) == 2 else None


def _types_for(shape: Shape, document: Document) -> list[str]:
    # A content domain takes subtypes too, which schema.org names as in `MusicEvent`.
    endings = tuple(shape.schema_types) if shape.content_domain else ()
    return [*shape.schema_types, *(t for t in document.schema_types if t.endswith(endings))]


def _fullest_first(shape: Shape, document: Document) -> list[Thing]:
    wanted = {name: prop for name, prop in shape.properties.items() if "structured" in prop.layers}
    things = things_of(_types_for(shape, document), document) if wanted else []
    counts = [sum(structured.has(thing, *prop) for prop in wanted.items()) for thing in things]
    ranked = sorted(zip(counts, things, strict=True), key=lambda pair: -pair[0])
    return [thing for count, thing in ranked if count]


def _has_type(thing: Thing, schema_types: Collection[str]) -> bool:
    if all(key.startswith("@") for key in thing):
        return False
    types = {name[:1].upper() + name[1:] for name in types_of(thing)}  # some write `product`
    return not types.isdisjoint(schema_types) if schema_types else types.isdisjoint(_SCAFFOLDING)


def _is_site_owner(thing: Thing, document: Document) -> bool:
    """Return whether the thing is whoever runs the site, whom every page of it declares."""
    url = thing.get("url")
    address = normalise(url, document.url) if isinstance(url, str) else None
    if address and urlsplit(address).path == "/" and site_of(address) == site_of(document.url):
        return True
    name = name_of(thing).replace(" ", "")
    domain = site_of(document.url).partition(".")[0]
    own_names = (label_key(text).replace(" ", "") for text in (document.site_name or "", domain))
    # With room for a legal form, such as "Ltd".
    return any(own and name.startswith(own) and len(name) <= len(own) + 4 for own in own_names)


def name_of(thing: Thing) -> str:
    names = as_list(thing.get("name") or thing.get("headline"))
    return label_key(names[0]) if names and isinstance(names[0], str) else ""


def _is_named_in(thing: Thing, text: str) -> bool:
    name = name_of(thing)
    return bool(name) and has_phrase(text, name)
