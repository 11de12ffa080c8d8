"""Reads a product's availability: from its markup, else as shown, else from its scripts."""

import re
from collections.abc import Iterator

from kyas.documents import Document
from kyas.documents.layout import Line
from kyas.extraction.fields.scopes import RecordScope
from kyas.extraction.fields.shops import area, keys, markup, state, words
from kyas.extraction.fields.shops.prices import read_price
from kyas.extraction.fields.values import RawValue

NOTICE = 90  # characters: a longer line is prose
AFTER = 45  # lines
_ONE_SIZE = re.compile(r"(?:\d[\d.]*\W{0,2}|X*[SML]) \W*(?i:sold|out of)")  # 38" sold out
_SOLD_OUT = re.compile(r"out.?of.?stock|sold.?out", re.IGNORECASE)


def read_availability(scope: RecordScope) -> Iterator[RawValue]:
    """Yield availabilities, the best first.

    "Sold out" in markup often means one size, so it is skipped if the page plainly sells the
    product.
    """
    for raw in _marked(scope):
        if not (scope.whole and _SOLD_OUT.search(raw.texts[0]) and _plainly_sells(scope.document)):
            yield raw
    if scope.whole:
        yield from _shown(scope)


def _marked(scope: RecordScope) -> Iterator[RawValue]:
    for text in markup.stated("availability", scope):
        yield RawValue([text], text, layer="structured")
    if scope.whole:
        yield from filter(None, map(keys.availability, state.in_markup(scope.document)))


def _shown(scope: RecordScope) -> Iterator[RawValue]:
    """Yield what the page shows. An offer at a price, with no sign against it, means in stock.

    A working button outweighs a notice, which themes print for each size and hide with CSS.
    """
    document = scope.document
    price = next(read_price(scope), None)
    is_offered = bool(price or scope.thing)
    for line in _buttons(document):
        yield RawValue(["InStock"], line.text)
    for name, phrases in (("OutOfStock", words.SOLD_OUT), ("InStock", words.IN_STOCK)):
        for line in _lines_with(phrases, document):
            if (is_offered or not _is_option(line)) and not _ONE_SIZE.match(line.text):
                yield RawValue([name], line.text)
    yield from filter(None, map(keys.availability, state.in_scripts(document)))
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
