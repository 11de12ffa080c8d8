"""Finds a page's author, in its metadata and in its byline."""

import re
from collections.abc import Iterator
from functools import lru_cache
from html import unescape

from kyas.documents.credits import SHORT_LINE, HeadlineArea
from kyas.documents.dates import is_month, weekdays
from kyas.documents.headline import title_key
from kyas.documents.language import by_language, pattern_for
from kyas.documents.layout import Placed, tidy
from kyas.documents.links import primary_language
from kyas.documents.structured import as_list, types_of
from kyas.utils.urls import site_of

_AUTHOR_META = (
    *("author", "article:author", "citation_author", "dc.creator", "dcterms.creator"),
    *("parsely-author", "sailthru.author"),
)
_AUTHOR_CLASS = re.compile(r"(?i)author[-_]*name|(?<![a-z])(?:author|byline|username)(?!\S)")
_PROFILE = re.compile(
    r"/(?:authors?|contributors?|u|users?|members?|profile)(?:/\w|-\d|\.php\?|list\.php\?mode)",
    re.IGNORECASE,
)
_AUTHOR = pattern_for("author")
_OTHER = f"{pattern_for('editor')}|{pattern_for('other_credit')}"
# An editor, a photographer or a translator, up to the name.
_OTHER_CREDIT = re.compile(rf"(?<!\w)(?:{_OTHER})(?: ?[:：] *| +|$)", re.IGNORECASE)
_EDITOR = re.compile(rf"(?<!\w)(?:{pattern_for('editor')}) ?(?:[:：] *|$)", re.IGNORECASE)
_AFTER_NAME = re.compile(
    rf" (?:[|·•/–—»-]|(?:{pattern_for('after_name')}|{pattern_for('published')}"
    rf"|{pattern_for('changed')})\b)| ?[|·•(<]| \d"
    rf"|,? (?:{_OTHER})(?= ?[:：]| (?-i:[A-Z]))",
    re.IGNORECASE,
)
# Addresses, a template's unfilled variables, and the words around a name.
_NO_NAME = re.compile(
    rf"/|[:?!]$|^[^\w@]|^[a-z]+(?:\.[a-z]+){{2}}|^(?:via|log|sign|{_AUTHOR}|{pattern_for('written')})$",
    re.IGNORECASE,
)
_AFFILIATION = re.compile(r" \([^()]*\)(?=,| and | & )")
_MAX_NAME_WORDS = 8
_MAX_PIECES = 6
_PROFILE_LINES = range(-10, 30)  # from the headline: here a link to a profile is the author's
_CLOSING_LINES = 8  # after the last paragraph, where newspapers sign an article


def find_author(url: str, page: HeadlineArea) -> str | None:
    """Return the first name on offer. A labelled byline goes before the site's own name."""
    editors = set(_editors(page))
    found = (name for name in _candidates(page) if name.strip(", "))
    name = next((name for name in found if title_key(name) not in editors), None)
    if name and page.prose and _is_publisher(name, url, page):
        return next(_bylines(page), name)
    return name


def _candidates(page: HeadlineArea) -> Iterator[str]:
    """Yield possible authors: from metadata first, then from lines near the headline."""
    for value in page.stated("author"):
        names = (item.get("name") if isinstance(item, dict) else item for item in as_list(value))
        yield ", ".join(dict.fromkeys(_name(text, page) for text in names if isinstance(text, str)))
    yield from (_name(page.meta.get(key, ""), page) for key in _AUTHOR_META)
    yield from _bylines(page)
    for placed in page.nearest(
        [*filter(_is_marked_as_author, page.layout.credits), *_profiles(page)]
    ):
        if page.is_own(placed.line, placed.box) and not _follows_other_credit(placed, page):
            # A wrapper may go on with a job title or a count of posts.
            pieces = placed.node.text(separator="\0", strip=True).split("\0")
            for piece in [piece for piece in pieces if piece][:_MAX_PIECES]:
                if _OTHER_CREDIT.fullmatch(piece):
                    break
                yield _name(piece, page)
    if page.meta.get("twitter:label1", "").lower() == "written by":
        yield _name(page.meta.get("twitter:data1", ""), page)


def _bylines(page: HeadlineArea) -> Iterator[str]:
    """Yield the names that follow a label, near the headline and at the end of the text."""
    for index in _credit_lines(page):
        line = page.layout.lines[index]
        label = _label(page.locale).search(line.text)
        if not label or not page.is_own(index):
            continue
        # Among the text, "Von Berlin nach Paris" and "By Train" credit nobody.
        is_sure = label["role"] or label["verb"] or label[0].rstrip().endswith(":")
        if not is_sure and index not in page.near:
            continue
        name = _name(line.text[label.end() :] or _next_text(page, index), page)
        if _looks_like_a_name(name) or (name and " " not in name and (line.link_share or is_sure)):
            yield _without_next_word(name, index, page)


