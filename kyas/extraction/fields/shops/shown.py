"""Picks a product's price from all the amounts that its page shows."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache
from itertools import islice
from weakref import WeakKeyDictionary

from selectolax.lexbor import LexborNode

from kyas.documents import Document
from kyas.documents.amounts import AMOUNT, MONEY, parse_price
from kyas.documents.layout import Box, Line, tidy
from kyas.extraction.fields.shops import area, words

SHORT_LINE = 40  # a longer line gives the price only if it opens with it, or its class says so
LONG_LINE = 300
SMALL_BOX = 4  # lines
BEFORE, NEAR, AFTER = 60, 30, 160  # lines around the headline
BUY_BOX = range(-3, 16)  # the lines around the headline where a price may be the same on all pages
MAX_OTHERS = 6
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
_CART_CLASS = re.compile(r"mini-?_?(?:cart|basket)|total|header|(?:^| )(?:cart|basket)[-_]")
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
    is_sure: bool = True  # else it counts only if the markup or a script agrees


@dataclass(frozen=True)
class _Shown:
    plain: ShownPrice | None  # the price that stands by the product's name
    prices: list[ShownPrice]


_SHOWN: WeakKeyDictionary[Document, _Shown] = WeakKeyDictionary()


def shown_prices(document: Document) -> list[ShownPrice]:
    """Return the likeliest price, then the other amounts that may be the product's."""
    return _shown(document).prices


def plain_price(document: Document) -> ShownPrice | None:
    """Return the price that stands by the product's name."""
    return _shown(document).plain


def _shown(document: Document) -> _Shown:
    if document not in _SHOWN:
        near = (_around(at, area.BEFORE, NEAR, document) for at in area.name_lines(document))
        bests = ((_best(found, SURE, document), found) for found in near)
        plain, found = next((pair for pair in bests if pair[0]), (None, []))
        best = plain
        if plain is None:
            found = _around(document.headline_at, BEFORE, AFTER, document)
            best = _best(found, POSSIBLE, document) if found and _sells(document) else None
        ranked = sorted(found, key=lambda shown: -shown.score)
        own = (shown for shown in ranked if shown is not best and _is_own(shown, document))
        others = [replace(shown, is_sure=False) for shown in islice(own, MAX_OTHERS)]
        _SHOWN[document] = _Shown(plain, [best, *others] if best else others)
    return _SHOWN[document]


def was_reduced(amount: Decimal, document: Document) -> bool:
    """Return whether an amount is beside the price, struck out or with its discount."""
    shown = plain_price(document)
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
    """Return whether an amount far from the headline may be the price."""
    notices = (line.text for distance, line in area.near_headline(document, 5) if distance > 0)
    if words.SOLD_OUT.search("\n".join(notices).lower()):  # then it is a substitute's
        return False
    if "product" in f"{document.meta.get('og:type')} {document.schema_types}".lower():
        return True
    labels = (line.text for line in document.lines if len(line.text) <= SHORT_LINE)
    return bool(words.BUY.search("\n".join(labels).lower()) or area.cart_control(document))


def _around(at: int, before: int, after: int, document: Document) -> list[ShownPrice]:
    numbers = range(max(0, at - before), min(len(document.lines), at + after))
    return list(filter(None, (_read(number, number - at, document) for number in numbers)))


def _best(found: list[ShownPrice], min_score: float, document: Document) -> ShownPrice | None:
    lines = document.lines
    for best in sorted(_not_listed(found, lines), key=lambda shown: -shown.score):
        if best.score < min_score:
            break
        if _is_own(best, document):
            return min((s for s in found if _may_be_reduced(best, s)), key=lambda s: s.amount)
    return None


def _is_own(shown: ShownPrice, document: Document) -> bool:
    line = document.lines[shown.at]
    return not (area.is_in_a_card(line, document) or area.is_in_a_filter(line))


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


def _read(number: int, distance: int, document: Document) -> ShownPrice | None:
    line = document.lines[number]
    if len(line.text) > LONG_LINE or not _DIGIT.search(line.text):
        return None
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
    is_repeated = document.is_template(line)
    if is_repeated and not (distance in BUY_BOX and _is_only_a_price(text, names)):
        return None
    is_hidden = area.is_hidden(line, document)
    clues = ((is_named, 2), (sign, 2), (is_alone, -1), (is_repeated, -1), (is_hidden, -3))
    score = sum(weight for holds, weight in clues if holds) - 1.0
    score -= distance / 10 if distance >= 0 else 1 - distance / 5
    return ShownPrice(amount, sign, text, number, score) if is_named or score > -4 else None


def _is_only_a_price(text: str, names: str) -> bool:
    """Return whether a line that all pages repeat may be the one price of all the shop's goods."""
    has_words = len(re.findall(r"[^\W\d]+", MONEY.sub("", text))) > 1
    return not (has_words or _CART_CLASS.search(names.lower()))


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
    for match in _sums_in(text):
        before, after = text[start : match.start()].lower(), text[match.end() :].lower()
        is_surcharge = before.rstrip().endswith(("+", "(", "(-")) or before.strip() in ("-", "−")
        is_other = words.OTHER_AMOUNT_BEFORE.search(before) or words.OTHER_AMOUNT_AFTER.match(after)
        start = match.end()
        amount = None if is_surcharge or is_other else parse_price(match["first"] or match["last"])
        if amount:
            yield amount, match["before"] or match["after"]


def _sums_in(text: str) -> Iterator[re.Match[str]]:
    """Yield the sums of money. In `Rated 4 of 5 $20` the sign belongs to the second number."""
    at = 0
    while match := MONEY.search(text, at):
        if match["after"] and text[match.start("after") - 1] == " ":
            signed = MONEY.match(text, match.start("after"))
            is_joined = text[match.end() : match.end() + 1].isdigit()
            if (
                signed
                and is_joined
                and not text[signed.end() :].lstrip().startswith(match["after"])
            ):
                match = signed
        yield match
        at = match.end()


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
            # Where classes are generated, data attributes say what an element is.
            marks = " ".join(key for key, value in attributes.items() if value == "true")
            marks += f" {attributes.get('data-testid')}"
            if not _names_other_amount(f"{classes} {attributes.get('style')} {marks}"):
                names.append(f"{attributes.get('class')} {attributes.get('id')} {marks}")
                stack += list(node.iter(include_text=True))[::-1]
    text = _RAISED_CENTS.sub(r"\1.\3\2", _SEAM.join(pieces))
    text = re.sub(rf"(?<=\d){_SEAM}+(?=\d)", "; ", text)
    text = re.sub(rf"(?<=\d){_SEAM}+(?=\w)|(?<=[€$£₽₺₫]){_SEAM}+(?=[^\W\d])", " ", text)
    return tidy(text.replace(_SEAM, "")), " ".join(names)


def _names_a_price(names: str) -> bool:
    return bool(_PRICE_CLASS.search(names.lower()))


@lru_cache(maxsize=1024)
def _names_other_amount(names: str) -> bool:
    """Return whether classes mark a former price, a saving or a fee."""
    return bool(_OTHER_CLASS.search(_STATE_CLASS.sub("", _CAMEL_CASE.sub("-", names).lower())))
