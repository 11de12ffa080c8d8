"""Picks a product's price from all the amounts that its page shows."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from weakref import WeakKeyDictionary

from kyas.documents import Document
from kyas.documents.amounts import AMOUNT, MONEY, parse_price
from kyas.documents.layout import Box, Line
from kyas.extraction.shops import amounts, area, words

SHORT_LINE = 40  # a longer line gives the price only if it opens with it, or its class says so
LONG_LINE = 300
SMALL_BOX = 4  # lines
BEFORE, AFTER = 60, 160  # lines around the headline
MANY = 4  # so many amounts in boxes of one kind are a list
# The minimum score on a page with no other sign of selling a product, and on one with such a sign.
SURE, POSSIBLE = 0.5, -14.0

_DIGIT = re.compile(r"\d")


@dataclass(frozen=True)
class ShownPrice:
    amount: Decimal
    sign: str
    quote: str
    at: int  # the number of its line
    score: float


_SHOWN: WeakKeyDictionary[Document, ShownPrice | None] = WeakKeyDictionary()


def shown_price(document: Document) -> ShownPrice | None:
    if document not in _SHOWN:
        _SHOWN[document] = _best(document, area.BEFORE, 30, SURE) or (
            _best(document, BEFORE, AFTER, POSSIBLE) if _sells(document) else None
        )
    return _SHOWN[document]


def was_reduced(amount: Decimal, document: Document) -> bool:
    """Return whether an amount is beside the price, struck out or with its discount."""
    shown = _best(document, area.BEFORE, 30, SURE)
    if shown is None or amount <= shown.amount:
        return False
    beside = document.lines[max(0, shown.at - 1) : shown.at + 2]
    shares = {int(n) for line in beside for n in re.findall(r"[-−](\d\d?) ?%", line.text)}
    agrees = any(abs(share - 100 * (1 - shown.amount / amount)) < 1 for share in shares)
    return any(
        agrees or (line.box.node is not None and text not in amounts.current_text(line.box.node)[0])
        for line in beside
        for text in AMOUNT.findall(line.text)
        if parse_price(text) == amount
    )


def _sells(document: Document) -> bool:
    if "product" in f"{document.meta.get('og:type')} {document.schema_types}".lower():
        return True
    labels = (line.text for line in document.lines if len(line.text) <= SHORT_LINE)
    return bool(words.BUY.search("\n".join(labels).lower()) or area.cart_control(document))


def _best(document: Document, before: int, after: int, min_score: float) -> ShownPrice | None:
    lines = document.lines
    at = document.headline_at
    numbers = range(max(0, at - before), min(len(lines), at + after))
    found = list(filter(None, (_read(number, document) for number in numbers)))
    for best in sorted(_not_listed(found, lines), key=lambda shown: -shown.score):
        line = lines[best.at]
        if best.score < min_score:
            break
        if not (area.is_in_a_card(line, document) or area.is_in_a_filter(line)):
            return min((s for s in found if _may_be_reduced(best, s)), key=lambda s: s.amount)
    return None


def _not_listed(found: list[ShownPrice], lines: list[Line]) -> Iterator[ShownPrice]:
    kinds: dict[tuple[str, ...], list[ShownPrice]] = defaultdict(list)
    for shown in found:
        kinds[tuple(box.names for box in lines[shown.at].box.lineage(5))].append(shown)
    for alike in kinds.values():
        if len({shown.amount for shown in alike}) < MANY:
            yield from alike


def _may_be_reduced(best: ShownPrice, other: ShownPrice) -> bool:
    """Return whether `other` may be the new price: often only CSS strikes out the old one."""
    beside = abs(other.at - best.at) <= 1 and other.score > best.score - 1
    return beside and other.sign == best.sign and other.amount * 3 > best.amount


def _read(number: int, document: Document) -> ShownPrice | None:
    line = document.lines[number]
    if len(line.text) > LONG_LINE or not _DIGIT.search(line.text):
        return None
    distance = number - document.headline_at
    box = _box_with_sign(line)
    if box is None or (line.is_link and not words.BUY.search(line.text.lower())):
        return None
    if any(
        amounts.names_other_amount(b.names) for b in line.box.lineage(3) if b.end - b.start == 1
    ):
        return None
    text, names = amounts.current_text(box.node) if box.node and _is_small(box) else (line.text, "")
    is_alone = not text and box.node is not None and amounts.names_a_price(box.names)
    if is_alone and box.node:  # some themes call a price old whether or not there is a new one
        text, names = amounts.current_text(box.node, by_class=False)
    names += " ".join([line.text[:20], *(holder.names for holder in line.box.lineage(3))])
    is_named = amounts.names_a_price(names)
    if not (is_named or len(line.text) <= SHORT_LINE or MONEY.match(text) or not distance):
        return None
    above = document.lines[number - 1].text if number else ""
    label = above[-SHORT_LINE:] if above.endswith(":") and MONEY.search(text) else ""
    prices = list(amounts.prices_in(f"{label} {text}".strip()))
    if not prices:
        return None
    amount, sign = min(price for price in prices[:2] if price[0] * 3 > prices[0][0])
    clues = ((is_named, 2), (sign, 2), (is_alone, -1), (area.is_hidden(line, document), -3))
    score = sum(weight for holds, weight in clues if holds) - 1.0
    score -= distance / 10 if distance >= 0 else 1 - distance / 5
    return ShownPrice(amount, sign, text, number, score) if is_named or score > -4 else None


def _box_with_sign(line: Line) -> Box | None:
    """Return the box of an amount and its sign, which may stand apart or be drawn by CSS."""
    if MONEY.search(line.text):
        return line.box
    if not AMOUNT.fullmatch(line.text.strip(".,")):
        return None
    named = (box for box in line.box.lineage(3) if _is_small(box) and "price" in box.names.lower())
    return max(named, key=lambda box: box.end - box.start, default=None)


def _is_small(box: Box) -> bool:
    return box.end - box.start <= SMALL_BOX
