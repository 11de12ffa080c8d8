"""Numbers and sums of money. Text that can be read in two ways raises ValueError."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

from babel import Locale
from babel.numbers import get_currency_symbol, get_territory_currencies, is_currency
from price_parser import Price

from kyas.extraction.fields.locales import Conventions

MAX_DIGITS = 24

_NUMBER = re.compile(
    r"(?:(?<!\w)[-−])?(?:\d{1,3}(?:[ '’]\d{3})+(?!\d)|\d+|(?<![\w.])(?=\.\d))(?:[.,]\d+)*"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:(?:_\d{3})+|(?:_\d\d)+_\d{3})")  # 1,250,000 or 12,50,000
_SCALE = re.compile(
    r"(?:[kKMB]|bn)\b"
    r"| ?(?i:hundred|dozen|lakhs?|crores?|[mb]il[lijy]+[aeo]+[nr]\w*|mio|ratus|ribu|rb|juta|jt)\b"
)
_MONEY_SCALE = re.compile(r"\d ?(?:[kmb]n?|p|¢|cents?|pence)(?!\w)", re.IGNORECASE)
_FRACTION = re.compile(r"[¼-¾⅐-⅞]|\d[⁰¹²³⁴-⁹]")
_CODE = re.compile(r"(?<![A-Za-z])([A-Z]{3})\W{0,3}\d|\d\W{0,3}([A-Z]{3})(?![A-Za-z])")
_SYMBOLS = {"€": "EUR", "£": "GBP", "US$": "USD", "Rp": "IDR", "₹": "INR", "R$": "BRL", "zł": "PLN"}


def number(text: str, page: Conventions) -> int | float:
    """The one number in a text such as `about 1.250 staff`."""
    found = list(_NUMBER.finditer(text))
    if len({match[0] for match in found}) != 1:
        raise ValueError("holds several numbers" if found else "is not a number")
    after = text[found[0].end() :].casefold().replace(".", " ").split()[:1]
    if _SCALE.match(text, found[0].end()) or _scale_words(page.locale).intersection(after):
        raise ValueError("is a number written partly in words")
    if _FRACTION.search(text):
        raise ValueError("holds a fraction or a power")
    digits = re.sub("[ '’]", "", found[0][0])
    value = _unsigned(digits.lstrip("-−"), page.decimal_mark)
    return -value if digits[0] in "-−" else value


def money(text: str, page: Conventions) -> dict[str, Any]:
    amount = number(text, page)
    if _MONEY_SCALE.search(text):
        raise ValueError("is a number written partly in words")
    sign = -1 if re.match(r"[-−][^\d\s]", text) else 1  # as in -$5
    return {"amount": sign * amount, "currency": currency(text, page)}


@lru_cache(maxsize=64)
def _scale_words(locale: str) -> frozenset[str]:
    """Thousand, million and so on, in English and in that language. A lone letter may be a unit."""
    words = (
        word.casefold()
        for name in ("en", locale)
        for width in Locale.parse(name).compact_decimal_formats.values()
        for patterns in width.values()
        for pattern in patterns.values()
        for word in re.findall(r"[^\W\d]{2,}|[^\W\da-zA-Z]", pattern.pattern)[:1]
    )
    return frozenset(words)


def _unsigned(digits: str, decimal_mark: str | None) -> int | float:
    marks = re.findall("[.,]", digits)
    whole, fraction = digits, ""
    if marks and marks.count(marks[-1]) == 1:
        before, _, after = digits.rpartition(marks[-1])
        either = len(marks) == 1 and _GROUPED.fullmatch(f"{before}_{after}")
        if either and decimal_mark is None:
            raise ValueError("can be read as two numbers, and the page's language does not tell")
        if not either or marks[-1] == decimal_mark:
            whole, fraction = before, after
    grouped = re.sub("[.,]", "_", whole)
    if len(whole) > MAX_DIGITS or ("_" in grouped and not _GROUPED.fullmatch(grouped)):
        raise ValueError("is not a number")
    return float(f"{grouped}.{fraction}") if fraction.strip("0") else int(grouped or 0)


def currency(text: str, page: Conventions) -> str | None:
    """An ISO 4217 code; None for a sign such as `$` on a page that names no country."""
    for code in map("".join, _CODE.findall(text)):  # beside the amount: ALL and TOP are codes too
        if is_currency(code):
            return str(code)
    sign = (Price.fromstring(text).currency or "").rstrip(".")
    if sign and page.country:
        for code in get_territory_currencies(page.country):
            if sign in (get_currency_symbol(code, page.locale), get_currency_symbol(code, "en")):
                return str(code)
    return _SYMBOLS.get(sign)
