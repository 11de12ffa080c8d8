"""Reads a product's SKU."""

import re
from collections.abc import Iterator
from itertools import islice
from urllib.parse import unquote, urlsplit

from kyas.documents import Document
from kyas.documents.structured import Thing, as_list
from kyas.extraction.fields.scopes import RecordScope
from kyas.extraction.fields.shops import area, markup, words
from kyas.extraction.fields.shops.offers import read_availability
from kyas.extraction.fields.values import RawValue

AFTER = 250  # lines: the code often stands in the table of details
MAX_LENGTH = 64
LABELLED_LINE = 120  # characters

_CODE = r"(?=[\w./-]*\d)[^\W_][\w./-]{1,38}[^\W_]"
_BARE = re.compile(rf"#?({_CODE})")
_SKU = re.compile(
    rf"(?<![\w-])(?:{words.SKU_LABEL})(?![^\W\d])[\s.:：#\u200e\u200f]*(?:({_CODE})|$)"
)
_OTHER = re.compile(rf"(?<![\w-])(?:{words.CODE_LABEL})(?: ?[.:：#])+\s*(?:({_CODE})(?!\S)|$)")
_PROMOTION = re.compile("promo|coupon|discount|voucher|use |with |post ?code|zip|colou?r|%")
_IN_QUERY = re.compile(r"(?:^|&)(?:\w*sku|p?id|products?_?id|item\w*)=([^&]+)", re.IGNORECASE)
_IN_URL = re.compile(r"(?<![A-Za-z\d])(?:p?(\d{5,14})|((?=[A-Z]*\d)[A-Z\d]{7,14}))(?![A-Za-z\d])")


def read_sku(scope: RecordScope) -> Iterator[RawValue]:
    """Yield SKUs, the best first: printed, then in markup, then ids that stand in for one.

    A printed code comes first because it is the one that people search for.
    """
    document = scope.document
    thing = scope.thing or {}
    texts = (text for text in markup.stated("sku", scope) if len(text) <= MAX_LENGTH)
    stated = [RawValue([_without_label(t)], t, layer="structured") for t in islice(texts, 1)]
    if scope.whole and not (stated and _is_shown(stated[0].texts[0], document)):
        yield from _printed(_SKU, document)
    yield from stated
    if not scope.whole:
        return
    for text, quote in markup.scripted(document, "sku|SKU|(?:product|item)_?[sS]ku"):
        if text not in ("null", "undefined") and len(text) <= MAX_LENGTH:
            yield RawValue([text], quote, layer="structured")
    yield from _marked(thing, "productID", "productId")
    if thing.get("offers") or any(read_availability(scope)):
        yield from _printed(_OTHER, document)
        yield from _in_attributes(document)
        yield from _in_url(document)
        yield from _marked(thing, "mpn")
        for text, quote in markup.scripted(document, "id|product_?[iI]d|item_id"):
            if re.fullmatch(_CODE, text):
                yield RawValue([text], quote, layer="structured")


def _is_shown(code: str, document: Document) -> bool:
    lines = (line for _, line in area.near_headline(document, AFTER) if code in line.text)
    return code in document.url or any(not area.is_hidden(line, document) for line in lines)


def _marked(thing: Thing, *keys: str) -> Iterator[RawValue]:
    for value in (value for key in keys for value in as_list(thing.get(key))):
        text = str(value).strip() if isinstance(value, str | int) else ""
        if 0 < len(text) <= MAX_LENGTH:
            yield RawValue([_without_label(text)], text, layer="structured")


def _without_label(text: str) -> str:
    return re.sub(r"^[^\d:]{2,24}:\s*(?=\S)", "", text)


def _printed(label: re.Pattern[str], document: Document) -> Iterator[RawValue]:
    """Yield the code after a label such as `SKU:`, or on the next line as in a table."""
    lines = [line for distance, line in area.near_headline(document, AFTER) if distance >= -4]
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        text = line.text
        beside = _BARE.fullmatch(following.text) if following else None
        if len(text) > LABELLED_LINE or not (beside or re.search(r"\d", text)):
            continue
        lowered = text.lower()
        match = label.search(lowered)
        if not match or len(lowered) != len(text):
            continue
        if _PROMOTION.search(lowered, 0, match.end()) or area.is_in_a_card(line, document):
            continue
        if match[1]:
            yield RawValue([text[slice(*match.span(1))]], text)
        elif beside:
            yield RawValue([beside[1]], f"{text} {beside[0]}")


def _in_attributes(document: Document) -> Iterator[RawValue]:
    for name in ("data-sku", "data-product-sku", "data-product_sku"):
        if name in document.html:
            codes = {node.attributes[name] for node in document.tree.css(f"[{name}]")}
            code = codes.pop() if len(codes) == 1 else None
            if code:
                yield RawValue([code], f'{name}="{code}"', layer="structured")
    fields = {node.attributes["value"] for node in document.tree.css('input[name="sku" i][value]')}
    code = fields.pop() if len(fields) == 1 else None
    if code:
        yield RawValue([code], f'name="sku" value="{code}"', layer="structured")


def _in_url(document: Document) -> Iterator[RawValue]:
    """Yield the ids in the address that the page also uses outside its links."""
    parts = urlsplit(document.url)
    ids = _IN_QUERY.findall(parts.query)
    ids += [digits or mixed for digits, mixed in _IN_URL.findall(unquote(parts.path))][::-1]
    for code in ids:
        if any(f"{mark}{code}" in document.html for mark in ('"', "'", ">", " ", ":")):
            yield RawValue([code], document.url)
