"""Reads the page number in a URL, and the words with which pages name their numbers."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from kyas.documents.language import pattern_for

MAX_NUMBER = 50  # a longer series is no article
ALL = MAX_NUMBER + 1  # stands for the number of the page that shows them all

_NUMBER = r"(?P<number>\d{1,4}|all)"
_ENDING = re.compile(r"(?:/index)?(?:\.(?:[sx]?html?|php|aspx?|jsp))?/?$")
_PAIR = re.compile(rf"(?P<label>[^=]+)={_NUMBER}")
_MARKS = r"[\W_]*"


class Place(NamedTuple):
    """Where a URL stands in a series."""

    series: str  # the URL without its number
    number: int
    is_labelled: bool  # as a page number, and not as an id or a chapter


def series_of(url: str) -> str:
    """Return the series that a URL without a number would open."""
    path, mark, query = url.partition("?")
    return _ENDING.sub("", path, count=1) + mark + query


@lru_cache(maxsize=4096)
def place_of(url: str) -> Place | None:
    """Read `?page=2`, `/2/`, `/page/2`, `-2.html` and their like."""
    path, mark, query = url.partition("?")
    pairs = query.split("&")
    places = []
    for match in filter(None, map(_PAIR.fullmatch, reversed(pairs))):
        rest = "&".join(pair for pair in pairs if pair != match[0])
        series = series_of(f"{path}?{rest}" if rest else path)
        places.append(Place(series, _number(match), bool(_label().fullmatch(match["label"]))))
    origin = path[: path.find("/", 8)]
    stem = series_of(path).removeprefix(origin)
    if ending := _in_path().search(stem):
        series = series_of(origin + stem[: ending.start()]) + mark + query
        places.append(Place(series, _number(ending), bool(ending["label"])))
    return max(places, key=lambda place: place.is_labelled, default=None)


def number_of(url: str, series: str) -> int | None:
    """Return a URL's number in a series: 0 if it opens it, and None if it is not of it."""
    if series_of(url) == series:
        return 0
    place = place_of(url)
    return place.number if place and place.series == series else None


def is_next(label: str) -> bool:
    return _phrase("next_page").fullmatch(label) is not None


def is_show_all(label: str) -> bool:
    return _phrase("all_pages").fullmatch(label) is not None


def number_in(label: str) -> int | None:
    """Return the number of a link such as "2", "[2]" or "Page 2"."""
    match = _numbered().fullmatch(label)
    return int(match[1]) if match else None


def is_pager(text: str) -> bool:
    """Return whether a text has only page numbers and words such as "next"."""
    rest, words = _pager_words().subn(" ", text)
    rest, numbers = re.subn(r"\b\d{1,2}\b", " ", rest)
    return not re.search(r"\w", rest) and bool(words or numbers > 1)


def bare_title(title: str) -> str:
    """Return a title without an ending such as "- Page 2" or "(2/3)", in lower case."""
    return _title_ending().sub("", title).casefold()


def _number(match: re.Match[str]) -> int:
    if match["number"] == "all":
        return ALL
    number = int(match["number"])
    return number if number <= MAX_NUMBER else ALL + number


@cache
def _label() -> re.Pattern[str]:
    return re.compile(rf"(?:{pattern_for('page')})(?:_?(?:no|num|number|index))?", re.IGNORECASE)


@cache
def _in_path() -> re.Pattern[str]:
    return re.compile(rf"[-_/,.](?:(?P<label>{pattern_for('page')})[-_/]?)?{_NUMBER}$")


@cache
def _phrase(key: str) -> re.Pattern[str]:
    page = rf"(?:{pattern_for('page')})?"
    return re.compile(rf"{_MARKS}{page} ?(?:{pattern_for(key)}) ?{page}{_MARKS}", re.IGNORECASE)


@cache
def _numbered() -> re.Pattern[str]:
    return re.compile(rf"{_MARKS}(?:{pattern_for('page')})? ?(\d{{1,4}}){_MARKS}", re.IGNORECASE)


@cache
def _pager_words() -> re.Pattern[str]:
    keys = ("all_pages", "next_page", "other_page", "page", "out_of")
    return re.compile(rf"\b(?:{'|'.join(map(pattern_for, keys))})\b", re.IGNORECASE)


@cache
def _title_ending() -> re.Pattern[str]:
    page = rf"\b(?:{pattern_for('page')})\.? ?"
    total = rf"(?: ?(?:/|{pattern_for('out_of')}) ?\d+)?"
    set_off = rf"(?:\s[-–—|·]\s|\s?[(\[])(?:{page})?"
    return re.compile(
        rf"(?:{set_off}|[,:]? {page})(?:\d{{1,2}}{total}|all)[)\]]?(?: [-–—|·] .*)?$", re.IGNORECASE
    )
