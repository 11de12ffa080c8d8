"""Finds a page's author and dates, in its metadata and around its headline."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from html import unescape
from typing import Any

from kyas.documents.dates import expand_date, find_date, weekdays
from kyas.documents.layout import Layout, Placed, tidy
from kyas.documents.structured import Thing, as_list, types_of, with_main_entities

_NOT_THE_PAGE = frozenset({"Comment", "Review", "Answer", "ImageObject", "VideoObject", "WebSite"})
_ABOVE, _BELOW = 6, 10  # lines
_MAX_ELEMENTS = 40
_BY = re.compile(
    r"(?:^|\b(?:written|posted|published|started|text|words|story|article) |[|·•] |\d{4} )"
    r"by(?:: *| +|$)|^authors?(?:: *|$)",
    re.IGNORECASE,
)
_AUTHOR_META = (
    *("author", "article:author", "citation_author", "dc.creator", "dcterms.creator"),
    *("parsely-author", "sailthru.author"),
)
_AUTHOR_CLASS = re.compile(r"(?i)author[-_]*name|(?<![a-z])(?:author|byline|username)(?!\S)")
_PROFILE = re.compile(
    r"/(?:authors?|contributors?|u|users?|members?|profile)(?:/\w|-\d|\.php\?|list\.php\?mode)",
    re.IGNORECASE,
)
_AFTER_NAME = re.compile(
    r" (?:[|·•/–—»-]|(?:on|in|updated|published|last|reviewed|edited)\b)| ?[|·•(<]"
    r"|,? \w+\.? \d| \d+\W",
    re.IGNORECASE,
)
# Addresses, a template's unfilled variables, and the words around a name.
_NO_NAME = re.compile(
    r"/|^[^\w@]|^[a-z]+(?:\.[a-z]+){2}|^(?:by|via|authors?|log|sign|posted|written)$",
    re.IGNORECASE,
)
_AFFILIATION = re.compile(r" \([^()]*\)(?=,| and | & )")
_SHORT_LINE = 120
_LABEL = 20  # characters
_MAX_NAME_WORDS = 8
_MAX_PIECES = 6
_PROFILE_LINES = range(-10, 30)  # from the headline: here a link to a profile is the author's
_DATE_META = (
    *("article:published_time", "datepublished", "og:published_time", "citation_date", "pubdate"),
    *("citation_publication_date", "publish_date", "publishdate", "publish-date", "date"),
    *("dc.date.issued", "dc.date", "dcterms.created", "parsely-pub-date", "sailthru.date"),
)
_OTHER_META = re.compile(r"publish|creat|issued|[.:]date$")
_PUBLISHED = re.compile(r"\b(?:published|posted|submitted|started|created|asked)\b", re.IGNORECASE)
_CHANGED = re.compile(r"updated|modified|last edited|edited(?! by)|revised", re.IGNORECASE)
# The part of a line that is about a change, as in "Updated 9 June 2022, published 3 May 2021".
_CHANGE = re.compile(rf"(?:{_CHANGED.pattern}).*?(?={_PUBLISHED.pattern}|$)", re.IGNORECASE)
_OTHER_EVENT = re.compile(
    r"\b(?:joined|join date|registered|founded|since|expires?|deadline|until|ends)\b", re.IGNORECASE
)
_DAY_IN_URL = re.compile(r"/((?:19|20)\d\d[/-]\d\d[/-]\d\d)(?!\d)")
_YEAR = re.compile(r"(?:19|20)\d\d|/\d\d?/\d\d")
_DATE_ATTRIBUTES = ("datetime", "content", "title", "data-date", "data-datetime")
_FIRST_POST = 30  # lines: a forum may print a profile between the headline and the date


@dataclass(frozen=True, slots=True)
class HeadlineArea:
    things: list[Thing]
    meta: Mapping[str, str]
    layout: Layout
    start: int  # the line after the headline

    @property
    def near(self) -> range:
        return range(max(0, self.start - _ABOVE), min(len(self.layout.lines), self.start + _BELOW))

    def stated(self, key: str) -> Iterator[Any]:
        for thing in with_main_entities(self.things):
            if key in thing and _NOT_THE_PAGE.isdisjoint(types_of(thing)):
                yield thing[key]

    def text_at(self, index: int) -> str:
        return self.layout.lines[index].text if index < len(self.layout.lines) else ""

    def labelled_text_at(self, index: int) -> str:
        """Return a line's text, after a label such as "Last updated" on the line above it."""
        above = self.text_at(index - 1) if index else ""
        is_label = len(above) <= _LABEL and _CHANGED.search(above) and not re.search(r"\d", above)
        return f"{above} {self.text_at(index)}" if is_label else self.text_at(index)

    def nearest_lines(self) -> list[int]:
        return sorted(self.near, key=self._distance)

    def nearest(self, elements: list[Placed]) -> list[Placed]:
        return sorted(elements, key=lambda placed: self._distance(placed.line))[:_MAX_ELEMENTS]

    def _distance(self, index: int) -> tuple[bool, int]:
        """Rank a line: a byline is more often below the headline, and never far above."""
        below = index - self.start
        return below < -_ABOVE, below if below >= 0 else -2 * below


def find_author(page: HeadlineArea) -> str | None:
    return next((name for name in _author_candidates(page) if name.strip(", ")), None)


