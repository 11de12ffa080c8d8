"""Reads a shop's markup, and the data in its scripts."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from kyas.documents import Document
from kyas.documents.layout import tidy
from kyas.documents.structured import as_list
from kyas.extraction.fields import structured
from kyas.extraction.fields.scopes import RecordScope
from kyas.extraction.fields.values import RawValue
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
STARS = 5


def stated(key: str, scope: RecordScope) -> Iterator[str]:
    """Yield the texts under a schema.org key and under its other names."""
    yield from (found.quote for found in structured.read(key, _OTHER_NAMES[key], scope))
    text = _lone_value(scope.document, key) if scope.whole else None
    if text:
        yield text


def _lone_value(document: Document, key: str) -> str | None:
    """Return a key's value in RDFa or loose microdata, unless several products give several."""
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
    """Yield the value and quote of each key beside the product's name in a script."""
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
            at = script.find(spelling)
            while left and at >= 0:
                if named.search(script[max(0, at - 12) : at]):
                    left -= 1
                    yield script, at
                at = script.find(spelling, at + 1)


def read_rating(scope: RecordScope) -> Iterator[RawValue]:
    """Yield a product's rating out of five, whatever scale the shop uses."""
    for rating in as_list((scope.thing or {}).get("aggregateRating")):
        with suppress(AttributeError, ValueError):
            given = rating.get("ratingValue"), rating.get("bestRating") or STARS
            value, best = (float(str(number).replace(",", ".")) for number in given)
            if 0 < value <= best:
                stars = f"{STARS * value / best:.2f}"
                quote = "{} of {}".format(*given)
                yield RawValue([stars], quote, machine_made=True, layer="structured")
