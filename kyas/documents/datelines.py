"""Finds the days on which a page was published and changed."""

import re
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import Any

from kyas.documents.credits import SHORT_LINE, HeadlineArea
from kyas.documents.dates import expand_date, find_date
from kyas.documents.language import pattern_for
from kyas.documents.layout import Placed, tidy
from kyas.documents.structured import as_list

_PUBLICATION_META = (
    *("article:published_time", "datepublished", "og:published_time", "citation_date", "pubdate"),
    *("citation_publication_date", "publish_date", "publishdate", "publish-date"),
    *("og:article:published_time", "dc.date.issued", "parsely-pub-date", "sailthru.date"),
)
# Systems fill these with the day of the first draft, of the last change, or of the visit.
_VAGUE_META = ("date", "dc.date", "dcterms.created")
_OTHER_META = re.compile(r"publish|creat|issued|[.:]date$")
_PUBLISHED = re.compile(rf"\b(?:{pattern_for('published')})\b", re.IGNORECASE)
_BY = re.compile(rf"\b(?:{pattern_for('written')}) (?:{pattern_for('by')})\b|^by\b", re.IGNORECASE)
_CHANGED = re.compile(pattern_for("changed"), re.IGNORECASE)
# The part of a line that is about a change, as in "Updated 9 June 2022, published 3 May 2021".
_CHANGE = re.compile(
    rf"(?:{_CHANGED.pattern}).*?(?={_PUBLISHED.pattern}|$)"
    # German puts the verb last.
    rf"|^(?:(?!{_PUBLISHED.pattern})[^|·•(])*\d[^\d|·•(,]* (?:{_CHANGED.pattern})\.?$",
    re.IGNORECASE,
)
_OTHER_EVENT = re.compile(rf"\b(?:{pattern_for('other_event')})\b", re.IGNORECASE)
_DAY_IN_URL = re.compile(r"/((?:19|20)\d\d[/-]\d\d[/-]\d\d)(?!\d)")
_YEAR = re.compile(r"(?:19|20)\d\d|/\d\d?/\d\d|\d\d\.\d\d\.\d\d")
# A stamp in UTC, or without a zone, which is often the same.
_IN_UTC = re.compile(r"\d:\d\d:\d\d(?:\.\d+)? ?(?:Z|UTC|GMT|[+-]00:?00)?$|^1\d{9,12}$")
_UNSET = ("1970-01-01", "1969-12-31", "1900-01-01")  # what systems print for no date
_DATE_ATTRIBUTES = ("datetime", "content", "title", "data-date", "data-datetime")
_FIRST_POST = 30  # lines: a forum may print a profile between the headline and the date
_LABEL = 25  # characters


def find_published(url: str, page: HeadlineArea) -> str | None:
    text, day = next(_days(_publication_dates(url, page), page), ("", None))
    if day and _IN_UTC.search(text):
        # Near midnight, the day in UTC is not the one that the page prints.
        _, printed = next(_days(_printed(page, _opening_lines(page)), page), ("", day))
        if printed == _local_day(day, text):
            return printed
    return day


def find_modified(page: HeadlineArea) -> str | None:
    return next((day for _, day in _days(_modification_dates(page), page)), None)


def _local_day(day: str, stamp: str) -> str:
    """Return the other day that a time in UTC can fall on: the one before, in the morning."""
    hour = re.search(r"[T ](\d\d):", expand_date(stamp))
    step = -1 if hour and int(hour[1]) < 10 else 1
    return (date.fromisoformat(day) + timedelta(days=step)).isoformat()


def _days(mentions: Iterable[Any], page: HeadlineArea) -> Iterator[tuple[str, str]]:
    """Yield each text that holds a date, with that date."""
    for value in (value for mention in mentions for value in as_list(mention)):
        text = tidy(str(value)) if isinstance(value, str | int) else ""
        day = find_date(expand_date(text), page.locale) if text else None
        if day and day not in _UNSET:
            yield text, day


