"""What a shop tells machines: in markup, and in the data that its scripts hold."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from kyas.documents import Document
from kyas.documents.layout import tidy
from kyas.extraction.fields import structured
from kyas.extraction.fields.scopes import RecordScope
from kyas.jobs.properties import Property

NAME_LENGTH = 40  # so much of the headline must be in a script
REACH = 600  # characters on either side of the name
MAX_MENTIONS = 8

_OTHER_NAMES = {
    key: Property(aliases=aliases.split())
    for key, aliases in {
        "price": "lowPrice priceSpecification.price offers.price offers.lowPrice"
        " product:sale_price:amount product:price:amount og:price:amount",
        "priceCurrency": "priceSpecification.priceCurrency offers.priceCurrency"
        " product:price:currency og:price:currency",
        "availability": "offers.availability product:availability og:availability",
        "sku": "offers.sku hasVariant.sku product:retailer_item_id product:sku og:sku",
    }.items()
}


def stated(key: str, scope: RecordScope) -> Iterator[str]:
    """The texts under a key of schema.org, and under the other names that it goes by."""
    yield from (found.quote for found in structured.readings(key, _OTHER_NAMES[key], scope))
    if scope.whole and (text := _lone_value(scope.document, key)):
        yield text


def _lone_value(document: Document, key: str) -> str | None:
    """What RDFa, or microdata outside any item, gives for a key. Several that differ belong to
    several products."""
    if key not in document.html:
        return None
    selector = f'[itemprop="{key}"], [property="{key}"], [property$=":{key}"]'
    values = {
        tidy(next(filter(None, map(node.attributes.get, ("content", "href", "resource"))), None))
        or tidy(node.text())
        for node in document.tree.css(selector)
    } - {""}
    return values.pop() if len(values) == 1 else None


def scripted(document: Document, keys: str) -> Iterator[tuple[str, str]]:
    """The values, with their quotes, of keys that stand beside the product's name in a script."""
    pair = re.compile(rf"""(?<![\w-])(?:{keys})["']?\s*:\s*["']?([^"',{{}}\[\]\s][^"',{{}}\n]*)""")
    for script, at in _mentions(document):
        start = max(0, at - REACH)
        found = pair.finditer(script, start, at + REACH)
        # Before the name only its own object counts; after it come its variants too.
        opening = script.rfind("{", start, at)
        for match in found:
            if match.start() > opening and _is_inside(script[at : match.start()]):
                yield match[1].strip().replace("\\/", "/"), match[0]


def _is_inside(between: str) -> bool:
    depth = 0
    for brace in re.findall("[{}]", between):
        depth += 1 if brace == "{" else -1
        if depth < 0:
            return False
    return True


def _mentions(document: Document) -> Iterator[tuple[str, int]]:
    name = document.title[:NAME_LENGTH]
    if len(name) < 4:
        return
    spellings = dict.fromkeys((name, json.dumps(name)[1:-1].replace("/", "\\/")))
    named = re.compile(r"""(?i:name|title)["']?\s*:\s*["']$""")
    left = MAX_MENTIONS
    for node in document.tree.css('script:not([src], [type*="ld+json"])'):
        script = node.text()
        for spelling in spellings:
            at = -1
            while left and (at := script.find(spelling, at + 1)) >= 0:
                if named.search(script[max(0, at - 12) : at]):
                    left -= 1
                    yield script, at
