"""Finds the prices in an element, skipping struck-out amounts, savings and fees."""

from __future__ import annotations

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache

from selectolax.lexbor import LexborNode

from kyas.documents.amounts import AMOUNT, MONEY, parse_price
from kyas.documents.layout import tidy
from kyas.extraction.shops import words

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
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])")
_STATE_CLASS = re.compile(r"\S*(?<![a-z])(?:has|with|without|no|including|incl?|and)[-_]\S*")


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


def current_text(root: LexborNode, *, by_class: bool = True) -> tuple[str, str]:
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
            if not names_other_amount(f"{classes} {attributes.get('style')}"):
                names.append(f"{attributes.get('class')} {attributes.get('id')}")
                stack += list(node.iter(include_text=True))[::-1]
    text = _RAISED_CENTS.sub(r"\1.\3\2", _SEAM.join(pieces))
    text = re.sub(rf"(?<=\d){_SEAM}+(?=\w)", " ", re.sub(rf"(?<=\d){_SEAM}+(?=\d)", "; ", text))
    return tidy(text.replace(_SEAM, "")), " ".join(names)


def names_a_price(names: str) -> bool:
    return bool(_PRICE_CLASS.search(names.lower()))


@lru_cache(maxsize=1024)
def names_other_amount(names: str) -> bool:
    """Return whether classes mark a former price, a saving or a fee."""
    return bool(_OTHER_CLASS.search(_STATE_CLASS.sub("", _WORD_BREAK.sub("-", names).lower())))
