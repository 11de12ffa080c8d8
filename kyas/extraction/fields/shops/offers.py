"""Reads an offer's price, currency and availability: from markup, else as shown, else scripts."""

import re
from collections.abc import Iterator
from decimal import Decimal

from babel.numbers import is_currency

from kyas.documents import Document
from kyas.documents.amounts import SIGNS, find_currency, parse_price
from kyas.documents.document import conventions_of
from kyas.documents.layout import Line
from kyas.extraction.fields.scopes import RecordScope
from kyas.extraction.fields.shops import area, markup, words
from kyas.extraction.fields.shops.shown import shown_price, was_reduced
from kyas.extraction.fields.values import RawValue

NOTICE = 90  # characters: a longer line is prose
AFTER = 45  # lines
_SOLD_OUT = re.compile(r"out.?of.?stock|sold.?out", re.IGNORECASE)


def read_price(scope: RecordScope) -> Iterator[RawValue]:
    """Yield prices, the best first. Skip one in markup that the page shows as reduced."""
    document = scope.document
    for text in markup.stated("price", scope):
        is_plain = re.fullmatch(r"\d+(?:\.(?!\d{3}$)\d+)?", text)  # `1.299` is meant for people
        amount = Decimal(text) if is_plain else parse_price(text)
        if amount and not (scope.whole and was_reduced(amount, document)):
            yield RawValue([str(amount)], text, machine_made=True, layer="structured")
    if not scope.whole:
        return
    if shown := shown_price(document):
        yield RawValue([str(shown.amount)], shown.quote, machine_made=True)
    for text, quote in markup.scripted(document, "(?:sale|final|current|product)?_?[pP]rice"):
        # A whole number is in cents in some shops and not in others, and only Shopify says which.
        if text.isdecimal() and "Shopify" in document.html:
            yield RawValue([str(Decimal(text) / 100)], quote, machine_made=True, layer="structured")
        elif re.fullmatch(r"\d+\.\d\d?", text):
            yield RawValue([text], quote, machine_made=True, layer="structured")


def read_currency(scope: RecordScope) -> Iterator[RawValue]:
    document = scope.document
    for text in markup.stated("priceCurrency", scope):
        code = SIGNS.get(text) or text.upper()
        if is_currency(code):
            yield RawValue([code], text, layer="structured")
    shown = shown_price(document) if scope.whole else None
    if shown:
        known = SIGNS.get(shown.sign, shown.sign)
        known = known or find_currency(f"{shown.sign}1", conventions_of(document, None))
        if known:
            yield RawValue([known], shown.quote)
        elif stated := re.search(r'[cC]urrency(?:Code)?": ?"([A-Z]{3})"', document.html):
            yield RawValue([stated[1]], stated[0], layer="structured")


def read_availability(scope: RecordScope) -> Iterator[RawValue]:
    """Yield availabilities, the best first.

    "Sold out" in markup often means one size, so it is skipped if the page plainly sells the
    product.
    """
    for text in markup.stated("availability", scope):
        if not (scope.whole and _SOLD_OUT.search(text) and _plainly_sells(scope.document)):
            yield RawValue([text], text, layer="structured")
    if scope.whole:
        yield from _shown(scope)


def _shown(scope: RecordScope) -> Iterator[RawValue]:
    """Yield what the page shows. An offer at a price, with no sign against it, means in stock.

    A working button outweighs a notice, which themes print for each size and hide with CSS.
    """
    document = scope.document
    price = next(read_price(scope), None)
    is_offered = bool(price or scope.thing)
    for line in _buttons(document):
        yield RawValue(["InStock"], line.text)
    for state, phrases in (("OutOfStock", words.SOLD_OUT), ("InStock", words.IN_STOCK)):
        for line in _lines_with(phrases, document):
            if is_offered or not _is_option(line):
                yield RawValue([state], line.text)
    for text, quote in markup.scripted(document, "available|(?:is)?_?[iI]n_?[sS]tock"):
        if text in ("true", "false"):
            state = "InStock" if text == "true" else "OutOfStock"
            yield RawValue([state], quote, layer="structured")
    if control := area.cart_control(document):
        yield RawValue(["InStock"], control)
    if price and not any(_lines_with(words.BUY, document)):  # or its button is disabled
        yield RawValue(["InStock"], price.quote)


def _plainly_sells(document: Document) -> bool:
    return any(_buttons(document)) and not any(_lines_with(words.SOLD_OUT, document))


def _is_option(line: Line) -> bool:
    return line.box.tag == "label" or area.is_in_a_filter(line)


def _buttons(document: Document) -> Iterator[Line]:
    return filter(_works, _lines_with(words.BUY, document))


def _lines_with(phrases: re.Pattern[str], document: Document) -> Iterator[Line]:
    for distance, line in area.near_headline(document, AFTER):
        says = distance >= -3 and len(line.text) <= NOTICE and phrases.search(line.text.lower())
        if says and not (area.is_hidden(line, document) or area.is_in_a_card(line, document)):
            yield line


def _works(button: Line) -> bool:
    attributes = button.box.node.attributes if button.box.node else {}
    return "disabled" not in attributes and "disabled" not in button.box.names.split()
