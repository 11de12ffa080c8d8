"""When a page came out."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from kyas.documents.byline import BY
from kyas.documents.dates import find_date
from kyas.documents.layout import Placed, tidy
from kyas.documents.structured import as_list
from kyas.documents.vicinity import Vicinity

_META = (
    *("article:published_time", "datepublished", "og:published_time", "citation_date", "pubdate"),
    *("citation_publication_date", "publish_date", "publishdate", "publish-date", "date"),
    *("dc.date.issued", "dc.date", "dcterms.created", "parsely-pub-date", "sailthru.date"),
)
_OTHER_META = re.compile(r"publish|creat|issued|[.:]date$")
_PUBLISHED = re.compile(r"\b(?:published|posted|submitted|started|created|asked)\b", re.IGNORECASE)
_CHANGED = re.compile(r"updated|modified|edited|revised", re.IGNORECASE)
_OTHER_EVENT = re.compile(
    r"\b(?:joined|join date|registered|founded|since|expires?|deadline|until|ends)\b", re.IGNORECASE
)
_DAY_IN_URL = re.compile(r"/((?:19|20)\d\d[/-]\d\d[/-]\d\d)(?!\d)")
_COMPACT = re.compile(r"^(20\d\d)(\d\d)(\d\d)(?=T|$)")
_SHORT_YEAR = re.compile(r"(?<![\d/])(\d\d?/\d\d?/)([0-3]\d)(?![\d/])")
_YEAR = re.compile(r"(?:19|20)\d\d|/\d\d?/\d\d")
_DATE_ATTRIBUTES = ("datetime", "content", "title", "data-date", "data-datetime")
_SHORT_LINE = 120
_FIRST_POST = 30  # lines: a forum may print a profile between the headline and the date


def find_published(url: str, page: Vicinity, locale: str) -> str | None:
    values = (value for mention in _mentions(url, page) for value in as_list(mention))
    dates = (
        find_date(_spelt_out(tidy(value)), locale) for value in values if isinstance(value, str)
    )
    return next(filter(None, dates), None)


def _spelt_out(value: str) -> str:
    """20210503 and 5/3/21 in full. Elsewhere than in a date's place they could be anything."""
    return _SHORT_YEAR.sub(r"\g<1>20\2", _COMPACT.sub(r"\1-\2-\3", value))


def _mentions(url: str, page: Vicinity) -> Iterator[Any]:
    """The surest first."""
    yield from page.stated("datePublished")
    yield from map(page.meta.get, _META)
    yield from page.stated("dateCreated")
    marked = [placed for placed in page.nearest(page.layout.credits) if _may_be_first(placed, page)]
    printed = [text for text in map(page.text_at, page.nearest_lines()) if _is_date_line(text)]
    yield from _values(placed for placed in marked if placed.line in page.near)
    yield from (text for text in printed if not _CHANGED.search(text))
    yield from (value for key, value in page.meta.items() if _OTHER_META.search(key))
    yield from _DAY_IN_URL.findall(url)
    yield from printed
    yield from _values(placed for placed in marked if not _is_aside(placed))
    below = [line.text for line in page.layout.lines[page.start :]]
    dated = list(filter(_is_date_line, below))
    yield from filter(_PUBLISHED.search, dated)
    yield from filter(_is_date_line, below[:_FIRST_POST])
    # A page that never says when it came out may say when it last changed.
    yield from page.stated("dateModified")
    yield from (value for key, value in page.meta.items() if _CHANGED.search(key))
    yield from filter(_CHANGED.search, dated)


def _may_be_first(placed: Placed, page: Vicinity) -> bool:
    names = f"{placed.attributes.get('class')} {placed.attributes.get('itemprop')}"
    is_change = _CHANGED.search(names) and "publish" not in names
    return not is_change and not _OTHER_EVENT.search(page.text_at(placed.line))


def _values(elements: Iterable[Placed]) -> Iterator[str | None]:
    for placed in elements:
        yield from map(placed.attributes.get, _DATE_ATTRIBUTES)
        if _is_date_line(text := tidy(placed.node.text(separator=" "))):
            yield text


def _is_aside(placed: Placed) -> bool:
    return any(box.tag in ("aside", "nav") for box in placed.box.lineage(30))


def _is_date_line(text: str) -> bool:
    """A sentence that has a date is about something else."""
    if len(text) > _SHORT_LINE or not _YEAR.search(text) or _OTHER_EVENT.search(text):
        return False
    is_sentence = text.endswith(".") and not text.endswith(".m.")
    return not is_sentence or bool(BY.search(text) or _PUBLISHED.match(text))
