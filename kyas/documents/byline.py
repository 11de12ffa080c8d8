"""Who wrote a page, and when."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from html import unescape
from typing import Any

from selectolax.lexbor import LexborHTMLParser

from kyas.documents.dates import find_date
from kyas.documents.layout import Line, tidy
from kyas.documents.structured import Thing, as_list, types_of, with_main_entities

_NOT_THE_PAGE = frozenset({"Comment", "Review", "Answer", "ImageObject", "VideoObject", "WebSite"})
_AUTHOR_META = ("author", "article:author", "citation_author", "dc.creator", "parsely-author")
_DATE_META = (
    *("article:published_time", "datepublished", "og:published_time", "citation_date", "pubdate"),
    *("citation_publication_date", "publish_date", "publishdate", "publish-date", "date"),
    *("dc.date.issued", "dc.date", "dcterms.created", "parsely-pub-date", "sailthru.date"),
)
_AUTHOR_MARKUP = (
    '[rel~="author"], [itemprop~="author"], [class*="author-name" i], [class*="authorname" i], '
    '[class*="author__name"], .author, .fn, .byline, .username, a[href*="/author/"]'
)
_BY = re.compile(
    r"(?:^|\b(?:written|posted|published) |[|·•] )by:? +(?=\S)|^author: *", re.IGNORECASE
)
_AFTER_NAME = re.compile(
    r" (?:[|·•/–—-]|on|in|updated|published|last)\b| ?[|·•(]|,? \w+\.? \d", re.IGNORECASE
)
_SHORT_LINE = 120


def find_author(
    things: list[Thing], meta: Mapping[str, str], tree: LexborHTMLParser, nearby: list[Line]
) -> str | None:
    def mentions() -> Iterator[str]:
        for value in _stated(things, "author"):
            names = (
                item.get("name") if isinstance(item, dict) else item for item in as_list(value)
            )
            yield ", ".join(dict.fromkeys(_name(n) for n in names if isinstance(n, str)))
        yield from (_name(meta.get(key, "")) for key in _AUTHOR_META)
        for line in nearby:
            by = len(line.text) <= _SHORT_LINE and _BY.search(line.text)
            if by and (name := _name(line.text[by.end() :]))[:1].isupper():
                yield name
        yield from (_name(node.text(separator=" ")) for node in tree.css(_AUTHOR_MARKUP)[:10])

    return next((name for name in mentions() if name.strip(", ")), None)


def find_published(
    things: list[Thing],
    meta: Mapping[str, str],
    tree: LexborHTMLParser,
    nearby: list[Line],
    locale: str,
) -> str | None:
    def mentions() -> Iterator[Any]:
        yield from _stated(things, "datePublished")
        yield from map(meta.get, _DATE_META)
        yield from _stated(things, "dateCreated")
        for selector in (
            "time.published, abbr.published, time[pubdate]",
            "time:not(aside *, nav *)",
        ):
            for node in tree.css(selector)[:3]:
                yield node.attributes.get("datetime") or node.attributes.get("title")
                yield node.text()
        printed = (line.text for line in nearby if len(line.text) <= _SHORT_LINE)
        yield from (text for text in printed if not text.endswith("."))

    texts = (tidy(text) for value in mentions() for text in as_list(value) if isinstance(text, str))
    return next(filter(None, (find_date(text, locale) for text in texts)), None)


def _stated(things: list[Thing], key: str) -> Iterator[Any]:
    for thing in with_main_entities(things):
        if key in thing and _NOT_THE_PAGE.isdisjoint(types_of(thing)):
            yield thing[key]


def _name(text: str) -> str:
    """The name in a byline; empty if there is none."""
    text = _BY.sub("", tidy(unescape(text)), count=1)
    name = _AFTER_NAME.split(text, maxsplit=1)[0].strip(" ,:")
    plausible = len(name.split()) <= 8 and "/" not in name and any(map(str.isalpha, name))
    return name if plausible else ""