def _publication_dates(url: str, page: HeadlineArea) -> Iterator[Any]:
    """Yield the texts that may give the date, the most reliable first.

    htmldate is no fallback: it finds almost no more right dates, and dates pages that have none.
    """
    yield from page.stated("datePublished")
    yield from (page.meta[key] for key in _PUBLICATION_META if _is_own_meta(key, page))
    marked = [
        placed
        for placed in page.nearest(page.layout.credits)
        if _may_mark_publication(placed, page)
    ]
    yield from _date_texts(placed for placed in marked if placed.line in page.near)
    yield from _printed(page, page.nearest_lines())
    yield from page.stated("dateCreated")
    yield from map(page.meta.get, _VAGUE_META)
    for key, value in page.meta.items():
        if _OTHER_META.search(key) and not _CHANGED.search(key) and _is_own_meta(key, page):
            yield value
    yield from _DAY_IN_URL.findall(url)
    yield from _date_texts(marked)
    below = range(page.start, len(page.layout.lines))
    yield from filter(_PUBLISHED.search, _printed(page, below))
    yield from _printed(page, _opening_lines(page))


def _modification_dates(page: HeadlineArea) -> Iterator[Any]:
    yield from page.stated("dateModified")
    yield from (value for key, value in page.meta.items() if _CHANGED.search(key))
    for placed in page.nearest(page.layout.credits):
        if placed.line in page.near and _marks_change(placed, page):
            yield from map(placed.attributes.get, _DATE_ATTRIBUTES)
    below = range(page.start, len(page.layout.lines))
    for text in _date_lines(page, [*page.nearest_lines(), *below]):
        yield from _CHANGE.findall(text)


def _is_own_meta(key: str, page: HeadlineArea) -> bool:
    """Return whether the page has a meta tag, other than as microdata of a comment or teaser."""
    if key not in page.meta:
        return False
    tags = (placed for placed in page.layout.credits if placed.node.tag == "meta")
    first = next((tag for tag in tags if tag.attributes.get("content") == page.meta[key]), None)
    return first is None or not key.startswith("date") or page.is_own(first.line, first.box)


def _opening_lines(page: HeadlineArea) -> list[int]:
    return [*page.nearest_lines(), *range(page.near.stop, page.start + _FIRST_POST)]


def _printed(page: HeadlineArea, indices: Iterable[int]) -> Iterator[str]:
    return map(_without_changes, _date_lines(page, indices))


def _date_lines(page: HeadlineArea, indices: Iterable[int]) -> Iterator[str]:
    for index in indices:
        text = page.text_at(index)
        if _is_date_line(text) and not _is_title(index, page) and page.is_own(index):
            yield _labelled_text(page, index)


def _is_title(index: int, page: HeadlineArea) -> bool:
    """Return whether a line is the headline, whose date is that of its subject."""
    return index in page.headline.lines[:1] and len(page.text_at(index).split()) > 4


def _labelled_text(page: HeadlineArea, index: int) -> str:
    """Return a line's text, after a label such as "Last updated" on the line above it."""
    above = page.text_at(index - 1)
    is_label = len(above) <= _LABEL and not re.search(r"\d", above) and _CHANGED.search(above)
    return f"{above} {page.text_at(index)}" if is_label else page.text_at(index)


def _without_changes(text: str) -> str:
    return _CHANGE.sub("", text)


def _may_mark_publication(placed: Placed, page: HeadlineArea) -> bool:
    if _marks_change(placed, page) or _OTHER_EVENT.search(page.text_at(placed.line)):
        return False
    return page.is_own(placed.line, placed.box)


def _marks_change(placed: Placed, page: HeadlineArea) -> bool:
    """Return whether an element's class, or the words before it, call its date a change."""
    names = f"{placed.attributes.get('class')} {placed.attributes.get('itemprop')}"
    if _CHANGED.search(names) and "publish" not in names:
        return True
    line = _labelled_text(page, placed.line)
    if not _CHANGED.search(line):
        return False
    text = tidy(placed.node.text())
    return text in line and text not in _without_changes(line)


def _date_texts(elements: Iterable[Placed]) -> Iterator[str | None]:
    for placed in elements:
        yield from map(placed.attributes.get, _DATE_ATTRIBUTES)
        text = tidy(placed.node.text(separator=" "))
        if _is_date_line(text):
            yield _without_changes(text)


def _is_date_line(text: str) -> bool:
    """Return whether a line is a dateline, and not a sentence that mentions a date."""
    if len(text) > SHORT_LINE or not _YEAR.search(text) or _OTHER_EVENT.search(text):
        return False
    is_sentence = text.endswith(".") and not text.endswith(".m.") and len(text.split()) > 4
    return not is_sentence or bool(_BY.search(text) or _PUBLISHED.match(text))
