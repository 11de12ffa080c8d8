"""Picks a product's price from all the amounts that its page shows."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from weakref import WeakKeyDictionary

from selectolax.lexbor import LexborNode

from kyas.documents import Document
from kyas.documents.amounts import AMOUNT, MONEY, parse_price
from kyas.documents.layout import Box, Line, tidy
from kyas.extraction.fields.shops import area, words

SHORT_LINE = 40  # a longer line gives the price only if it opens with it, or its class says so
LONG_LINE = 300
SMALL_BOX = 4  # lines
BEFORE, AFTER = 60, 160  # lines around the headline
MANY = 4  # so many amounts in boxes of one kind are a list
# The minimum score on a page with no other sign of selling a product, and on one with such a sign.
SURE, POSSIBLE = 0.5, -14.0

_SEAM = "\x01"  # between two elements
_RAISED_CENTS = re.compile(  # 19<sup>99</sup>, or 19<sup>€99</sup>
    rf"(?<![.,]\d)(\d)[.,]?(?=[ €]*{_SEAM})[ {_SEAM}]*(?:(€)[ {_SEAM}]*)?[.,]?{_SEAM}*"
    r"(\d\d)(?![\d%.,]| %)"
)
_LEFT_OUT = frozenset({"del", "s", "strike", "script", "style", "select", "svg", "-comment"})
_PRICE_CLASS = re.compile(r"price|preis|prix|prezzo|precio|preco|prijs|cena|cost|amount|money")
_OTHER_CLASS = re.compile(
    r"(?<![a-z])(?:old|was|strike|striked|strikethrough|crossed|compare|rrp|msrp|before|previous"
    r"|savings?|installments?|shipping|delivery|tax)(?![a-z])|line-through|(?:old|list|was)-?price"
    r"|display: ?none"
)
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])")
_STATE_CLASS = re.compile(r"\S*(?<![a-z])(?:has|with|without|no|including|incl?|and)[-_]\S*")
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
        agrees or (line.box.node is not None and text not in _current_text(line.box.node)[0])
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
    if any(_names_other_amount(b.names) for b in line.box.lineage(3) if b.end - b.start == 1):
        return None
    text, names = _current_text(box.node) if box.node and _is_small(box) else (line.text, "")
    is_alone = not text and box.node is not None and _names_a_price(box.names)
    if is_alone and box.node:  # some themes call a price old whether or not there is a new one
        text, names = _current_text(box.node, by_class=False)
    names += " ".join([line.text[:20], *(holder.names for holder in line.box.lineage(3))])
    is_named = _names_a_price(names)
    if not (is_named or len(line.text) <= SHORT_LINE or MONEY.match(text) or not distance):
        return None
    above = document.lines[number - 1].text if number else ""
    label = above[-SHORT_LINE:] if above.endswith(":") and MONEY.search(text) else ""
    prices = list(prices_in(f"{label} {text}".strip()))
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


def prices_in(text: str) -> Iterator[tuple[Decimal, str]]:
    """Yield each price with its currency sign. A number that is the whole text needs none."""
    amount = parse_price(text) if AMOUNT.fullmatch(text) else None
    if amount:
        yield amount, ""
    start = 0
    for match in MONEY.finditer(text):
        before, after = text[start : match.start()].lower(), text[match.end() :].lower()
        is_surcharge = before.rstrip().endswith(("+", "(", "(-")) or before.strip() in ("-", "−")
        is_other = words.OTHER_AMOUNT_BEFORE.search(before) or words.OTHER_AMOUNT_AFTER.match(after)
        start = match.end()
        amount = None if is_surcharge or is_other else parse_price(match["first"] or match["last"])
        if amount:
            yield amount, match["before"] or match["after"]


def _current_text(root: LexborNode, *, by_class: bool = True) -> tuple[str, str]:
    """Return an element's text without what is struck out, and its classes and ids."""
    pieces, names = [], []
    stack = list(root.iter(include_text=True))[::-1]
    while stack:
        node = stack.pop()
        if node.tag == "-text":
            pieces.append(re.sub(r"\s+", " ", node.text_content or ""))
        elif node.tag not in _LEFT_OUT:
            attributes = node.attributes
            classes = attributes.get("class") if by_class else ""
            if not _names_other_amount(f"{classes} {attributes.get('style')}"):
                names.append(f"{attributes.get('class')} {attributes.get('id')}")
                stack += list(node.iter(include_text=True))[::-1]
    text = _RAISED_CENTS.sub(r"\1.\3\2", _SEAM.join(pieces))
    text = re.sub(rf"(?<=\d){_SEAM}+(?=\w)", " ", re.sub(rf"(?<=\d){_SEAM}+(?=\d)", "; ", text))
    return tidy(text.replace(_SEAM, "")), " ".join(names)


def _names_a_price(names: str) -> bool:
    return bool(_PRICE_CLASS.search(names.lower()))


@lru_cache(maxsize=1024)
def _names_other_amount(names: str) -> bool:
    """Return whether classes mark a former price, a saving or a fee."""
    return bool(_OTHER_CLASS.search(_STATE_CLASS.sub("", _CAMEL_CASE.sub("-", names).lower())))
