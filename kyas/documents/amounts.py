"""Reads numbers and sums of money. A field's value that has two readings raises ValueError."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import Any

from babel import Locale
from babel.numbers import get_currency_symbol, get_territory_currencies, is_currency
from price_parser import Price

from kyas.documents.language import by_language, pattern_for, words_for
from kyas.documents.locales import Conventions

MAX_DIGITS = 24

# The currency of each sign, or None if several currencies share it.
SIGNS: dict[str, str | None] = {
    "€": "EUR", "£": "GBP", "₹": "INR", "₽": "RUB", "₴": "UAH", "₸": "KZT", "₺": "TRY", "₪": "ILS",
    "₩": "KRW", "₫": "VND", "฿": "THB", "₱": "PHP", "₦": "NGN", "円": "JPY", "원": "KRW",
    "元": None, "¥": None, "￥": None, "$": None, "US$": "USD", "US $": "USD", "R$": "BRL",
    "A$": "AUD", "AU$": "AUD", "C$": "CAD", "CA$": "CAD", "NZ$": "NZD", "S$": "SGD", "HK$": "HKD",
    "NT$": "TWD", "zł": "PLN", "Kč": "CZK", "Ft": "HUF", "lei": "RON", "Lei": "RON", "лв": "BGN",
    "руб": "RUB", "р.": None, "грн": "UAH", "тг": "KZT", "дин": "RSD", "TL": "TRY", "kn": "HRK",
    "RM": "MYR", "đ": "VND", "บาท": "THB", "S/": "PEN", "Rs": None, "kr": None,
    "Kr": None, "Fr.": "CHF", "Euro": "EUR", "euros": "EUR", ",-": None, ":-": None,
}  # fmt: skip
for _signs in by_language("currency_signs").values():
    SIGNS |= _signs
# A shop's price may rely on any sign. Elsewhere "lei" may be Moldovan, and "Ft" a length.
_SURE_SIGNS = {"€", "£", "US$", "₹", "R$", "zł", *words_for("currency_signs")}
_CODES = (
    "AED ARS AUD BDT BGN BRL BYN CAD CHF CLP CNY COP CZK DKK EGP EUR GBP HKD HUF IDR ILS INR JPY "
    "KES KRW KZT MAD MXN MYR NGN NOK NZD PEN PHP PKR PLN QAR RON RSD RUB SAR SEK SGD THB TRY TWD "
    "UAH USD VND ZAR"
)
_SIGN = "|".join(map(re.escape, sorted([*SIGNS, *_CODES.split()], key=len)[::-1]))
_AMOUNT = (
    r"\d{1,3}(?:[ .,'’]\d{3})+(?:[.,]\d\d?)?(?!\d)|\d[\d,]*\d{3}\.\d\d|\d+(?:[.,]\d\d?)?(?!\d)"
)
AMOUNT = re.compile(_AMOUNT)
MONEY = re.compile(
    rf"(?<![^\W\d])(?P<before>{_SIGN})[.:]? ?\$?(?!0[.,]\d{{3}})(?P<first>{_AMOUNT})"
    rf"|(?<![\w.,])(?P<last>{_AMOUNT}) ?(?P<after>{_SIGN})(?![^\W\d])"
)

_NUMBER = re.compile(
    r"(?:(?<!\w)[-−])?(?:\d{1,3}(?:[ '’]\d{3})+(?!\d)|\d+|(?<![\w.])(?=\.\d))(?:[.,]\d+)*"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:(?:_\d{3})+|(?:_\d\d)+_\d{3})")  # 1,250,000 or 12,50,000
MULTIPLIERS = pattern_for("multipliers")
_SCALE = re.compile(
    r"(?:[kKMB]|bn)\b"
    rf"| ?(?i:hundred|dozen|lakhs?|crores?|[mb]il[lijy]+[aeo]+[nr]\w*|mio|{MULTIPLIERS})\b"
)
_MONEY_SCALE = re.compile(r"\d ?(?:[kmb]n?|p|¢|cents?|pence)(?!\w)", re.IGNORECASE)
_FRACTION = re.compile(r"[¼-¾⅐-⅞]|\d[⁰¹²³⁴-⁹]")
_CODE = re.compile(r"(?<![A-Za-z])([A-Z]{3})\W{0,3}\d|\d\W{0,3}([A-Z]{3})(?![A-Za-z])")


def parse_number(text: str, page: Conventions) -> int | float:
    """Return the one number in a text such as `about 1.250 staff`."""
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


def parse_money(text: str, page: Conventions) -> dict[str, Any]:
    amount = parse_number(text, page)
    if _MONEY_SCALE.search(text):
        raise ValueError("is a number written partly in words")
    sign = -1 if re.match(r"[-−][^\d\s]", text) else 1  # as in -$5
    return {"amount": sign * amount, "currency": find_currency(text, page)}


def parse_price(text: str) -> Decimal | None:
    """Read a shop's price, in which three digits after a mark are always thousands."""
    return Price.fromstring(re.sub("['’]", "", text[:40])).amount


@lru_cache(maxsize=64)
def _scale_words(locale: str) -> frozenset[str]:
    """Return thousand, million and so on in English and that language. A letter may be a unit."""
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
        is_ambiguous = len(marks) == 1 and _GROUPED.fullmatch(f"{before}_{after}")
        if is_ambiguous and decimal_mark is None:
            raise ValueError("can be read as two numbers, and the page's language does not tell")
        if not is_ambiguous or marks[-1] == decimal_mark:
            whole, fraction = before, after
    grouped = re.sub("[.,]", "_", whole)
    if len(whole) > MAX_DIGITS or ("_" in grouped and not _GROUPED.fullmatch(grouped)):
        raise ValueError("is not a number")
    return float(f"{grouped}.{fraction}") if fraction.strip("0") else int(grouped or 0)


def find_currency(text: str, page: Conventions) -> str | None:
    """Return the ISO 4217 code, or None for a sign such as `$` on a page without a country."""
    for code in map("".join, _CODE.findall(text)):  # beside the amount: ALL and TOP are codes too
        if is_currency(code):
            return str(code)
    sign = (Price.fromstring(text).currency or "").rstrip(".")
    if sign and page.country:
        for code in get_territory_currencies(page.country):
            if sign in (get_currency_symbol(code, page.locale), get_currency_symbol(code, "en")):
                return str(code)
    return SIGNS.get(sign) if sign in _SURE_SIGNS else None