def _editors(page: HeadlineArea) -> Iterator[str]:
    """Yield the keys of the names that the page credits with editing and not with writing."""
    for index in _credit_lines(page):
        text = page.text_at(index)
        label = _EDITOR.search(text)
        # Without a colon, the word may be the author's job title.
        if label and (label[0].rstrip()[-1] in ":：" or page.text_at(index + 1).startswith(":")):
            name = _name(text[label.end() :] or _next_text(page, index), page)
            if name not in _bylines(page):
                yield title_key(name)


def _follows_other_credit(placed: Placed, page: HeadlineArea) -> bool:
    line, text = page.text_at(placed.line), tidy(placed.node.text())
    return any(line.startswith(text, label.end()) for label in _OTHER_CREDIT.finditer(line))


def _without_next_word(name: str, index: int, page: HeadlineArea) -> str:
    """Cut a name at the end of its link, if only CSS parts it from the word that follows."""
    links = (tidy(link.node.text()) for link in page.layout.anchors if link.line == index)
    joined = (text for text in links if text and name.removeprefix(text)[:1].islower())
    return next((text for text in joined if name.startswith(text)), name)


def _credit_lines(page: HeadlineArea) -> list[int]:
    end = page.prose[-1] if page.prose else page.start
    last = max(end, page.main_lines[-1] if page.main_lines else 0)
    closing = {n for at in (end, last) for n in range(at - 2, at + _CLOSING_LINES)}
    indices = [*page.nearest_lines(), *sorted(n for n in closing if n >= page.near.stop)]
    short = (n for n in indices if 0 < len(page.text_at(n)) <= SHORT_LINE)
    return [n for n in short if n not in page.headline.lines[:1]]


def _next_text(page: HeadlineArea, index: int) -> str:
    """Return the line after a label, which a table may part from it with a colon."""
    return page.text_at(index + 1).lstrip(": ") or page.text_at(index + 2)


@lru_cache(maxsize=64)
def _label(locale: str) -> re.Pattern[str]:
    """Return the pattern of what stands before an author's name.

    "By" counts in English and the page's language only, since Von and Oleh are also names.
    """
    words = by_language("by")
    own = "|".join(
        word for code in ("en", primary_language(locale) or "en") for word in words.get(code, ())
    )
    opening = r"(?:^|[|·•/–—-] |\d{4},? )"
    return re.compile(
        rf"\b(?P<verb>{pattern_for('written')}) (?:{pattern_for('by')})(?: ?: *| +|$)"
        rf"|{opening}(?:(?:{own})(?: ?: *| +|$)|(?:{pattern_for('by')}) ?: *)"
        rf"|(?:{opening}|(?<= )(?=\w+ ?:))(?P<role>{_AUTHOR})(?: ?[:：] *|$| (?=(?-i:[A-Z])))",
        re.IGNORECASE,
    )


def _looks_like_a_name(name: str) -> bool:
    words = name.removeprefix("the ").split()
    if not words or words[0][0].islower():
        return False
    return 2 * sum(map(str.islower, words)) <= len(words)


def _is_publisher(name: str, url: str, page: HeadlineArea) -> bool:
    authors = (item for value in page.stated("author") for item in as_list(value))
    bodies = (item for item in authors if isinstance(item, dict))
    if any("Organization" in types_of(body) and body.get("name") == name for body in bodies):
        return True
    sites = (title_key(page.headline.site_name or ""), title_key(site_of(url).partition(".")[0]))
    return any(len(site) > 3 and site in title_key(name) for site in sites)


def _is_marked_as_author(placed: Placed) -> bool:
    attributes = placed.attributes
    stated = "author" in (attributes.get("rel"), attributes.get("itemprop"))
    return stated or bool(_AUTHOR_CLASS.search(attributes.get("class") or ""))


def _profiles(page: HeadlineArea) -> Iterator[Placed]:
    for anchor in page.layout.anchors:
        near = anchor.box.tag != "nav" and anchor.line - page.start in _PROFILE_LINES
        if near and _PROFILE.search(anchor.attributes["href"] or ""):
            yield anchor


def _without_date_words(text: str, locale: str) -> str:
    """Cut the month and the weekday from the end of a text that a number followed."""
    words = text.split()
    if words and not words[-1].endswith(",") and is_month(words[-1].rstrip("."), locale):
        words.pop()
    if words and words[-1].rstrip(",").lower() in weekdays():
        words.pop()
    return " ".join(words)


def _name(text: str, page: HeadlineArea) -> str:
    """Return the name in a byline, or an empty string."""
    if not text:
        return ""
    text = _AFFILIATION.sub("", tidy(unescape(text)))
    if label := _label(page.locale).search(text):
        text = text[label.end() :]
    if _OTHER_CREDIT.match(text):
        return ""
    name = _AFTER_NAME.split(text, maxsplit=1)[0]
    if text[len(name) + 1 :][:1].isdecimal():
        name = _without_date_words(name, page.locale)
    if len(name.split()) > _MAX_NAME_WORDS:  # a job title follows
        name = name.partition(",")[0] if " " in name.partition(",")[0] else ""
    name = name.strip(" ,").lstrip(": ")
    plausible = len(name.split()) <= _MAX_NAME_WORDS and any(map(str.isalpha, name))
    return name if plausible and not _NO_NAME.search(name) else ""
