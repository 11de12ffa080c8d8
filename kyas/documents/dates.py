"""Reads dates, times and durations. A new way of printing a date goes into DATE_FORMS,
and into `_IN_DIGITS` or `_IN_WORDS` if it is to be found inside a field's longer text.

`find_date` takes the reading that is usual in the page's language. The parsers of a field's value
raise ValueError for text that can be read in two ways. Month names come from dateparser's data
and the language files.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time
from email.utils import parsedate_to_datetime
from functools import cache
from importlib import import_module
from threading import Lock
from typing import Any

from babel.dates import get_day_names, get_month_names

from kyas.documents.language import by_language, pattern_for, words_for
from kyas.documents.locales import Conventions

_MAX_CHARS = 100
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august", "september"),
    *("october", "november", "december"),
)
_ENGLISH_MONTHS = {name[:size]: n for n, name in enumerate(_MONTHS, 1) for size in (3, 4, 9)}
# Templates often declare English whatever the page is written in.
_WIDELY_USED = ("es", "de", "fr", "pt", "it", "nl", "id", "ru", "tr", "pl")
_YEAR = r"(?P<year>(?:19|20)\d\d)(?!\d|:\d\d(?!:))"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?"
_NAME = r"(?P<month>[^\W\d_]{3,12})\.?"
DATE_FORMS = [
    re.compile(rf"(?<!\d){_YEAR}[-/.年] ?(?P<month>\d\d?)[-/.月] ?(?P<day>\d\d?)(?!\d)"),
    re.compile(rf"(?<!\d){_DAY}[ -](?:of |de )?{_NAME},?[ -](?:de )?{_YEAR}"),
    re.compile(rf"\b{_NAME} {_DAY},? {_YEAR}"),
    re.compile(rf"(?<![\d.])(?P<day>\d\d?)(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark){_YEAR}"),
]
# These would be mistaken in running text, so they count only where a date is expected.
_RARE_FORMS = [
    re.compile(rf"(?<!\d){_YEAR}년 ?(?P<month>\d\d?)월 ?(?P<day>\d\d?)"),
    re.compile(rf"(?<!\d){_YEAR}(?:\. |[-/]){_NAME}[-/ ](?P<day>\d\d?)(?![\d:])"),
    re.compile(rf"(?<!\d){_DAY}(?:/|(?<=\.)){_NAME}[/ ]{_YEAR}"),
    re.compile(rf"(?<![\d.])(?P<day>\d\d?)(?P<mark>\. | [/|] )(?P<month>\d\d?)(?P=mark){_YEAR}"),
    re.compile(rf"(?<!\d)(?P<day>\d\d?) [Tt]háng (?P<month>\d\d?),? (?:năm )?{_YEAR}"),
    re.compile(rf"\b{_NAME} (?P<day>\d\d?) \d\d:\d\d:\d\d (?:\S+ )?{_YEAR}"),  # as `date` prints it
]
_COMPACT = re.compile(r"^(20\d\d)(\d\d)(\d\d)(?:(?=[T ]|$)|\d{4,6}$)")
_EPOCH = re.compile(r"(1\d{9})(?:\d{3}|\.\d+)?")  # in seconds or milliseconds
_SHORT_YEAR = re.compile(r"(?<![\d/.])(\d\d?/\d\d?/|\d\d\.\d\d\.)([0-3]\d)(?![\d/]|\.\d)")
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?")
_IN_DIGITS = re.compile(r"(?<![\d./-])(\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d)(?![\d/])")
_IN_WORDS = re.compile(
    r"\d\d?\w{0,2}\.? (?:\w\w )?[^\W\d]+\.?,? (?:\w\w )?\d{4}|[^\W\d]+\.? \d\d?\w{0,2},? \d{4}"
)
_RANGE = re.compile(  # "17-19 August", "3 to 5 March", "5 May - 7 June"
    r"(?<![\d:.-])\d\d?(?: [^\W\d]{3,})? ?"
    rf"(?:[-–—&]|to|and|bis|t/m|{pattern_for('date_range')}) ?\d\d?\.? [^\W\d]{{3}}"
)
_WEEKDAY = re.compile(r"^[a-z]+day,? ")
_FRACTION = re.compile(rf"\d[,/]\d|\.\d{{3}}|[¼½¾]|(?i:half|{pattern_for('half')})")
_CLOCK = re.compile(r"\d:\d\d")
_AMOUNT = r"(\d+(?:\.\d+)?)"
_ISO_DURATION = re.compile(
    rf"P(?:0Y)?(?:0M)?(?:{_AMOUNT}D)?(?:T(?:{_AMOUNT}H)?(?:{_AMOUNT}M)?(?:{_AMOUNT}S)?)?"
)
_SECONDS = {"day": 86400, "hour": 3600, "minute": 60, "second": 1}
_DATEPARSER = Lock()  # it keeps state between calls


def find_date(text: str, locale: str) -> str | None:
    """Return the first date in a text, in ISO form. `locale` is a language tag such as `en-GB`."""
    matches = (match for form in (*DATE_FORMS, *_RARE_FORMS) for match in form.finditer(text))
    for match in sorted(matches, key=lambda match: match.start()):
        if found := _matched_date(match, locale.lower().replace("_", "-"), _WIDELY_USED):
            return found.isoformat()
    return None


def expand_date(value: str) -> str:
    """Write 20210503, 5/3/21 and Unix time in full. That is safe only where a date is expected."""
    if epoch := _EPOCH.fullmatch(value):
        return datetime.fromtimestamp(int(epoch[1]), UTC).isoformat()
    return _SHORT_YEAR.sub(r"\g<1>20\2", _COMPACT.sub(r"\1-\2-\3", value))


def parse_timestamp(text: str) -> float | None:
    """Return an ISO 8601 or RFC 2822 time as seconds since the epoch. No time zone means UTC."""
    if re.fullmatch(r"\d{4}(-\d\d)?", text):
        text = f"{text}-01-01"[:10]
    for parse in (datetime.fromisoformat, parsedate_to_datetime):
        with suppress(ValueError, OverflowError):
            moment = parse(text)
            return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    return None


def parse_date(text: str, page: Conventions) -> str:
    return _parse_strictly(text, page).date().isoformat()


def parse_datetime(text: str, page: Conventions) -> str:
    """Return a time in ISO form. A date without a time is not given a midnight."""
    parsed = _parse_strictly(text, page)
    has_time = parsed.time() != time() or "00:00" in text
    return parsed.isoformat() if has_time else parsed.date().isoformat()


def parse_duration(text: str, page: Conventions) -> str:
    """Return a duration as ISO 8601, in hours, minutes and seconds."""
    if iso := _ISO_DURATION.fullmatch(text):
        parts = [(n, unit) for n, unit in zip(iso.groups(), _SECONDS, strict=True) if n]
    else:
        parts = _duration_in_words(text, page)
    if not parts:
        raise ValueError("is not one duration")
    minutes, seconds = divmod(round(sum(float(n) * _SECONDS[unit] for n, unit in parts)), 60)
    amounts = zip((*divmod(minutes, 60), seconds), "HMS", strict=True)
    return "PT" + ("".join(f"{n}{letter}" for n, letter in amounts if n) or "0S")


def _duration_in_words(text: str, page: Conventions) -> list[tuple[str, str]]:
    from dateparser.conf import settings
    from dateparser.languages.loader import default_loader

    if len(text) > _MAX_CHARS or _FRACTION.search(text):
        return []
    for language in _languages(page):
        with _DATEPARSER:
            english = default_loader.get_locale(language).translate(text, settings=settings)
        parts = re.findall(rf"{_AMOUNT} ?({'|'.join(_SECONDS)})", english)
        units = re.findall("|".join(_SECONDS), english)  # "one hour" has a unit and no digits
        if len({unit for _, unit in parts}) == len(units) == len(re.findall(_AMOUNT, text)):
            return parts
    return []


def _parse_strictly(text: str, page: Conventions) -> datetime:
    if len(text) > _MAX_CHARS:
        raise ValueError("is not a date")
    text = _respell_months(text, page.language or "")
    text = _IN_DIGITS.sub(lambda match: _digits_to_iso(match, page), text)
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
    if known := _parse_known_form(text, page):
        return known
    tail = [text[text.index(found[0]) :]] if found else []
    for attempt in dict.fromkeys([text, *tail, *found]):
        if in_words := _run_dateparser(attempt, page):
            return in_words
    raise ValueError("is not a whole date")


def _respell_months(text: str, language: str) -> str:
    """Replace the older and local names of months with those that dateparser knows."""
    for spelling, month in by_language("months").get(language, {}).items():
        usual = get_month_names(locale=language)[month]
        text = re.sub(rf"\b{spelling}\b\.?", usual, text, flags=re.IGNORECASE)
    return text


def _parse_known_form(text: str, page: Conventions) -> datetime | None:
    """Read a text that is one of DATE_FORMS. English ones spare the seconds to load dateparser."""
    text = _WEEKDAY.sub("", text.lower())
    for form in DATE_FORMS:
        match = form.fullmatch(text)
        found = _matched_date(match, page.language or "", ()) if match else None
        if found:
            return datetime.combine(found, time())
    return None


def _digits_to_iso(match: re.Match[str], page: Conventions) -> str:
    first, second, year = int(match[1]), int(match[3]), match[4]
    if len(year) == 2:
        raise ValueError("does not give the century")
    day_first = page.day_first
    if max(first, second) > 12 or first == second:
        day_first = first > 12
    if day_first is None:
        raise ValueError("can be read as two dates, and the page's language does not tell")
    try:
        return date(int(year), *((second, first) if day_first else (first, second))).isoformat()
    except ValueError:
        raise ValueError("is not a date") from None


def _run_dateparser(text: str, page: Conventions) -> datetime | None:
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

    codes = dict.fromkeys([page.language or "en", "en"])
    return [code for code in codes if code in language_order]


def _matched_date(match: re.Match[str], locale: str, other_languages: Sequence[str]) -> date | None:
    """Return the date in a match of DATE_FORMS. Day and month are swapped if they must be."""
    day = int(match["day"])
    name = match["month"].lower()
    language = locale.partition("-")[0]
    month = int(name) if name.isdecimal() else _month_number(name, [language, *other_languages])
    readings = [(month, day)]
    if mark := match.groupdict().get("mark"):
        readings.append((day, month))
        is_dotted = mark.startswith(".")
        if locale in ("", "en") and not is_dotted and day != month and max(day, month) <= 12:
            return None  # either may be the month
        if locale in ("en", "en-us") and not is_dotted:
            readings.reverse()
    for reading in readings:
        with suppress(ValueError):
            return date(int(match["year"]), *reading)
    return None


def is_month(word: str, locale: str) -> bool:
    return bool(_month_number(word.lower(), [re.split("[-_]", locale.lower())[0]]))


def _month_number(name: str, languages: Sequence[str]) -> int:
    if name in _ENGLISH_MONTHS:
        return _ENGLISH_MONTHS[name]
    tables = map(_month_names, languages)
    return next((table[name] for table in tables if name in table), 0)


@cache
def _month_names(language: str) -> dict[str, int]:
    if not re.fullmatch("[a-z]{2,3}", language):
        return {}
    try:
        words: Any = import_module(f"dateparser.data.date_translation_data.{language}").info
    except ImportError:
        return {}
    names = {name.lower(): n for n, key in enumerate(_MONTHS, 1) for name in words.get(key, ())}
    return names | dict(by_language("months").get(language, {}))


@cache
def weekdays() -> frozenset[str]:
    """Return the names of the days in the widely used languages, in lower case."""
    tables = (get_day_names(locale=language) for language in ("en", *_WIDELY_USED))
    return frozenset(day.lower() for table in tables for day in table.values()).union(
        words_for("weekdays")
    )