def _author_candidates(page: HeadlineArea) -> Iterator[str]:
    """Yield possible authors: from metadata first, then from lines near the headline."""
    for value in page.stated("author"):
        names = (item.get("name") if isinstance(item, dict) else item for item in as_list(value))
        yield ", ".join(
            dict.fromkeys(_author_name(name) for name in names if isinstance(name, str))
        )
    yield from (_author_name(page.meta.get(key, "")) for key in _AUTHOR_META)
    for index in page.nearest_lines():
        line = page.layout.lines[index]
        if len(line.text) > _SHORT_LINE:
            continue
        if by := _BY.search(line.text):
            name = _author_name(line.text[by.end() :] or page.text_at(index + 1))
            if name.removeprefix("the ")[:1].isupper() or (line.link_share and " " not in name):
                yield name
    for placed in page.nearest(
        [*filter(_is_marked_as_author, page.layout.credits), *_profiles(page)]
    ):
        # A wrapper may go on with a job title or a count of posts.
        pieces = placed.node.text(separator="\0", strip=True).split("\0")
        yield from map(_author_name, [piece for piece in pieces if piece][:_MAX_PIECES])
    if page.meta.get("twitter:label1", "").lower() == "written by":
        yield _author_name(page.meta.get("twitter:data1", ""))


def _is_marked_as_author(placed: Placed) -> bool:
    attributes = placed.attributes
    stated = "author" in (attributes.get("rel"), attributes.get("itemprop"))
    return stated or bool(_AUTHOR_CLASS.search(attributes.get("class") or ""))


def _profiles(page: HeadlineArea) -> Iterator[Placed]:
    for anchor in page.layout.anchors:
        near = anchor.box.tag != "nav" and anchor.line - page.start in _PROFILE_LINES
        if near and _PROFILE.search(anchor.attributes["href"] or ""):
            yield anchor


def _author_name(text: str) -> str:
    """Return the name in a byline, or an empty string."""
    text = _AFFILIATION.sub("", tidy(unescape(text)))
    if by := _BY.search(text):
        text = text[by.end() :]
    name = _AFTER_NAME.split(text, maxsplit=1)[0].strip(" ,:")
    day, comma, _ = text.partition(",")
    if comma and " " not in day and day.lower() in weekdays():
        return ""  # a byline that has only its date
    plausible = len(name.split()) <= _MAX_NAME_WORDS and any(map(str.isalpha, name))
    return name if plausible and not _NO_NAME.search(name) else ""


def find_published(url: str, page: HeadlineArea, locale: str) -> str | None:
    return _first_date(_publication_dates(url, page), locale)


def find_modified(page: HeadlineArea, locale: str) -> str | None:
    return _first_date(_modification_dates(page), locale)


def _first_date(mentions: Iterable[Any], locale: str) -> str | None:
    values = (value for mention in mentions for value in as_list(mention))
    dates = (
        find_date(expand_date(tidy(value)), locale) for value in values if isinstance(value, str)
    )
    return next(filter(None, dates), None)


def _publication_dates(url: str, page: HeadlineArea) -> Iterator[Any]:
    """Yield the texts that may give the date, the most reliable first.

    htmldate is no fallback: it finds almost no more right dates, and dates pages that have none.
    """
    yield from page.stated("datePublished")
    yield from map(page.meta.get, _DATE_META)
    yield from page.stated("dateCreated")
    marked = [
        placed
        for placed in page.nearest(page.layout.credits)
        if _may_mark_publication(placed, page)
    ]
    yield from _date_texts(placed for placed in marked if placed.line in page.near)
    yield from map(_without_changes, _date_lines(page, page.nearest_lines()))
    for key, value in page.meta.items():
        if _OTHER_META.search(key) and not _CHANGED.search(key):
            yield value
    yield from _DAY_IN_URL.findall(url)
    yield from _date_texts(placed for placed in marked if not _is_aside(placed))
    below = range(page.start, len(page.layout.lines))
    yield from filter(_PUBLISHED.search, map(_without_changes, _date_lines(page, below)))
    yield from map(_without_changes, _date_lines(page, below[:_FIRST_POST]))


def _modification_dates(page: HeadlineArea) -> Iterator[Any]:
    yield from page.stated("dateModified")
    yield from (value for key, value in page.meta.items() if _CHANGED.search(key))
    for placed in page.nearest(page.layout.credits):
        if placed.line in page.near and _marks_change(placed, page):
            yield from map(placed.attributes.get, _DATE_ATTRIBUTES)
    below = range(page.start, len(page.layout.lines))
    for text in _date_lines(page, [*page.nearest_lines(), *below]):
        yield from _CHANGE.findall(text)


def _date_lines(page: HeadlineArea, indices: Iterable[int]) -> Iterator[str]:
    return (page.labelled_text_at(n) for n in indices if _is_date_line(page.text_at(n)))


def _without_changes(text: str) -> str:
    return _CHANGE.sub("", text)


def _may_mark_publication(placed: Placed, page: HeadlineArea) -> bool:
    return not _marks_change(placed, page) and not _OTHER_EVENT.search(page.text_at(placed.line))


def _marks_change(placed: Placed, page: HeadlineArea) -> bool:
    """Return whether an element's class, or the words before it, call its date a change."""
    names = f"{placed.attributes.get('class')} {placed.attributes.get('itemprop')}"
    if _CHANGED.search(names) and "publish" not in names:
        return True
    line = page.labelled_text_at(placed.line)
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


def _is_aside(placed: Placed) -> bool:
    return any(box.tag in ("aside", "nav") for box in placed.box.lineage(30))


def _is_date_line(text: str) -> bool:
    """Return whether a line is a dateline, and not a sentence that mentions a date."""
    if len(text) > _SHORT_LINE or not _YEAR.search(text) or _OTHER_EVENT.search(text):
        return False
    is_sentence = text.endswith(".") and not text.endswith(".m.")
    return not is_sentence or bool(_BY.search(text) or _PUBLISHED.match(text))
