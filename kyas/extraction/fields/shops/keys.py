"""Reads a product's values from its data, by the keys that shops use for them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple

from babel.numbers import get_currency_precision, is_currency

from kyas.documents import Document
from kyas.documents.amounts import parse_price
from kyas.documents.structured import Thing, as_list
from kyas.extraction.fields.shops.identity import ID_KEYS, plain_key
from kyas.extraction.fields.shops.state import ProductData
from kyas.extraction.fields.values import RawValue

MAX_DEPTH = 4
MAX_PARTS = 60  # variants and offers of one product
MAX_KINDS = 5  # of prices in one list: former, current, by instalments
MAX_PRICE = 40  # characters
MAX_CODE = 64

# Each list has the keys in `plain_key`'s spelling, the best first.
_REDUCED = ("sale", "sales", "special", "final", "current", "selling", "customer", "discounted")
_PRICE_KEYS = (
    *(f"{word}price" for word in _REDUCED),
    *("priceincltax", "price", "displayprice", "unitprice", "lowprice", "minprice", "pricemin"),
    *("prices", "pricing", "priceinfo", "pricerange", "pricespecification", "pricev2"),
)
_AMOUNT_KEYS = (  # within a price that is an object
    *_REDUCED,
    *("now", "promotional", "withtax", "gross", *_PRICE_KEYS, "value", "amount", "centamount"),
    *("minvariantprice", "minimumprice", "min", "formatted", "withouttax", "regular", "original"),
)
_PART_KEYS = (
    *("selectedvariant", "currentvariant", "defaultvariant", "selectedorfirstavailablevariant"),
    *("offers", "variants", "variations", "hasvariant", "skus", "edges", "nodes", "node"),
)
_CURRENCY_KEYS = ("pricecurrency", "currency", "currencycode", "currencyiso")
_SKU_KEYS = ("sku", "skucode")
_STOCK_KEYS = ("availableforsale", "instock", "isinstock", "available", "isavailable")
_SOLD_OUT_KEYS = ("soldout", "issoldout", "outofstock", "isoutofstock")
_STATUS_KEYS = ("availability", "stockstatus", "stocklevelstatus")
_OTHER_PRICE_TYPE = re.compile("List|Strikethrough|MSRP|Installment|Downpayment|Fee|Invoice")
_PLAIN = re.compile(r"\d{1,12}(?:\.(?!\d{3}$)\d{1,20})?", re.ASCII)  # `1.299` is meant for people
_PRINTED = re.compile(r"[^\d%-]{0,6}\d[\d.,'’ \xa0]*[^\d%]{0,12}")
_STATUS = re.compile(
    r"(?:https?://schema.org/)?(?:in|out[ _-]?of)[ _-]?stock", re.IGNORECASE | re.ASCII
)
_SHOPIFY = re.compile(r"Shopify(?:\.shop|\.theme|Analytics)")
_NOT_A_CODE = re.compile(r"null|undefined|none|n/?a|0|.*[{}<>$].*|.*//.*", re.IGNORECASE)


@dataclass(frozen=True)
class Price:
    amount: Decimal
    raw: RawValue
    currency: RawValue | None = None
    is_sure: bool = True  # else it counts only if another source agrees


class _Amount(NamedTuple):
    key: str
    text: str
    value: Decimal
    holders: tuple[Thing, ...]  # the objects that it lies in, from the inside out


def amount_of(text: str) -> Decimal | None:
    """Read a price that a machine or a person wrote."""
    return Decimal(text) if _PLAIN.fullmatch(text) else parse_price(text)


def is_code(text: str) -> bool:
    """Return whether a text may be a code, and is no placeholder that a theme left unfilled."""
    return 0 < len(text) <= MAX_CODE and text.isprintable() and not _NOT_A_CODE.fullmatch(text)


def stated_price(amount: Decimal, quote: str, **more: Any) -> Price:
    raw = RawValue([f"{amount:f}"], quote, machine_made=True, layer="structured")
    return Price(amount, raw, **more)


def prices(data: ProductData, document: Document) -> Iterator[Price]:
    """Yield the product's current price, then those of its variants."""
    own_keys = (*_PRICE_KEYS, "totalvalue", "value") if data.kind == "analytics" else _PRICE_KEYS
    for part in _parts(data.values):
        found = next(_amounts(part, own_keys, MAX_DEPTH), None)
        if found is None:
            continue
        named = (_currency(holder, data) for holder in (*found.holders, data.values))
        currency = next(filter(None, named), None)
        quote = data.quote(found.key, found.text)
        readings = _readings(found, currency.texts[0] if currency else None, data, document)
        for amount in readings:
            yield stated_price(amount, quote, currency=currency, is_sure=len(readings) == 1)


def currencies(data: ProductData) -> Iterator[RawValue]:
    yield from filter(None, (_currency(part, data) for part in _parts(data.values)))


def skus(data: ProductData) -> Iterator[RawValue]:
    for part in _parts(data.values):
        yield from _codes(part, _SKU_KEYS, data)


