"""Finds the objects that describe a page's product, in its markup and in its scripts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any, Literal
from weakref import WeakKeyDictionary

from kyas.documents import Document
from kyas.documents.limits import MAX_JSON_LD
from kyas.documents.structured import Thing, as_list, descendants, types_of
from kyas.extraction.fields.shops.identity import MIN_CODE, Identity, plain_key
from kyas.extraction.fields.shops.literals import objects_in, objects_in_table

MAX_TEXT = 3_000_000  # characters of a page's scripts that are read
MAX_OBJECTS = 12

_WORTH_READING = re.compile(
    r"""(?:rice|RICE|ku|KU|vailable|ecomm_prodid|content_ids)\w{0,12}(?:\\*["']|&quot;)?\]? ?[:=]"""
)
_TO_VALUE = r"""\\*["']?\]?\s*[:=]\s*\\*["']?"""
_SPELLINGS = {"true": "(?:true|!0)", "false": "(?:false|!1)"}
_ATTRIBUTES = ("data-product", "data-product-json", "data-page", "data-props", "data-react-props")
_VARIATIONS = "data-product_variations"  # WooCommerce's
_OF_AN_OFFER = re.compile("pric|sku|varia|stock|^available|^offers$|^value$")
_CODE_KEYS = ("sku", "productID", "productGroupID")
_ANALYTICS_KEYS = frozenset({"item_name", "item_id", "ecomm_prodid", "content_ids", "content_name"})

# `markup` and `analytics` give prices in whole units. An application's `state` may give cents.
Kind = Literal["markup", "analytics", "state"]


@dataclass(frozen=True)
class ProductData:
    values: Thing
    kind: Kind
    source: str = ""  # the text that it was read from

    def quote(self, key: str, text: str) -> str:
        """Return a key with its value as the page spells them, or else the value alone."""
        value = _SPELLINGS.get(text) or re.escape(text)
        found = re.search(rf"{re.escape(key)}{_TO_VALUE}{value}(?![\w.])", self.source)
        return found[0] if found else text

    def has_fractions(self, key: str) -> bool:
        """Return whether the source has a fraction under a key, which then is not in cents."""
        return bool(re.search(rf"{re.escape(key)}{_TO_VALUE}\d+\.\d", self.source))


_MARKUP: WeakKeyDictionary[Document, list[ProductData]] = WeakKeyDictionary()
_STATE: WeakKeyDictionary[Document, list[ProductData]] = WeakKeyDictionary()


def in_markup(document: Document) -> list[ProductData]:
    """Return the product's schema.org things, however they are nested, and if they are broken."""
    if document not in _MARKUP:
        things = list(descendants(document.structured))
        if document.problems["json_ld"]:
            for node in document.tree.css('script[type*="ld+json" i]'):
                things += objects_in(node.text()[:MAX_JSON_LD])
        offered = [thing for thing in things if _is_offered(thing)]
        found = [ProductData(thing, "markup") for thing in map(_with_its_item, offered)]
        own = _closest(found, Identity(document)) if found else []
        _MARKUP[document] = own or _lone_product(found, document)
    return _MARKUP[document]


def in_scripts(document: Document) -> list[ProductData]:
    """Return the product's objects in scripts and data attributes, the surest first."""
    if document not in _STATE:
        marked = (data.values.get(key) for data in in_markup(document) for key in _CODE_KEYS)
        identity = Identity(document, (str(code) for code in marked if code))
        found = [(one, text) for text, objects in _sources(document, identity) for one in objects]
        viewed = [data for one, text in found for data in _viewed(one, text)]
        own = [ProductData(o, _kind(o), text) for o, text in found if any(map(_is_of_an_offer, o))]
        own = _closest(own, identity) + _filed_under(identity, found)
        _STATE[document] = [*_variations(document), *viewed[:MAX_OBJECTS], *own]
    return _STATE[document]


def _closest(found: list[ProductData], identity: Identity) -> list[ProductData]:
    """Return the objects that have the product's name, address or id, those with most first."""
    scored = [(identity.closeness(data.values), data) for data in found]
    return [data for score, data in sorted(scored, key=lambda pair: -pair[0]) if score][
        :MAX_OBJECTS
    ]


def _filed_under(identity: Identity, found: list[tuple[Thing, str]]) -> list[ProductData]:
    """Return the objects whose key is the product's id, as a Redux store keeps them."""
    ids = sorted(code for code in identity.ids if len(code) >= MIN_CODE)
    filed = ((one.get(code), source) for one, source in found for code in ids)
    objects = (
        ProductData(one, _kind(one), source) for one, source in filed if isinstance(one, dict)
    )
    return list(islice(objects, MAX_OBJECTS))


@lru_cache(maxsize=8192)
def _is_of_an_offer(key: str) -> bool:
    return bool(_OF_AN_OFFER.search(plain_key(key)))


def _is_offered(thing: Thing) -> bool:
    return any(key.lower() in ("offers", "price", "lowprice", "sku", "hasvariant") for key in thing)


def _with_its_item(thing: Thing) -> Thing:
    item = thing.get("itemOffered")
    return item | thing if isinstance(item, dict) else thing


def _lone_product(found: list[ProductData], document: Document) -> list[ProductData]:
    """Return the only product or offer that the page declares, whatever it is called."""
    outermost = {id(thing) for thing in document.structured}
    declared = [
        data
        for data in found
        if any(name.lower().endswith(("product", "offer")) for name in types_of(data.values))
    ]
    inner = {id(t) for data in declared for t in descendants([*data.values.values()])}
    declared = [data for data in declared if id(data.values) not in inner]
    is_page_s = len(declared) == 1 and (
        id(declared[0].values) in outermost or bool(document.problems["json_ld"])
    )
    return declared if is_page_s else []


def _sources(document: Document, identity: Identity) -> Iterator[tuple[str, list[Thing]]]:
    """Yield each text that may hold the product's data, with its objects."""
    room = MAX_TEXT
    for node in document.tree.css('script:not([src], [type*="ld+json" i], [type*="html"])'):
        script = node.text()
        is_relevant = identity.may_be_in(script) or "ecomm" in script or '"pageType"' in script
        if is_relevant and len(script) <= room and _WORTH_READING.search(script):
            room -= len(script)
            is_table = node.id == "__NUXT_DATA__" or "data-nuxt-data" in node.attributes
            yield script, objects_in_table(script) if is_table else objects_in(script)
    for node in document.tree.css(", ".join(f'[{name}^="{{"]' for name in _ATTRIBUTES)):
        for text in filter(None, map(node.attributes.get, _ATTRIBUTES)):
            if len(text) <= room:
                room -= len(text)
                yield text, objects_in(text)


def _kind(one: Thing) -> Kind:
    if "@type" in one:
        return "markup"
    return "state" if _ANALYTICS_KEYS.isdisjoint(one) else "analytics"


def _viewed(one: Thing, source: str) -> Iterator[ProductData]:
    """Yield the one product that an analytics event says is being viewed."""
    if one.keys().isdisjoint(("ecommerce", "ecomm_pagetype", "page")):
        return
    items: Any = None
    kind: Kind = "analytics"
    match one:
        case {"ecommerce": {"detail": {"products": items}}}:
            pass
        case {"event": "view_item", "ecommerce": {"items": items}}:
            pass
        case {"ecomm_pagetype": "product", "ecomm_prodid": str() | [_]}:
            items = one
        case {"page": {"pageType": "product"}, "product": items}:  # Shopify's
            kind = "state"
    if len(as_list(items)) == 1 and isinstance(item := as_list(items)[0], dict):
        yield ProductData(item, kind, source)


def _variations(document: Document) -> Iterator[ProductData]:
    forms = document.tree.css(f"[{_VARIATIONS}]") if _VARIATIONS in document.html else []
    if len(forms) == 1:
        text = (forms[0].attributes[_VARIATIONS] or "")[:MAX_TEXT]
        variants = [one for one in objects_in(text) if "variation_id" in one]
        yield ProductData({"variants": variants}, "analytics", text)
