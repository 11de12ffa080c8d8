"""Dates, moments and durations. Text that can be read in two ways raises ValueError."""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import date, datetime, time
from threading import Lock

from kyas.documents.dates import MONTHS
from kyas.extraction.fields.locales import Conventions

MAX_CHARS = 100

_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?")
_IN_DIGITS = re.compile(r"(?<![\d./-])(\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d)(?![\d/])")
_IN_WORDS = re.compile(
    r"\d\d?\w{0,2}\.? (?:\w\w )?[^\W\d]+\.?,? (?:\w\w )?\d{4}|[^\W\d]+\.? \d\d?\w{0,2},? \d{4}"
)
_RANGE = re.compile(  # "17-19 August", "3 to 5 March", "5 May - 7 June"
    r"(?<![\d:.-])\d\d?(?: [^\W\d]{3,})? ?(?:[-–—&]|to|and|s\.?d\.?|s/d|sampai|hingga|bis|t/m) ?"
    r"\d\d?\.? [^\W\d]{3}"
)
_ENGLISH = re.compile(
    r"(?:[a-z]+day,? )?(?:(?P<month>[a-z]{3,9})\.? (?P<day_after>\d\d?)(?:st|nd|rd|th)?"
    r"|(?P<day>\d\d?)(?:st|nd|rd|th)? (?P<month_after>[a-z]{3,9})\.?),? (?P<year>[12]\d{3})"
)
_CLOCK = re.compile(r"\d:\d\d")
_AMOUNT = r"(\d+(?:\.\d+)?)"
_ISO_DURATION = re.compile(
    rf"P(?:0Y)?(?:0M)?(?:{_AMOUNT}D)?(?:T(?:{_AMOUNT}H)?(?:{_AMOUNT}M)?(?:{_AMOUNT}S)?)?"
)
_SECONDS = {"day": 86400, "hour": 3600, "minute": 60, "second": 1}
_DATEPARSER = Lock()  # it keeps state between calls


def day(text: str, page: Conventions) -> str:
    return _read(text, page).date().isoformat()


def moment(text: str, page: Conventions) -> str:
    """With as much as the page says: a date alone is not given a midnight."""
    read = _read(text, page)
    timed = read.time() != time() or "00:00" in text
    return read.isoformat() if timed else read.date().isoformat()


def duration(text: str, page: Conventions) -> str:
    """As ISO 8601, in hours, minutes and seconds."""
    if iso := _ISO_DURATION.fullmatch(text):
        parts = [(n, unit) for n, unit in zip(iso.groups(), _SECONDS, strict=True) if n]
    else:
        parts = _spelt_out(text, page)
    if not parts:
        raise ValueError("is not one duration")
    minutes, seconds = divmod(round(sum(float(n) * _SECONDS[unit] for n, unit in parts)), 60)
    amounts = zip((*divmod(minutes, 60), seconds), "HMS", strict=True)
    return "PT" + ("".join(f"{n}{letter}" for n, letter in amounts if n) or "0S")


def _spelt_out(text: str, page: Conventions) -> list[tuple[str, str]]:
    from dateparser.conf import settings
    from dateparser.languages.loader import default_loader

    if len(text) > MAX_CHARS or re.search(r"\d[,/]\d|\.\d{3}|[¼½¾]|(?i:half|setengah)", text):
        return []
    for language in _languages(page):
        with _DATEPARSER:
            english = default_loader.get_locale(language).translate(text, settings=settings)
        parts = re.findall(rf"{_AMOUNT} ?({'|'.join(_SECONDS)})", english)
        units = re.findall("|".join(_SECONDS), english)  # "one hour" has a unit and no digits
        if len({unit for _, unit in parts}) == len(units) == len(re.findall(_AMOUNT, text)):
            return parts
    return []


def _read(text: str, page: Conventions) -> datetime:
    if len(text) > MAX_CHARS:
        raise ValueError("is not a date")
    text = _IN_DIGITS.sub(lambda match: _reordered(match, page), text)
    found = _ISO.findall(text) or _IN_WORDS.findall(text)
    if len(set(found)) > 1 or _RANGE.search(text):
        raise ValueError("holds several dates")
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    if found and _ISO.fullmatch(found[0]):
        try:
            parsed = datetime.fromisoformat(found[0])
        except ValueError:
            raise ValueError("is not a date") from None
        if _CLOCK.search(found[0]) or not _CLOCK.search(text):
            return parsed
    if page.language in ("en", None) and (plain := _in_english(text)):
        return plain
    tail = [text[text.index(found[0]) :]] if found else []
    for attempt in dict.fromkeys([text, *tail, *found]):
        if in_words := _parse(attempt, page):
            return in_words
    raise ValueError("is not a whole date")


def _in_english(text: str) -> datetime | None:
    """The commonest forms, which spare most runs the seconds that dateparser takes to load."""
    if not (match := _ENGLISH.fullmatch(text.lower())):
        return None
    month, day_of_month = match["month"] or match["month_after"], match["day"] or match["day_after"]
    numbers = (n for n, name in enumerate(MONTHS, 1) if name.startswith(month))
    with suppress(StopIteration, ValueError):
        return datetime.combine(date(int(match["year"]), next(numbers), int(day_of_month)), time())
    return None


def _reordered(match: re.Match[str], page: Conventions) -> str:
    first, second, year = int(match[1]), int(match[3]), match[4]
    if len(year) == 2:
        raise ValueError("does not give the century")
    day_first = first > 12 if max(first, second) > 12 or first == second else page.day_first
    if day_first is None:
        raise ValueError("can be read as two dates, and the page's language does not tell")
    try:
        return date(int(year), *((second, first) if day_first else (first, second))).isoformat()
    except ValueError:
        raise ValueError("is not a date") from None


def _parse(text: str, page: Conventions) -> datetime | None:
    import dateparser

    # No relative dates: "yesterday" was written on a day that we do not know.
    settings = {"STRICT_PARSING": True, "PARSERS": ["absolute-time"]}
    if _ISO.search(text):
        settings["DATE_ORDER"] = "YMD"
    with _DATEPARSER, suppress(OverflowError):
        parsed: datetime | None = dateparser.parse(
            text, languages=_languages(page), settings=settings
        )
        return parsed if parsed and str(parsed.year) in text else None
    return None


def _languages(page: Conventions) -> list[str]:
    from dateparser.data import language_order

    return [
        code for code in dict.fromkeys([page.language, "en"]) if code and code in language_order
    ]
