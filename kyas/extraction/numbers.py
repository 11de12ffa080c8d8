"""Numbers and sums of money. Text that can be read in two ways raises ValueError."""

from __future__ import annotations

import re
from typing import Any

from babel.numbers import get_currency_symbol, get_territory_currencies, is_currency
from price_parser import Price

from kyas.extraction.locales import Conventions

MAX_DIGITS = 24

_NUMBER = re.compile(
    r"(?:(?<!\w)[-−])?(?:\d{1,3}(?:[ '’]\d{3})+(?!\d)|\d+|(?<![\w.])(?=\.\d))(?:[.,]\d+)*"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:(?:_\d{3})+|(?:_\d\d)+_\d{3})")  # 1,250,000 or 12,50,000
_SCALE = re.compile(r"(?:[kKM]|bn)\b| ?(?i:thousand|[mb]illi\w+|mio|ribu|rb|juta|jt|miliar)\b")
_SYMBOLS = {"€": "EUR", "£": "GBP", "US$": "USD", "Rp": "IDR", "₹": "INR", "R$": "BRL", "zł": "PLN"}


def number(text: str, page: Conventions) -> int | float:
    """The one number in a text such as `about 1.250 staff`."""
    found = list(_NUMBER.finditer(text))
    if len({match[0] for match in found}) != 1:
        raise ValueError("holds several numbers" if found else "is not a number")
    if _SCALE.match(text, found[0].end()):
        raise ValueError("is a number written partly in words")
    digits = re.sub("[ '’]", "", found[0][0])
    value = _unsigned(digits.lstrip("-−"), page.decimal_mark)
    return -value if digits[0] in "-−" else value


def money(text: str, page: Conventions) -> dict[str, Any]:
    return {"amount": number(text, page), "currency": _currency(text, page)}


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


def _currency(text: str, page: Conventions) -> str | None:
    """An ISO 4217 code; None for a sign such as `$` on a page that names no country."""
    for code in re.findall(r"(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])", text):
        if is_currency(code):
            return str(code)
    sign = (Price.fromstring(text).currency or "").rstrip(".")
    if sign and page.country:
        for code in get_territory_currencies(page.country):
            if sign in (get_currency_symbol(code, page.locale), get_currency_symbol(code, "en")):
                return str(code)
    return _SYMBOLS.get(sign)
