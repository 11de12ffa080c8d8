"""How a page's language writes numbers, dates and countries."""

import re
from dataclasses import dataclass
from functools import lru_cache

from babel import Locale, UnknownLocaleError


@dataclass(frozen=True)
class Conventions:
    """How a page writes numbers and dates. What is not known is None."""

    language: str | None = None
    country: str | None = None
    decimal_mark: str | None = None
    day_first: bool | None = None
    locale: str = "en"


@lru_cache(maxsize=256)
def conventions(tag: str | None) -> Conventions:
    """Return the conventions of a language tag such as `id` or `en-GB`."""
    language, *rest = re.split("[-_]", (tag or "").lower())
    country = next((part.upper() for part in rest if len(part) == 2 and part.isalpha()), None)
    regional = _locale(f"{language}_{country}") if country else None
    locale = regional or _locale(language)
    if locale is None:
        return Conventions()
    decimal_mark = locale.number_symbols["latn"]["decimal"]
    date = locale.date_formats["short"].pattern
    day_first = None if date[0] == "y" else date.find("d") < date.find("M")
    # Spanish numbers and English dates differ from one country to the next.
    if not regional and language == "es":
        decimal_mark = None
    if not regional and language == "en":
        day_first = None
    return Conventions(language, country, decimal_mark, day_first, str(locale))


@lru_cache(maxsize=64)
def country_codes(language: str | None) -> dict[str, str]:
    """Map case-folded codes and names, in English and that language, to ISO 3166 codes."""
    codes = {"uk": "GB", "usa": "US", "united states of america": "US", "great britain": "GB"}
    for locale in filter(None, map(_locale, ("en", language or "en"))):
        for code, name in locale.territories.items():
            if code.isalpha() and code not in ("EU", "EZ", "UN", "ZZ"):
                codes |= {code.casefold(): code, name.casefold(): code}
    return codes


def _locale(identifier: str) -> Locale | None:
    try:
        return Locale.parse(identifier)
    except (UnknownLocaleError, ValueError):
        return None
