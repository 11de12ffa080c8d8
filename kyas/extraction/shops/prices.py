"""Reads a price and its currency: from markup, else as shown, else from the shop's scripts."""

from __future__ import annotations

import re
from collections.abc import Iterator
from decimal import Decimal

from babel.numbers import is_currency

from kyas.documents.amounts import SIGNS, find_currency, parse_price
from kyas.documents.locales import conventions_of
from kyas.extraction.fields.scopes import RecordScope
from kyas.extraction.fields.values import RawValue
from kyas.extraction.shops import markup
from kyas.extraction.shops.shown import shown_price, was_reduced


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
