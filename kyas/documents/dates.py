"""Dates as pages print them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import cache
from importlib import import_module
from typing import Any

MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august", "september"),
    *("october", "november", "december"),
)
_ENGLISH = {name[:size]: n for n, name in enumerate(MONTHS, 1) for size in (3, 4, 9)}
# Templates often declare English whatever the page is written in.
_WIDELY_USED = ("es", "de", "fr", "pt", "it", "nl", "id", "ru", "tr", "pl")
_YEAR = r"(?P<year>(?:19|20)\d\d)(?!\d)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?"
_NAME = r"(?P<month>[^\W\d_]{3,12})\.?"
DATE_FORMS = [
    re.compile(rf"(?<!\d){_YEAR}[-/.年] ?(?P<month>\d\d?)[-/.月] ?(?P<day>\d\d?)(?!\d)"),
    re.compile(rf"(?<!\d){_DAY}[ -](?:of |de )?{_NAME},?[ -](?:de )?{_YEAR}"),
    re.compile(rf"\b{_NAME} {_DAY},? {_YEAR}"),
    re.compile(rf"(?<![\d.])(?P<day>\d\d?)(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark){_YEAR}"),
]


def find_date(text: str, locale: str) -> str | None:
    """The first date in `text`, in ISO form. `locale` is a language tag such as `en-GB`."""
    matches = (match for form in DATE_FORMS for match in form.finditer(text))
    for match in sorted(matches, key=lambda match: match.start()):
        for month, day in _readings(match, locale.lower().replace("_", "-")):
            with suppress(ValueError):
                return date(int(match["year"]), month, day).isoformat()
    return None


def _readings(match: re.Match[str], locale: str) -> Iterator[tuple[int, int]]:
    month, day = match["month"].lower(), int(match["day"])
    if not month.isdecimal():
        yield _month_number(month, locale.partition("-")[0]), day
    elif mark := match.groupdict().get("mark"):
        readings = [(int(month), day), (day, int(month))]
        yield from reversed(readings) if locale in ("en", "en-us") and mark != "." else readings
    else:
        yield int(month), day


def _month_number(name: str, language: str) -> int:
    if name in _ENGLISH:
        return _ENGLISH[name]
    tables = map(_month_names, (language, *_WIDELY_USED))
    return next((table[name] for table in tables if name in table), 0)


@cache
def _month_names(language: str) -> dict[str, int]:
    if not re.fullmatch("[a-z]{2,3}", language):
        return {}
    try:
        words: Any = import_module(f"dateparser.data.date_translation_data.{language}").info
    except ImportError:
        return {}
    return {name: n for n, month in enumerate(MONTHS, 1) for name in words.get(month, ())}


@cache
def weekdays() -> frozenset[str]:
    """In the widely used languages, in lower case."""
    from babel.dates import get_day_names

    languages = ("en", *_WIDELY_USED)
    return frozenset(
        day.lower() for each in languages for day in get_day_names(locale=each).values()
    )
