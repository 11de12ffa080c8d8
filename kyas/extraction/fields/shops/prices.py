"""Chooses a product's price among those in its markup, on its page and in its scripts."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import chain
from weakref import WeakKeyDictionary

from babel.numbers import is_currency

from kyas.documents import Document
from kyas.documents.amounts import SIGNS, find_currency
from kyas.documents.document import conventions_of
from kyas.extraction.fields.scopes import RecordScope
from kyas.extraction.fields.shops import area, keys, markup, shown, state
from kyas.extraction.fields.shops.identity import ids_in
from kyas.extraction.fields.shops.keys import Price
from kyas.extraction.fields.values import RawValue

# Markup is often off by these: it gives cents, or takes the mark in `75.000` for a decimal point.
_SLIPS = (Decimal(100), Decimal("0.001"))
_PAGE_CURRENCY = re.compile(r"""[cC]urrency(?:_?[cC]ode)?["']? ?: ?["']([A-Z]{3})["']""")

_CHOSEN: WeakKeyDictionary[Document, tuple[object, list[Price]]] = WeakKeyDictionary()


def read_price(scope: RecordScope) -> Iterator[RawValue]:
    yield from (price.raw for price in _chosen(scope)[:1])


def read_currency(scope: RecordScope) -> Iterator[RawValue]:
    """Yield currencies: that of the chosen price, then any that the product's data names."""
    chosen = _chosen(scope)
    yield from (price.currency for price in chosen if price.currency)
    yield from _marked_currencies(scope)
    if chosen and scope.whole:
        document = scope.document
        for found in shown.shown_prices(document):
            # A sign that several currencies share, such as `$`, is read by the page's country.
            is_chosen = found.amount == chosen[0].amount
            if is_chosen and (
                code := find_currency(f"{found.sign}1", conventions_of(document, None))
            ):
                yield RawValue([code], found.quote)
        for data in state.in_scripts(document):
            yield from keys.currencies(data)
        quotes = {match[1]: match[0] for match in _PAGE_CURRENCY.finditer(document.html)}
        for code, quote in quotes.items():
            if len(quotes) == 1 and is_currency(code):  # several are a list to choose from
                yield RawValue([code], quote, layer="structured")


def states_a_price(document: Document) -> bool:
    """Return whether a page's markup or scripts give the price of a product that is its own."""
    found = chain.from_iterable(find(document) for find in (state.in_markup, state.in_scripts))
    is_tagged = any(name in document.meta for name in ("product:price:amount", "og:price:amount"))
    return is_tagged or any(any(keys.prices(data, document)) for data in found)


def sells_one_product(document: Document) -> bool:
    """Return whether a page offers a product of its own, however many others it links to."""
    if area.is_tagged_as_product(document) and (ids_in(document.url) or not document.text):
        return True  # the tag alone does not tell, because some shops put it on every page
    if states_a_price(document):
        return True
    return bool(shown.plain_price(document) and area.cart_control(document))


def _chosen(scope: RecordScope) -> list[Price]:
    """Return the product's price, once for each place that gives it."""
    if not scope.whole:
        return list(_marked(scope))[:1]
    document = scope.document
    if document not in _CHOSEN or _CHOSEN[document][0] is not scope.thing:
        _CHOSEN[document] = scope.thing, _choose(scope)
    return _CHOSEN[document][1]


def _choose(scope: RecordScope) -> list[Price]:
    """Choose the amount on which most sources agree. Among equals the earlier source wins."""
    document = scope.document
    visible = list(_visible(document))
    marked = [price for price in _marked(scope) if not _is_belied(price, visible)]
    if shown.plain_price(document):  # scripts also hold list prices, which the page shows nearby
        stated = {price.amount for price in marked}
        visible = [price for price in visible if price.is_sure or price.amount in stated]
    sources = [marked, visible]
    is_settled = marked and any(price.amount == marked[0].amount for price in visible)
    if not is_settled:  # scripts are costly to read
        scripted = [p for data in state.in_scripts(document) for p in keys.prices(data, document)]
        sources.append(scripted)
    if not (is_settled or shown.plain_price(document)):  # a description is often out of date
        sources.append(list(_described(document)))
    amounts = [{price.amount for price in source} for source in sources]

    def agreeing(price: Price) -> int:
        return sum(price.amount in given for given in amounts)

    found = [price for source in sources for price in source]
    found = [price for price in found if price.is_sure or agreeing(price) > 1]
    found = [price for price in found if not shown.was_reduced(price.amount, document)]
    best = max(found, key=agreeing, default=None)
    return [price for price in found if best and price.amount == best.amount]


def _marked(scope: RecordScope) -> Iterator[Price]:
    document = scope.document
    currency = next(_marked_currencies(scope), None)
    own = [state.ProductData(scope.thing, "markup")] if scope.thing else []
    for data in own + (state.in_markup(document) if scope.whole else []):
        yield from keys.prices(data, document)
    for text in markup.stated("price", scope):
        if amount := keys.amount_of(text):
            yield keys.stated_price(amount, text, currency=currency)


def _marked_currencies(scope: RecordScope) -> Iterator[RawValue]:
    for text in markup.stated("priceCurrency", scope):
        code = SIGNS.get(text) or text.upper()
        if is_currency(code):
            yield RawValue([code], text, layer="structured")


def _is_belied(marked: Price, visible: list[Price]) -> bool:
    """Return whether the page shows the markup's digits with the decimal point elsewhere."""
    if any(price.amount == marked.amount for price in visible):
        return False
    return any(marked.amount == price.amount * slip for price in visible[:1] for slip in _SLIPS)


def _visible(document: Document) -> Iterator[Price]:
    for found in shown.shown_prices(document):
        raw = RawValue([f"{found.amount:f}"], found.quote, machine_made=True)
        currency = _currency_of(found.sign, found.quote)
        yield Price(found.amount, raw, currency, found.is_sure)


def _described(document: Document) -> Iterator[Price]:
    """Yield the prices in the texts for search engines and social media."""
    meta = document.meta
    for number in "12":
        if "price" in meta.get(f"twitter:label{number}", "").lower():
            yield from _in_text(meta.get(f"twitter:data{number}", ""), is_sure=True)
    for name in ("og:title", "og:description", "description"):
        yield from _in_text(meta.get(name, ""), is_sure=False)


def _in_text(text: str, *, is_sure: bool) -> Iterator[Price]:
    for amount, sign in shown.prices_in(text[: shown.LONG_LINE]):
        currency = _currency_of(sign, text)
        yield keys.stated_price(amount, text, currency=currency, is_sure=is_sure)


def _currency_of(sign: str, quote: str) -> RawValue | None:
    code = SIGNS.get(sign, sign)
    return RawValue([code], quote) if code else None
