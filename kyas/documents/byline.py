"""Who wrote a page. What it states comes first, then what it prints by the headline."""

from __future__ import annotations

import re
from collections.abc import Iterator
from html import unescape

from kyas.documents.dates import weekdays
from kyas.documents.layout import Placed, tidy
from kyas.documents.structured import as_list
from kyas.documents.vicinity import Vicinity

BY = re.compile(
    r"(?:^|\b(?:written|posted|published|started|text|words|story|article) |[|·•] |\d{4} )"
    r"by(?:: *| +|$)|^authors?(?:: *|$)",
    re.IGNORECASE,
)
_META = (
    *("author", "article:author", "citation_author", "dc.creator", "dcterms.creator"),
    *("parsely-author", "sailthru.author"),
)
_CLASS = re.compile(r"author[-_]*name|(?<![a-z])(?:author|byline|username)(?!\S)", re.IGNORECASE)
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
_MOST_WORDS = 8
_PIECES = 6
_ABOVE, _BELOW = 10, 30  # lines from the headline in which a link to a profile is the author's


def find_author(page: Vicinity) -> str | None:
    return next((name for name in _mentions(page) if name.strip(", ")), None)


def _mentions(page: Vicinity) -> Iterator[str]:
    for value in page.stated("author"):
        names = (item.get("name") if isinstance(item, dict) else item for item in as_list(value))
        yield ", ".join(dict.fromkeys(_name(name) for name in names if isinstance(name, str)))
    yield from (_name(page.meta.get(key, "")) for key in _META)
    for index in page.nearest_lines():
        line = page.layout.lines[index]
        if by := len(line.text) <= _SHORT_LINE and BY.search(line.text):
            name = _name(line.text[by.end() :] or page.text_at(index + 1))
            if name.removeprefix("the ")[:1].isupper() or (line.link_share and " " not in name):
                yield name
    for placed in page.nearest([*filter(_is_marked, page.layout.credits), *_profiles(page)]):
        # A wrapper may go on with a job title or a count of posts.
        pieces = placed.node.text(separator="\0", strip=True).split("\0")
        yield from map(_name, [piece for piece in pieces if piece][:_PIECES])
    if page.meta.get("twitter:label1", "").lower() == "written by":
        yield _name(page.meta.get("twitter:data1", ""))


def _is_marked(placed: Placed) -> bool:
    attributes = placed.attributes
    stated = "author" in (attributes.get("rel"), attributes.get("itemprop"))
    return stated or bool(_CLASS.search(attributes.get("class") or ""))


def _profiles(page: Vicinity) -> Iterator[Placed]:
    for anchor in page.layout.anchors:
        near = anchor.box.tag != "nav" and -_ABOVE <= anchor.line - page.start < _BELOW
        if near and _PROFILE.search(anchor.attributes["href"] or ""):
            yield anchor


def _name(text: str) -> str:
    """The name in a byline; empty if there is none."""
    text = _AFFILIATION.sub("", tidy(unescape(text)))
    if by := BY.search(text):
        text = text[by.end() :]
    name = _AFTER_NAME.split(text, maxsplit=1)[0].strip(" ,:")
    day, comma, _ = text.partition(",")
    if comma and " " not in day and day.lower() in weekdays():
        return ""  # a byline that has only its date
    plausible = len(name.split()) <= _MOST_WORDS and any(map(str.isalpha, name))
    return name if plausible and not _NO_NAME.search(name) else ""
