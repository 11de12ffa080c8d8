"""Assigns heading levels: from the outline first, then by type size and weight."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from kyas.documents.pdf.lines import PrintedLine
from kyas.documents.pdf.paragraphs import MARKER, PdfParagraph

_MAX_LENGTH = 200
_NUMBER = re.compile(r"(?:[\dA-Z]+(?:\.\d+)+\.?|(?:\d+|[A-Za-z]|[IVX]+)[.)])\s+")
_CAPTION = re.compile(r"\w+\.? \d+(?:[.-]\d+)*[.:]? \S")  # "Figure 3. A dancer"
_NOT_LETTERS = re.compile(r"[\W\d_]+")
_FILE_NAME = re.compile(r"\.[a-z]{3,4}$|^untitled|^microsoft \w+ -|_", re.IGNORECASE)


class Bookmark(NamedTuple):
    level: int  # from 1
    title: str
    page: int
    y: float | None


def unnumbered(heading: str) -> str:
    number = _NUMBER.match(heading)
    return heading[number.end() :] if number else heading


def words_of(text: str) -> list[str]:
    return _NOT_LETTERS.sub(" ", text.casefold()).split()


def mark_headings(
    paragraphs: list[PdfParagraph], outline: Sequence[Bookmark], body: float
) -> list[PdfParagraph]:
    """Set each heading's level, and insert the bookmarks that are not printed."""
    by_page = defaultdict(list)
    for paragraph in paragraphs:
        by_page[paragraph.first.page].append(paragraph)
    titles = Counter(_key(bookmark.title) for bookmark in outline)
    for bookmark in outline:
        on_page = by_page[bookmark.page]
        key = _key(bookmark.title)
        heading = next((p for p in on_page if not p.listed and _matches(p, key)), None)
        if heading:
            heading.level = bookmark.level
            heading.listed = True
        elif key and titles[key] == 1 and not _FILE_NAME.search(bookmark.title):  # not "Page 7"
            _insert(on_page, bookmark, body)
    paragraphs = [paragraph for page in sorted(by_page) for paragraph in by_page[page]]

    styled = [(p, _style(p)) for p in paragraphs if _is_heading(p, body) or p.listed]
    # A style that the outline uses has that level wherever it stands, and a larger one is above it.
    levels = {style: p.level for p, style in reversed(styled) if p.listed and p.length}
    level = max(levels.values(), default=0)
    for style in sorted({style for _, style in styled} - levels.keys(), reverse=True):
        outranked = [rank for other, rank in levels.items() if other[0] < style[0]]
        level += 1
        levels[style] = min(outranked, default=level)
    for paragraph, style in styled:
        paragraph.level = paragraph.level or levels[style]
    return paragraphs


def find_title(stated: str, paragraphs: Sequence[PdfParagraph]) -> str:
    """Return the title. The cover decides, as the stated title is often a template's."""
    front = [p for p in paragraphs[:200] if p.first.page <= paragraphs[0].first.page + 2]
    stated = "" if _FILE_NAME.search(stated) or not _key(stated) else stated[:_MAX_LENGTH]
    if stated and _key(stated) in _key(" ".join(paragraph.text for paragraph in front)):
        return stated
    headings = [p for p in front if p.level and p.length]
    if headings:
        largest = max(headings, key=lambda p: p.first.size)
        peers = [p for p in paragraphs if p.level and _style(p) == _style(largest)]
        others = [p.first.page for p in peers if p.text != largest.text]
        if others in ([], [largest.first.page]):  # perhaps the title in a second language
            return largest.text
    return stated


def _key(text: str) -> str:
    return "".join(words_of(unnumbered(text)))


def _matches(paragraph: PdfParagraph, key: str) -> bool:
    """Return whether a paragraph is a bookmark's title, allowing for a prefix like "Chapter"."""
    if not key or len(paragraph.text) > _MAX_LENGTH:
        return False
    short, long = sorted((_key(paragraph.text), key), key=len)
    return long.endswith(short) and len(long) - len(short) <= min(9, len(short))


def _insert(on_page: list[PdfParagraph], bookmark: Bookmark, body: float) -> None:
    top = float("-inf") if bookmark.y is None else bookmark.y - body
    below = (n for n, p in enumerate(on_page) if p.first.y >= top and p.length)
    line = PrintedLine(bookmark.title, bookmark.page, 0, 0, top, body)
    runs = [(bookmark.page, bookmark.title[:_MAX_LENGTH])]
    heading = PdfParagraph(line, 0, runs, bookmark.level, listed=True)
    on_page.insert(next(below, len(on_page)), heading)


def _is_heading(paragraph: PdfParagraph, body: float) -> bool:
    line = paragraph.first
    if paragraph.length > 4 or line.cells or line.size < 0.9 * body:
        return False
    text = paragraph.text
    if len(text) > _MAX_LENGTH or len(_key(text)) < 2 or text.endswith((",", ";", "=")):
        return False
    marker = MARKER.match(text)
    if marker and not marker["count"]:
        return False
    if line.size >= 1.15 * body:
        return not text.endswith(".") or len(text) < 40
    if text.endswith(".") or _CAPTION.match(text):
        return False
    return line.bold or (text.isupper() and paragraph.length == 1 and len(_key(text)) > 4)


def _style(paragraph: PdfParagraph) -> tuple[float, int, bool, bool]:
    """Return a key that is greater for a higher heading. "2.1" ranks below "2"."""
    text = paragraph.text
    number = _NUMBER.match(text)
    depth = number[0].strip(". ").count(".") if number else 0
    return paragraph.first.size, -depth, text.isupper(), paragraph.first.bold
