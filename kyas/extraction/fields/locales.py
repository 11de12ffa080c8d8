"""How a page's language writes numbers, dates and countries."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from babel import Locale, UnknownLocaleError

from kyas.documents import Document

_MANY_CONVENTIONS = {"en": "date", "es": "number"}  # these differ from one country to the next


@dataclass(frozen=True)
class Conventions:
    """What is known of a page's way of writing; None for what is not."""

    language: str | None = None
    country: str | None = None
    decimal_mark: str | None = None
    day_first: bool | None = None
    locale: str = "en"


def conventions_of(document: Document, default: str | None) -> Conventions:
    """By the language that the page declares, with its country if it names one."""
    if not (language := document.language):
        return conventions(default)
    root = document.tree.root
    tags = (root.attributes.get("lang") if root else None, document.meta.get("og:locale"))
    regional = (tag for tag in tags if tag and tag.lower().startswith(language))
    return conventions(max(regional, key=len, default=language))


@lru_cache(maxsize=256)
def conventions(tag: str | None) -> Conventions:
    """The conventions of a language tag such as `id` or `en-GB`."""
    language, *rest = re.split("[-_]", (tag or "").lower())
    country = next((part.upper() for part in rest if len(part) == 2 and part.isalpha()), None)
    regional = _locale(f"{language}_{country}") if country else None
    if (locale := regional or _locale(language)) is None:
        return Conventions()
    open_question = None if regional else _MANY_CONVENTIONS.get(language)
    date = locale.date_formats["short"].pattern
    return Conventions(
        language,
        country,
        None if open_question == "number" else locale.number_symbols["latn"]["decimal"],
        None if open_question == "date" or date[0] == "y" else date.find("d") < date.find("M"),
        str(locale),
    )


@lru_cache(maxsize=64)
def country_codes(language: str | None) -> dict[str, str]:
    """ISO 3166 codes by case-folded code or name, in English and in that language."""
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