def ids(data: ProductData) -> Iterator[RawValue]:
    """Yield the other codes of the product itself, which may stand in for a SKU."""
    for raw in _codes(data.values, (*ID_KEYS, "skuid"), data):
        if re.fullmatch(r"(?=.*\d)[\w./-]{3,24}", raw.texts[0]):
            yield raw


def availability(data: ProductData) -> RawValue | None:
    """Return the product's own availability. Without one, it is in stock if any variant is."""
    stated = [_availability(part, data) for part in _parts(data.values)]
    known = [raw for raw in stated if raw]
    in_stock = (raw for raw in known if raw.texts[0] == "InStock")
    return stated[0] or next(in_stock, None) or next(iter(known), None)


def _availability(one: Thing, data: ProductData) -> RawValue | None:
    for key, value in _entries(one, (*_STOCK_KEYS, *_SOLD_OUT_KEYS, *_STATUS_KEYS)):
        if isinstance(value, bool):
            state = "InStock" if value != (plain_key(key) in _SOLD_OUT_KEYS) else "OutOfStock"
            return RawValue([state], data.quote(key, str(value).lower()), layer="structured")
        if isinstance(value, str) and _STATUS.fullmatch(value):
            state = "OutOfStock" if "out" in value.lower() else "InStock"
            return RawValue([state], data.quote(key, value), layer="structured")
    return None


def _entries(one: Thing, keys: tuple[str, ...]) -> Iterator[tuple[str, Any]]:
    """Yield an object's keys and values, in the order of `keys`."""
    spellings = {plain_key(key): key for key in reversed(one) if one[key] is not None}
    return ((spellings[key], one[spellings[key]]) for key in keys if key in spellings)


def _parts(product: Thing) -> list[Thing]:
    """Return the product, then its offers and variants. What can be bought comes first."""
    parts = [product]
    for part in parts:
        for _, value in _entries(part, _PART_KEYS):
            room = MAX_PARTS - len(parts)
            inner = [one for one in as_list(value)[:room] if isinstance(one, dict)]
            if not _are_of_several_products(inner):
                parts += sorted(inner, key=_is_sold_out)
    return parts


def _are_of_several_products(variants: list[Thing]) -> bool:
    owners = (variant.get("product") for variant in variants)
    ids = (owner.get("id") for owner in owners if isinstance(owner, dict))
    return len({one for one in ids if isinstance(one, str)}) > 1


def _is_sold_out(variant: Thing) -> bool:
    offers = variant.get("offers")
    one = offers if isinstance(offers, dict) else variant
    stated = _availability(one, ProductData(one, "state"))
    return stated is not None and stated.texts[0] == "OutOfStock"


def _amounts(one: Thing, keys: tuple[str, ...], depth: int) -> Iterator[_Amount]:
    price_type = one.get("priceType")
    if isinstance(price_type, str) and _OTHER_PRICE_TYPE.search(price_type):
        return
    for key, values in _entries(one, keys):
        for value in as_list(values)[:MAX_KINDS]:
            if isinstance(value, dict) and depth:
                for found in _amounts(value, _AMOUNT_KEYS, depth - 1):
                    yield found._replace(holders=(*found.holders, one))
            elif type(value) in (str, int, float):
                text = " ".join(str(value).split())
                if len(text) <= MAX_PRICE and text.isprintable() and _PRINTED.fullmatch(text):
                    amount = Decimal(text) if isinstance(value, float) else amount_of(text)
                    if amount and amount.is_finite():
                        yield _Amount(key, text, amount, (one,))


def _readings(
    found: _Amount, currency: str | None, data: ProductData, document: Document
) -> list[Decimal]:
    """Return the amount, or two if nothing tells whether a whole number is in cents."""
    precision = get_currency_precision(currency) if currency else 2
    if precision == 3 and re.fullmatch(r"\d+\.\d{3}", found.text):  # as in dinars
        return [Decimal(found.text)]
    if not found.text.isdecimal():
        return [found.value]
    holder = found.holders[0]
    for _, places in _entries(holder, ("fractiondigits", "currencyminorunit")):
        if places in ("0", "1", "2", "3"):
            return [found.value.scaleb(-int(places))]
    if plain_key(found.key) == "centamount":
        return [found.value.scaleb(-precision)]
    if data.kind != "state" or holder.keys() >= {"amount", "currencyCode"}:
        return [found.value]
    is_shopify = not data.values.keys().isdisjoint(("variants", "handle", "compare_at_price"))
    if is_shopify and _SHOPIFY.search(document.html):
        return [found.value.scaleb(-2)]
    if not precision or found.value < 100 or data.has_fractions(found.key):
        return [found.value]
    return [found.value, found.value.scaleb(-2)]


def _currency(one: Thing, data: ProductData) -> RawValue | None:
    for key, value in _entries(one, _CURRENCY_KEYS):
        if isinstance(value, str) and is_currency(value.upper()):
            return RawValue([value.upper()], data.quote(key, value), layer="structured")
    return None


def _codes(one: Thing, keys: tuple[str, ...], data: ProductData) -> Iterator[RawValue]:
    for key, values in _entries(one, keys):
        value = next(iter(as_list(values)), None)
        text = str(value).strip() if type(value) in (str, int) else ""
        if is_code(text):
            yield RawValue([text], data.quote(key, text), layer="structured")
