"""Reads numbers and sums of money. A field's value that has two readings raises ValueError."""

import re
from decimal import Decimal
from typing import Any

from babel.numbers import (
    get_currency_precision,
    get_currency_symbol,
    get_territory_currencies,
    is_currency,
)
from price_parser import Price

from kyas.documents.language import by_language, words_for
from kyas.documents.locales import Conventions
from kyas.documents.magnitudes import (
    MAGNITUDE,
    UNCLEAR,
    check_no_letter,
    power_in_words,
    power_of_money,
)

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
# An amount takes along its magnitude, also one that a range shares and one in several parts.
_SCALED = (
    rf"\d[\d.,]{{0,12}}(?: ?[-–~] ?\d[\d.,]{{0,12}})?"
    rf"(?:{MAGNITUDE}(?: ?\d[\d.,]{{0,12}}(?={MAGNITUDE})|\d+)?){{1,4}}"
)
AMOUNT = re.compile(_AMOUNT)
MONEY = re.compile(
    rf"(?<![^\W\d])(?P<before>{_SIGN})[.:]? ?\$?(?!0[.,]\d{{3}})(?P<first>{_SCALED}|{_AMOUNT})"
    rf"|(?<![\w.,])(?P<last>{_SCALED}|{_AMOUNT}) ?(?P<after>{_SIGN})(?![^\W\d])"
)
_SCALED_PRICE = re.compile(_SCALED)

_NUMBER = re.compile(
    r"(?:(?<!\w)[-−])?(?:\d{1,3}(?:[ '’]\d{3})+(?!\d)|\d+|(?<![\w.])(?=\.\d))(?:[.,]\d+)*"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:(?:_\d{3})+|(?:_\d\d)+_\d{3})")  # 1,250,000 or 12,50,000
_CENTS = re.compile(r"\d ?(?:p|¢|cents?|pence)(?!\w)", re.IGNORECASE)
_SIGN_BEFORE = re.compile(rf"(?:{_SIGN})[.:]? ?$")
_SIGN_AFTER = re.compile(rf"\w* ?(?:{_SIGN}|$)")
_FRACTION = re.compile(r"[¼-¾⅐-⅞]|\d[⁰¹²³⁴-⁹]")
_CODE = re.compile(r"(?<![A-Za-z])([A-Z]{3})\W{0,3}\d|\d\W{0,3}([A-Z]{3})(?![A-Za-z])")


def parse_number(text: str, page: Conventions) -> int | float:
    """Return the one number in a text such as `about 1.250 staff` or `1.2 million`."""
    number = _one_number(text)
    power, end = power_in_words(text, number.end(), page.locale, is_money=False)
    check_no_letter(text, end, page.locale)
    return _plain(_signed(number[0], page.decimal_mark).scaleb(power))


def parse_money(text: str, page: Conventions) -> dict[str, Any]:
    number = _one_number(text)
    if _CENTS.search(text):
        raise ValueError(UNCLEAR)
    power, end = power_in_words(text, number.end(), page.locale, is_money=True)
    before, after = text[: number.end()], text[end:]
    currency = find_currency(before + after, page)
    if not power:
        power = power_of_money(text, end, page.locale, currency)
        has_sign = _SIGN_BEFORE.search(text, 0, number.start()) or _SIGN_AFTER.match(after.strip())
        if power and not has_sign:  # "18K gold"
            raise ValueError(UNCLEAR)
        currency = currency or find_currency(before + after.lstrip()[bool(power) :], page)
    decimal_mark = page.decimal_mark
    if currency and not power and not get_currency_precision(currency):
        decimal_mark = ""  # it has no cents, so "25,000" and "25.000" are the same
    sign = -1 if re.match(r"[-−][^\d\s]", text) else 1  # as in -$5
    amount = sign * _signed(number[0], decimal_mark).scaleb(power)
    return {"amount": _plain(amount), "currency": currency}


def parse_price(text: str) -> Decimal | None:
    """Read a shop's price in any language, or return None if its magnitude is in doubt.

    Without a magnitude, three digits after a mark are always thousands.
    """
    text = re.sub("['’]", "", " ".join(text[:40].split()))
    first = _NUMBER.search(text)
    scaled = _SCALED_PRICE.match(text, first.start()) if first else None
    if not scaled:
        return Price.fromstring(text).amount
    try:
        number = _one_number(scaled[0])
        power, end = power_in_words(scaled[0], number.end(), "en", is_money=True)
        rest = scaled[0][end:].strip().lower()
        return _signed(number[0], None) * Decimal(10) ** (power + {"": 0, "k": 3}[rest])
    except (KeyError, ValueError):
        return None


def _one_number(text: str) -> re.Match[str]:
    """Return the number in a text. It may be printed twice, unless a magnitude follows one."""
    found = list(_NUMBER.finditer(text))
    if not found:
        raise ValueError("is not a number")
    if len(found) > 1 and (len({match[0] for match in found}) > 1 or _SCALED_PRICE.search(text)):
        raise ValueError("holds several numbers")
    if _FRACTION.search(text):
        raise ValueError("holds a fraction or a power")
    return found[0]


def _plain(number: Decimal) -> int | float:
    return int(number) if number == int(number) else float(number)


def _signed(printed: str, decimal_mark: str | None) -> Decimal:
    digits = re.sub("[ '’]", "", printed)
    value = _unsigned(digits.lstrip("-−"), decimal_mark)
    return -value if digits[0] in "-−" else value


def _unsigned(digits: str, decimal_mark: str | None) -> Decimal:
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
    return Decimal(f"{grouped or 0}.{fraction}")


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
