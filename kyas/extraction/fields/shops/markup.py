"""Reads a product's values in a shop's markup and meta tags."""

from collections.abc import Iterator
from contextlib import suppress

from kyas.documents import Document
from kyas.documents.layout import tidy
from kyas.documents.structured import as_list
from kyas.extraction.fields import structured
from kyas.extraction.fields.scopes import RecordScope
from kyas.extraction.fields.values import RawValue
from kyas.jobs.properties import Property

_OTHER_NAMES = {
    key: Property(aliases=aliases.split())
    for key, aliases in {
        "price": "product:sale_price:amount og:sale_price:amount product:price:amount"
        " og:price:amount og:product:price:amount product:price og:price",
        "priceCurrency": "priceSpecification.priceCurrency offers.priceCurrency"
        " product:price:currency og:price:currency product:sale_price:currency",
        "availability": "offers.availability product:availability og:availability",
        "sku": "offers.sku hasVariant.sku product:retailer_item_id product:sku og:sku"
        " product:retailer_part_no",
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
