"""Reads the words and letters that multiply a number, as in "1.2 million", "3万" and "IDR 85K"."""

import re
from collections.abc import Iterable
from functools import lru_cache

from babel import Locale
from babel.core import get_global
from babel.localedata import exists

from kyas.documents.language import by_language, words_for

UNCLEAR = "is a number written partly in words"

_POWERS: dict[str, int] = {
    word: power for words in by_language("magnitudes").values() for word, power in words.items()
}
# These are magnitudes in one language, and units or ordinary words in another.
_DOUBTFUL = words_for("doubtful_magnitudes")
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]")  # Thai, CJK, Korean
_UNLISTED = re.compile(r" ?(?:dozen|[mb]il[lijy]+[aeo]+[nr]\w*)\b", re.IGNORECASE)
_LETTER = re.compile(r"( ?)([A-Za-z])(?![\w'’]|-\w)")
_SIZES = re.compile(r" [A-Z][ ,/|]+(?:S|M|L|X+L)\b")


def _any_of(words: Iterable[str]) -> str:
    """Return a pattern for the words, each with the space that may come before it."""
    longest_first = sorted(words, key=lambda word: (-len(word), word))
    spaced = "|".join(re.escape(word) for word in longest_first if not _UNSPACED.match(word))
    unspaced = "|".join(word for word in longest_first if _UNSPACED.match(word))
    # After a space, such a character may begin another word.
    return (
        rf"(?: ?(?i:{spaced})(?![^\W\d])\.?|(?:{unspaced})| (?:{unspaced})+(?=$|\W|[円元원]|บาท))"
    )


# What may be a magnitude after a sum of money. A size, as in "$20 M L XL", is not.
MAGNITUDE = (
    rf"(?:{_any_of([*_POWERS, *_DOUBTFUL])}"
    rf"|(?:[kKmMBT]|(?<![ .,]\d{{3}})(?!{_SIZES.pattern}) [kKMBT])(?![\w'’]|-\w))"
)
_MAGNITUDE = re.compile(MAGNITUDE)


def power_in_words(text: str, start: int, locale: str, *, is_money: bool) -> tuple[int, int]:
    """Return the power of ten that the words from `start` stand for, and where they end."""
    pattern, powers = _words(locale)
    power, end = 0, start
    while match := pattern.match(text, end):  # "2 hundred thousand"
        words = match[0].strip(" .").casefold()
        if not is_money and words in _abbreviations(locale):  # Greek "εκ." is also centimetres
            raise ValueError(UNCLEAR)
        power += powers[words] if words in powers else sum(powers.get(c, 0) for c in words)
        end = match.end()
    if _UNLISTED.match(text, end):
        raise ValueError(UNCLEAR)
    return power, end


def check_no_letter(text: str, start: int, locale: str) -> None:
    """Refuse a letter that may be a magnitude after a plain number, or a unit as in "18K gold"."""
    match = _LETTER.match(text, start)
    if not match:
        return
    space, letter = match.groups()
    own = () if locale.startswith("en") else _cldr_powers(locale)
    if letter in ("kKM" if space else "kKMB") or (letter.isupper() and letter.lower() in own):
        raise ValueError(UNCLEAR)


def power_of_money(text: str, start: int, locale: str, currency: str | None) -> int:
    """Return the power of ten that a letter or an abbreviation after a sum of money stands for.

    M is a million in English and a thousand millions in Indonesian, so the page's language and
    that of the currency's country must agree.
    """
    match = _MAGNITUDE.match(text, start)
    if not match:
        if not text.startswith(" ", start):
            check_no_letter(text, start, locale)
        return 0
    short = match[0].strip(" .").casefold()
    if short == "k":
        return 3
    home = _home_locale(currency)
    readings = {(_cldr_powers("en") | _cldr_powers(name)).get(short) for name in (locale, home)}
    power = readings.pop()
    # Apart from the number, an English letter may be a size.
    stands_apart = match[0][0] == " " and not text.startswith(("€", "$", "£"), match.end())
    may_be_size = stands_apart and power == _cldr_powers("en").get(short)
    if readings or power is None or may_be_size:
        raise ValueError(UNCLEAR)
    return power


def _home_locale(currency: str | None) -> str:
    """Return the main language of a currency's country, whose code its own begins with."""
    likely = get_global("likely_subtags").get(f"und_{(currency or 'USD')[:2]}", "en")
    language: str = likely.partition("_")[0]
    return language if exists(language) else "en"


@lru_cache(maxsize=64)
def _words(locale: str) -> tuple[re.Pattern[str], dict[str, int]]:
    """Return the listed words, and CLDR's for the page's language, which prevail."""
    own = {
        word: power
        for word, power in _cldr_powers(locale).items()
        if not word.isascii() or len(word) > 1
    }
    powers = _POWERS | own
    return re.compile(_any_of(powers)), powers


@lru_cache(maxsize=64)
def _abbreviations(locale: str) -> set[str]:
    """Return the language's short forms that no language file vouches for."""
    return _cldr_powers(locale).keys() - _cldr_powers(locale, ("long",)).keys() - _POWERS.keys()


@lru_cache(maxsize=128)
def _cldr_powers(locale: str, widths: tuple[str, ...] = ("short", "long")) -> dict[str, int]:
    """Return the power of ten of each word and letter in CLDR's compact forms of numbers."""
    powers: dict[str, int] = {}
    formats = Locale.parse(locale).compact_decimal_formats
    for width in widths:
        for patterns in formats[width].values():
            for size, pattern in patterns.items():
                if form := re.fullmatch(r"(0+)\s?([^\s\d'.]+)(?:'\.')?", pattern.pattern):
                    powers[form[2].casefold()] = len(size) - len(form[1])
    return powers
