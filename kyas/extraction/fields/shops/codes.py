"""Reads a product's SKU."""

import re
from collections.abc import Iterator
from itertools import islice

from kyas.documents import Document
from kyas.documents.structured import Thing, as_list
from kyas.extraction.fields.scopes import RecordScope
from kyas.extraction.fields.shops import area, keys, markup, state, words
from kyas.extraction.fields.shops.availability import read_availability
from kyas.extraction.fields.shops.identity import ids_in
from kyas.extraction.fields.values import RawValue

AFTER = 250  # lines: the code often stands in the table of details
MAX_LENGTH = 64
LABELLED_LINE = 120  # characters

_CODE = r"(?=[\w./-]*\d)[^\W_][\w./-]{1,38}[^\W_]"
_BARE = re.compile(rf"#?({_CODE})")
_SKU = re.compile(
    rf"(?<![\w-])(?:{words.SKU_LABEL})(?![^\W\d])(?:[\s.:：#\u200e\u200f]|[-–] )*(?:({_CODE})|$)"
)
_OTHER = re.compile(rf"(?<![\w-])(?:{words.CODE_LABEL})(?: ?[.:：#])+\s*(?:({_CODE})(?!\S)|$)")
_LETTERS = re.compile(r": ?([A-Z][A-Z_-]{1,28}[A-Z])$")  # a code without a digit
_PROMOTION = re.compile("promo|coupon|discount|voucher|use |with |post ?code|zip|colou?r|%")


def read_sku(scope: RecordScope) -> Iterator[RawValue]:
    """Yield SKUs, the best first: printed, then in markup, then ids that stand in for one.

    A printed code comes first because it is the one that people search for.
    """
    document = scope.document
    thing = scope.thing or {}
    texts = (text for text in markup.stated("sku", scope) if keys.is_code(text))
    stated = [RawValue([_without_label(t)], t, layer="structured") for t in islice(texts, 1)]
    if scope.whole and not (stated and _is_shown(stated[0].texts[0], document)):
        yield from _printed(_SKU, document)
    yield from stated
    if not scope.whole:
        return
    for find in (state.in_markup, state.in_scripts):
        for data in find(document):
            yield from keys.skus(data)
    yield from _marked(thing, "productID", "productId")
    if thing.get("offers") or _is_a_product_page(document) or any(read_availability(scope)):
        yield from _printed(_OTHER, document)
        yield from _in_attributes(document)
        yield from _in_url(document)
        yield from _marked(thing, "mpn")
        for data in state.in_scripts(document):
            if any(keys.prices(data, document)):  # else it may be a category
                yield from keys.ids(data)


def _is_a_product_page(document: Document) -> bool:
    """Return whether the page is a product's, though it may give no price or stock."""
    if area.is_tagged_as_product(document):
        return True
    labels = (line.text.lower() for _, line in area.near_headline(document, area.AFTER))
    return sum(bool(words.BUY.fullmatch(label)) for label in labels) == 1


def _is_shown(code: str, document: Document) -> bool:
    lines = (line for _, line in area.near_headline(document, AFTER) if code in line.text)
    return any(not area.is_hidden(line, document) for line in lines)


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
        letters = _LETTERS.search(text) if label is _SKU else None
        if len(text) > LABELLED_LINE or not (beside or letters or re.search(r"\d", text)):
            continue
        lowered = text.lower()
        match = label.search(lowered)
        if letters and not match and not document.is_template(line):
            is_labelled = label.search(lowered[: letters.start()])
            if is_labelled and not area.is_in_a_card(line, document):
                yield RawValue([letters[1]], text)
        if not match or len(lowered) != len(text):
            continue
        if _PROMOTION.search(lowered, 0, match.end()) or area.is_in_a_card(line, document):
            continue
        # A label is on every page of a shop. A code that is, such as a phone number, is not one.
        if match[1] and not document.is_template(line):
            yield RawValue([text[slice(*match.span(1))]], text)
        elif not match[1] and following and beside and not document.is_template(following):
            yield RawValue([beside[1]], f"{text} {beside[0]}")


def _in_attributes(document: Document) -> Iterator[RawValue]:
    for name in ("data-sku", "data-product-sku", "data-product_sku"):
        if name in document.html:
            codes = {node.attributes[name] for node in document.tree.css(f"[{name}]")}
            code = codes.pop() if len(codes) == 1 else None
            if code and "," not in code:
                yield RawValue([code], f'{name}="{code}"', layer="structured")
    fields = {node.attributes["value"] for node in document.tree.css('input[name="sku" i][value]')}
    code = fields.pop() if len(fields) == 1 else None
    if code:
        yield RawValue([code], f'name="sku" value="{code}"', layer="structured")


def _in_url(document: Document) -> Iterator[RawValue]:
    """Yield the ids in the address that the page also uses outside its links."""
    for code in ids_in(document.url):
        if any(f"{mark}{code}" in document.html for mark in ('"', "'", ">", " ", ":")):
            yield RawValue([code], document.url)
